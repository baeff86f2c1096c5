#include "ui/print/cup.h"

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

} // namespace podium
