#pragma once

#include "core/base/result.h"
#include "core/ranking/standings.h"

namespace podium {

// The standings of a competition: a pure function, computed whole each time.
Standings rank(const Competition &competition, const View &view = {}, Effort effort = Effort::Bounds);

// Says why a view cannot be had, as for standings by subject in a league.
Result<void> checkViewFits(const View &view, const Competition &competition);

// Those who have not withdrawn: a league's best first across all groups, and a mark sheet's as in its
// register.
QList<Entrant> nextSeasonsField(const Competition &competition);

// The highest round in the match list, or 0.
int lastRound(const Competition &competition);

} // namespace podium
