#pragma once

#include "core/import/proposal.h"

namespace podium {

// A number for each row of the sample, where it has one.
using Figures = QList<std::optional<double>>;

// What the columns come to with their jokers, less those that are taken off.
Figures sumOf(const Draft &draft, const QList<int> &added, const QList<int> &taken = {});
// As the plan stands.
Figures sumOfMarks(const Draft &draft);

// Of the rows in which a column has a number, the share in which the sum is that number.
double shareThatAgrees(const Figures &given, const Figures &sum);
// Whether the column is the sum times one factor, as an average or a percentage is.
bool isInProportion(const Figures &given, const Figures &sum);

// How many pairs of rows two columns put in the same order, and in opposite orders. Rows of different groups
// or categories, or with a gap between them, may have been placed apart, and are not compared.
struct Agreement
{
    int same = 0;
    int opposite = 0;
};
Agreement agreementOf(const Draft &draft, const Figures &one, const Figures &other);

// The places in a column, negated so that more is better.
Figures placesIn(const ColumnProfile &column);

} // namespace podium
