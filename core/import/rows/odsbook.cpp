#include "core/import/rows/odsbook.h"

#include "core/base/tr.h"
#include "core/import/rows/cellformat.h"
#include "core/import/rows/xmlpart.h"

#include <QRegularExpression>
#include <QSet>

namespace podium {
namespace {

// How often a row, column or cell repeats, or how far it spans. More than any sheet holds counts as just
// that.
int countIn(const QXmlStreamReader &xml, QStringView name)
{
    return static_cast<int>(std::clamp<qint64>(attributeOf(xml, name).toLongLong(), 1, limits::rows + 1));
}

int movedOn(int place, int count)
{
    return std::min(place + count, limits::rows + 1);
}

bool isCollapsed(const QXmlStreamReader &xml)
{
    const QString visibility = attributeOf(xml, u"visibility");
    return visibility == u"collapse" || visibility == u"filter";
}

QString paragraphText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"annotation" || xml.name() == u"ruby-text")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
            if (xml.name() == u"s" || xml.name() == u"tab" || xml.name() == u"line-break")
                text += u' ';
        }
    }
    return text;
}

// What a cell shows, without its comments and drawings. Nothing, if it has no paragraph at all.
std::optional<QString> shownInCell(QXmlStreamReader &xml)
{
    std::optional<QString> shown;
    while (xml.readNextStartElement()) {
        if (xml.name() != u"p" && xml.name() != u"h")
            xml.skipCurrentElement();
        else if (shown)
            *shown += u' ' + paragraphText(xml);
        else
            shown = paragraphText(xml);
    }
    return shown;
}

// "PT02H01M00S"
// The format that would show a time so. The styles themselves lie in another part of the file.
QString timeCodeOf(const QString &shown)
{
    static const QRegularExpression minutes(R"(^\d+:\d\d[.,](\d+)$)");
    const auto parts = minutes.match(shown);
    return parts.hasMatch() ? "m:ss." + QString(parts.capturedLength(1), u'0') : QString("h:mm:ss");
}

std::optional<double> daysInDuration(const QString &duration)
{
    static const QRegularExpression parts(R"(^P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const auto found = parts.match(duration);
    if (!found.hasMatch())
        return std::nullopt;
    const auto part = [&](int index) { return found.capturedView(index).toDouble(); };
    return part(1) + (part(2) / 24) + (part(3) / 1440) + (part(4) / 86'400);
}

// The stored value counts, since what is shown is in the writer's language and may be rounded.
StoredCell readOdsCell(QXmlStreamReader &xml)
{
    static const QRegularExpression error(R"(^(#[\p{Lu}/0¡¿]{2,}[!?]?|Err:\d+)$)");
    static const QRegularExpression padded(R"(^0\d+$)");
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto office = [&](const char *name) {
        return attributes.value("urn:oasis:names:tc:opendocument:xmlns:office:1.0", name);
    };
    const bool hasFormula = !attributeOf(xml, u"formula").isEmpty();
    const std::optional<QString> paragraphs = shownInCell(xml);
    const QString shown = paragraphs.value_or(QString());
    const QStringView type = office("value-type");

    // The format has no type for errors: writers store them as 0 or as an empty string.
    if ((hasFormula || type == u"error") && shown.contains(error))
        return {shown.toUtf8(), StoredAs::Error};
    bool isNumber = false;
    const double number = office("value").toDouble(&isNumber);
    if (isNumber && type == u"percentage")
        return {shownNumber(number, {CellFormat::Shows::Percentage}), StoredAs::Number};
    if (isNumber && (type == u"float" || type == u"currency")) {
        const bool isPadded = shown.startsWith(u'0') && shown.contains(padded) && shown.toDouble() == number;
        const bool isPlaceholder = hasFormula && number == 0 && !paragraphs;
        return {isPadded ? shown.toUtf8() : shownNumber(number),
                isPlaceholder ? StoredAs::Placeholder : StoredAs::Number};
    }
    if (type == u"date" && !office("date-value").isEmpty())
        return {office("date-value").toString().section(u'T', 0, 0).toUtf8()};
    if (const auto days = type == u"time" ? daysInDuration(office("time-value").toString()) : std::nullopt)
        return {shownNumber(*days, cellFormatOf(0, timeCodeOf(shown)))};
    if (type == u"boolean")
        return {office("boolean-value") == u"true" || office("boolean-value") == u"1" ? "TRUE" : "FALSE"};
    if (hasFormula && !paragraphs && type != u"string")
        return {{}, StoredAs::Uncalculated};
    return {office("string-value").isEmpty() ? shown.toUtf8() : office("string-value").toUtf8()};
}

struct RepeatedCell
{
    StoredCell cell;
    int column = 0;
    int count = 1;
};

std::vector<RepeatedCell> readOdsCells(QXmlStreamReader &xml, int line, SheetGrid &grid)
{
    std::vector<RepeatedCell> cells;
    for (int column = 0; xml.readNextStartElement();) {
        const int count = countIn(xml, u"number-columns-repeated");
        if (xml.name() == u"table-cell") {
            const int lines = countIn(xml, u"number-rows-spanned");
            const int columns = countIn(xml, u"number-columns-spanned");
            if (lines > 1 || columns > 1)
                grid.merge({line, line + lines - 1, column, column + columns - 1});
            const bool hasFormula = !attributeOf(xml, u"formula").isEmpty();
            const StoredCell cell = readOdsCell(xml);
            if (hasFormula && cell.kind == StoredAs::Number)
                grid.trustFormulas();
            if (!cell.text.isEmpty() || cell.kind != StoredAs::Text)
                cells.push_back({cell, column, count});
        } else {
            // A covered cell, whose content a merged one hides.
            xml.skipCurrentElement();
        }
        column = movedOn(column, count);
    }
    return cells;
}

Result<void> readOdsRow(QXmlStreamReader &xml, int &line, SheetGrid &grid)
{
    const int first = line;
    const int count = countIn(xml, u"number-rows-repeated");
    line = movedOn(first, count);
    if (isCollapsed(xml))
        grid.hideLines(first, first + count - 1);
    const std::vector<RepeatedCell> cells = readOdsCells(xml, first, grid);
    for (int down = 0; down < count && !cells.empty(); ++down) {
        for (const RepeatedCell &run : cells) {
            for (int across = 0; across < run.count; ++across) {
                if (auto added = down + across == 0
                                     ? grid.add(first, run.column, run.cell)
                                     : grid.addCopy(first + down, run.column + across, run.cell);
                    !added)
                    return added;
            }
        }
    }
    return {};
}

Result<void> readOdsTable(QXmlStreamReader &xml, SheetGrid &grid, const Progress *progress)
{
    static const QStringList groups = {"table-rows",    "table-row-group",    "table-header-rows",
                                       "table-columns", "table-column-group", "table-header-columns"};
    int line = 1;
    int column = 0;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (progress != nullptr && progress->isCancelled())
            return failure(Tr::tr("cancelled"));
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"table-row") {
            if (auto read = readOdsRow(xml, line, grid); !read)
                return read;
        } else if (groups.contains(xml.name())) {
            ++depth;
        } else {
            const int count = xml.name() == u"table-column" ? countIn(xml, u"number-columns-repeated") : 0;
            if (isCollapsed(xml))
                grid.hideColumns(column, column + count - 1);
            column = movedOn(column, count);
            xml.skipCurrentElement();
        }
    }
    return {};
}

