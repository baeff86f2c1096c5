#include "core/stages/arrivals.h"

#include "core/competition/grouprows.h"
#include "core/ranking/passage.h"
#include "core/ranking/rank.h"
#include "core/schedule/fixtures.h"

namespace podium {
namespace {

Decimal shareOf(Decimal score, int percent)
{
    const qint64 whole = score.millionths() / 100 * percent;
    return Decimal::fromMillionths(whole + (score.millionths() % 100 * percent / 100));
}

QList<Arrival> arrivalsAt(const Contest &contest)
{
    const Contest previous = contest.previous();
    const Passage passage(previous, feedingTables(previous));
    QList<PlaceIn> thirds = passage.bestNext();
    QList<Arrival> arrivals;
    for (const Origin &seat : passage.seats()) {
        const auto holder = std::visit(
            Overloaded{[](EntrantId exempt) { return std::optional(exempt); },
                       [&](const PlaceIn &place) { return passage.holderOf(place); },
                       [&](const auto &) {
                           return thirds.isEmpty() ? EntrantId() : passage.holderOf(thirds.takeFirst());
                       }},
            seat);
        const int percent = contest.stage.intake.carryPercent;
        if (holder)
            arrivals.append(
                {*holder, percent > 0 && *holder ? shareOf(passage.scoreOf(*holder), percent) : Decimal()});
    }
    return arrivals;
}

// One who is exempt from this stage too stays so.
Field fieldWith(const Contest &contest, const QList<Arrival> &arrivals)
{
    Field field = contest.stage.field;
    field.arrivals = arrivals;
    for (Entry &entry : field.entries)
        entry.presence = Presence::Out;
    for (const Arrival &arrival : arrivals) {
        if (const int row = contest.entrants.rowOf(arrival.entrant); row >= 0)
            field.entries[row].presence =
                contest.entry(row).presence == Presence::Exempt ? Presence::Exempt : Presence::In;
    }
    return field;
}

bool followsStageBefore(const Contest &contest)
{
    return !contest.before.isEmpty() && !contest.stage.intake.byHand;
}

Edit withFixtures(const MatchContest &contest, const Edit &edit)
{
    const int legs = std::max(contest.play().legs, contest.rules().legs);
    return edit + completeFixtures(edited(contest, edit), legs).value_or(Edit());
}

Edit removeFixtures(const MatchContest &contest, bool onlyOfAbsentees)
{
    RemoveMatches removal;
    for (int row = 0; row < contest.matches().size(); ++row) {
        if (const Match &match = contest.matches()[row];
            match.isStillToPlay() && (!onlyOfAbsentees || !contest.isInPlay(match)))
            removal.rows.append(row);
    }
    return removal.rows.isEmpty() ? Edit() : Edit{removal};
}

} // namespace

Edit drawGroups(const MatchContest &contest, int groups)
{
    // A seat that is still empty is drawn too, so that the others land where they will stay.
    QList<int> rows = contest.stage.field.arrivals.isEmpty() ? contest.rowsIn() : QList<int>();
    for (const Arrival &arrival : contest.stage.field.arrivals) {
        if (const int row = contest.entrants.rowOf(arrival.entrant); row < 0 || contest.entry(row).isIn())
            rows.append(row);
    }
    QList<Entrant> seeds;
    for (const int row : std::as_const(rows))
        seeds.append(row < 0 ? Entrant() : contest.entrantAt(row));
    Field field = contest.stage.field;
    field.groups = {};
    for (Entry &entry : field.entries)
        entry.group = {};
    const int count = groups > 0 ? groups : usualGroupCount(contest.rules(), seeds.size());
    drawIntoGroups(seeds, field.groups, contest.rules().sport,
                   std::min(count, static_cast<int>(seeds.size() / 2)));
    for (qsizetype seed = 0; seed < seeds.size(); ++seed) {
        if (rows[seed] >= 0)
            field.entries[rows[seed]].group = seeds[seed].entry.group;
    }
    return withFixtures(contest, removeFixtures(contest, false) + setField(contest, field));
}

Edit seatNewcomers(const MatchContest &contest)
{
    Field field = contest.stage.field;
    QMap<GroupId, qsizetype> sizes;
    const QList<GroupRows> rows = rowsByGroup(contest);
    for (GroupId group{1}; group.value < rows.size(); group = group.next())
        sizes.insert(group, rows[group.value].members.size());
    for (Entry &entry : field.entries) {
        if (!entry.isIn() || entry.group || sizes.isEmpty())
            continue;
        const auto smallest = std::min_element(sizes.begin(), sizes.end());
        entry.group = smallest.key();
        ++*smallest;
    }
    return withFixtures(contest, removeFixtures(contest, true) + setField(contest, field));
}

Edit takeArrivals(const MatchContest &contest)
{
    if (!followsStageBefore(contest))
        return {};
    const Field field = fieldWith(contest, arrivalsAt(contest));
    Edit arriving = setField(contest, field);
    const bool hasSameSeeds = std::ranges::equal(field.arrivals, contest.stage.field.arrivals, {},
                                                 &Arrival::entrant, &Arrival::entrant);
    if (hasSameSeeds && field.entries == contest.stage.field.entries)
        return arriving;
    const MatchContest arrived = edited(contest, arriving);
    const bool isUnderWay = contest.stage.hasResults();
    return arriving
           + (isUnderWay ? seatNewcomers(arrived) : drawGroups(arrived, contest.stage.intake.groups));
}

Edit takeArrivals(const MarkContest &contest)
{
    if (!followsStageBefore(contest))
        return {};
    const QList<Arrival> arrivals = arrivalsAt(contest);
    Edit arriving = setField(contest, fieldWith(contest, arrivals));
    const auto subject = std::ranges::find(contest.subjects(), contest.stage.intake.carriedTo,
                                           [](const Subject &one) { return one.heading.id; });
    if (subject == contest.subjects().end())
        return arriving;
    QList<Mark> carried(contest.entrants.size());
    for (const Arrival &arrival : arrivals) {
        if (arrival.entrant)
            carried[contest.entrants.rowOf(arrival.entrant)] = arrival.carried;
    }
    SetMarks marks;
    for (int row = 0; row < carried.size(); ++row) {
        if (carried[row] != subject->marks[row])
            marks.cells.append({row, static_cast<int>(subject - contest.subjects().begin()), carried[row]});
    }
    return marks.cells.isEmpty() ? arriving : arriving + Edit{marks};
}

} // namespace podium
