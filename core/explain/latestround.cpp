#include "core/explain/latestround.h"

#include "core/base/tr.h"
#include "core/competition/awaitedmarks.h"
#include "core/ranking/rank.h"

namespace podium {
namespace {

// The last of the subjects in which nothing is missing.
qsizetype latestWholePanel(const MarkContest &sheet, const AwaitedMarks &awaited)
{
    QList<int> rows = sheet.rowsIn();
    rows.removeIf([&](int row) { return sheet.entry(row).withdrawal != Withdrawal::None; });
    qsizetype latest = -1;
    for (qsizetype panel = 0; panel < awaited.panels().size() && !rows.isEmpty(); ++panel) {
        // A picture round may stand first and be marked last.
        if (awaited.panels()[panel].heading.isContested()
            && std::ranges::none_of(rows, [&](int row) { return awaited.lacksSubject(row, panel); }))
            latest = panel;
    }
    return latest;
}

// A round that is half typed would give the next table away.
MarkContest withWholeRounds(MarkContest sheet, const AwaitedMarks &awaited, qsizetype last)
{
    const QList<int> rows = sheet.rowsIn();
    for (qsizetype panel = 0; panel < awaited.panels().size(); ++panel) {
        const auto lacksIt = [&](int row) {
            return sheet.entry(row).withdrawal == Withdrawal::None && awaited.lacksSubject(row, panel);
        };
        const Panel &own = awaited.panels()[panel];
        if (!own.heading.isContested() || (panel <= last && std::ranges::none_of(rows, lacksIt)))
            continue;
        for (const int column : own.columns)
            sheet.play().subjects[column].marks.fill(Mark());
    }
    return sheet;
}

Column movesSince(const Table &before)
{
    QHash<int, int> places;
    for (const Row &row : before.rows)
        places.insert(row.entrant, before.shownRank(row));
    return {.id = "moved",
            .heading = Tr::tr("Moved"),
            .figure =
                [places](const Row &row) {
                    const int old = places.value(row.entrant);
                    if (old == 0 || row.rank == 0 || old == row.rank)
                        return QString();
                    return QString(row.rank < old ? "▲ %1" : "▼ %1").arg(qAbs(old - row.rank));
                },
            .style = Column::Style::Badge,
            .holds = Column::Holds::Other};
}

} // namespace

std::optional<LatestRound> latestRoundOf(const MarkContest &sheet)
{
    const AwaitedMarks awaited(sheet);
    const qsizetype latest = latestWholePanel(sheet, awaited);
    if (latest < 0)
        return std::nullopt;
    const Standings before = rank(withWholeRounds(sheet, awaited, latest - 1));
    LatestRound round{awaited.panels()[latest].heading.name, rank(withWholeRounds(sheet, awaited, latest))};
    for (qsizetype index = 0; index < round.standings.tables.size(); ++index) {
        QList<Column> &columns = round.standings.tables[index].columns;
        columns.removeIf([&](const Column &column) {
            return !column.isPrimary && (column.holds != Column::Holds::Mark || column.id != round.name);
        });
        std::ranges::reverse(columns);
        if (before.tables[index].verdict != Verdict::NoResults)
            columns.prepend(movesSince(before.tables[index]));
    }
    return round;
}

} // namespace podium
