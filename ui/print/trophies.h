#pragma once

#include <QColor>
#include <QPainterPath>

class QPainter;

namespace podium {

// The champion's cup, filling a square. A path, so that it prints sharply and takes any colour.
QPainterPath cupPath(const QRectF &square);

// For a medal as `medalOf` numbers them. Any other honour is blue.
QColor medalColour(int medal);
// A medal on its ribbon. Its number tells it from the others where there is no colour.
void paintMedal(QPainter &painter, const QRectF &square, int medal);

} // namespace podium
