
#include "core/report/writers/htmlwriter.h"

#include "core/base/tr.h"
#include "core/report/writers/bracketsvg.h"
#include "core/report/writers/output.h"

#include <QFile>
#include <QUrl>

namespace podium {
namespace {

QString element(const char *tag, const QString &text, const QString &attributes = {})
{
    if (text.isEmpty())
        return {};
    return QString("<%1%2>%3</%1>\n").arg(tag, attributes, keptInOrder(text).toHtmlEscaped());
}

QString colourOf(quint32 colour)
{
    return u'#' + QString::number(colour, 16);
}

const char *alignmentOf(const ReportColumn &column)
{
    if (column.align == ReportColumn::Align::Centre)
        return "center";
    return column.align == ReportColumn::Align::Start ? "left" : "right";
}

QString classesOf(const ReportColumn &column)
{
    QString classes = alignmentOf(column);
    for (const auto &[holds, name] :
         {std::pair(column.isName, " name"), std::pair(column.isStrong, " strong"),
          std::pair(column.isMinor, " minor"), std::pair(column.writeIn > 0, " blank")})
        classes += holds ? name : "";
    return classes;
}

// `cellStarts` has each column's opening tag, less its last quotation mark.
void appendHtmlRow(QByteArray &html, const Section &section, const QByteArrayList &cellStarts, qsizetype row)
{
    const RowLook look = section.look(row);
    html += "<tr";
    for (const auto &[holds, name] : {std::pair(look.champion, "champion"), std::pair(look.leader, "leader"),
                                      std::pair(look.unplaced, "unplaced")}) {
        if (holds)
            html.append(" class=\"").append(name).append('"');
    }
    if (look.zone >= 0)
        html += " style=\"--zone:" + colourOf(look.zoneColour).toUtf8() + '"';
    html += '>';
    for (qsizetype at = 0; at < section.columns.size(); ++at) {
        const ReportColumn &column = section.columns[at];
        html.append(cellStarts[at]).append(at == look.shadedColumn ? " shaded\">" : "\">");
        const QByteArray text = column.label(row).toHtmlEscaped().toUtf8();
        // <bdi> keeps a right-to-left name from turning its neighbours round.
        html += column.isName ? "<bdi>" + text + "</bdi>" : text;
        if (column.isName && !look.marks.isEmpty())
            html += "<sup>" + look.marks.toUtf8() + "</sup>";
        html += column.isName && look.champion ? " <span aria-hidden=\"true\">★</span></td>" : "</td>";
    }
    html += "</tr>\n";
}

void writeSection(Output &out, const Section &section)
{
    out << "<section class=\"" << (section.startsPage ? "page" : "")
        << (section.isCertificate ? " certificate" : "") << "\">\n";
    out << element("h2", section.heading) << element("p", section.headline, " class=\"headline\"")
        << element("p", section.detail, " class=\"detail\"");
    for (const QString &paragraph : section.paragraphs)
        out << element("p", paragraph);
    for (const BracketPicture &picture :
         section.bracket ? bracketPictures(*section.bracket) : QList<BracketPicture>())
        out << "<div class=\"scroll\">" << bracketSvg(picture) << "</div>\n";
    if (!section.columns.isEmpty()) {
        out << "<div class=\"scroll\"><table" << (section.ruled ? " class=\"ruled\"" : "")
            << ">\n<thead><tr>";
        for (const ReportColumn &column : section.columns)
            out << "<th scope=\"col\" class=\"" << classesOf(column) << "\" title=\""
                << column.description.toHtmlEscaped() << "\">" << column.heading.toHtmlEscaped() << "</th>";
        out << "</tr></thead>\n<tbody>\n";
        QByteArrayList cellStarts;
        for (const ReportColumn &column : section.columns)
            cellStarts.append("<td class=\"" + classesOf(column).toUtf8());
        out.writeRows(
            {section.rowCount, 32 * section.columns.size(), section.storedAt,
             [&](QByteArray &html, qsizetype row, int) { appendHtmlRow(html, section, cellStarts, row); }});
        out << "</tbody></table></div>\n";
    }
    for (const Footnote &footnote : section.footnotes) {
        out << "<p class=\"note\">";
        if (footnote.zone >= 0)
            out << "<span class=\"key\" style=\"--zone:" << colourOf(footnote.zoneColour) << "\"></span>";
        out << element("sup", footnote.mark) << keptInOrder(footnote.text).toHtmlEscaped() << "</p>\n";
    }
    out << "</section>\n";
}

// Links and the style sheet do it all, so it needs no script, and the choice is kept when the page is loaded
// again.
void writePicker(Output &out, const QList<Section> &own)
{
    const auto anchorOf = [](const Section &section) {
        return "for-" + QString(QUrl::toPercentEncoding(section.heading)).replace(u'%', u'_');
    };
    if (own.isEmpty())
        return;
    out << "<details class=\"pick\">" << element("summary", Tr::tr("When do we play? Pick a name"));
    for (const Section &section : own)
        out << element("a", section.heading, " href=\"#" + anchorOf(section) + u'"');
    out << "</details>\n";
    for (const Section &section : own) {
        out << R"(<div class="own" id=")" << anchorOf(section) << "\">\n";
        writeSection(out, section);
        out << "</div>\n";
    }
}

QString fragmentTable(const Section &section)
{
    QString html = "<table cellspacing=\"0\" cellpadding=\"3\"><tr>";
    for (const ReportColumn &column : section.columns)
        html += QString("<th align=\"%1\">%2&nbsp;</th>")
                    .arg(alignmentOf(column), column.heading.toHtmlEscaped());
    html += "</tr>\n";
    for (qsizetype row = 0; row < section.rowCount; ++row) {
        html += section.look(row).champion ? R"(<tr style="font-weight:bold;background:#fbe9a7;color:#000">)"
                                           : "<tr>";
        for (const ReportColumn &column : section.columns) {
            // Spreadsheets take a pasted cell for a formula or a date unless it is marked as text.
            const bool isWord = std::holds_alternative<QString>(column.datum(row));
            html += QString("<td align=\"%1\"%2>%3</td>")
                        .arg(alignmentOf(column),
                             isWord ? R"( style="mso-number-format:'\@'" sdnum="1033;0;@")" : "",
                             column.label(row).toHtmlEscaped());
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

} // namespace

Result<void> writeHtmlPage(QIODevice &device, const Report &report, Progress *progress)
{
    QFile style(":/page/page.css");
    if (!style.open(QIODevice::ReadOnly))
        return failure(style.errorString());
    Output out(device, progress);
    out << "<!DOCTYPE html>\n<html lang=\"" << Tr::tr("en", "the code of this translation's language")
        << "\">\n<head>\n<meta charset=\"utf-8\">\n"
        << "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        << element("title", report.title.isEmpty() ? report.subtitle : report.title) << "<style>\n"
        << QString::fromUtf8(style.readAll()) << "</style>\n</head>\n<body>\n<header>\n";
    if (!report.logo.isEmpty())
        out << R"(<img alt="" src="data:image/png;base64,)" << QString(report.logo.toBase64()) << "\">\n";
    out << element("h1", report.title) << element("p", report.byline(), " class=\"detail\"") << "</header>\n";
    writePicker(out, report.ownSections);
    for (const Section &section : withPictures(report).sections)
        writeSection(out, section);
    out << element("footer", report.rulesLine) << "</body>\n</html>\n";
    return out.finish();
}

QString htmlFragment(const QList<Section> &sections)
{
    QString html;
    for (const Section &section : forReading(withoutPictures({.sections = sections})).sections) {
        for (const QString &strong : {section.heading, section.headline})
            html += element("p", strong, " style=\"font-weight:bold\"");
        for (const QString &paragraph : section.paragraphs)
            html += element("p", paragraph);
        html += element("p", section.detail, " style=\"font-style:italic\"");
        if (!section.columns.isEmpty())
            html += fragmentTable(section);
        for (const Footnote &footnote : section.footnotes)
            html += footnote.needsItsMark() ? QString() : element("p", footnote.text);
    }
    return html;
}

} // namespace podium
