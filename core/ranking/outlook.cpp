#include "core/ranking/outlook.h"

#include "core/base/tr.h"
#include "core/ranking/placesearch.h"

#include <numeric>

namespace podium {
namespace {

constexpr int mostEntrants = 1'000;
constexpr int mostEntrantsSearched = 64;
constexpr qsizetype mostMatchesSearched = 2'000;
constexpr int searchBudget = 30'000;

// What the two sides can gain from one match, in millionths, both ways round.
std::vector<std::pair<qint64, qint64>> possibleGains(const MatchRules &rules, bool countsWins)
{
    const Points &points = rules.points;
    const auto gain = [&](Decimal decided, int win) {
        return (countsWins ? Decimal::whole(win) : decided).millionths();
    };
    const int tryBonus = !countsWins && rules.bonus.tries > 0 ? 1 : 0;
    const int lossBonus = !countsWins && rules.bonus.losingMargin > 0 ? 1 : 0;
    std::vector<std::pair<qint64, qint64>> gains;
    const auto add = [&](qint64 one, qint64 other, int ownBonus, int otherBonus) {
        for (int first = 0; first <= ownBonus; ++first) {
            for (int second = 0; second <= otherBonus; ++second) {
                gains.emplace_back(one + (first * Decimal::scale), other + (second * Decimal::scale));
                gains.emplace_back(gains.back().second, gains.back().first);
            }
        }
    };
    QList<WinnerAndLoser> decided = {
        {points.win, points.loss},
        {points.win, points.forfeit},
        {points.overtimeWin.valueOr(points.win), points.overtimeLoss.valueOr(points.loss)}};
    for (const SetPoints &special : rules.setPoints)
        decided.append(special.points);
    for (const auto &[winner, loser] : std::as_const(decided))
        add(gain(winner, 1), gain(loser, 0), tryBonus, tryBonus + lossBonus);
    if (rules.drawsAllowed)
        add(gain(points.draw, 0), gain(points.draw, 0), tryBonus, tryBonus);
    std::ranges::sort(gains);
    gains.erase(std::unique(gains.begin(), gains.end()), gains.end());
    return gains;
}

qint64 floorOf(qint64 numerator, qint64 denominator)
{
    return (numerator / denominator) - (numerator % denominator < 0 ? 1 : 0);
}

class Outlook
{
public:
    Outlook(const Table &table, const League &league, const QList<Tally> &tallies, Measure measure);

    Prospect prospectOf(int member, bool search) const;
    std::optional<Decimal> stillNeeded(int leader) const;
    bool isTopPlayedOut(int leader, const QList<Tally> &tallies) const;
    int openMatches(int member) const { return m_open[member]; }

private:
    qint64 lowest(int member) const { return m_now[member] + (m_least * m_open[member]); }
    qint64 highest(int member) const { return m_now[member] + (m_most * m_open[member]) + m_extra[member]; }
    // The most that `rival` can have and not be above `member` with `value`. Averages differ in their
    // divisors.
    qint64 equivalent(qint64 value, int member, int rival) const
    {
        return (floorOf(value, m_divisor[member]) * m_divisor[rival])
               + ((value - (floorOf(value, m_divisor[member]) * m_divisor[member])) * m_divisor[rival]
                  / m_divisor[member]);
    }
    qint64 roomToCatch(int rival, int member) const
    {
        return highest(rival) + equivalent(-lowest(member), member, rival);
    }
    RaceBound race(int member, bool toCatch, bool search) const;

