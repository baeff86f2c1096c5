#pragma once

#include "core/ranking/standings.h"
#include "core/text/localnumber.h"

namespace podium {

// Thirds of a point are shown to so many.
constexpr int fractionPlaces = 3;

// A quotient rounded to so many places; -1 is up to six, without trailing zeros. Values that are equal but
// were computed by different sums still look the same.
Decimal roundedFigure(double figure, int places);

// The number that a figure stands for, if any: a time's seconds, or a mark with its joker.
OptionalDecimal numberOf(const Figure &figure);
// The same in every language, for a data file.
QString shownMarkText(const ShownMark &shown);

// For reading, in the user's locale: "+11", "0.667", "∞".
QString figureLabel(const Figure &figure, Column::Style style = Column::Style::Number, int places = -1);
QString figureLabel(const Column &column, const Row &row);

// What follows the units in a number's label: ".25" for "7.25", and nothing for a whole number or a word. A
// label that is set off by what it lacks of its column's longest has its units in line with the others'.
QStringView fractionOf(QStringView label);
// Among the first rows of a column.
QString longestFractionOf(qsizetype rows, const std::function<QString(qsizetype row)> &label);

} // namespace podium
