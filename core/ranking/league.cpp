#include "core/ranking/league.h"

#include "core/base/largelist.h"
#include "core/competition/grouprows.h"

namespace podium {
namespace {

// How often each pair of members has a match, played or not.
class PairCounts
{
public:
    explicit PairCounts(const League &league)
        : m_listed(indexOf(0, league.size()))
        , m_void(league.voided.isEmpty() ? 0 : m_listed.size())
    {
        for (const auto *meetings : {&league.counted, &league.open}) {
            for (const Meeting &meeting : *meetings)
                ++m_listed[indexOf(meeting.home, meeting.away)];
        }
        for (const Meeting &meeting : league.voided)
            ++m_void[indexOf(meeting.home, meeting.away)];
    }

    int listed(int one, int other) const { return m_listed[indexOf(one, other)]; }
    // A void match may be replayed or may stand in for a meeting.
    int withVoid(int one, int other) const
    {
        return listed(one, other) + (m_void.empty() ? 0 : m_void[indexOf(one, other)]);
    }
    int most() const { return m_listed.empty() ? 0 : std::ranges::max(m_listed); }

private:
    static size_t indexOf(size_t one, size_t other)
    {
        const auto [low, high] = std::minmax(one, other);
        return (high * (high - 1) / 2) + low;
    }

    std::vector<int> m_listed;
    std::vector<int> m_void;
};

// Builds the leagues of a competition. They all share its list of matches until a forfeit changes one.
class LeagueBuilder
{
public:
    explicit LeagueBuilder(const MatchContest &contest)
        : m_contest(contest)
        , m_matches(contest.matches())
        , m_memberOf(contest.entrants.size(), -1)
    {
    }

    QList<League> build();

private:
    League leagueOf(GroupId group, const GroupRows &rows);
    void addMeeting(League &league, Meeting meeting);
    void addUnusualMeeting(League &league, Meeting meeting);
    void settleSchedule(League &league);
    void settlePair(League &league, int one, int other, int missing);
    Withdrawal withdrawalOf(const League &league, int member) const
    {
        return m_contest.entry(league.entrants[member]).withdrawal;
    }

