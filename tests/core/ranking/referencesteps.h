#pragma once

#include "core/competition/contest.h"

namespace podium::test {

// The place of each row, or 0, worked out for one entrant at a time in exact fractions. It shares no code
// with core/ranking. The sheet must have no groups, negative marks or times, and a number in every subject.
QList<int> referencePlaces(const MarkContest &sheet);

} // namespace podium::test
