#include "core/ranking/fraction.h"

namespace podium {

BigFraction fractionOf(Decimal number)
{
    return number.isWhole() ? BigFraction(number.wholePart())
                            : BigFraction(BigInt(number.millionths()), BigInt(Decimal::scale));
}

OptionalDecimal decimalOf(const BigFraction &fraction)
{
    const BigInt scaled = numerator(fraction) * Decimal::scale;
    const BigInt millionths = scaled / denominator(fraction);
    if (millionths * denominator(fraction) != scaled
        || abs(millionths) > std::numeric_limits<qint64>::max() / 2)
        return {};
    return Decimal::fromMillionths(millionths.convert_to<qint64>());
}

Figure figureOf(const BigFraction &fraction)
{
    const OptionalDecimal exact = decimalOf(fraction);
    return exact ? Figure(*exact) : Figure(fraction.convert_to<double>());
}

std::weak_ordering compared(const BigFraction &one, const BigFraction &other)
{
    return (numerator(one) * denominator(other)).compare(numerator(other) * denominator(one)) <=> 0;
}

BigFraction Spread::normalised(const BigFraction &value) const
{
    return deviation == 0 ? BigFraction() : (value - mean) / deviation;
}

Spread spreadOf(std::span<const BigFraction> values)
{
    Spread spread;
    if (values.empty())
        return spread;
    for (const BigFraction &value : values)
        spread.mean += value;
    spread.mean /= values.size();
    for (const BigFraction &value : values)
        spread.deviation += abs(value - spread.mean);
    spread.deviation /= values.size();
    return spread;
}

BigFraction shareOfPlaces(const QList<Decimal> &points, qint64 first, qint64 count)
{
    Decimal paid;
    for (qint64 place = std::max<qint64>(first, 1); place < first + count && place <= points.size(); ++place)
        paid += points[place - 1];
    return fractionOf(paid) / count;
}

} // namespace podium
