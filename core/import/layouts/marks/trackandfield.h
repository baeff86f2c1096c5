#pragma once

#include "core/import/importrows.h"

namespace podium {

// Where a row names its event, one column of the file holds both the runs and the jumps. Each subject that
// was read from it is then what its name says.
void tellTrackFromField(QList<Subject> &subjects, ImportRows &rows);

} // namespace podium
