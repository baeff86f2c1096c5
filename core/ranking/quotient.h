#pragma once

#include "core/base/decimal.h"

#include <compare>

namespace podium {

// The exact value of a match criterion. A positive number over zero is infinite, and beats every other.
struct Quotient
{
    qint64 numerator = 0;
    qint64 denominator = 1; // never negative

    static Quotient of(Decimal number) { return {number.millionths(), Decimal::scale}; }
    double toDouble() const;
    std::weak_ordering operator<=>(const Quotient &other) const;
    bool operator==(const Quotient &other) const { return std::is_eq(*this <=> other); }

    // Rounded to this many places; "∞" if infinite.
    QString toString(int places) const;
};

} // namespace podium
