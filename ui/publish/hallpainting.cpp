#include "ui/publish/hallpainting.h"

#include "ui/common/theme.h"
#include "ui/print/bracketpainting.h"
#include "ui/print/trophies.h"

#include <QPainter>

namespace podium {
namespace {

constexpr qreal sheetHeight = 1'000;
constexpr qreal sheetMargin = 44;
constexpr qreal legendHeight = 60;

QFont hallFont(QFont font, qreal size, bool bold = false)
{
    font.setPixelSize(std::max(1, qRound(size)));
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

// The key to the colours of these rows, and what is noted of them, such as a deduction, without which the
// figures would not add up.
QList<Footnote> notesOnRows(const HallPanel &panel)
{
    QStringList marks;
    QList<int> zones;
    for (qsizetype row = panel.first; row < panel.first + panel.rows; ++row) {
        const RowLook look = panel.section.look(row);
        marks += look.marks.split(u',', Qt::SkipEmptyParts);
        zones += look.zone;
    }
    QList<Footnote> notes = panel.section.footnotes;
    notes.removeIf([&](const Footnote &note) {
        return note.zone >= 0 ? !zones.contains(note.zone)
                              : !marks.contains(note.mark) || note.needsItsMark();
    });
    return notes;
}

using SizedColumns = QList<std::pair<const ReportColumn *, qreal>>;

qreal widthOfAll(const SizedColumns &columns)
{
    return std::accumulate(columns.begin(), columns.end(), qreal(0),
                           [](qreal sum, const auto &one) { return sum + one.second; });
}

// The columns that fit beside the names, with their widths; the name's is 0.
SizedColumns hallColumns(const HallPanel &panel, const QFont &font, qreal room)
{
    const Section &section = panel.section;
    const QFontMetricsF metrics(font);
    SizedColumns columns;
    for (const ReportColumn &column : section.columns) {
        qreal width = metrics.horizontalAdvance(column.heading) * 0.62;
        for (qsizetype row = 0; row < section.rowCount && !column.isName; row += (section.rowCount / 40) + 1)
            width = std::max(width, metrics.horizontalAdvance(column.label(row)));
        for (qsizetype row = panel.first; row < panel.first + panel.rows; ++row)
            width = std::max(width, metrics.horizontalAdvance(column.label(row)));
        columns.append({&column, column.isName
                                     ? 0
                                     : std::min(width, room / 2.5)
                                           + (font.pixelSize() * (column.showsMedal() ? 2.4 : 0.7))});
    }
    // The minor ones give way first, and then those in the middle: matches played and the tie-break say most.
    QList<const ReportColumn *> givingWay;
    for (const ReportColumn &column : section.columns) {
        if (!column.namesRow && !column.isStrong && column.style != Column::Style::Badge)
            givingWay.append(&column);
    }
    if (!givingWay.isEmpty())
        givingWay.move(0, givingWay.size() - 1);
    std::ranges::stable_partition(givingWay, &ReportColumn::isMinor);
    for (const ReportColumn *column : std::as_const(givingWay)) {
        if (widthOfAll(columns) > room)
            columns.removeIf([column](const auto &one) { return one.first == column; });
    }
    return columns;
}

// Paints the cell's medal, if it has one, and gives the room that is left for its text.
QRectF besideMedal(QPainter &painter, const QRectF &cell, const ReportColumn &column, const RowLook &look,
                   qreal size)
{
    if (!column.showsMedal())
        return cell;
    if (look.medal >= 0)
        paintMedal(painter,
                   {cell.left() + (size * 0.6), cell.center().y() - (size * 0.6), size * 1.2, size * 1.2},
                   look.medal);
    return cell.adjusted(size * 1.65, 0, 0, 0);
}

} // namespace

HallColours::HallColours(bool dark)
    : isDark(dark)
    , paper(dark ? QColor(0x10, 0x16, 0x22) : QColor(Qt::white))
    , text(dark ? QColor(0xF2, 0xF4, 0xF8) : QColor(0x14, 0x1A, 0x24))
    , faint(mixed(paper, text, 0.62F))
    , gold(dark ? accent::gold : QColor(0x9A, 0x6E, 0x00))
{
}

QColor HallColours::medal(int which) const
{
    const QColor silver = isDark ? QColor(0xC3, 0xCB, 0xD6) : QColor(0x66, 0x70, 0x7E);
    const QColor bronze = isDark ? QColor(0xD9, 0x8E, 0x54) : QColor(0x9C, 0x55, 0x21);
    return QList{gold, silver, bronze}.value(which, text);
}

HallPainter::HallPainter(QPainter &painter, QSize screen, bool dark)
    : m_painter(painter)
    , m_colours(dark)
    , m_wide((screen.width() * sheetHeight / screen.height()) - (2 * sheetMargin))
{
    painter.fillRect(QRect({}, screen), m_colours.paper);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(screen.height() / sheetHeight, screen.height() / sheetHeight);
    painter.translate(sheetMargin, 0);
}

// Long text is set smaller rather than cut. Returns its width.
qreal HallPainter::write(const QRectF &area, const QString &text, qreal size, bool bold, const QColor &colour,
                         Qt::Alignment alignment)
{
    const qreal wanted = QFontMetricsF(hallFont(m_painter.font(), size, bold)).horizontalAdvance(text);
    m_painter.setFont(hallFont(
        m_painter.font(), size * std::clamp(area.width() * 0.98 / std::max(wanted, 1.0), 0.45, 1.0), bold));
    m_painter.setPen(colour);
    const QString shown = QFontMetricsF(m_painter.font()).elidedText(text, Qt::ElideRight, area.width() + 2);
    m_painter.drawText(area,
                       static_cast<int>(alignment | Qt::AlignVCenter | Qt::AlignAbsolute) | Qt::TextSingleLine
                           | Qt::TextDontClip,
                       shown);
    return std::min(wanted, area.width());
}

void HallPainter::paintPage(const HallPage &page, const QString &title, const QString &corner)
{
    const qreal clock = write({0, 24, m_wide, 76}, corner, 40, false, m_colours.faint, Qt::AlignRight);
    write({0, 24, m_wide - clock - sheetMargin, 76},
          page.heading.isEmpty() || title.isEmpty() ? title + page.heading : title + " · " + page.heading, 56,
          true, m_colours.text);
    write({0, 98, m_wide, 50}, page.headline, 34, false, m_colours.gold);
    const qreal top = page.headline.isEmpty() ? 120 : 165;
    const QRectF area(0, top, m_wide, sheetHeight - top - legendHeight);
    if (page.picture) {
        paintPicture(*page.picture, area);
        return;
    }
    const qsizetype down = (page.panels.size() + page.across - 1) / page.across;
    const QSizeF size(((area.width() + sheetMargin) / page.across) - sheetMargin,
                      area.height() / static_cast<qreal>(down));
    for (int index = 0; index < page.panels.size(); ++index) {
        const int line = index / page.across;
        QRectF own({(size.width() + sheetMargin) * (index % page.across), top + (size.height() * line)},
                   size);
        const HallPanel &panel = page.panels[index];
        if (page.panels.size() > 1) {
            write({own.topLeft(), QSizeF(own.width(), 56)}, panel.section.heading, 40, true, m_colours.gold);
            own.adjust(0, 56, 0, -12);
        }
        paintRows(panel, own, page.rowsHigh);
    }
    paintLegend(page);
}

void HallPainter::paintLegend(const HallPage &page)
{
    constexpr qreal key = 22;
    QStringList said;
    QRectF rest(0, sheetHeight - legendHeight, m_wide, 48);
    for (const HallPanel &panel : page.panels) {
        for (const Footnote &note : notesOnRows(panel)) {
            if (said.contains(note.text) || rest.width() < 8 * key)
                continue;
            said.append(note.text);
            if (note.zone >= 0) {
                m_painter.fillRect(QRectF(rest.left(), rest.center().y() - (key / 2), key, key),
                                   QColor(note.zoneColour));
                rest.adjust(1.5 * key, 0, 0, 0);
            }
            rest.adjust(write(rest, note.text, 28, false, m_colours.faint) + (1.5 * key), 0, 0, 0);
        }
    }
}

void HallPainter::paintPicture(const BracketPicture &picture, const QRectF &area)
{
    const qreal scale =
        std::min({area.width() / picture.size.width(), area.height() / picture.size.height(), 3.2});
    m_painter.translate(area.center() - (QPointF(picture.size.width(), picture.size.height()) * scale / 2));
    m_painter.scale(scale, scale);
    const QColor &paper = m_colours.paper;
    paintBracket(m_painter, picture,
                 {m_colours.text, m_colours.faint, mixed(paper, m_colours.text, 0.35F),
                  mixed(paper, m_colours.text, 0.06F), mixed(paper, accent::gold, 0.38F), m_colours.gold});
}

void HallPainter::paintBand(const QRectF &band, const RowLook &look, bool striped)
{
    if (look.champion || striped)
        m_painter.fillRect(band, look.champion ? mixed(m_colours.paper, accent::gold, 0.38F)
                                               : mixed(m_colours.paper, m_colours.text, 0.06F));
    if (look.zone >= 0)
        m_painter.fillRect(QRectF(band.topLeft(), QSizeF(9, band.height())), QColor(look.zoneColour));
}

void HallPainter::paintRows(const HallPanel &panel, const QRectF &area, qsizetype rowsHigh)
{
    const Section &section = panel.section;
    const qreal header =
        std::ranges::all_of(section.columns, &QString::isEmpty, &ReportColumn::heading) ? 0 : 40;
    const qreal rowHeight =
        std::min((area.height() - header) / static_cast<qreal>(std::max<qsizetype>(rowsHigh, 1)), 100.0);
    const qreal size = std::min(rowHeight * 0.62, std::max(area.width() / 26, 32.0));
    const SizedColumns columns =
        hallColumns(panel, hallFont(m_painter.font(), size, true), area.width() * 0.58);
    const qreal nameWidth = area.width() - widthOfAll(columns);
    for (qsizetype line = -1; line < panel.rows; ++line) {
        const QRectF band(area.left(),
                          area.top() + (line < 0 ? 0 : header + (static_cast<qreal>(line) * rowHeight)),
                          area.width(), line < 0 ? header : rowHeight);
        const RowLook look = line < panel.withheld ? RowLook() : section.look(panel.first + line);
        paintBand(band, look, line >= 0 && line % 2 == 0);
        if (line >= 0 && line < panel.withheld)
            continue;
        qreal left = area.left();
        for (const auto &[column, ownWidth] : columns) {
            const qreal width = column->isName ? nameWidth : ownWidth;
            const bool cup = column->isName && look.champion;
            const QRectF whole(std::exchange(left, left + width), band.top(), width, band.height());
            const QRectF cell = besideMedal(m_painter, whole, *column, look, size)
                                    .adjusted(size * 0.35, 0, -size * (cup ? 1.6 : 0.3), 0);
            const Qt::Alignment alignment =
                column->align == ReportColumn::Align::Start ? Qt::AlignLeft : Qt::AlignRight;
            if (line < 0) {
                write(cell, column->heading, size * 0.6, false, m_colours.faint, alignment);
                continue;
            }
            const qreal used =
                write(cell, column->label(panel.first + line), size, look.champion || column->isStrong,
                      look.unplaced ? m_colours.faint : m_colours.text, alignment);
            if (cup)
                m_painter.fillPath(cupPath({cell.left() + used + (size * 0.35),
                                            cell.center().y() - (size * 0.55), size * 1.1, size * 1.1}),
                                   m_colours.gold);
        }
    }
}

void HallPainter::paintCall(const QList<Call> &calls, const QString &title)
{
    constexpr qreal earlierHeight = 56;
    const Call &call = calls.last();
    write({0, 30, m_wide, 70}, call.table.isEmpty() ? title : title + " · " + call.table, 44, false,
          m_colours.faint, Qt::AlignHCenter);
    qreal bottom = sheetHeight - 40;
    QList<Call> before = calls.first(calls.size() - 1);
    before.removeIf(
        [&](const Call &earlier) { return earlier.names.isEmpty() || earlier.table != call.table; });
    for (const Call &earlier : before.mid(std::max<qsizetype>(0, before.size() - 2))) {
        bottom -= earlierHeight;
        write({0, bottom, m_wide, earlierHeight}, earlier.title + " · " + earlier.names.join(", "), 38, false,
              m_colours.medal(earlier.medal), Qt::AlignHCenter);
    }
    const QColor colour = m_colours.medal(call.isFirst ? 0 : call.medal);
    const auto names = static_cast<qreal>(std::max<qsizetype>(call.names.size(), 1));
    const qreal cup = names <= 3 && (call.isFirst || call.medal >= 0) ? 150 + (call.isFirst ? 80 : 0) : 0;
    const qreal each = std::min(230.0, (bottom - 250 - cup) / names);
    qreal y = 110 + ((bottom - 240 - cup - (names * each)) / 2);
    if (const QRectF emblem((m_wide - cup) / 2, y, cup, cup); cup > 0 && call.isFirst)
        m_painter.fillPath(cupPath(emblem), colour);
    else if (cup > 0)
        paintMedal(m_painter, emblem, call.medal);
    write({0, y + cup, m_wide, 120}, call.title, 76, true, colour, Qt::AlignHCenter);
    y += cup + 120;
    for (qsizetype index = 0; index < call.names.size(); ++index, y += each) {
        const QString detail = call.details.value(index);
        const qreal nameHeight = each * (detail.isEmpty() ? 0.85 : 0.62);
        write({0, y, m_wide, nameHeight}, call.names[index], std::min(nameHeight * 0.8, 120.0), true,
              m_colours.text, Qt::AlignHCenter);
        write({0, y + nameHeight, m_wide, each * 0.3}, detail, each * 0.24, false, m_colours.faint,
              Qt::AlignHCenter);
    }
}

} // namespace podium
