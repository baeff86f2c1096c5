#include "core/ranking/qualifying.h"

#include "core/base/tr.h"
#include "core/ranking/bestnext.h"
#include "core/ranking/passage.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

constexpr size_t mostNamedThrough = 4;

QString namesOf(const Table &table, std::span<const Row> rows)
{
    QStringList names;
    for (const Row &row : rows.first(std::min(rows.size(), mostNamedThrough)))
        names.append(table.nameOf(row));
    return listInWords(names, std::ssize(rows));
}

void stripOfHonours(Table &table, bool isFull)
{
    table.purpose = std::exchange(table.decidesTitle, false) ? Purpose::Feeding : Purpose::Own;
    if (table.verdict != Verdict::NoResults)
        table.verdict = Verdict::Leading;
    table.awards.clear();
    table.rulesGiveAwards = false;
    for (Row &row : table.rows)
        row.award = Row::noAward;
    table.leaderNeeds.reset();
    table.columns.removeIf([isFull](const Column &column) {
        return column.style == Column::Style::Badge || (!isFull && column.style == Column::Style::Range);
    });
    if (isFull)
        return;
    // Those who are still to come could change every place.
    table.finished = false;
    table.prospects.clear();
}

// Once the next stage has all its entrants they are the truth, even if a file chose them by other rules.
QSet<int> rowsThrough(const Contest &contest, const Passage &passage)
{
    const Contest next = contest.atStage(contest.before.size() + 1);
    // Where nobody goes out, being through is no news.
    if (!next.stage.isFull() && passage.takesEveryone())
        return {};
    QSet<int> rows = next.stage.isFull() || next.stage.intake.byHand ? QSet<int>() : passage.through();
    for (int row = 0; row < next.entrants.size(); ++row) {
        if (next.entry(row).presence != Presence::Out)
            rows.insert(row);
    }
    return rows;
}

Headline qualifyingHeadline(const Table &table, const Contest &contest, std::span<const Row> tie)
{
    const Sport &sport = contest.rules().sport;
    if (!tie.empty())
        return {Tr::tr("A tie to settle: %1").arg(namesOf(table, tie)),
                Tr::tr("Level on every criterion, and the next stage is waiting")};
    std::vector<Row> through;
    std::ranges::copy_if(table.rows, std::back_inserter(through),
                         [&](const Row &row) { return table.through.contains(row.entrant); });
    QString detail = Tr::tr("Going through: %1").arg(intakeInWords(contest.after.first().intake, sport));
    if (table.missing > 0) {
        const auto all = static_cast<int>(
            std::min<qint64>(table.missing + table.entered, std::numeric_limits<int>::max()));
        detail = stillToCome(sport, table.missing, all) + " · " + detail;
    }
    if (through.empty() || table.verdict == Verdict::NoResults)
        return {{}, detail};
    if (through.size() > mostNamedThrough)
        return {Tr::tr("%1 of %2 are through").arg(through.size()).arg(table.placed), detail};
    const bool isOnePerson = through.size() == 1 && !isTeamSport(sport);
    return {(isOnePerson ? Tr::tr("%1 is through") : Tr::tr("%1 are through")).arg(namesOf(table, through)),
            detail};
}

void sayWhoIsThrough(QList<Table> &tables, const Contest &contest)
{
    const Passage passage(contest, tables);
    const QSet<int> through = rowsThrough(contest, passage);
    for (Table &table : tables) {
        for (const Row &row : std::as_const(table.rows)) {
            if (through.contains(row.entrant))
                table.through.insert(row.entrant);
        }
        const auto tie =
            contest.after.first().isFull() ? std::span<const Row>() : passage.tieHoldingUp(table);
        table.isHeldUp = !tie.empty();
        if (table.counts())
            table.headline = qualifyingHeadline(table, contest, tie);
        if (table.through.isEmpty() || table.verdict == Verdict::NoResults)
            continue;
        table.columns.append(
            {.id = "through",
             .description = Tr::tr("Certain of the next stage"),
             .figure = [rows = table.through, word = Tr::tr("Through")](
                           const Row &row) { return rows.contains(row.entrant) ? word : QString(); },
             .style = Column::Style::Badge,
             .holds = Column::Holds::Other});
    }
}

} // namespace

void makeFeeding(QList<Table> &tables, const Contest &contest)
{
    for (Table &table : tables)
        stripOfHonours(table, contest.stage.isFull());
    if (contest.after.isEmpty())
        return;
    const Intake &intake = contest.after.first().intake;
    const auto league = contest.as<MatchContest>();
    if (const auto next = league && intake.bestNext > 0 ? bestNextTable(*league, tables, intake.eachGroup + 1)
                                                        : std::nullopt)
        tables.append(*next);
    sayWhoIsThrough(tables, contest);
}

} // namespace podium
