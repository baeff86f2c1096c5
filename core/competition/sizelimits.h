#pragma once

#include "core/competition/contest.h"

namespace podium {

// Fails, naming the limit, for a contest that a file or a merge has made too large.
Result<void> checkSize(const Contest &contest);

} // namespace podium
