#pragma once

#include <QByteArray>
#include <QString>

namespace podium {

// How a number in a cell is shown, as far as that changes what it means.
struct CellFormat
{
    enum class Shows : quint8 { Number, Percentage, Date, Time };

    Shows shows = Shows::Number;
    int paddedTo = 0;        // "000" shows 7 as 007
    bool lacksHours = false; // as "mm:ss.00" does
    int decimals = 0;        // of a time's seconds
};

// From one of Excel's format codes or, if that is empty, from a built-in id (ECMA-376 part 1, 18.8.30).
CellFormat cellFormatOf(int id, QString code);

// 7, 007, 95%, 2024-09-07 or 2:01:00, as a CSV file would have it. Decimal places that a format hides are
// kept.
QByteArray shownNumber(double value, CellFormat format = {}, bool countsFrom1904 = false);

} // namespace podium
