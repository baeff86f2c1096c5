#pragma once

#include "core/import/proposal.h"

namespace podium {

// The same for "Round 3" as for "Round 4", and nothing for a header with no number.
QString stemOf(const QString &header);

// Q1 beside Q2 is a question, and Maths a subject, whatever their marks happen to be.
bool isOneOfASeries(const Draft &draft, int column);

// Of the marks, those that were worked out from the others: sums of sections, averages and places.
void leaveOutDerivedColumns(Draft &draft);

// A column that is unlike its neighbours, and changes the order, is a question by name.
void doubtOddColumns(Draft &draft);

// Columns that nothing names as marks, and that differ as the figures of a finished table do, are one
// question.
void doubtMixedColumns(Draft &draft);

} // namespace podium
