#pragma once

#include "core/base/decimal.h"
#include "core/base/result.h"

#include <QByteArrayView>

namespace podium {

enum class DecimalMark : quint8 { Point, Comma };

struct ParsedNumber
{
    Decimal value;
    // It had more than six decimal places, and more than the noise of binary floating point was cut.
    bool rounded = false;
};

// Digits with an optional sign and up to six places after `point`: nearly every number in a file, quickly.
// Sets `mayBeGrouped` for a number such as 1.234, whose point could also separate thousands.
OptionalDecimal plainNumber(QByteArrayView text, bool &mayBeGrouped, char point = '.');

// A number as people and spreadsheets write it: with thousands separators, full-width digits, an exponent,
// a true minus sign or ½. A long computed fraction such as 66.66666667 is rounded to six places.
Result<ParsedNumber> parseNumber(QStringView text, DecimalMark mark);

// A number typed by hand: a point or a comma is the decimal mark, and nothing is ever rounded.
Result<Decimal> parseTypedNumber(QStringView text);

// Which decimal mark the text proves, if any: "71,5" and "1.234,5" do, "1,234" and "70" do not.
std::optional<DecimalMark> provenDecimalMark(QStringView text);

} // namespace podium
