#include "ui/print/trophies.h"

#include <QPainter>
#include <QTransform>

namespace podium {

QPainterPath cupPath(const QRectF &square)
{
    static const QPainterPath cup = [] {
        QPainterPath body({26, 6});
        body.lineTo(74, 6);
        body.lineTo(74, 36);
        body.cubicTo(74, 52, 66, 61, 56, 64);
        body.lineTo(56, 78);
        body.lineTo(70, 82);
        body.lineTo(70, 94);
        body.lineTo(30, 94);
        body.lineTo(30, 82);
        body.lineTo(44, 78);
        body.lineTo(44, 64);
        body.cubicTo(34, 61, 26, 52, 26, 36);
        body.closeSubpath();
        QPainterPath handles({28, 18});
        handles.lineTo(10, 18);
        handles.cubicTo(8, 38, 16, 46, 32, 49);
        handles.moveTo(72, 18);
        handles.lineTo(90, 18);
        handles.cubicTo(92, 38, 84, 46, 68, 49);
        QPainterPathStroker stroker;
        stroker.setWidth(8);
        return body.united(stroker.createStroke(handles));
    }();
    return QTransform()
        .translate(square.x(), square.y())
        .scale(square.width() / 100, square.height() / 100)
        .map(cup);
}

QColor medalColour(int medal)
{
    return QList<QColor>{{0xE8, 0xB4, 0x1C}, {0xB4, 0xBC, 0xC7}, {0xCD, 0x86, 0x4C}}.value(
        medal, {0x7F, 0xAA, 0xDE});
}

void paintMedal(QPainter &painter, const QRectF &square, int medal)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 100, square.height() / 100);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2F, 0x5F, 0xA8));
    painter.drawPolygon(QPolygonF({{18, 0}, {42, 0}, {62, 40}, {38, 40}}));
    painter.setBrush(QColor(0x4A, 0x86, 0xD4));
    painter.drawPolygon(QPolygonF({{82, 0}, {58, 0}, {38, 40}, {62, 40}}));
    const QRectF disc(14, 26, 72, 72);
    painter.setPen(QPen(medalColour(medal).darker(135), 4));
    painter.setBrush(medalColour(medal));
    painter.drawEllipse(disc);
    QFont font = painter.font();
    font.setPixelSize(54);
    font.setBold(true);
    QPainterPath face;
    if (medal >= 0)
        face.addText(0, 0, font, QString::number(medal + 1));
    else
        face.addEllipse(0, 0, 30, 30);
    painter.fillPath(face.translated(disc.center() - face.boundingRect().center()),
                     medalColour(medal).darker(medal >= 0 ? 280 : 135));
    painter.restore();
}

} // namespace podium
