#pragma once

#include "core/ranking/exact.h"

#include <QString>

namespace podium {

// A fraction with a positive denominator, rounded half away from zero. For this folder's source files only.
inline QString roundedText(const BigInt &numerator, const BigInt &denominator, int places)
{
    const BigInt scaled = abs(numerator) * pow(BigInt(10), static_cast<unsigned>(places));
    const BigInt rounded = ((2 * scaled) + denominator) / (2 * denominator);
    QString text = QString::fromStdString(rounded.str()).rightJustified(places + 1, u'0');
    if (places > 0)
        text.insert(text.size() - places, u'.');
    return numerator < 0 && rounded != 0 ? u'-' + text : text;
}

} // namespace podium
