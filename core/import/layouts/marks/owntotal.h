#pragma once

#include "core/import/proposal.h"

namespace podium {

// The undecided columns of numbers that have such a header.
QList<int> figuresHeaded(const Draft &draft, Meanings meanings);
// The columns that may be the file's own total, the likeliest first.
QList<int> ownTotals(const Draft &draft);

// Under rules of its own, or as one marker's part, a sheet is wanted for its marks whatever its total says.
bool mayRankOnOneColumn(const Draft &draft);
void rankOn(Draft &draft, int column, const QString &reason);

// Whether the file has a total, and it has settled which columns count.
bool settleByTotal(Draft &draft, const QList<int> &penalties);

} // namespace podium