    const League &m_league;
    std::vector<std::pair<qint64, qint64>> m_gains;
    qint64 m_least;
    qint64 m_most;
    std::vector<qint64> m_now;
    std::vector<qint64> m_extra; // the bonus for winning every match, while it can still be had
    std::vector<qint64> m_divisor;
    std::vector<int> m_open;
    std::vector<int> m_placed;
};

Outlook::Outlook(const Table &table, const League &league, const QList<Tally> &tallies, Measure measure)
    : m_league(league)
    , m_gains(possibleGains(league.rules, measure == Measure::Wins || measure == Measure::WinRatio))
    , m_least(m_gains.front().first)
    , m_most(m_gains.back().first)
    , m_open(league.size())
{
    for (const Meeting &meeting : league.open) {
        ++m_open[meeting.home];
        ++m_open[meeting.away];
    }
    for (int member = 0; member < league.size(); ++member) {
        const Tally &tally = tallies[member];
        m_now.push_back((measure == Measure::Wins || measure == Measure::WinRatio ? Decimal::whole(tally.wins)
                                                                                  : tally.points())
                            .millionths());
        const bool canWinAll = tally.wins == tally.played && m_open[member] > 0
                               && (measure == Measure::Points || measure == Measure::PointsPerMatch);
        m_extra.push_back(canWinAll ? league.rules.bonus.allWins * Decimal::scale : 0);
        m_divisor.push_back(isQuotient(measure) ? std::max(1, tally.played + m_open[member]) : 1);
    }
    for (const Row &row : table.rows.first(table.placed))
        m_placed.push_back(row.member);
}

// How many rivals can all catch a member who loses everything, or all stay behind one who wins everything.
RaceBound Outlook::race(int member, bool toCatch, bool search) const
{
    Race race{.slack = std::vector<qint64>(m_league.size(), -1)};
    for (const int rival : m_placed) {
        if (rival != member)
            race.slack[rival] = toCatch ? roomToCatch(rival, member)
                                        : equivalent(highest(member), member, rival) - lowest(rival);
    }
    if (!search)
        return {static_cast<int>(std::ranges::count_if(race.slack, [](qint64 slack) { return slack >= 0; }))};
    for (const Meeting &meeting : m_league.open)
        race.contests.push_back({meeting.home, meeting.away});
    for (const auto &[one, other] : m_gains)
        race.results.push_back(toCatch ? Race::Shortfall(m_most - one, m_most - other)
                                       : Race::Shortfall(one - m_least, other - m_least));
    return mostWhoCanFinish(race, searchBudget);
}

Prospect Outlook::prospectOf(int member, bool search) const
{
    const RaceBound behind = race(member, false, search);
    const RaceBound catching = race(member, true, search);
    return {static_cast<int>(m_placed.size()) - behind.most, 1 + catching.most,
            behind.exact && catching.exact && std::ranges::max(m_extra) == 0};
}

std::optional<Decimal> Outlook::stillNeeded(int leader) const
{
    qint64 step = 0; // all totals are multiples of this
    for (const auto &gain : m_gains)
        step = std::gcd(step, gain.first);
    qint64 target = m_now[leader];
    for (const int member : m_placed) {
        step = std::gcd(step, m_now[member]);
        target = std::max(target, member == leader ? target : highest(member));
    }
    if (step == 0 || m_least < 0 || target + step > highest(leader))
        return std::nullopt;
    return Decimal::fromMillionths(target + step - m_now[leader]);
}

// Whether everyone who can finish level with the leader has finished playing, so that the tie-breaks among
// them are final. Sonneborn-Berger and Koya never are: they move with other people's games.
bool Outlook::isTopPlayedOut(int leader, const QList<Tally> &tallies) const
{
    const MatchRules &rules = m_league.rules;
    const auto isOutOfIt = [&](int rival) {
        return roomToCatch(rival, leader) < 0
               && compareOn(rules.order.first().measure, tallies[leader], tallies[rival]) > 0;
    };
    return !rules.uses(Measure::SonnebornBerger) && !rules.uses(Measure::Koya)
           && std::ranges::all_of(m_placed,
                                  [&](int member) { return m_open[member] == 0 || isOutOfIt(member); });
}

void reserveFirstPlace(Table &table, int leader)
{
    for (const Row &row : table.rows.first(table.placed))
        table.prospects[row.member].best = std::max(table.prospects.at(row.member).best, 2);
    table.prospects[leader] = {1, 1, true};
}

bool canBeForeseen(const Table &table, const League &league, const QList<Tally> &tallies)
{
    const Measure first = league.rules.order.value(0).measure;
    const bool countable = first == Measure::Points || first == Measure::PointsPerMatch
                           || first == Measure::Wins || first == Measure::WinRatio;
    // Bonuses that are typed in, and not given by a rule, could be anything.
    const bool hasFreeBonus =
        league.rules.bonus == Bonus()
        && std::ranges::any_of(tallies, [](const Tally &tally) { return tally.bonus != 0; });
    return countable && !hasFreeBonus && table.verdict == Verdict::Leading && league.unscheduled == 0
           && !league.metTooOften && !league.open.isEmpty() && league.size() <= mostEntrants
           && table.placed > 1;
}

QString settledText(const Prospect &prospect, int placed, const QList<Zone> &zones)
{
    if (prospect.worst == 1)
        return Tr::tr("First place");
    // The outermost zone that is certain, qualified if one further out is still possible.
    int fromTop = 0;
    int fromBottom = 0;
    for (const Zone &zone : zones) {
        int &edge = zone.fromBottom ? fromBottom : fromTop;
        const int nearest = zone.fromBottom ? placed + 1 - prospect.worst : prospect.best;
        const int furthest = zone.fromBottom ? placed + 1 - prospect.best : prospect.worst;
        if (furthest <= zone.places && nearest > edge)
            return zone.name;
        if (furthest <= zone.places)
            return (zone.fromBottom ? Tr::tr("%1 at best") : Tr::tr("%1 at least")).arg(zone.name);
        edge = zone.places;
    }
    return {};
}

void addOutlookColumns(Table &table, const MatchRules &rules)
{
    // To say that someone can finish anywhere is to say nothing.
    const auto range = [prospects = table.prospects, placed = table.placed](const Row &row) {
        const Prospect &prospect = prospects[row.member];
        if (row.rank == 0 || (prospect.best == 1 && prospect.worst == placed))
            return QString();
        return prospect.best == prospect.worst ? QString::number(prospect.best)
                                               : QString("%1–%2").arg(prospect.best).arg(prospect.worst);
    };
    const auto settled = [prospects = table.prospects, placed = table.placed,
                          zones = rules.zones](const Row &row) {
        return row.rank == 0 ? QString() : settledText(prospects[row.member], placed, zones);
    };
    const auto isNarrowed = [&](const Row &row) { return !range(row).isEmpty(); };
    if (std::ranges::any_of(std::as_const(table.rows), isNarrowed)) {
        table.columns += {.id = "possible",
                          .heading = Tr::tr("Can finish"),
                          .description = Tr::tr("The best and the worst place that are not ruled out"),
                          .figure = range,
                          .style = Column::Style::Range,
                          .shown = Column::Shown::OnScreen,
                          .holds = Column::Holds::Other};
    }
    if (std::ranges::any_of(std::as_const(table.rows),
                            [&](const Row &row) { return !settled(row).isEmpty(); })) {
        table.columns += {.id = "settled",
                          .heading = Tr::tr("Settled"),
                          .description = Tr::tr("What no remaining result can change"),
                          .figure = settled,
                          .style = Column::Style::Badge,
                          .shown = Column::Shown::OnScreen,
                          .holds = Column::Holds::Other};
    }
}

} // namespace

void addOutlook(Table &table, const League &league, const QList<Tally> &tallies, Effort effort)
{
    if (!canBeForeseen(table, league, tallies))
        return;
    const Measure measure = league.rules.order.first().measure;
    const Outlook outlook(table, league, tallies, measure);
    const bool search = effort == Effort::Search && league.size() <= mostEntrantsSearched
                        && league.open.size() <= mostMatchesSearched;
    table.prospects.resize(league.size());
    for (const Row &row : table.rows.first(table.placed))
        table.prospects[row.member] = outlook.prospectOf(row.member, search);

    const int leader = table.rows.constFirst().member;
    table.leaderMatchesLeft = outlook.openMatches(leader);
    if (table.leaders().size() == 1 && outlook.isTopPlayedOut(leader, tallies))
        reserveFirstPlace(table, leader);
    if (table.prospects.at(leader).worst == 1 && table.leaders().size() == 1)
        table.verdict = Verdict::Champion;
    else if (measure == Measure::Points
             && league.open.size() * 2 <= league.counted.size()) // in the run-in only
        table.leaderNeeds = outlook.stillNeeded(leader);
    addOutlookColumns(table, league.rules);
}

} // namespace podium
