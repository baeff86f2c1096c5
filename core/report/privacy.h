#pragma once

#include "core/ranking/standings.h"

namespace podium {

// The competition with each name replaced by the entrant's ID, or else by their entry number. Free text that
// could name someone goes too. Unchanged unless its publishing settings ask for numbers.
Competition forPublic(Competition competition);

// The standings down to this place, and no footnote about anyone below it. 0 leaves them whole.
Standings limitedTo(Standings standings, int top);

// Both of the above, as the competition's publishing settings say.
Standings publicStandings(const Competition &competition, const View &view = {},
                          Effort effort = Effort::Bounds);

} // namespace podium
