#include "ui/print/pagepainting.h"

#include "core/base/tr.h"
#include "ui/print/bracketpainting.h"
#include "ui/print/trophies.h"

#include <QPainter>

namespace podium {
namespace {

constexpr QColor goldFill(0xFB, 0xE6, 0x9A);
constexpr QColor goldInk(0x8A, 0x63, 0x00);
constexpr QColor bandFill(0xF3, 0xF4, 0xF6);
constexpr QColor ruleColour(0x9A, 0xA1, 0xAB);

Qt::Alignment alignmentOf(const ReportColumn &column)
{
    if (column.align == ReportColumn::Align::Centre)
        return Qt::AlignHCenter;
    return (column.align == ReportColumn::Align::Start ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignAbsolute;
}

// Returns where the text ends.
qreal paintCellText(QPainter &painter, const QRectF &area, const QString &text, const MeasuredFont &font,
                    Qt::Alignment alignment)
{
    if (painter.font() != font.font())
        painter.setFont(font.font());
    const qreal width = font.width(text);
    if (width > area.width() + 1) {
        paintWrapped(painter, area, text, font.font(), painter.pen().color(), alignment | Qt::AlignVCenter);
        return area.right();
    }
    const qreal unlessLeft =
        alignment.testFlag(Qt::AlignHCenter) ? (area.width() - width) / 2 : area.width() - width;
    const qreal left = area.left() + (alignment.testFlag(Qt::AlignLeft) ? 0 : unlessLeft);
    painter.drawText(QPointF(left, area.center().y() + (font.size() * 0.36)), text);
    return left + width;
}

void paintOrnaments(QPainter &painter, const TableFonts &fonts, const RowLook &look, QPointF from)
{
    const qreal size = fonts.body.size();
    if (!look.marks.isEmpty()) {
        painter.setFont(fonts.mark.font());
        painter.drawText(from + QPointF(size / 10, 0), look.marks);
        from.rx() += fonts.mark.width(look.marks + u' ');
    }
    if (look.champion)
        painter.fillPath(
            cupPath({from.x() + (size * 0.35), from.y() - (size * 0.52), size * 1.05, size * 1.05}), goldInk);
}

} // namespace

void paintWrapped(QPainter &painter, const QRectF &area, const QString &text, const QFont &font,
                  const QColor &colour, Qt::Alignment alignment)
{
    QTextOption option(alignment | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, text, option);
}

void paintHeader(QPainter &painter, const Section &section, const TableLayout &layout, const Band &band,
                 qreal top)
{
    const TableFonts &fonts = layout.fonts();
    qreal left = 0;
    for (qsizetype at = 0; at < band.columns.size(); ++at) {
        const ReportColumn &column = section.columns[band.columns[at]];
        painter.setPen(faintColour);
        paintCellText(painter,
                      {left + fonts.padding, top, band.widths[at] - (2 * fonts.padding), band.headerHeight},
                      column.heading, fonts.heading, alignmentOf(column));
        left += band.widths[at];
    }
    painter.setPen(QPen(inkColour, 9, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(0, top + band.headerHeight), QPointF(left, top + band.headerHeight));
}

void paintRow(QPainter &painter, const Section &section, const TableLayout &layout, const Band &band,
              qsizetype row, const QRectF &area)
{
    const TableFonts &fonts = layout.fonts();
    const RowLook look = section.look(row);
    if (look.champion || (row % 2 == 1 && !section.ruled))
        painter.fillRect(area, look.champion ? goldFill : bandFill);
    if (look.champion) {
        // The frame, the bold type and the cup all show in black and white.
        painter.setPen(QPen(goldInk, 8, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.drawRect(area.adjusted(4, 4, -4, -4));
    }
    if (look.zone >= 0)
        painter.fillRect(QRectF(area.topLeft(), QSizeF(28, area.height())), QColor(look.zoneColour));

    // A zone's edge has to show in black and white too.
    if (row > 0 && !look.unplaced && section.look(row - 1).zone != look.zone) {
        painter.setPen(QPen(faintColour, 6, Qt::DashLine, Qt::FlatCap));
        painter.drawLine(area.topLeft(), area.topRight());
    }

    qreal left = 0;
    for (qsizetype at = 0; at < band.columns.size(); left += band.widths[at++]) {
        const ReportColumn &column = section.columns[band.columns[at]];
        const QRectF cell(left, area.top(), band.widths[at], area.height());
        if (band.columns[at] == look.shadedColumn)
            painter.fillRect(cell, ruleColour);
        if (section.ruled) {
            painter.setPen(QPen(ruleColour, 5));
            painter.drawRect(cell);
        }
        const QString text = column.label(row);
        if (text.isEmpty())
            continue;
        // Each change of pen is written into a PDF.
        if (const QColor &ink = look.unplaced ? faintColour : inkColour; painter.pen().color() != ink)
            painter.setPen(ink);
        const qreal reserved = column.isName ? layout.ornamentWidth(look) : 0;
        const qreal medal = layout.medalWidth(band.columns[at]);
        if (const qreal size = fonts.body.size() * 1.15; medal > 0 && look.medal >= 0)
            paintMedal(painter, {cell.left() + fonts.padding, cell.center().y() - (size / 2), size, size},
                       look.medal);
        const qreal indent = layout.indentOf(band.columns[at], text, fonts.ofCell(column, look));
        const qreal end = paintCellText(
            painter, cell.adjusted(fonts.padding + medal, 0, -fonts.padding - reserved - indent, 0), text,
            fonts.ofCell(column, look), alignmentOf(column));
        if (column.isName)
            paintOrnaments(painter, fonts, look, {end, area.center().y()});
    }
}

void paintBracketOnPaper(QPainter &painter, const BracketPicture &picture, qreal top, qreal scale)
{
    painter.save();
    painter.translate(0, top);
    painter.scale(scale, scale);
    painter.setFont(pageFont(10));
    paintBracket(painter, picture, {inkColour, faintColour, ruleColour, Qt::white, goldFill, goldInk});
    painter.restore();
}

void paintCertificate(QPainter &painter, const Section &section, const QImage &logo, QSizeF page)
{
    const QRectF frame({}, page);
    const QColor colour = medalColour(section.medal).darker(150);
    painter.setPen(QPen(medalColour(section.medal), 30, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(frame.adjusted(15, 15, -15, -15));
    painter.setPen(QPen(colour, 7));
    painter.drawRect(frame.adjusted(80, 80, -80, -80));

    const qreal emblem = page.height() * 0.15;
    const QSizeF size = logo.isNull()
                            ? QSizeF(emblem, emblem)
                            : QSizeF(logo.size()).scaled(page.width() / 2, emblem, Qt::KeepAspectRatio);
    const QRectF top({(page.width() - size.width()) / 2, page.height() * 0.1}, size);
    if (logo.isNull())
        paintMedal(painter, top, section.medal);
    else
        painter.drawImage(top, logo);

    // Long wording is set smaller until it ends above the line for the signature.
    const qreal width = page.width() * 0.8;
    struct Line
    {
        QString text;
        qreal points;
        QFont::Weight weight;
        qreal after;
        QColor colour;
    };
    QList<Line> lines = {{Tr::tr("Certificate"), 34, QFont::Bold, 160, colour},
                         {Tr::tr("awarded to"), 14, QFont::Normal, 80, faintColour},
                         {section.headline, 32, QFont::Bold, 160, inkColour}};
    for (const QString &paragraph : section.paragraphs)
        lines.append({paragraph.isEmpty() ? " " : paragraph, 17, QFont::Normal, 40, inkColour});
    const auto heightOf = [&](const Line &line, qreal scale) {
        return textHeight(line.text, pageFont(line.points * scale, line.weight), width)
               + (line.after * scale);
    };
    qreal scale = 1;
    qreal needed = 0;
    for (;; scale -= 0.05) {
        needed = 0;
        for (const Line &line : std::as_const(lines))
            needed += heightOf(line, scale);
        if (needed <= page.height() * 0.55 || scale < 0.3)
            break;
    }
    qreal y = (page.height() * 0.27) + (((page.height() * 0.55) - needed) / 3);
    for (const Line &line : std::as_const(lines)) {
        paintWrapped(painter, {page.width() * 0.1, y, width, heightOf(line, scale)}, line.text,
                     pageFont(line.points * scale, line.weight), line.colour,
                     Qt::AlignHCenter | Qt::AlignTop);
        y += heightOf(line, scale);
    }
    painter.setPen(QPen(ruleColour, 6));
    painter.drawLine(QPointF(page.width() * 0.35, page.height() * 0.89),
                     QPointF(page.width() * 0.65, page.height() * 0.89));
}

} // namespace podium
