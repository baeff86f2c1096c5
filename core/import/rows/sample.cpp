#include "core/import/rows/sample.h"

#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/import/rows/writtenresult.h"
#include "core/text/names.h"
#include "core/text/numbertext.h"
#include "core/text/vocabulary.h"

#include <QRegularExpression>

namespace podium {

QString SampleRow::label() const
{
    const auto first = std::ranges::find_if_not(cells, &QString::isEmpty);
    return first == cells.end() ? QString() : *first;
}

void SampleRow::keepColumns(int columns)
{
    while (cells.size() > columns || (!cells.isEmpty() && cells.constLast().isEmpty()))
        cells.removeLast();
}

std::optional<SampleRow> nextSampleRow(CsvReader &reader)
{
    for (qsizetype offset = reader.position(); reader.next(); offset = reader.position()) {
        SampleRow row{.line = reader.line(), .width = reader.width(), .offset = offset};
        QByteArray buffer;
        for (const QByteArrayView cell : reader.cells())
            row.cells.append(QString::fromUtf8(tidyName(withoutFormulaGuard(cell), buffer)));
        if (row.filled() > 0)
            return row;
    }
    return std::nullopt;
}

QList<SampleRow> sampleOf(const Source &source)
{
    // A cross-table is as long as it is wide, and must be seen whole.
    constexpr qsizetype usualRows = 300;
    constexpr qsizetype rowsAboveAndBelow = 40;
    qsizetype wanted = usualRows;
    QList<SampleRow> rows;
    for (CsvReader reader(source.text, source.delimiter); rows.size() < wanted;) {
        const std::optional<SampleRow> row = nextSampleRow(reader);
        if (!row)
            break;
        wanted = std::max(wanted, row->cells.size() + rowsAboveAndBelow);
        rows.append(*row);
    }
    return rows;
}

QStringView withoutUnit(QStringView cell)
{
    qsizetype end = cell.size();
    while (end > 0 && !cell[end - 1].isDigit())
        --end;
    return end > 0 && end < cell.size() && cellWords().means(cell.sliced(end), "unit") ? cell.first(end)
                                                                                       : cell;
}

CellKind kindOfCell(const QString &cell)
{
    static const QRegularExpression number(
        R"(^[-+−(]?[\p{Nd}½.,，．][\p{Nd}½.,，．'’ ]*([eE][-+]?\d+)?\)?$)");
    bool mayBeGrouped = false;
    if (cell.isEmpty())
        return CellKind::Blank;
    if (plainNumber(cell.toUtf8(), mayBeGrouped))
        return CellKind::Number;
    const QStringList meanings = cellWords().meaningsOf(cell);
    if (meanings.contains("blank") && !cell.startsWith(u'#'))
        return CellKind::Blank;
    if (meanings.contains("absent"))
        return CellKind::Absent;

    const bool hasDigit = std::ranges::any_of(cell, [](QChar character) { return character.isNumber(); });
    if (!hasDigit && meanings.isEmpty() && cell.size() > 1)
        return CellKind::Text;
    const QStringView bare = withoutUnit(cell);
    if (parseNumber(bare, DecimalMark::Point) || parseNumber(bare, DecimalMark::Comma))
        return CellKind::Number;
    // 12:34 could as well be a score.
    if (const auto time = parseRaceTime(cell);
        time && (time->form.colons > 1 || !time->seconds.isWhole() || time->form.decimals > 0))
        return CellKind::RaceTime;
    if (parseSide(cell))
        return CellKind::Bout;
    if (const auto result = parseWrittenResult(cell, Slash::OnlyInSets))
        return hasDigit || result->status == MatchStatus::Played ? CellKind::Result : CellKind::Status;
    if (parseDate(cell, DateOrder::DayFirst).isValid() || parseDate(cell, DateOrder::MonthFirst).isValid())
        return CellKind::Date;
    // Too large or too precise to accept, but a number all the same.
    return hasDigit && number.match(cell).hasMatch() ? CellKind::Number : CellKind::Text;
}

bool isValue(CellKind kind)
{
    return kind == CellKind::Number || kind == CellKind::Result || kind == CellKind::Date
           || kind == CellKind::RaceTime;
}

bool isDiscard(QStringView cell)
{
    return cell.size() > 2 && cell.startsWith(u'(') && cell.endsWith(u')')
           && (cell[1].isDigit()
               || scoresNothing(parseTypedMark(cell.sliced(1, cell.size() - 2)).value_or(Mark()).code()));
}

int placeIn(const QString &cell)
{
    static const QRegularExpression place(
        R"(^[=T#第]? ?(\d{1,7})(?:\.0*|[=º°ª名T]|st|nd|rd|th|er|e|ère|ème)? ?=?$)",
        QRegularExpression::CaseInsensitiveOption);
    return place.match(cell).captured(1).toInt();
}

} // namespace podium
