#include "ui/common/celldelegate.h"

#include "core/ranking/figuretext.h"
#include "ui/common/theme.h"
#include "ui/models/roles.h"

#include <QPainter>
#include <QTableView>

namespace podium {
namespace {

QColor backgroundOf(const QStyleOptionViewItem &option, const QModelIndex &index, Tone tone)
{
    const QPalette &palette = option.palette;
    QColor colour = option.features.testFlag(QStyleOptionViewItem::Alternate)
                        ? tint(palette, accent::grey, 0.08F)
                        : palette.color(QPalette::Active, QPalette::Base);
    switch (tone) {
    case Tone::Win: colour = tint(palette, accent::green, 0.22F); break;
    case Tone::Loss: colour = tint(palette, accent::grey, 0.12F); break;
    case Tone::Faulty: colour = tint(palette, accent::red, 0.25F); break;
    case Tone::Shaded: colour = tint(palette, accent::grey, 0.45F); break;
    case Tone::Leader: colour = tint(palette, accent::green, 0.13F); break;
    case Tone::Champion: colour = tint(palette, accent::gold, 0.42F); break;
    case Tone::Asking: colour = tint(palette, accent::gold, 0.16F); break;
    case Tone::Plain:
    case Tone::Muted: break;
    }
    if (index.data(PencilledRole).toBool())
        colour = mixed(colour, accent::violet, 0.3F);
    if (index.data(HighlightRole).toBool())
        colour = mixed(colour, accent::blue, 0.14F);
    // Blue over gold would be khaki.
    if (option.state.testFlag(QStyle::State_Selected) && (tone == Tone::Asking || tone == Tone::Champion))
        colour = tint(palette, accent::gold, tone == Tone::Asking ? 0.45F : 0.62F);
    else if (option.state.testFlag(QStyle::State_Selected))
        colour = mixed(colour, palette.color(QPalette::Active, QPalette::Highlight), 0.24F);
    return colour;
}

// So that a wrong cell is not told by its colour alone.
void paintFaultCorner(QPainter &painter, const QStyleOptionViewItem &option)
{
    const QPoint corner = option.rect.topLeft();
    const int size = option.fontMetrics.height() / 2;
    painter.setPen(Qt::NoPen);
    painter.setBrush(accent::red);
    painter.drawPolygon(QPolygon({corner, corner + QPoint(size, 0), corner + QPoint(0, size)}));
}

} // namespace

QFont CellDelegate::fontFor(const QStyleOptionViewItem &option, const QModelIndex &index)
{
    QFont font = option.font;
    // Even setting what is so already would make Qt look the font up again.
    if (index.data(StrongRole).toBool())
        font.setBold(true);
    if (index.data(PencilledRole).toBool())
        font.setItalic(true);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    font.setFeature("tnum", 1);
#endif
    return font;
}

int CellDelegate::indentOf(const QFontMetrics &metrics, const QModelIndex &index)
{
    const QString longest = index.data(FractionRole).toString();
    if (longest.isEmpty())
        return 0;
    const QString text = index.data().toString();
    return std::max(
        metrics.horizontalAdvance(longest) - metrics.horizontalAdvance(fractionOf(text).toString()), 0);
}

void CellDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                         const QModelIndex &index) const
{
    const Tone tone = toneOf(index.data(ToneRole));
    painter->save();
    if (const auto *table = qobject_cast<const QTableView *>(option.widget);
        table != nullptr && table->showGrid())
        painter->fillRect(option.rect.adjusted(0, 0, 1, 1), tint(option.palette, accent::grey, 0.3F));
    painter->fillRect(option.rect, backgroundOf(option, index, tone));
    if (tone == Tone::Faulty)
        paintFaultCorner(*painter, option);
    painter->setFont(fontFor(option, index));
    painter->setPen(tone == Tone::Muted ? faintInk(option.palette)
                                        : option.palette.color(QPalette::Active, QPalette::Text));
    paintContent(*painter, option.rect.adjusted(padding(option), 0, -padding(option), 0), option, index);
    if (index.data(StruckRole).toBool())
        painter->drawLine(option.rect.left(), option.rect.center().y() + 1, option.rect.right() + 1,
                          option.rect.center().y() + 1);
    painter->restore();
}

const QStaticText &CellDelegate::shaped(const QString &text, const QFont &font) const
{
    constexpr qsizetype mostKept = 4'000;
    if (m_shaped.size() > mostKept)
        m_shaped.clear();
    QStaticText &known = m_shaped[{text, font}];
    if (known.text().isEmpty()) {
        known.setTextFormat(Qt::PlainText);
        known.setText(text);
        known.prepare({}, font);
    }
    return known;
}

void CellDelegate::paintContent(QPainter &painter, const QRect &area, const QStyleOptionViewItem &,
                                const QModelIndex &index) const
{
    const QVariant alignment = index.data(Qt::TextAlignmentRole);
    const int flags = (alignment.isValid() ? alignment : aligned(Qt::AlignLeft)).toInt() | Qt::AlignAbsolute
                      | Qt::TextSingleLine;
    const QString text = index.data().toString();
    if (text.isEmpty())
        return;
    const QStaticText &line = shaped(text, painter.font());
    // Better out of line than cut short.
    const int spareWidth = std::max(area.width() - qCeil(line.size().width()), 0);
    const QRect room = area.adjusted(0, 0, -std::min(indentOf(painter.fontMetrics(), index), spareWidth), 0);
    const QSizeF spare = room.size() - line.size();
    // A letter from another font makes the line higher, and would move it off the base line.
    if (spare.width() < 0 || std::abs(line.size().height() - painter.fontMetrics().height()) > 1) {
        painter.drawText(room, flags, painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        return;
    }
    const qreal indent = (flags & Qt::AlignHCenter) != 0 ? spare.width() / 2 : 0;
    painter.drawStaticText(QPointF(area.left() + ((flags & Qt::AlignRight) != 0 ? spare.width() : indent),
                                   area.top() + ((area.height() - painter.fontMetrics().height()) / 2.0)),
                           line);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {qCeil(shaped(index.data().toString(), fontFor(option, index)).size().width())
                + (2 * padding(option)) + 2,
            option.fontMetrics.height()};
}

} // namespace podium
