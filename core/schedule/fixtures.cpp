#include "core/schedule/fixtures.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/grouprows.h"
#include "core/editing/entrantedits.h"
#include "core/editing/matchedits.h"
#include "core/schedule/bouts.h"
#include "core/schedule/pools.h"
#include "core/schedule/roundrobin.h"
#include "core/text/names.h"

#include <QMap>
#include <QSet>

namespace podium {
namespace {

// What a group's match list holds already.
struct Programme
{
    QHash<quint64, int> meetings;
    QHash<quint64, int> hostedByLower; // less those hosted by the other, for each pair
    QSet<std::pair<int, int>> busy;    // round and entrant id
    QMap<int, QDate> dateOfRound;
    int firstOpenRound = 1;

    void book(const Match &match)
    {
        busy << std::pair<int, int>(match.round, match.home.entrant.value)
             << std::pair<int, int>(match.round, match.away.entrant.value);
    }

    void add(const Match &match)
    {
        ++meetings[pairKey(match)];
        hostedByLower[pairKey(match)] += match.home.entrant < match.away.entrant ? 1 : -1;
        book(match);
        if (match.date.isValid() && match.round > 0 && !dateOfRound.contains(match.round))
            dateOfRound.insert(match.round, match.date);
        if (match.status == MatchStatus::Played)
            firstOpenRound = std::max(firstOpenRound, match.round + 1);
    }

