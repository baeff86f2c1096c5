#pragma once

#include "core/competition/mark.h"
#include "core/import/importrows.h"
#include "core/import/proposal.h"

namespace podium {

// Where each starts in turn, the file may give only the clock at each end. The start is then taken off.
void findStart(Draft &draft);

// Whoever has a finish in the row that is being read needs a start before it. `marks` are those of the plan's
// mark columns.
Result<void> checkStart(ImportRows &rows, std::span<const Mark> marks);

} // namespace podium
