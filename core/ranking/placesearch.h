#pragma once

#include <QList>

namespace podium {

// Rivals who each hope to reach a target, and the matches among them in which they take from each other.
struct Race
{
    struct Contest
    {
        int one = 0;
        int other = 0;
    };
    // What two sides give up in one result, against the best that each could have had.
    using Shortfall = std::pair<qint64, qint64>;

    std::vector<qint64> slack; // how much each rival can give up and still get there; negative if it cannot
    std::vector<Contest> contests;
    std::vector<Shortfall> results; // every way in which a contest can end
};

struct RaceBound
{
    int most = 0; // no more rivals than this can all get there
    bool exact = false;
};

// Deciding this is NP-complete under three points for a win, so the search has a budget of steps. When that
// runs out, the answer is the number who could each get there alone, which is still safe.
RaceBound mostWhoCanFinish(Race race, int budget);

} // namespace podium
