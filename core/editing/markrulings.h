#pragma once

#include "core/editing/rulings.h"

// The rulings that only a mark sheet has.
namespace podium {

Result<Edit> markRulingEdit(const Contest &contest, const Ruling &ruling);

// All that a column's title does not say.
QList<Ruling> subjectRulings(const MarkContest &sheet);

} // namespace podium
