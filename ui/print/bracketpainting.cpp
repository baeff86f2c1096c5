#include "ui/print/bracketpainting.h"

#include "ui/print/trophies.h"

#include <QPainter>

namespace podium {
namespace {

// Fonts have whole sizes, so type is set ten times as large and scaled down.
constexpr qreal fineness = 10;

class BracketPainter
{
public:
    BracketPainter(QPainter &painter, const BracketColours &colours, EntrantId lit)
        : m_painter(painter)
        , m_family(painter.font())
        , m_colours(colours)
        , m_lit(lit)
    {
        m_family.setHintingPreference(QFont::PreferNoHinting);
    }

    // A long text is set up to a fifth smaller before it is cut. Returns its width.
    qreal write(const QRectF &area, const QString &text, qreal size, const QColor &colour, bool bold = false,
                Qt::Alignment alignment = Qt::AlignLeft) const;
    void paint(const BracketPicture::Link &link) const;
    void paint(const BracketPicture::Box &box) const;

private:
    void paintSide(const BracketPicture::Slot &slot, const QRectF &area, qreal indent) const;
    bool isLit(EntrantId entrant) const { return entrant && entrant == m_lit; }

    QPainter &m_painter;
    QFont m_family;
    const BracketColours &m_colours;
    EntrantId m_lit;
};

qreal BracketPainter::write(const QRectF &area, const QString &text, qreal size, const QColor &colour,
                            bool bold, Qt::Alignment alignment) const
{
    if (text.isEmpty())
        return 0;
    QFont font = m_family;
    font.setBold(bold);
    font.setPixelSize(qRound(size * fineness));
    const qreal room = area.width() * fineness;
    qreal width = QFontMetricsF(font).horizontalAdvance(text);
    QString shown = text;
    if (width > room) {
        font.setPixelSize(qFloor(size * fineness * std::max(room / width, 0.8)));
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, room + fineness);
        width = QFontMetricsF(font).horizontalAdvance(shown);
    }
    const QTransform outer = m_painter.transform();
    m_painter.scale(1 / fineness, 1 / fineness);
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(
        QPointF((area.left() * fineness) + (alignment.testFlag(Qt::AlignRight) ? room - width : 0),
                (area.center().y() + (size * 0.36)) * fineness),
        shown);
    m_painter.setTransform(outer);
    return width / fineness;
}

void BracketPainter::paint(const BracketPicture::Link &link) const
{
    const bool lit = isLit(link.entrant);
    m_painter.setPen(
        QPen(lit ? m_colours.lit : m_colours.line, lit ? 2.5 : 1, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    m_painter.drawPolyline(link.points.constData(), static_cast<int>(link.points.size()));
}

void BracketPainter::paintSide(const BracketPicture::Slot &slot, const QRectF &area, qreal indent) const
{
    constexpr qreal size = BracketPicture::typeSize;
    QColor fill = slot.isChampion ? m_colours.gold : m_colours.lit;
    fill.setAlphaF(slot.isChampion ? 1 : 0.22F);
    if (slot.isChampion || isLit(slot.entrant)) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5);
    }
    const QRectF inner = area.adjusted(indent, 0, -BracketPicture::padding, 0);
    write({area.left() + 4, area.top(), indent - 5, area.height()}, slot.seed, size * 0.77, m_colours.faint);
    const qreal score = write(inner, slot.score, size, m_colours.text, slot.hasWon, Qt::AlignRight);
    write(inner.adjusted(0, 0, -score - BracketPicture::padding, 0), slot.name,
          slot.entrant ? size : size * 0.9, slot.entrant ? m_colours.text : m_colours.faint, slot.hasWon);
}

void BracketPainter::paint(const BracketPicture::Box &box) const
{
    m_painter.setPen(QPen(m_colours.line, 1));
    m_painter.setBrush(m_colours.box);
    m_painter.drawRoundedRect(box.area, 4, 4);
    m_painter.setPen(QPen(m_colours.line, 0.5));
    m_painter.drawLine(box.areaOf(1).topLeft(), box.areaOf(1).topRight());
    write({box.area.left() - 20, box.area.top(), 17, box.area.height()}, box.number,
          BracketPicture::typeSize * 0.7, m_colours.faint, false, Qt::AlignRight);
    const bool hasSeeds = !box.sides[0].seed.isEmpty() || !box.sides[1].seed.isEmpty();
    for (const size_t side : {0U, 1U})
        paintSide(box.sides.at(side), box.areaOf(side),
                  hasSeeds ? BracketPicture::seedWidth : BracketPicture::padding);
}

} // namespace

void paintBracket(QPainter &painter, const BracketPicture &picture, const BracketColours &colours,
                  EntrantId litEntrant, const QRectF &exposed)
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    const BracketPainter artist(painter, colours, litEntrant);
    const auto isExposed = [&](const QRectF &area) {
        return exposed.isNull() || exposed.intersects(area.adjusted(-20, -2, 2, 2));
    };
    for (const BracketPicture::Caption &caption : picture.captions) {
        if (isExposed(caption.area))
            artist.write(caption.area, caption.text, BracketPicture::typeSize * 0.9, colours.faint, true);
    }
    for (const BracketPicture::Link &link : picture.links) {
        if (isExposed(QRectF(link.points.first(), link.points.last()).normalized()))
            artist.paint(link);
    }
    for (const BracketPicture::Box &box : picture.boxes) {
        if (isExposed(box.area))
            artist.paint(box);
    }
    if (!picture.cup.isEmpty())
        painter.fillPath(cupPath(picture.cup), colours.cup);
    painter.restore();
}

} // namespace podium
