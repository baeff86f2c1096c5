#include "core/report/writers.h"

#include "core/base/csvtext.h"
#include "core/ranking/figuretext.h"
#include "core/report/output.h"

#include <cmath>
#include <future>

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

QByteArray csvRows(const Lineup &lineup, qsizetype first, qsizetype end, const QByteArray &ending)
{
    QByteArray csv;
    for (qsizetype row = first; row < end; ++row) {
        for (const ReportColumn *column : lineup) {
            const Figure figure = column == nullptr ? Figure() : column->datum(row);
            if (!appendNumber(csv, figure) && figure.index() != 0)
                appendCsvText(csv, figureLabel(figure).toUtf8());
            csv += ',';
        }
        csv.chop(1);
        csv += ending;
    }
    return csv;
}

} // namespace

bool appendNumber(QByteArray &text, const Figure &figure)
{
    if (const auto *number = std::get_if<Decimal>(&figure))
        number->appendTo(text);
    else if (const auto *quotient = std::get_if<double>(&figure);
             quotient != nullptr && std::isfinite(*quotient))
        roundedFigure(*quotient, -1).appendTo(text);
    else
        return false;
    return true;
}

Result<void> writeCsv(QIODevice &device, const Report &report, bool withByteOrderMark, Progress *progress)
{
    constexpr qsizetype batch = 8'192;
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
        const qsizetype rows = section.rowCount;
        // Spelling the numbers out is most of the work, so a second thread takes every other batch.
        for (qsizetype first = 0; first < rows && out.rowDone(first, rows); first += 2 * batch) {
            const qsizetype middle = std::min(first + batch, rows);
            auto second =
                std::async(middle < rows ? std::launch::async : std::launch::deferred, csvRows,
                           std::cref(lineup), middle, std::min(middle + batch, rows), std::cref(ending));
            out.bytes() += csvRows(lineup, first, middle, ending);
            out.bytes() += second.get();
        }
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
    }
    return out.finish();
}

} // namespace podium
