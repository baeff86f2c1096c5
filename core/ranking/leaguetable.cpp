#include "core/ranking/tables.h"

#include "core/ranking/awards.h"
#include "core/ranking/matchcolumns.h"
#include "core/ranking/matchorder.h"
#include "core/ranking/notes.h"
#include "core/ranking/outlook.h"
#include "core/ranking/places.h"
#include "core/ranking/terms.h"

namespace podium {
namespace {

RankedTable placedRows(const Competition &competition, const League &league, const QList<Tally> &tallies,
                       Venue venue)
{
    RankedTable ranked;
    Placing placing(competition.entrants, league.entrants);
    placing.order([&](Block block) { orderLeague(block, league, tallies, venue); });
    if (venue == Venue::All)
        ranked.decisions = placing.applyDecisions(competition.settings().decisions);
    placing.fill(ranked.table);
    return ranked;
}

// Only once there is an earlier round to compare with.
std::optional<Column> movementSinceLastRound(const Competition &competition, const League &league,
                                             Venue venue)
{
    if (!league.hasRounds)
        return std::nullopt;
    int latest = 0;
    int earliest = std::numeric_limits<int>::max();
    for (const Meeting &meeting : league.counted) {
        // A withdrawal awards matches in rounds that are still to come.
        const bool wasEntered =
            meeting.match < competition.matches().size()
            && competition.matches()[meeting.match].status == league.matches[meeting.match].status;
        if (const int round = league.matches[meeting.match].round; round > 0 && wasEntered) {
            latest = std::max(latest, round);
            earliest = std::min(earliest, round);
        }
    }
    if (latest <= earliest)
        return std::nullopt;
    League before = league;
    before.counted.removeIf(
        [&](const Meeting &meeting) { return league.matches[meeting.match].round == latest; });
    return movementColumn(leagueRanks(competition, before, venue));
}

} // namespace

QList<int> leagueRanks(const Competition &competition, const League &league, Venue venue)
{
    QList<int> ranks(league.size());
    const Table table = placedRows(competition, league, talliesOf(competition, league, venue), venue).table;
    for (const Row &row : table.rows)
        ranks[row.member] = row.rank;
    return ranks;
}

RankedTable leagueTable(const Competition &competition, const League &league, const View &view, Effort effort)
{
    const QList<Tally> tallies = talliesOf(competition, league, view.venue);
    RankedTable ranked = placedRows(competition, league, tallies, view.venue);
    Table &table = ranked.table;
    table.group = league.group;
    table.nameHeading = entrantHeading(league.rules.sport);
    table.decidesTitle = view.venue == Venue::All;
    table.finished = league.finished;
    table.entered = league.counted.size();
    table.missing = league.finished ? 0 : league.open.size() + league.unscheduled;
    table.verdict = verdictOf(table);

    table.columns = matchColumns(league.rules, tallies);
    if (league.rules.sport != Sport::Fencing) {
        table.columns += formColumn(league, view.venue);
        if (const auto movement = movementSinceLastRound(competition, league, view.venue))
            table.columns.prepend(*movement);
    }
    if (view.venue == Venue::All)
        noteAdjustments(table, competition);
    noteEntrants(table, Kind::Matches);
    noteDecisions(table, competition, ranked.decisions);
    noteMatches(table, competition, league);
    if (view.isOfficial()) {
        addOutlook(table, league, tallies, effort);
        const Measure first = league.rules.order.value(0).measure;
        giveAwards(table, competition, [&](const Row &row, Decimal threshold) {
            const Quotient value = valueOf(first, tallies[row.member]);
            return first == Measure::Conceded ? value <= Quotient::of(threshold)
                                              : value >= Quotient::of(threshold);
        });
    }
    return ranked;
}

} // namespace podium
