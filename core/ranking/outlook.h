#pragma once

#include "core/ranking/tally.h"

namespace podium {

// Works out who can still finish where, adds the columns that show it, and crowns a leader who cannot be
// caught.
//
// It goes by the first criterion alone and lets every tie on it fall the wrong way, since margins in unplayed
// matches have no bound; only a title among entrants who have all finished goes by tie-breaks. It takes each
// open match to be played or awarded to one side. Where fixtures are missing, or the first criterion is not a
// count of points or wins, it claims nothing.
void addOutlook(Table &table, const League &league, const QList<Tally> &tallies, Effort effort);

} // namespace podium
