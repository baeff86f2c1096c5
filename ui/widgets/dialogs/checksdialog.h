#pragma once

#include "core/competition/checks.h"

class QWidget;

namespace podium {

// Lists things to check, and returns the one to go to.
std::optional<Check> askWhichCheck(QWidget *parent, const QString &title, const QList<Check> &checks,
                                   const QString &ifNone);

} // namespace podium
