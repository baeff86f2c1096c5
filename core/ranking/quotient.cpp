#include "core/ranking/quotient.h"

#include "core/ranking/exacttext.h"

namespace podium {

double Quotient::toDouble() const
{
    if (denominator == 0)
        return std::numeric_limits<double>::infinity();
    return static_cast<double>(numerator) / static_cast<double>(denominator);
}

std::weak_ordering Quotient::operator<=>(const Quotient &other) const
{
    if (denominator == other.denominator && denominator != 0)
        return numerator <=> other.numerator;
    return (Int128(numerator) * other.denominator).compare(Int128(other.numerator) * denominator) <=> 0;
}

QString Quotient::toString(int places) const
{
    return denominator == 0 ? QString("∞") : roundedText(numerator, denominator, places);
}

} // namespace podium
