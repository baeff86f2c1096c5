#pragma once

#include "core/import/proposal.h"

namespace podium {

// Holds the marks against the file itself. Where it has a total or places of its own, they decide which
// columns count and whether the lowest wins. Where it has none, an odd column is asked about by name.
void settleMarks(Draft &draft);

// The part of that which a judged sheet needs: its own totals and places cannot be checked by adding up.
void settleJudgedMarks(Draft &draft);

} // namespace podium
