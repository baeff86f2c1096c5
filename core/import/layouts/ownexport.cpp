#include "core/import/layouts/ownexport.h"

#include "core/base/tr.h"
#include "core/editing/rulings.h"
#include "core/import/header.h"

namespace podium {
namespace {

// In the order in which core/report/resultssection.cpp writes them.
constexpr auto exportedMatchColumns = std::to_array<Named<Role>>({{Role::Stage, "Stage"},
                                                                  {Role::Round, "Round"},
                                                                  {Role::Date, "Date"},
                                                                  {Role::MatchNumber, "Match"},
                                                                  {Role::Time, "Time"},
                                                                  {Role::Pitch, "Pitch"},
                                                                  {Role::Group, "Group"},
                                                                  {Role::Home, "Home"},
                                                                  {Role::Away, "Away"},
                                                                  {Role::HomeScore, "Home score"},
                                                                  {Role::AwayScore, "Away score"},
                                                                  {Role::HomeCount, "Home tries"},
                                                                  {Role::HomeBonus, "Home bonus"},
                                                                  {Role::AwayCount, "Away tries"},
                                                                  {Role::AwayBonus, "Away bonus"},
                                                                  {Role::Set, "Games"},
                                                                  {Role::Status, "Status"}});
constexpr auto exportedEntrantColumns = std::to_array<Named<Role>>({{Role::Number, "ID"},
                                                                    {Role::Name, "Name"},
                                                                    {Role::Club, "School"},
                                                                    {Role::Category, "Category"},
                                                                    {Role::Group, "Group"},
                                                                    {Role::Guest, "Guest"}});

void giveSheetRoles(ImportPlan &plan, int end)
{
    int column = 0;
    for (const auto &[role, header] : exportedEntrantColumns) {
        if (column < end && plan.headers.at(column) == QLatin1String(header))
            plan.roles[column++] = role;
    }
    plan.layout = column < end ? Layout::MarkSheet : Layout::Entrants;
    std::fill(plan.roles.begin() + column, plan.roles.begin() + end, Role::Mark);
}

} // namespace

std::optional<Proposal> proposeOwnExport(const QList<SampleRow> &sample, const ImportOptions &options)
{
    const auto header =
        std::ranges::find_if(sample, [](const SampleRow &row) { return row.cells.contains(rulingsHeader); });
    if (header == sample.end() || options.headerLine || options.layout || !options.roles.isEmpty())
        return std::nullopt;
    ImportPlan plan = planHeader(sample, header->line);
    const int rulings = static_cast<int>(plan.headers.indexOf(rulingsHeader));
    plan.roles[rulings] = Role::Ruling;
    plan.hasEventHeadings = false;
    if (plan.headers.contains("Name"))
        giveSheetRoles(plan, rulings);
    for (int column = 0; column < rulings && plan.layout == Layout::MatchList; ++column)
        plan.roles[column] = valueOf(exportedMatchColumns, plan.headers.at(column)).value_or(Role::Ignore);
    // A column that somebody has added, renamed or moved makes it a file like any other.
    if (plan.roles.contains(Role::Ignore)
        || (!plan.roles.contains(Role::Name) && !plan.roles.contains(Role::Away)))
        return std::nullopt;
    // So that 59.80 keeps its 0.
    for (const SampleRow &row : sample) {
        const Ruling ruling = parseRuling(row.cells.value(rulings)).value_or(Ruling());
        if (ruling.kind == RulingKind::Holds && ruling.text.section(u'=', -1).startsWith(u"times"))
            plan.timed.append(static_cast<int>(plan.headers.indexOf(ruling.text.section(u'=', 0, -2))));
    }
    plan.timed.removeAll(-1);
    plan.reasons.fill(Tr::tr("Podium wrote this column"), plan.roles.size());
    return Proposal{.plan = plan, .basis = Strength::Given};
}

} // namespace podium
