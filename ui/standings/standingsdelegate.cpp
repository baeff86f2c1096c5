#include "ui/standings/standingsdelegate.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/models/standingsmodel.h"
#include "ui/print/trophies.h"

#include <QPainter>
#include <QPixmapCache>

namespace podium {
namespace {

constexpr int formLength = 5;

Column::Style styleOf(const QModelIndex &index)
{
    return static_cast<Column::Style>(index.data(StyleRole).toInt());
}

int formStep(const QStyleOptionViewItem &option)
{
    return qRound(option.fontMetrics.height() * 0.86);
}

// Kept as a picture, since drawing a hundred of these anew would take longer than the rest of the table.
QPixmap formTile(QChar result, const QStyleOptionViewItem &option, qreal density)
{
    const QString key = QString("form %1 %2 %3").arg(result, QString::number(density), option.font.key());
    QPixmap tile;
    if (QPixmapCache::find(key, &tile))
        return tile;
    const QRectF box(0, 0, formStep(option) - 2, formStep(option) - 1);
    tile = QPixmap(qCeil(box.width() * density), qCeil(box.height() * density));
    tile.setDevicePixelRatio(density);
    tile.fill(Qt::transparent);
    {
        const auto [colour, letter] = result == u'W' ? std::pair(accent::green, Tr::tr("W"))
                                                     : std::pair(accent::red, Tr::tr("L", "losses"));
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush((result == u'D' ? accent::grey : colour).darker(110));
        painter.drawRoundedRect(box, 2.5, 2.5);
        painter.setFont(scaledFont(option.font, 0.68, true));
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                         result == u'D' ? Tr::tr("D", "draws") : letter);
    }
    QPixmapCache::insert(key, tile);
    return tile;
}

void paintForm(QPainter &painter, const QRect &area, const QString &form, const QStyleOptionViewItem &option)
{
    const int step = formStep(option);
    QPoint corner =
        area.center()
        + QPoint((step * formLength / 2) - (step * static_cast<int>(form.size())), 2 - (step / 2));
    for (const QChar result : form) {
        painter.drawPixmap(corner, formTile(result, option, painter.device()->devicePixelRatio()));
        corner.rx() += step;
    }
}

void paintMovement(QPainter &painter, const QRectF &cell, int places, const QStyleOptionViewItem &option)
{
    if (places == 0)
        return;
    const qreal half = option.fontMetrics.height() * 0.22;
    const qreal up = places > 0 ? half : -half;
    const QPointF centre(cell.left() + half + 2, cell.center().y());
    const QColor colour = ink(option.palette, places > 0 ? accent::green : accent::red);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF({centre + QPointF(0, -up), centre + QPointF(half, up), centre + QPointF(-half, up)}));
    painter.setPen(colour);
    painter.setFont(scaledFont(option.font, 0.8));
    painter.drawText(cell.adjusted((2 * half) + 4, 0, 0, 0), Qt::AlignLeft | Qt::AlignVCenter,
                     QString::number(std::abs(places)));
}

void paintBadge(QPainter &painter, const QRectF &area, const QString &text,
                const QStyleOptionViewItem &option)
{
    if (text.isEmpty())
        return;
    painter.setFont(scaledFont(option.font, 0.85));
    const qreal height = painter.fontMetrics().height() + 2;
    const QRectF pill(area.left(), area.center().y() - (height / 2), area.width(), height);
    const QPen pen = painter.pen();
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(option.palette, accent::grey, 0.3F));
    painter.drawRoundedRect(pill, height / 2, height / 2);
    painter.setPen(pen);
    painter.drawText(pill, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(pill.width())));
}

// A line behind the figure, which runs on into the rows that are level with this one.
void paintLevel(QPainter &painter, const QStyleOptionViewItem &option, const QModelIndex &index)
{
    const bool above = index.data(LevelAboveRole).toBool();
    const bool below = index.data(LevelBelowRole).toBool();
    if (!above && !below)
        return;
    const QRect &cell = option.rect;
    const int middle = cell.center().y();
    const QColor colour = faintInk(option.palette);
    painter.fillRect(QRect(QPoint(cell.right(), above ? cell.top() : middle),
                           QPoint(cell.right(), below ? cell.bottom() : middle)),
                     colour);
    if (above != below)
        painter.fillRect(QRect(cell.right() - 2, middle, 2, 1), colour);
}

} // namespace

void StandingsDelegate::paintContent(QPainter &painter, const QRect &area, const QStyleOptionViewItem &option,
                                     const QModelIndex &index) const
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QString text = index.data().toString();
    switch (styleOf(index)) {
    case Column::Style::Form: paintForm(painter, area, text, option); return;
    case Column::Style::Movement: paintMovement(painter, option.rect, text.toInt(), option); return;
    case Column::Style::Badge: paintBadge(painter, area, text, option); return;
    case Column::Style::Range: painter.setPen(faintInk(option.palette)); break;
    default: break;
    }
    if (const QVariant zone = index.data(ZoneColourRole); zone.isValid())
        painter.fillRect(QRect(option.rect.topLeft(), QSize(4, option.rect.height())), QColor(zone.toUInt()));
    if (index.column() != StandingsModel::nameColumn) {
        const QVariant medal = index.data(MedalRole);
        const int line = option.fontMetrics.height();
        if (medal.isValid() && medal.toInt() >= 0)
            paintMedal(painter, QRectF(area.left() + 2, area.center().y() + 1 - (line / 2.0), line, line),
                       medal.toInt());
        paintLevel(painter, option, index);
        CellDelegate::paintContent(painter, area.adjusted(medal.isValid() ? line * 4 / 3 : 0, 0, 0, 0),
                                   option, index);
        return;
    }
    const QString mark = index.data(NoteMarkRole).toString();
    const int cup = toneOf(index.data(ToneRole)) == Tone::Champion ? option.fontMetrics.height() : 0;
    const int markWidth = mark.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(mark) + 2;
    const QRect room = area.adjusted(0, 0, -cup - markWidth - (cup / 4), 0);
    CellDelegate::paintContent(painter, room, option, index);
    const int end = area.left() + std::min(painter.fontMetrics().horizontalAdvance(text), room.width());
    painter.setFont(option.font);
    painter.setPen(faintInk(option.palette));
    painter.drawText(QRect(end + 2, area.top(), markWidth, area.height()), Qt::AlignVCenter, mark);
    if (cup > 0)
        painter.fillPath(
            cupPath(QRectF(end + markWidth + (cup / 4.0), area.center().y() + 1 - (cup / 2.0), cup, cup)),
            ink(option.palette, accent::gold.darker(120)));
}

QSize StandingsDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    QSize size = CellDelegate::sizeHint(option, index);
    const int line = option.fontMetrics.height();
    if (styleOf(index) == Column::Style::Form)
        size.setWidth((formStep(option) * formLength) + (2 * padding(option)));
    else if (styleOf(index) == Column::Style::Movement)
        size.setWidth(std::max(line * 3 / 2, size.width() * 4 / 5));
    else if (index.column() == StandingsModel::nameColumn)
        size.rwidth() +=
            std::max(line / 2, option.fontMetrics.horizontalAdvance(index.data(NoteMarkRole).toString()) + 2)
            + (toneOf(index.data(ToneRole)) == Tone::Champion ? line * 3 / 2 : 0);
    else if (index.column() == StandingsModel::rankColumn)
        size.rwidth() += 4;
    else
        size.rwidth() += index.data(MedalRole).isValid()
                             ? line * 4 / 3
                             : indentOf(QFontMetrics(fontFor(option, index)), index);
    return size;
}

} // namespace podium
