#pragma once

#include "core/base/result.h"
#include "core/ranking/standings.h"

namespace podium {

// The standings of a competition: a pure function, computed whole each time.
Standings rank(const Competition &competition, const View &view = {}, Effort effort = Effort::Bounds);

// Says why a view cannot be had, as for standings by subject in a league.
Result<void> checkViewFits(const View &view, const Competition &competition);

// Those who have not withdrawn, best first across all groups: the field for next season.
QList<Entrant> entrantsByPlace(const Competition &competition);

// The highest round in the match list, or 0.
int lastRound(const Competition &competition);

} // namespace podium