    int freeRound(const Match &match) const
    {
        int round = firstOpenRound;
        while (busy.contains({round, match.home.entrant.value})
               || busy.contains({round, match.away.entrant.value}))
            ++round;
        return round;
    }
};

QList<GroupId> groupsToSchedule(const Contest &contest)
{
    const QList<GroupId> groups = contest.groupsInUse();
    return groups.isEmpty() ? QList<GroupId>{GroupId()} : groups;
}

QList<QList<int>> activeMembers(const MatchContest &contest)
{
    QList<QList<int>> groups;
    for (const GroupRows &rows : rowsByGroup(contest))
        groups.emplaceBack(rows.members).removeIf([&](int row) {
            return contest.entry(row).withdrawal != Withdrawal::None;
        });
    return groups;
}

// For each group, by its id.
QList<Programme> programmesOf(const MatchContest &contest, const QList<QList<int>> &members)
{
    QList<QList<int>> groupsOfEntrant(contest.entrants.size());
    for (int group = 0; group < members.size(); ++group) {
        for (const int row : members[group])
            groupsOfEntrant[row].append(group);
    }
    QList<Programme> programmes(members.size());
    for (const Match &match : contest.matches()) {
        programmes[match.group.value].add(match);
        // It may be left from before the groups were changed.
        for (const EntrantId side : {match.home.entrant, match.away.entrant}) {
            for (const int group : groupsOfEntrant.at(contest.entrants.rowOf(side))) {
                if (match.round > 0 && group != match.group.value)
                    programmes[group].book(match);
            }
        }
    }
    return programmes;
}

QList<Match> missingIn(const MatchContest &contest, GroupId group, const QList<int> &members,
                       Programme programme, int legs, const Calendar &calendar)
{
    const bool isFresh = programme.busy.isEmpty();
    const bool hasRounds =
        isFresh || std::ranges::any_of(programme.busy, [](const auto &slot) { return slot.first > 0; });
    const bool inBouts = contest.rules().sport.usesBoutOrder;
    const auto size = static_cast<int>(members.size());

    QList<Match> missing;
    QHash<quint64, int> due;
    for (const Pairing &pairing : inBouts ? boutOrder(size, legs) : bergerTable(size, legs)) {
        Match match = fixtureBetween(contest, members[pairing.home], members[pairing.away]);
        match.group = group;
        if (!isFresh && ++due[pairKey(match)] <= programme.meetings.value(pairKey(match)))
            continue;
        const int lead = programme.hostedByLower.value(pairKey(match));
        if (lead != 0 && (lead > 0) == (match.home.entrant < match.away.entrant))
            match = match.reversed();
        const int round =
            isFresh || inBouts || !hasRounds ? pairing.round * int(isFresh) : programme.freeRound(match);
        match.round = static_cast<qint16>(std::min(round, limits::rounds));
        const QDate regular =
            calendar.firstDay.addDays(qint64(std::max(round - 1, 0)) * calendar.daysBetweenRounds);
        match.date = programme.dateOfRound.value(round, regular);
        if (!isFresh)
            programme.add(match);
        missing.append(match);
    }
    return inBouts && legs == 1 ? withClubMatesFirst(missing, contest.entrants) : missing;
}

// The bouts from `firstNew` on have just been added at the end. Each pool's are moved up among its open ones.
Edit spreadNewBouts(const MatchContest &contest, int firstNew)
{
    QMap<GroupId, QList<int>> openRows;
    for (int row = 0; row < contest.matches().size(); ++row) {
        if (const Match &bout = contest.matches()[row];
            bout.status == MatchStatus::Unplayed && bout.round == 0)
            openRows[bout.group].append(row);
    }
    SetMatches moved;
    for (const QList<int> &rows : std::as_const(openRows)) {
        QList<Match> open;
        QList<Match> late;
        for (const int row : rows)
            (row < firstNew ? open : late).append(contest.matches()[row]);
        QList<Match> order = late.isEmpty() || open.isEmpty()
                                 ? QList<Match>()
                                 : withClubMatesFirst(spreadAmong(late, open), contest.entrants);
        for (qsizetype at = 0; at < order.size(); ++at) {
            order[at].id = contest.matches()[rows[at]].id;
            moved.matches.append({rows[at], order[at]});
        }
    }
    std::ranges::sort(moved.matches, {}, &Placed<Match>::row);
    return moved.matches.isEmpty() ? Edit() : Edit{moved};
}

// Each goes to the smallest group, unless one is given. The first to arrive are drawn as in a new contest.
Edit placeLatecomers(const MatchContest &league, QList<Entrant> &entrants, std::optional<GroupId> group)
{
    QMap<GroupId, qsizetype> sizes;
    const QList<QList<int>> members = activeMembers(league);
    for (const GroupId used : league.groupsInUse())
        sizes.insert(used, members[used.value].size());
    for (Entrant &entrant : entrants) {
        const auto smallest = std::min_element(sizes.begin(), sizes.end());
        entrant.entry.group = group.value_or(sizes.isEmpty() ? GroupId() : smallest.key());
        if (!sizes.isEmpty())
            ++*smallest;
    }
    Groups groups = league.groups();
    if (league.entrants.size() == 0)
        drawIntoGroups(entrants, groups, league.rules().sport,
                       usualGroupCount(league.rules(), entrants.size()));
    return setGroups(league, groups);
}

Result<Edit> addLate(const MatchContest &league, QList<Entrant> entrants, std::optional<GroupId> group)
{
    const Edit draw = placeLatecomers(league, entrants, group);
    auto edit = addEntrants(league, entrants).map([&](const Edit &added) { return draw + added; });
    if (!edit || !hasFullFixtureList(league))
        return edit;
    return completeFixtures(edited(league, *edit), league.legs()).map([&](const Edit &fixtures) {
        return *edit + fixtures;
    });
}

// The draw finds them a line.
Result<Edit> addLate(const KnockoutContest &knockout, const QList<Entrant> &entrants, std::optional<GroupId>)
{
    if (knockout.rowsIn().size() + entrants.size() > limits::knockoutLines)
        return failure(Tr::tr("a knockout can have at most %1 entrants").arg(limits::knockoutLines));
    return addEntrants(knockout, entrants);
}

Result<Edit> addLate(const MarkContest &sheet, QList<Entrant> entrants, std::optional<GroupId> group)
{
    for (Entrant &entrant : entrants)
        entrant.entry.group = group.value_or(GroupId());
    return addEntrants(sheet, entrants);
}

} // namespace

int usualGroupCount(const Rules &rules, qsizetype entrants)
{
    return rules.acrossGroups ? usualPoolCount(static_cast<int>(entrants)) : 1;
}

void drawIntoGroups(QList<Entrant> &entrants, Groups &groups, const Sport &sport, int count)
{
    QList<GroupId> made;
    const bool lettered = !sport.usesBoutOrder && count <= 26;
    for (int index = 0; count > 1 && index < count; ++index)
        made.append(groups.named(lettered ? QString(QChar(u'A' + index)) : QString::number(index + 1)));

    QStringList clubs;
    for (const Entrant &entrant : std::as_const(entrants))
        clubs.append(entrant[Detail::Club]);
    const QList<int> pools = count > 1 ? drawPools(clubs, count) : QList<int>();
    for (qsizetype seed = 0; seed < entrants.size(); ++seed)
        entrants[seed].entry.group = made.value(pools.value(seed));
}

Result<Edit> completeFixtures(const MatchContest &contest, int legs, const Calendar &calendar)
{
    if (const auto possible = checkLegs(legs); !possible)
        return failure(possible.error());
    QList<Match> missing;
    const QList<QList<int>> members = activeMembers(contest);
    QList<Programme> programmes = programmesOf(contest, members);
    for (const GroupId group : groupsToSchedule(contest)) {
        const qint64 size = members[group.value].size();
        if (contest.matches().size() + missing.size() + (size * (size - 1) / 2 * legs) > limits::rows
            || size * legs > limits::rounds)
            return failure(Tr::tr("that would be too many fixtures; split the entrants into groups"));
        missing += missingIn(contest, group, members[group.value], std::move(programmes[group.value]), legs,
                             calendar);
    }
    if (!std::ranges::is_sorted(missing, {}, &Match::round))
        std::ranges::stable_sort(missing, {}, &Match::round);
    Edit added = setLegs(contest, legs) + addMatches(contest, missing);
    // A further leg is fenced after the first, and not among it.
    if (!contest.rules().sport.usesBoutOrder || legs > 1 || missing.isEmpty() || contest.matches().isEmpty())
        return added;
    return added + spreadNewBouts(edited(contest, added), static_cast<int>(contest.matches().size()));
}

bool hasFullFixtureList(const MatchContest &contest)
{
    if (contest.matches().isEmpty() && contest.play().legs == 0)
        return false;
    const auto missing = completeFixtures(contest, contest.legs());
    return missing && !reshapes(*missing);
}

Result<Edit> addLateEntrants(const Contest &contest, const QList<Entrant> &entrants,
                             std::optional<GroupId> group)
{
    return contest.visit([&](const auto &typed) { return addLate(typed, entrants, group); });
}

} // namespace podium
