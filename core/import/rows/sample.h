#pragma once

#include "core/import/importoptions.h"
#include "core/import/rows/csv.h"

namespace podium {

struct SampleRow
{
    int line = 0;
    int width = 0;     // with the empty cells at the end
    QStringList cells; // without them
    qsizetype offset = 0;

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
    // The first cell that is not empty.
    QString label() const;
    void keepColumns(int columns);
};

// The next row that is not blank, with its cells tidied; nothing at the end.
std::optional<SampleRow> nextSampleRow(CsvReader &reader);

// The first few hundred rows that are not blank: enough to guess from, and to preview.
QList<SampleRow> sampleOf(const Source &source);

// Only a whole column can be told to hold clock times, since 21:15 is a result too.
enum class CellKind : quint8 { Blank, Number, Absent, Result, Bout, Status, Date, ClockTime, RaceTime, Text };
inline constexpr size_t cellKinds = 10;
CellKind kindOfCell(const QString &cell);

// Whether it is something that is entered, as opposed to a name or a header.
bool isValue(CellKind kind);

// A number with "%" or "pts" after it, without that.
QStringView withoutUnit(QStringView cell);

// "(4)" or "(DNC)", as a series writes a result that does not count.
bool isDiscard(QStringView cell);

// "3", "3.", "3rd", "=3" or "T3"; 0 for anything else.
int placeIn(const QString &cell);

} // namespace podium
