#pragma once

#include "core/import/proposal.h"

namespace podium {

// Points by place seldom go above this, and nobody runs a distance in fewer seconds.
constexpr int mostPoints = 10;

// Takes the times for the results, unless there are scores beside them.
void findTimes(Draft &draft);

// Whether marks such as 12.9 could as well be times, though nothing shows that they are.
bool mayBeSeconds(const Draft &draft);

// Whether they more likely are: under "Run 1" or "Relay", or beside a DNF.
bool areLikelySeconds(const Draft &draft);

// Notes which of the marks are times, and returns whether all of them are.
bool noteTimes(Draft &draft);

} // namespace podium
