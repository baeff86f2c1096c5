#include "core/ranking/rank.h"

#include "core/base/tr.h"
#include "core/ranking/notes.h"
#include "core/ranking/tables.h"
#include "core/ranking/terms.h"

#include <QSet>

namespace podium {
namespace {

// One table a group, and first one across them if that is wanted and there are several.
QList<RankedTable> leagueTables(const Competition &competition, const View &view, bool across, Effort effort)
{
    QList<League> leagues = leaguesOf(competition);
    if (view.upToRound > 0) {
        for (League &league : leagues)
            league = upToRound(league, view.upToRound);
    }
    QList<RankedTable> tables;
    if (across && leagues.size() > 1)
        tables.append(leagueTable(competition, acrossGroups(competition, leagues), view, effort));
    for (const League &league : std::as_const(leagues))
        tables.append(leagueTable(competition, league, view, effort));
    return tables;
}

QList<RankedTable> markTables(const Competition &competition, bool across)
{
    QList<GroupId> groups = competition.groupsInUse();
    if (groups.isEmpty())
        return {markTable(competition, allRows(competition.entrants))};
    std::vector<QList<int>> members(competition.settings().groups.size() + 1);
    for (int row = 0; row < competition.entrants.size(); ++row)
        members[competition.entrants.entry(row).group.value].append(row);
    if (!members.front().isEmpty())
        groups.append(GroupId());

    QList<RankedTable> tables;
    if (across && groups.size() > 1)
        tables.append(markTable(competition, allRows(competition.entrants)));
    for (const GroupId group : std::as_const(groups))
        tables.emplaceBack(markTable(competition, members[group.value])).table.group = group;
    return tables;
}

Column detailColumn(const Entrants &entrants, Detail detail, Kind kind)
{
    const QString heading = detailHeading(detail, kind);
    return {.id = idOf(detailIds, detail),
            .heading = heading,
            .description = heading,
            .figure = [texts = entrants.column(detail)](const Row &row) { return texts.at(row.entrant); },
            .style = Column::Style::Text,
            .holds = Column::Holds::Other};
}

// The columns that say who a row is, and what it won.
void addTextColumns(Table &table, Kind kind)
{
    for (const Detail detail : {Detail::Category, Detail::Club, Detail::Number}) {
        if (!table.entrants.column(detail).isBlank())
            table.columns.prepend(detailColumn(table.entrants, detail, kind));
    }
    if (table.awards.isEmpty())
        return;
    const auto firstMark = std::ranges::find(table.columns, Column::Holds::Mark, &Column::holds);
    table.columns.insert(
        firstMark, {.id = "award",
                    .heading = Tr::tr("Award"),
                    .description = Tr::tr("Award"),
                    .figure = [awards = table.awards](const Row &row) { return awards.value(row.award); },
                    .style = Column::Style::Text,
                    .holds = Column::Holds::Other});
}

// Names the tables. Beside a table across the groups, a group's own decides nothing.
void nameTables(QList<Table> &tables, const Settings &settings, bool across)
{
    const bool hasOverall = across && tables.size() > 1;
    for (Table &table : tables) {
        if (hasOverall && &table == tables.constData()) {
            table.name = Tr::tr("Overall");
            table.spansGroups = true;
        } else if (table.group || tables.size() > 1) {
            table.name = groupTitle(settings, table.group);
            if (hasOverall) {
                table.decidesTitle = false;
                table.awards.clear();
                table.columns.removeIf([](const Column &column) { return column.id == u"settled"; });
                for (Row &row : table.rows)
                    row.award = -1;
            }
        }
    }
}

bool hasIdleWeights(const Competition &competition)
{
    const Rules &rules = competition.rules();
    if (rules.uses(Measure::WeightedTotal) || rules.uses(Measure::Normalised))
        return false;
    for (qsizetype column = 1; column < competition.subjects().size(); ++column) {
        if (rules.weightOf(column) != rules.weightOf(0))
            return true;
    }
    return false;
}

QList<Check> idleOverrides(const Competition &competition)
{
    QList<Check> checks;
    for (const auto &[entrant, award] : competition.settings().awardOverrides) {
        const int row = competition.entrants.rowOf(entrant);
        if (!award.isEmpty() && !competition.entrants.entry(row).takesPlace()) {
            checks.append({Tr::tr("%1 takes no place, and so cannot have the award %2")
                               .arg(competition.entrants.name(row), award),
                           Check::About::Entrant, row});
        }
    }
    return checks;
}

QList<Check> idleRulings(const Competition &competition, const QSet<int> &appliedDecisions)
{
    const Settings &settings = competition.settings();
    QList<Check> checks = idleOverrides(competition);
    if (hasIdleWeights(competition))
        checks.append({Tr::tr("the weights change no place, because these rules rank on neither the weighted "
                              "total nor the normalised score")});
    for (int index = 0; index < settings.decisions.size(); ++index) {
        if (!appliedDecisions.contains(index)) {
            checks.append(
                {Tr::tr("the decision between %1 does not apply, because there is no tie of exactly these")
                     .arg(decisionNames(competition.entrants, settings.decisions[index]))});
        }
    }
    if (!settings.adjustments.isEmpty() && !settings.rules.uses(Measure::Points)
        && !settings.rules.uses(Measure::PointsPerMatch))
        checks.append(
            {Tr::tr("points adjustments change no place, because these rules do not rank on points")});
    if (!competition.groupsInUse().isEmpty()) {
        const auto isStray = [&](const Match &match) {
            const auto groupOf = [&](const Side &side) {
                return competition.entrants.entry(competition.entrants.rowOf(side.entrant)).group;
            };
            return !match.group && match.status != MatchStatus::Unplayed
                   && (groupOf(match.home) || groupOf(match.away));
        };
        const QList<Match> &matches = competition.matches();
        if (const auto count = static_cast<int>(std::ranges::count_if(matches, isStray)); count > 0) {
            checks.append({Tr::tr("no table counts the %n result(s) outside any group", nullptr, count),
                           Check::About::Match,
                           static_cast<int>(std::ranges::find_if(matches, isStray) - matches.begin())});
        }
    }
    return checks;
}

QList<Table> brokenDown(const Competition &competition, const Table &overall, Breakdown breakdown)
{
    switch (breakdown) {
    case Breakdown::Subject: return subjectTables(competition);
    case Breakdown::Category: return tablesBy(overall, Detail::Category);
    case Breakdown::Club: return tablesBy(overall, Detail::Club);
    case Breakdown::Team: return {teamTable(competition, overall)};
    case Breakdown::None: break;
    }
    return {};
}

} // namespace

Standings rank(const Competition &competition, const View &view, Effort effort)
{
    Standings standings{.title = competition.title, .rules = competition.rules()};
    standings.view = checkViewFits(view, competition) ? view : View();
    const Breakdown breakdown = standings.view.breakdown;
    const bool across = competition.rules().acrossGroups || breakdown != Breakdown::None;

    QSet<int> appliedDecisions;
    for (RankedTable &ranked : competition.kind() == Kind::Marks
                                   ? markTables(competition, across)
                                   : leagueTables(competition, standings.view, across, effort)) {
        standings.tables.append(std::move(ranked.table));
        appliedDecisions += QSet<int>(ranked.decisions.cbegin(), ranked.decisions.cend());
    }
    nameTables(standings.tables, competition.settings(), across);
    if (breakdown != Breakdown::None)
        standings.tables = brokenDown(competition, standings.tables.first(), breakdown);
    for (Table &table : standings.tables)
        addTextColumns(table, competition.kind());
    if (standings.view.isOfficial())
        standings.checks = idleRulings(competition, appliedDecisions);
    return standings;
}

Result<void> checkViewFits(const View &view, const Competition &competition)
{
    const bool marks = competition.kind() == Kind::Marks;
    const auto lacks = [&](Detail detail) { return competition.entrants.column(detail).isBlank(); };
    if (marks && (view.venue != Venue::All || view.upToRound > 0))
        return failure(Tr::tr("a mark sheet has no rounds, and no home or away"));
    if (!marks && (view.breakdown == Breakdown::Subject || view.breakdown == Breakdown::Team))
        return failure(Tr::tr("standings by subject or by team need a mark sheet"));
    if (view.breakdown == Breakdown::Subject && competition.subjects().isEmpty())
        return failure(Tr::tr("there are no subjects"));
    if (view.breakdown == Breakdown::Category && lacks(Detail::Category))
        return failure(Tr::tr("no entrant has a category"));
    if ((view.breakdown == Breakdown::Club || view.breakdown == Breakdown::Team) && lacks(Detail::Club))
        return failure(Tr::tr("no entrant has a school or club"));
    if (view.upToRound > 0 && lastRound(competition) == 0)
        return failure(Tr::tr("the matches have no rounds"));
    return {};
}

QList<Entrant> nextSeasonsField(const Competition &competition)
{
    QList<Row> rows;
    for (const Table &table : rank(competition).tables)
        rows += table.decidesTitle ? table.rows : QList<Row>();
    std::ranges::stable_sort(rows, {}, [&](const Row &row) {
        if (competition.kind() == Kind::Marks)
            return row.entrant;
        return row.rank > 0 ? row.rank : std::numeric_limits<int>::max();
    });
    QSet<int> seen;
    QList<Entrant> entrants;
    for (const Row &row : std::as_const(rows)) {
        if (competition.entrants.entry(row.entrant).withdrawal == Withdrawal::None
            && !seen.contains(row.entrant))
            entrants.append(competition.entrants.at(*seen.insert(row.entrant)));
    }
    return entrants;
}

int lastRound(const Competition &competition)
{
    const QList<Match> &matches = competition.matches();
    return matches.isEmpty() ? 0 : std::ranges::max(matches, {}, &Match::round).round;
}

} // namespace podium
