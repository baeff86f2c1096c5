#pragma once

#include "core/ranking/exact.h"

namespace podium {

// One column's exact statistics, in millionths, with the absence policy applied. Like exact.h, this header is
// for the source files of this folder only.
struct SubjectStatistics
{
    BigFraction mean;
    BigFraction deviation; // the mean absolute deviation
    BigFraction missing;   // what an absent or unmarked cell stands for
    qint64 pivot = 0;      // the mean, rounded down
    qint64 lowest = 0;     // these two are over every row that will be scored, and take in 0
    qint64 highest = 0;
    bool hasMissing = false;
};

} // namespace podium
