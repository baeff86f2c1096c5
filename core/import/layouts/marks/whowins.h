#pragma once

#include "core/import/proposal.h"

namespace podium {

void findOwnPlaces(Draft &draft);
// Whether the file's own places have shown if the highest or the lowest total wins.
bool settleByPlaces(Draft &draft);
// With no places to go by, looks for signs that less is better.
void doubtWhoWins(Draft &draft, bool isTimed);

} // namespace podium
