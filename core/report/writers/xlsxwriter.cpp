
#include "core/report/writers/xlsxwriter.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/base/ziparchive.h"
#include "core/ranking/figuretext.h"
#include "core/report/writers/textwriter.h"

#include <QRegularExpression>
#include <QSet>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <cmath>
#include <span>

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
    Result<void> writeSheet(const Report &report, std::span<const Section> sections);
    Result<void> writeTable(const Section &section);
    void writeWords(const Report &report, std::span<const Section> sections);
    void writeCell(const ReportColumn &column, const Figure &figure, lxw_col_t at, bool champion);
    void writeLine(const QString &text);

    lxw_workbook *m_workbook;
    Progress *m_progress;
    lxw_worksheet *m_sheet = nullptr;
    QByteArray m_sheetName;
    lxw_row_t m_row = 0;
    QList<int> m_widths;                      // of the sheet's columns, in characters
    QSet<QString> m_sheetNames = {"history"}; // case-folded; Excel keeps that one for itself
    QHash<QString, lxw_format *> m_formats;
};

lxw_format *XlsxWriter::formatFor(const ReportColumn &column, bool champion, bool heading)
{
    QString code = column.places > 0 ? "0." + QString(column.places, u'0') : "General";
    if (column.style == Column::Style::Signed)
        code = "+General;-General;0";
    const bool isBold = champion || heading || column.isStrong;
    lxw_format *&format = m_formats[code
                                    + QString::number((int(column.align) * 8) + (int(isBold) * 4)
                                                      + (int(champion) * 2) + int(heading))];
    if (format != nullptr)
        return format;
    format = workbook_add_format(m_workbook);
    format_set_num_format(format, qPrintable(code));
    constexpr auto alignments = std::to_array<uint8_t>({LXW_ALIGN_LEFT, LXW_ALIGN_CENTER, LXW_ALIGN_RIGHT});
    format_set_align(format, alignments.at(static_cast<size_t>(column.align)));
    if (isBold)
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
    static const QRegularExpression barred(R"([\[\]:*?/\\'!]|[^\x{20}-\x{D7FF}])");
    const QString plain = QString(wanted).replace(barred, " ").simplified().left(24);
    QString name = plain;
    for (int copy = 2; name.isEmpty() || m_sheetNames.contains(name.toCaseFolded()); ++copy)
        name = QString("%1 %2").arg(plain, QString::number(copy)).trimmed();
    m_sheetNames.insert(name.toCaseFolded());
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
        worksheet_write_string(m_sheet, m_row, at,
                               figureLabel(figure, column.style, column.places).toUtf8().constData(), format);
}

Result<void> XlsxWriter::writeTable(const Section &section)
{
    constexpr qsizetype sheetRows = 1'048'576;
    if (m_row + section.rowCount + section.footnotes.size() + 10 > sheetRows)
        return failure(Tr::tr("a sheet cannot hold so many rows; export CSV instead"));
    const auto columns = static_cast<lxw_col_t>(section.columns.size());
    m_widths.resize(std::max(m_widths.size(), section.columns.size()));
    for (lxw_col_t at = 0; at < columns; ++at) {
        const ReportColumn &column = section.columns[at];
        const QString heading = column.id == u"Rank" ? Tr::tr("Place") : column.heading;
        worksheet_write_string(m_sheet, m_row, at, heading.toUtf8().constData(),
                               formatFor(column, false, true));
        m_widths[at] = std::max({m_widths[at], displayWidth(heading), column.writeIn});
    }
    if (++m_row == 1) {
        worksheet_freeze_panes(
            m_sheet, 1,
            static_cast<lxw_col_t>(std::ranges::count_if(section.columns, &ReportColumn::namesRow)));
        // worksheet_repeat_rows leaves a name such as U12 unquoted, and Excel takes it for a cell.
        const QByteArray sheet = '\'' + m_sheetName + "'!";
        workbook_define_name(m_workbook, QByteArray(sheet + "_xlnm.Print_Titles").constData(),
                             QByteArray('=' + sheet + "$1:$1").constData());
        worksheet_fit_to_pages(m_sheet, 1, 0);
    }
    for (qsizetype row = 0; row < section.rowCount; ++row, ++m_row) {
        if (m_progress != nullptr && !m_progress->report(row, section.rowCount))
            return failure(Tr::tr("cancelled"));
        const bool champion = section.look(row).champion;
        for (lxw_col_t at = 0; at < columns; ++at) {
            const ReportColumn &column = section.columns[at];
            const Figure figure = column.datum(row);
            writeCell(column, figure, at, champion);
            m_widths[at] =
                std::max(m_widths[at], displayWidth(figureLabel(figure, column.style, column.places)));
        }
    }
    ++m_row;
    return {};
}

