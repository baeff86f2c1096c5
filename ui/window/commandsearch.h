#pragma once

#include <QList>

class QAction;
class QMenuBar;

namespace podium {

// Lets the user find any item of the menus by a few of its letters. Null if none was chosen.
// The `shortened` go by their names on the tool bar: “Undo: Push back” must not be found for “push back”.
QAction *askWhichCommand(QMenuBar &bar, const QList<QAction *> &shortened);

} // namespace podium