    const MatchContest &m_contest;
    QList<Match> m_matches;
    std::vector<int> m_memberOf;
    bool m_hasWithdrawals = std::ranges::any_of(m_contest.stage.field.entries, [](const Entry &entry) {
        return entry.withdrawal != Withdrawal::None;
    });
};

inline void LeagueBuilder::addMeeting(League &league, Meeting meeting)
{
    if (!m_hasWithdrawals
        && outcomeOf(m_matches.at(meeting.match), league.rules).state == Outcome::State::Counted)
        league.counted.append(meeting);
    else
        addUnusualMeeting(league, meeting);
}

void LeagueBuilder::addUnusualMeeting(League &league, Meeting meeting)
{
    const Withdrawal home = withdrawalOf(league, meeting.home);
    const Withdrawal away = withdrawalOf(league, meeting.away);
    if (home == Withdrawal::Annul || away == Withdrawal::Annul)
        return;
    const Outcome::State state = outcomeOf(m_matches.at(meeting.match), league.rules).state;
    if (state == Outcome::State::Counted) {
        league.counted.append(meeting);
    } else if (state == Outcome::State::Void || home == Withdrawal::Keep || away == Withdrawal::Keep) {
        league.voided.append(meeting);
    } else if (home == Withdrawal::None && away == Withdrawal::None) {
        league.open.append(meeting);
    } else {
        const Winner present = home == Withdrawal::None ? Winner::Home : Winner::Away;
        m_matches[meeting.match] =
            walkoverFor(m_matches.at(meeting.match), home == away ? Winner::Neither : present);
        league.counted.append(meeting);
    }
}

// Meetings that have no fixture are still due, or are forfeited, or will never be.
void LeagueBuilder::settlePair(League &league, int one, int other, int missing)
{
    const Withdrawal first = withdrawalOf(league, one);
    const Withdrawal second = withdrawalOf(league, other);
    if (first == Withdrawal::None && second == Withdrawal::None) {
        league.unscheduled += missing;
        return;
    }
    if (first != Withdrawal::Forfeit && second != Withdrawal::Forfeit)
        return;
    const auto idOfMember = [&](int member) { return m_contest.entrants.id(league.entrants[member]); };
    int balance = 0; // how many more of their matches `one` has hosted
    for (const Meeting &meeting : std::as_const(league.counted)) {
        if (pairKey(meeting.home, meeting.away) == pairKey(one, other))
            balance += meeting.home == one ? 1 : -1;
    }
    for (int added = 0; added < missing; ++added) {
        const auto [home, away] = balance > 0 ? std::pair(other, one) : std::pair(one, other);
        balance += home == one ? 1 : -1;
        m_matches.append({.home = {.entrant = idOfMember(home)},
                          .away = {.entrant = idOfMember(away)},
                          .group = league.group});
        addMeeting(league, {home, away, static_cast<int>(m_matches.size()) - 1});
    }
}

void LeagueBuilder::settleSchedule(League &league)
{
    const int givenLegs = m_contest.play().legs;
    const qint64 pairs = qint64(league.size()) * (league.size() - 1) / 2;
    const qint64 listed = league.counted.size() + league.open.size();

    if (pairs > (4 * listed) + 1'000'000) {
        // Far too few matches for a round robin, and too many pairs to go through.
        league.unscheduled = pairs - listed;
    } else {
        const PairCounts counts(league);
        const int legs = givenLegs > 0 ? givenLegs : std::max(league.rules.legs, counts.most());
        league.legs = legs;
        for (int other = 1; other < league.size(); ++other) {
            for (int one = 0; one < other; ++one) {
                league.metTooOften = league.metTooOften || counts.listed(one, other) > legs;
                if (const int missing = legs - counts.withVoid(one, other); missing > 0)
                    settlePair(league, one, other, missing);
            }
        }
    }
    // Withdrawals can leave a small group with nothing to play, which must not hold up the table across
    // groups.
    const bool nothingLeft = league.size() > 1 && league.open.isEmpty() && league.unscheduled == 0;
    league.finished = m_contest.rulings().isFinal || (nothingLeft && !league.metTooOften);
}

League LeagueBuilder::leagueOf(GroupId group, const GroupRows &rows)
{
    League league{.group = group, .rules = m_contest.rules(), .entrants = rows.members};
    for (int member = 0; member < league.size(); ++member)
        m_memberOf[league.entrants.at(member)] = member;
    reserveToFill(league.counted, rows.matches.size());
    for (const int row : rows.matches) {
        const Match &match = m_matches.at(row);
        league.hasRounds = league.hasRounds || match.round > 0;
        league.hasRulings = league.hasRulings
                            || (match.status != MatchStatus::Played && match.status != MatchStatus::Unplayed);
        const int home = m_memberOf[m_contest.entrants.rowOf(match.home.entrant)];
        const int away = m_memberOf[m_contest.entrants.rowOf(match.away.entrant)];
        if (home >= 0 && away >= 0)
            addMeeting(league, {home, away, row});
    }
    for (const int row : std::as_const(league.entrants))
        m_memberOf[row] = -1;
    settleSchedule(league);
    return league;
}

QList<League> LeagueBuilder::build()
{
    const QList<GroupRows> rows = rowsByGroup(m_contest);
    QList<GroupId> groups = m_contest.groupsInUse();
    if (groups.isEmpty() || !rows.first().members.isEmpty())
        groups.append(GroupId());
    QList<League> leagues;
    for (const GroupId group : std::as_const(groups))
        leagues.append(leagueOf(group, rows[group.value]));
    for (League &league : leagues)
        league.matches = m_matches;
    return leagues;
}

} // namespace

QList<int> excludedForForfeits(const MatchContest &contest)
{
    const Entrants &entrants = contest.entrants;
    const int limit = contest.rules().forfeitsToAnnul;
    if (limit == 0)
        return {};
    QList<int> excluded;
    std::vector<int> forfeits(entrants.size());
    for (const Match &match : contest.matches()) {
        if (match.status != MatchStatus::Walkover && match.status != MatchStatus::DoubleForfeit)
            continue;
        for (const Side &side : {match.home, match.away}) {
            const int row = entrants.rowOf(side.entrant);
            // The organiser's own ruling on a withdrawal stands.
            if (side.claim != Claim::Won && ++forfeits[row] == limit
                && contest.entry(row).withdrawal == Withdrawal::None)
                excluded.append(row);
        }
    }
    return excluded;
}

MatchContest withExclusions(MatchContest contest)
{
    for (const int row : excludedForForfeits(contest))
        contest.stage.field.entries[row].withdrawal = Withdrawal::Annul;
    return contest;
}

QList<Meeting> inOrderOfPlay(const League &league, QList<Meeting> meetings)
{
    const auto round = [&](const Meeting &meeting) { return league.matches[meeting.match].round; };
    const auto when = [&](const Meeting &meeting) {
        return std::pair(league.matches[meeting.match].date, round(meeting));
    };
    // A match that was put off counts when it was played.
    if (std::ranges::all_of(std::as_const(meetings),
                            [&](const Meeting &meeting) { return when(meeting).first.isValid(); }))
        std::ranges::stable_sort(meetings, {}, when);
    else if (league.hasRounds && !std::ranges::is_sorted(std::as_const(meetings), {}, round))
        std::ranges::stable_sort(meetings, {}, round);
    return meetings;
}

QList<League> leaguesOf(const MatchContest &contest)
{
    return LeagueBuilder(contest).build();
}

League acrossGroups(const MatchContest &contest, const QList<League> &groups)
{
    League all{.rules = contest.rules(), .matches = groups.first().matches, .finished = true};
    all.entrants = contest.rowsIn();
    std::vector<int> memberOf(contest.entrants.size());
    for (int member = 0; member < all.size(); ++member)
        memberOf[all.entrants.at(member)] = member;
    for (const League &group : groups) {
        for (const auto list : {&League::counted, &League::open, &League::voided}) {
            for (const Meeting &meeting : group.*list)
                (all.*list).append({memberOf[group.entrants[meeting.home]],
                                    memberOf[group.entrants[meeting.away]], meeting.match});
        }
        all.hasRounds = all.hasRounds || group.hasRounds;
        all.hasRulings = all.hasRulings || group.hasRulings;
        all.legs = std::max(all.legs, group.legs);
        all.unscheduled += group.unscheduled;
        all.metTooOften = all.metTooOften || group.metTooOften;
        all.finished = all.finished && group.finished;
    }
    return all;
}

League upToRound(League league, int round)
{
    QList<Meeting> earlier;
    for (const Meeting &meeting : std::as_const(league.counted)) {
        const int played = league.matches.at(meeting.match).round;
        (played > 0 && played <= round ? earlier : league.open).append(meeting);
    }
    league.finished = league.finished && earlier.size() == league.counted.size();
    league.counted = earlier;
    return league;
}

} // namespace podium