// The table starts in the first row, where spreadsheets expect a header; the words about it go underneath.
Result<void> XlsxWriter::writeSheet(const Report &report, std::span<const Section> sections)
{
    const QString &heading = sections.front().heading;
    m_sheetName = sheetName(heading.isEmpty() ? report.subtitle : heading);
    m_sheet = workbook_add_worksheet(m_workbook, m_sheetName.constData());
    if (m_sheet == nullptr)
        return failure(Tr::tr("the workbook cannot hold so many sheets; export CSV instead"));
    m_row = 0;
    m_widths.clear();
    for (const Section &section : sections) {
        if (auto table = section.columns.isEmpty() ? Result<void>() : writeTable(section); !table)
            return table;
    }
    for (qsizetype at = 0; at < m_widths.size(); ++at) {
        const auto column = static_cast<lxw_col_t>(at);
        worksheet_set_column(m_sheet, column, column, std::min(m_widths[at] * 1.1, 60.0) + 2, nullptr);
    }
    // The organiser's own sheets are imported again, and hold nothing but their tables.
    if (!report.status.isEmpty())
        writeWords(report, sections);
    return {};
}

void XlsxWriter::writeWords(const Report &report, std::span<const Section> sections)
{
    writeLine(report.title);
    writeLine(report.byline());
    for (const Section &section : sections) {
        for (const QString &text : QStringList{section.headline, section.detail} + section.paragraphs)
            writeLine(text);
        for (const Footnote &footnote : section.footnotes)
            writeLine(footnote.needsItsMark() ? QString() : footnote.text);
    }
    writeLine(report.rulesLine);
}

// A section without a heading carries on from the one before, and shares its sheet.
Result<void> XlsxWriter::write(const Report &report)
{
    const auto opensSheet = [](const Section &section) { return !section.heading.isEmpty(); };
    if (std::ranges::count_if(report.sections, opensSheet) > limits::sheets)
        return failure(Tr::tr("the workbook cannot hold so many sheets; export CSV instead"));
    for (auto first = report.sections.begin(); first != report.sections.end();) {
        const auto end = std::find_if(first + 1, report.sections.end(), opensSheet);
        if (auto sheet = writeSheet(report, {&*first, static_cast<size_t>(end - first)}); !sheet)
            return sheet;
        first = end;
    }
    return {};
}

// The library does not notice when one of its temporary files cannot be written, and packs what there is of
// it.
Result<void> checkWhole(const ZipArchive &workbook)
{
    static const QRegularExpression root(R"(\A<\?xml[^>]*>\s*<([\w:]+))");
    for (const QString &path : workbook.paths()) {
        const auto part = workbook.read(path);
        if (!part)
            return failure(part.error());
        const QByteArray name = root.match(QString::fromUtf8(part->left(200))).captured(1).toUtf8();
        if (name.isEmpty() || !part->right(100).trimmed().endsWith("</" + name + '>'))
            return failure(Tr::tr("cannot write the file: %1")
                               .arg(Tr::tr("there is no room in the folder for temporary files")));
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
    auto filled = XlsxWriter(workbook, progress).write(forData(report));
    if (!filled) {
        lxw_workbook_free(workbook);
        return filled;
    }
    if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR)
        return failure(Tr::tr("cannot write the file: %1").arg(lxw_strerror(error)));
    return readFile(path).and_then([&](const QByteArray &bytes) {
        return ZipArchive::open(bytes).and_then(checkWhole).and_then([&] { return writeAll(device, bytes); });
    });
}

} // namespace podium
