#pragma once

#include "core/ranking/exact.h"
#include "core/ranking/standings.h"

#include <span>

// Exact fractions, for the steps. Like exact.h, this header is for the source files of this folder only.
namespace podium {

BigFraction fractionOf(Decimal number);
// Nothing if six decimal places do not hold it.
OptionalDecimal decimalOf(const BigFraction &fraction);
// Exact if it can be.
Figure figureOf(const BigFraction &fraction);

// Boost's own comparison divides, and takes ten times as long.
std::weak_ordering compared(const BigFraction &one, const BigFraction &other);

struct Spread
{
    BigFraction mean;
    BigFraction deviation; // the mean absolute deviation

    // 0 where all are alike.
    BigFraction normalised(const BigFraction &value) const;
};
Spread spreadOf(std::span<const BigFraction> values);

// The mean of what `count` places pay, from `first` on. A place past the list pays nothing.
BigFraction shareOfPlaces(const QList<Decimal> &points, qint64 first, qint64 count);

} // namespace podium
