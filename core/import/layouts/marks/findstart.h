#pragma once

#include "core/import/proposal.h"

namespace podium {

// Where each starts in turn, the file may give only the clock at each end. The start is then taken off.
void findStart(Draft &draft);

} // namespace podium
