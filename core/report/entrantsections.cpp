
#include "core/report/entrantsections.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/explain/ceremony.h"
#include "core/ranking/league.h"
#include "core/report/answersections.h"
#include "core/report/matchsections.h"
#include "core/report/standingssections.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

// A note about several entrants, such as a drawing of lots, names them all.
Table withoutSharedNotes(Table table)
{
    QList<int> subjects(table.notes.size());
    for (const int note : std::as_const(table.notesOfEntrant))
        ++subjects[note];
    table.notesOfEntrant.removeIf([&](const auto &entry) { return subjects[entry.value()] > 1; });
    return table;
}

// How slips differ between the kinds of play.
struct SlipStyle
{
    bool followsRegister = false; // a class's are handed out in entry order, and a league's by place
    bool namesOthers = false;
    std::function<void(QList<Section> &slip, const Table &table, const Row &row)> finish;
};

QList<int> slipPositions(const Table &table, const SlipStyle &style, int top)
{
    QList<int> positions;
    for (int position = 0; position < table.rows.size(); ++position) {
        if (const int rank = table.shownRank(table.rows[position]); top == 0 || (rank > 0 && rank <= top))
            positions.append(position);
    }
    if (style.followsRegister)
        std::ranges::sort(positions, {}, [&](int position) { return table.rows[position].entrant; });
    return positions;
}

// "0042 · North School · 9A"
QString particularsOf(const Entrant &entrant)
{
    QStringList particulars = {entrant[Detail::Number], entrant[Detail::Club], entrant[Detail::Category]};
    particulars.removeAll(QString());
    particulars.removeAll(entrant[Detail::Name]);
    return particulars.join(" · ");
}

// One entrant's line of the standings.
Section recordSection(const Table &table, const Row &row)
{
    Section section{.columns = {rankColumn({row}), nameColumn(table, {row})}, .rowCount = 1};
    for (const Column &column : table.columns) {
        if (column.shown == Column::Shown::Everywhere)
            section.columns.append(reportColumn(column, {row}));
    }
    return section;
}

SlipStyle slipStyle(const MatchContest &league, bool mayNameOthers)
{
    return {.namesOthers = mayNameOthers,
            .finish = [matchesOf = ownMatchesSections(withExclusions(league)),
                       mayNameOthers](QList<Section> &slip, const Table &table, const Row &row) {
                slip.append(recordSection(table, row));
                if (mayNameOthers)
                    slip.append(matchesOf(row.entrant));
            }};
}

SlipStyle slipStyle(const KnockoutContest &, bool mayNameOthers)
{
    return {.namesOthers = mayNameOthers, .finish = [](QList<Section> &, const Table &, const Row &) {}};
}

// A slip goes home with a pupil, so it holds no other pupil's name or marks.
SlipStyle slipStyle(const MarkContest &, bool)
{
    return {.followsRegister = true, .finish = [](QList<Section> &slip, const Table &, const Row &) {
                // They would only say again whose working this is.
                for (qsizetype section = 1; section < slip.size(); ++section)
                    slip[section].detail.clear();
            }};
}

} // namespace

QString packOf(const Entrants &entrants, int row)
{
    const QString school = entrants.column(Detail::Club).at(row);
    return school.isEmpty() ? Tr::tr("No school or club") : school;
}

QList<Table> honouringTables(const Standings &standings)
{
    QList<Table> tables = standings.tables;
    tables.removeIf([&](const Table &table) {
        return !standings.endsEvent || (standings.view.breakdown == Breakdown::None && !table.decidesTitle);
    });
    return tables;
}

QList<Section> awardSections(const Standings &standings, bool reversed)
{
    QList<Section> sections;
    for (const Table &table : honouringTables(standings)) {
        QList<Row> rows;
        for (const int position : honouredPositions(table))
            rows.append(table.rows[position]);
        if (rows.isEmpty())
            continue;
        if (reversed)
            std::ranges::reverse(rows);
        Section section{.heading = table.name,
                        .columns = {rankColumn(rows), nameColumn(table, rows)},
                        .rowCount = rows.size()};
        section.columns.append(
            {.id = "Award",
             .heading = Tr::tr("Award"),
             .figure = [table,
                        rows](qsizetype row) { return honoursOf(table, rows[row]).join(Tr::tr(", ")); },
             .align = ReportColumn::Align::Start,
             .isStrong = true});
        for (const Column &column : table.columns) {
            if (column.isPrimary || column.detail == Detail::Club)
                section.columns.append(reportColumn(column, rows));
        }
        section.look = [table, rows,
                        crowned = table.verdict == Verdict::Champion && table.decidesTitle](qsizetype row) {
            return RowLook{.champion = crowned && rows[row].rank == 1, .medal = medalOf(table, rows[row])};
        };
        sections.append(section);
    }
    return sections;
}

Result<QList<Section>> slipSections(const Contest &contest, const Standings &standings,
                                    const Privacy &privacy, bool mayNameOthers)
{

    const SlipStyle style = contest.visit([&](const auto &typed) { return slipStyle(typed, mayNameOthers); });
    const QList<Table> tables = honouringTables(standings);
    qsizetype count = 0;
    for (const Table &table : tables)
        count += slipPositions(table, {}, privacy.top).size();
    if (count > limits::slips)
        return failure(
            Tr::tr("there can be at most %1 slips; choose only the top places").arg(limits::slips));
    QList<Section> sections;
    std::optional<Explainer> explainer;
    for (const Table &table : tables) {
        explainer = Explainer(contest, standings, style.namesOthers ? table : withoutSharedNotes(table),
                              explainer ? &*explainer : nullptr);
        for (const int position : slipPositions(table, style, privacy.top)) {
            const Row &row = table.rows[position];
            const Explanation explanation = explainer->row(position, style.namesOthers);
            if (explanation.paragraphs.isEmpty())
                continue;
            QList<Section> slip = explanationSections(table.nameOf(row), explanation);
            if (!privacy.anonymous)
                slip.first().detail = particularsOf(table.entrants.at(row.entrant));
            slip.first().startsPage = slip.first().sharesPage = true;
            style.finish(slip, table, row);
            for (Section &section : slip)
                section.school = packOf(contest.entrants, row.entrant);
            sections += slip;
        }
    }
    return sections;
}

} // namespace podium
