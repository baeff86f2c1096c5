#include "core/ranking/placesearch.h"

namespace podium {
namespace {

// Branch and bound over the contests' results.
class RaceSearch
{
public:
    RaceSearch(Race race, int budget)
        : m_race(std::move(race))
        , m_budget(budget)
    {
    }

    RaceBound run()
    {
        const auto alive =
            static_cast<int>(std::ranges::count_if(m_race.slack, [](qint64 slack) { return slack >= 0; }));
        dropIdleContests();
        m_ceiling = alive;
        descend(0, alive);
        const bool exact = m_best == alive || m_budget > 0;
        return {exact ? m_best : alive, exact};
    }

private:
    // A rival who gets there whatever happens, or cannot, has nothing to lose by losing.
    void dropIdleContests()
    {
        qint64 worst = 0;
        for (const auto &[one, other] : m_race.results)
            worst = std::max({worst, one, other});
        std::vector<qint64> atStake(m_race.slack.size());
        for (const auto &[one, other] : m_race.contests) {
            atStake[one] += worst;
            atStake[other] += worst;
        }
        const auto isIdle = [&](int rival) {
            return m_race.slack[rival] < 0 || m_race.slack[rival] >= atStake[rival];
        };
        std::erase_if(m_race.contests, [&](const Race::Contest &contest) {
            return isIdle(contest.one) || isIdle(contest.other);
        });
        // The tightest first, so that a dead end shows early.
        std::ranges::stable_sort(m_race.contests, {}, [&](const Race::Contest &contest) {
            return std::min(m_race.slack[contest.one], m_race.slack[contest.other]);
        });
    }

    void descend(size_t next, int alive)
    {
        const auto isOut = [&](const Race::Contest &contest) {
            return m_race.slack[contest.one] < 0 || m_race.slack[contest.other] < 0;
        };
        while (next < m_race.contests.size() && isOut(m_race.contests[next]))
            ++next;
        if (next == m_race.contests.size())
            m_best = std::max(m_best, alive);
        if (alive <= m_best || --m_budget <= 0)
            return;

        qint64 &one = m_race.slack[m_race.contests[next].one];
        qint64 &other = m_race.slack[m_race.contests[next].other];
        std::vector<Race::Shortfall> results = m_race.results;
        std::ranges::sort(results, std::greater(), [&](const Race::Shortfall &result) {
            return std::min(one - result.first, other - result.second);
        });
        for (const auto &[first, second] : results) {
            one -= first;
            other -= second;
            descend(next + 1, alive - int(one < 0) - int(other < 0));
            one += first;
            other += second;
            if (m_best == m_ceiling || m_budget <= 0)
                return;
        }
    }

    Race m_race;
    int m_budget;
    int m_best = 0;
    int m_ceiling = 0;
};

} // namespace

RaceBound mostWhoCanFinish(Race race, int budget)
{
    return RaceSearch(std::move(race), budget).run();
}

} // namespace podium
