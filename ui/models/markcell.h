#pragma once

#include "ui/document/document.h"

namespace podium {

// How one cell of the mark sheet on the desk is shown, in whichever editor.
QVariant markCellData(const Document &document, const MarkContest &contest, int row, int column, int role);

// The heading of a subject, with what else there is to know of it as a tip. `below` goes under its name.
QVariant subjectHeaderData(const MarkContest &contest, int column, const QString &below, int role);

} // namespace podium
