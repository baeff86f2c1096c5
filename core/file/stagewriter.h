#pragma once

#include "core/competition/competition.h"
#include "core/file/filejson.h"

namespace podium {

// As an item of the list that is open.
void writeStage(FileJson &file, const Stage &stage);

} // namespace podium
