
#include "core/report/writers/csvwriter.h"

#include "core/base/gatherer.h"
#include "core/ranking/figuretext.h"
#include "core/report/writers/output.h"
#include "core/text/csvtext.h"

#include <cmath>

namespace podium {
namespace {

// For each header, the section's column under it, or none.
using Lineup = std::vector<const ReportColumn *>;

QStringList allIds(const Report &report)
{
    QStringList ids;
    for (const Section &section : report.sections) {
        QStringList unmatched = ids;
        for (const ReportColumn &column : section.columns) {
            if (!unmatched.removeOne(column.id))
                ids.append(column.id);
        }
    }
    return ids;
}

Lineup lineupOf(const Section &section, QStringList ids)
{
    Lineup lineup(ids.size());
    for (const ReportColumn &column : section.columns) {
        const qsizetype at = ids.indexOf(column.id);
        lineup[at] = column.figure ? &column : nullptr;
        ids[at] = "\n"; // taken
    }
    return lineup;
}

// A time and a discard are written as people know them.
OptionalDecimal numberIn(const Figure &figure)
{
    return std::holds_alternative<ShownMark>(figure) ? OptionalDecimal() : numberOf(figure);
}

// For a cell that holds no number, though it may spell one.
void appendWord(QByteArray &csv, const ReportColumn &column, qsizetype row)
{
    const Figure datum = column.datum(row);
    if (const auto *shown = std::get_if<ShownMark>(&datum))
        appendCsvText(csv, shownMarkText(*shown).toUtf8());
    else if (const OptionalDecimal number = numberOf(datum))
        (*number).appendTo(csv);
    else
        appendCsvText(csv, figureLabel(datum).toUtf8());
}

void appendRow(QByteArray &csv, const Lineup &lineup, qsizetype row, int stored, QByteArrayView ending)
{
    Gatherer line(csv);
    for (const ReportColumn *const &column : lineup) {
        if (&column != lineup.data())
            line.add(',');
        if (column == nullptr)
            continue;
        if (stored >= 0 && !column->marks.isEmpty() && column->marks[stored].isPlain())
            line.add(column->marks[stored].number());
        else if (stored >= 0 && !column->texts.isBlank())
            appendCsvText(line.text(), column->texts.utf8(stored));
        else if (const OptionalDecimal number = numberIn(column->figure(row)))
            line.add(*number);
        else
            appendWord(line.text(), *column, row);
    }
    for (const char byte : ending)
        line.add(byte);
}

} // namespace

Result<void> writeCsv(QIODevice &device, const Report &whole, bool withByteOrderMark, Progress *progress)
{
    const Report report = forData(whole);

    const QStringList ids = allIds(report);
    const bool namesSections = report.sections.size() > 1;
    Output out(device, progress);
    out << (withByteOrderMark ? "\xEF\xBB\xBF" : "");
    for (const QString &id : namesSections ? ids + QStringList{"Table"} : ids) {
        appendCsvText(out.bytes(), id.toUtf8());
        out << ",";
    }
    out.bytes().chop(ids.isEmpty() && !namesSections ? 0 : 1);
    out << "\n";

    QString heading;
    for (const Section &section : report.sections) {
        heading = section.heading.isEmpty() ? heading : section.heading;
        QByteArray ending;
        if (namesSections)
            appendCsvText(ending += ',', heading.toUtf8());
        ending += '\n';
        const Lineup lineup = lineupOf(section, ids);
        out.writeRows({section.rowCount, 8 * ids.size(), section.storedAt,
                       [&](QByteArray &csv, qsizetype row, int stored) {
                           appendRow(csv, lineup, row, stored, ending);
                       }});
    }
    return out.finish();
}

Result<void> writeTabbed(QIODevice &device, const Report &report)
{
    Output out(device);
    const auto writeRow = [&](const Section &section, auto append) {
        for (const ReportColumn &column : section.columns) {
            append(column);
            out << (&column == &section.columns.last() ? "\n" : "\t");
        }
    };
    for (const Section &section : report.sections) {
        if (report.sections.size() > 1) {
            appendCsvText(out.bytes(), section.heading.toUtf8(), '\t');
            out << "\n";
        }
        writeRow(section, [&](const ReportColumn &column) {
            appendCsvText(out.bytes(), column.heading.toUtf8(), '\t');
        });
        for (qsizetype row = 0; row < section.rowCount; ++row) {
            writeRow(section, [&](const ReportColumn &column) {
                const Figure figure = column.datum(row);
                if (const auto *word = std::get_if<QString>(&figure))
                    appendCsvText(out.bytes(), word->toUtf8(), '\t');
                else
                    out << figureLabel(figure, Column::Style::Number, column.places);
            });
        }
        for (const Footnote &footnote : section.footnotes) {
            if (footnote.needsItsMark())
                continue;
            appendCsvText(out.bytes(), footnote.text.toUtf8(), '\t');
            out << "\n";
        }
    }
    return out.finish();
}

} // namespace podium
