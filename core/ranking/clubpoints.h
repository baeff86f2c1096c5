#pragma once

#include "core/competition/competition.h"
#include "core/ranking/standings.h"

namespace podium {

// Whether any event's rules pay its places to clubs or houses.
bool paysClubPoints(const Competition &competition);

// The clubs, by what their entrants' final places earn in all the events. A shared place shares its points.
Standings clubStandings(const Competition &competition);

} // namespace podium
