#pragma once

#include <QStaticText>
#include <QStyledItemDelegate>

namespace podium {

// Paints a cell of any of the tables by the roles in ui/models/roles.h. A selected cell is tinted, not
// filled, so that gold, green and red still show through.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

protected:
    // The space on each side of the text.
    static int padding(const QStyleOptionViewItem &option) { return option.fontMetrics.height() / 3; }
    static QFont fontFor(const QStyleOptionViewItem &option, const QModelIndex &index);
    // What brings a number's units into line with those above and below.
    static int indentOf(const QFontMetrics &metrics, const QModelIndex &index);
    // The painter has the cell's pen and font.
    virtual void paintContent(QPainter &painter, const QRect &area, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const;

private:
    const QStaticText &shaped(const QString &text, const QFont &font) const;

    // Shaping text is most of the cost of painting a table, and little of it changes from one key to the
    // next.
    mutable QHash<std::pair<QString, QFont>, QStaticText> m_shaped;
};

} // namespace podium