// Stops at the start of the next sheet. Links to other files keep tables too, which are not sheets.
bool findOdsTable(QXmlStreamReader &xml)
{
    while (xml.readNextStartElement()) {
        if (xml.name() == u"table")
            return true;
        xml.skipCurrentElement();
    }
    return false;
}

} // namespace

Result<OdsBook> OdsBook::open(const ZipArchive &archive)
{
    if (archive.read("META-INF/manifest.xml").value_or(QByteArray()).contains(":encryption-data"))
        return lockedWorkbook();
    const auto content = archive.read("content.xml");
    OdsBook book;
    QString style;
    QSet<QString> hiddenStyles;
    bool isSpreadsheet = false;
    const auto read = forEachElement(content, [&](QXmlStreamReader &xml) {
        if (xml.name() == u"style")
            style = attributeOf(xml, u"name");
        if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == u"false")
            hiddenStyles.insert(style);
        if (xml.name() != u"spreadsheet" || std::exchange(isSpreadsheet, true))
            return Result<void>();
        for (int table = 0; findOdsTable(xml); ++table, xml.skipCurrentElement()) {
            if (!hiddenStyles.contains(attributeOf(xml, u"style-name"))) {
                const QString name = attributeOf(xml, u"name");
                book.m_sheetNames.append(name.isEmpty() ? QString::number(table + 1) : name);
                book.m_tables.append(table);
            }
        }
        return Result<void>();
    });
    if (!read)
        return failure(read.error());
    if (!isSpreadsheet)
        return notAWorkbook();
    book.m_content = *content;
    return book;
}

Result<void> OdsBook::read(qsizetype sheet, SheetGrid &grid, const Progress *progress)
{
    if (m_xml.use_count() != 1 || m_nextTable > m_tables[sheet]) {
        m_xml = std::make_shared<QXmlStreamReader>(m_content);
        m_nextTable = 0;
        while (!m_xml->atEnd() && (!m_xml->isStartElement() || m_xml->name() != u"spreadsheet"))
            m_xml->readNext();
    }
    while (findOdsTable(*m_xml) && m_nextTable++ < m_tables[sheet])
        m_xml->skipCurrentElement();
    return readOdsTable(*m_xml, grid, progress).or_else([this](const Problem &) { m_xml.reset(); });
}

} // namespace podium
