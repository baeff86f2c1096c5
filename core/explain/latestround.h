#pragma once

#include "core/ranking/standings.h"

namespace podium {

// A mark sheet as it stood after its latest whole round. Each table shows that round's marks, the score, and
// who has moved. Nothing until the first round is whole.
struct LatestRound
{
    QString name;
    Standings standings;
};
std::optional<LatestRound> latestRoundOf(const MarkContest &sheet);

} // namespace podium
