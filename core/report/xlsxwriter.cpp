#include "core/report/writers.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/ranking/figuretext.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <cmath>

namespace podium {
namespace {

class XlsxWriter
{
public:
    XlsxWriter(lxw_workbook *workbook, Progress *progress)
        : m_workbook(workbook)
        , m_progress(progress)
    {
    }
    Result<void> write(const Report &report);

private:
    lxw_format *formatFor(const ReportColumn &column, bool champion, bool heading);
    QByteArray sheetName(const QString &wanted);
    Result<void> writeTable(const Section &section);
    void writeCell(const ReportColumn &column, const Figure &figure, lxw_col_t at, bool champion);
    void writeLine(const QString &text);

    lxw_workbook *m_workbook;
    Progress *m_progress;
    lxw_worksheet *m_sheet = nullptr;
    lxw_row_t m_row = 0;
    QStringList m_sheetNames;
    QHash<QString, lxw_format *> m_formats;
};

lxw_format *XlsxWriter::formatFor(const ReportColumn &column, bool champion, bool heading)
{
    QString code = column.places > 0 ? "0." + QString(column.places, u'0') : "General";
    if (column.style == Column::Style::Signed)
        code = "+General;-General;0";
    const bool bold = champion || heading || column.isStrong;
    lxw_format *&format = m_formats[code
                                    + QString::number((int(column.align) * 8) + (int(bold) * 4)
                                                      + (int(champion) * 2) + int(heading))];
    if (format != nullptr)
        return format;
    format = workbook_add_format(m_workbook);
    format_set_num_format(format, qPrintable(code));
    constexpr auto alignments = std::to_array<uint8_t>({LXW_ALIGN_LEFT, LXW_ALIGN_CENTER, LXW_ALIGN_RIGHT});
    format_set_align(format, alignments.at(static_cast<size_t>(column.align)));
    if (bold)
        format_set_bold(format);
    if (champion)
        format_set_bg_color(format, 0xFBE9A7);
    if (heading)
        format_set_bottom(format, LXW_BORDER_THIN);
    return format;
}

// Within Excel's rules for the name of a sheet.
QByteArray XlsxWriter::sheetName(const QString &wanted)
{
    static const QRegularExpression barred(R"([\[\]:*?/\\']|[^\x{20}-\x{D7FF}])");
    const QString plain = QString(wanted).replace(barred, " ").simplified().left(24);
    QString name = plain;
    for (int copy = 2; name.isEmpty() || name.compare("History", Qt::CaseInsensitive) == 0
                       || m_sheetNames.contains(name, Qt::CaseInsensitive);
         ++copy)
        name = QString("%1 %2").arg(plain, QString::number(copy)).trimmed();
    m_sheetNames.append(name);
    return name.toUtf8();
}

void XlsxWriter::writeLine(const QString &text)
{
    if (!text.isEmpty())
        worksheet_write_string(m_sheet, m_row++, 0, text.toUtf8().constData(), nullptr);
}

void XlsxWriter::writeCell(const ReportColumn &column, const Figure &figure, lxw_col_t at, bool champion)
{
    lxw_format *format = formatFor(column, champion, false);
    if (const auto *number = std::get_if<Decimal>(&figure))
        worksheet_write_number(m_sheet, m_row, at, number->toDouble(), format);
    else if (const auto *quotient = std::get_if<double>(&figure);
             quotient != nullptr && std::isfinite(*quotient))
        worksheet_write_number(m_sheet, m_row, at, roundedFigure(*quotient, -1).toDouble(), format);
    else
        worksheet_write_string(m_sheet, m_row, at, figureLabel(figure).toUtf8().constData(), format);
}

Result<void> XlsxWriter::writeTable(const Section &section)
{
    constexpr qsizetype sheetRows = 1'048'576;
    if (m_row + section.rowCount + section.footnotes.size() + 10 > sheetRows)
        return failure(Tr::tr("a sheet cannot hold so many rows; export CSV instead"));
    const auto columns = static_cast<lxw_col_t>(section.columns.size());
    std::vector<int> widths(columns);
    for (lxw_col_t at = 0; at < columns; ++at) {
        const ReportColumn &column = section.columns[at];
        const QString heading = column.id == u"Rank" ? Tr::tr("Place") : column.heading;
        worksheet_write_string(m_sheet, m_row, at, heading.toUtf8().constData(),
                               formatFor(column, false, true));
        widths[at] = std::max(displayWidth(heading), column.writeIn);
    }
    if (++m_row == 1) {
        worksheet_freeze_panes(
            m_sheet, 1,
            static_cast<lxw_col_t>(std::ranges::count_if(section.columns, &ReportColumn::namesRow)));
        worksheet_repeat_rows(m_sheet, 0, 0);
        worksheet_fit_to_pages(m_sheet, 1, 0);
    }
    for (qsizetype row = 0; row < section.rowCount; ++row, ++m_row) {
        if (m_progress != nullptr && !m_progress->report(row, section.rowCount))
            return failure(Tr::tr("cancelled"));
        const bool champion = section.look(row).champion;
        for (lxw_col_t at = 0; at < columns; ++at) {
            const ReportColumn &column = section.columns[at];
            const Figure figure = column.figure ? column.figure(row) : Figure();
            writeCell(column, figure, at, champion);
            widths[at] = std::max(widths[at], displayWidth(figureLabel(figure, column.style, column.places)));
        }
    }
    for (lxw_col_t at = 0; at < columns; ++at)
        worksheet_set_column(m_sheet, at, at, std::min(widths[at] * 1.1, 60.0) + 2, nullptr);
    return {};
}

// The table starts in the first row, where spreadsheets expect a header; the words about it go underneath.
Result<void> XlsxWriter::write(const Report &report)
{
    for (const Section &section : report.sections) {
        m_sheet = workbook_add_worksheet(
            m_workbook, sheetName(section.heading.isEmpty() ? report.subtitle : section.heading).constData());
        if (m_sheet == nullptr)
            return failure(Tr::tr("the workbook cannot hold so many sheets; export CSV instead"));
        m_row = 0;
        if (auto table = section.columns.isEmpty() ? Result<void>() : writeTable(section); !table)
            return table;
        if (report.status.isEmpty())
            continue;
        ++m_row;
        for (const QString &text :
             QStringList{report.title, report.byline(), section.headline, section.detail}
                 + section.paragraphs)
            writeLine(text);
        for (const Footnote &footnote : section.footnotes)
            writeLine(footnote.zone >= 0 || (!footnote.mark.isEmpty() && footnote.mark.front().isLetter())
                          ? QString()
                          : footnote.text);
        writeLine(report.rulesLine);
    }
    return {};
}

} // namespace

Result<void> writeXlsx(QIODevice &device, const Report &report, Progress *progress)
{
    // The library writes only to a named file.
    const QTemporaryDir folder;
    const QString path = folder.filePath("report.xlsx");
    QByteArray folderName = folder.path().toUtf8();
    lxw_workbook_options options{};
    options.tmpdir = folderName.data();
    lxw_workbook *workbook =
        folder.isValid() ? workbook_new_opt(path.toUtf8().constData(), &options) : nullptr;
    if (workbook == nullptr)
        return failure(Tr::tr("cannot write the file: %1").arg(folder.errorString()));
    auto filled = XlsxWriter(workbook, progress).write(report);
    if (!filled) {
        lxw_workbook_free(workbook);
        return filled;
    }
    if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR)
        return failure(Tr::tr("cannot write the file: %1").arg(lxw_strerror(error)));
    return readFile(path).and_then([&](const QByteArray &bytes) { return writeAll(device, bytes); });
}

} // namespace podium
