#pragma once

#include <QPainterPath>

namespace podium {

// The champion's cup, filling a square. A path, so that it prints sharply and takes any colour.
QPainterPath cupPath(const QRectF &square);

} // namespace podium
