#pragma once

class QAction;
class QMenuBar;

namespace podium {

// Lets the user find any item of the menus by a few of its letters. Null if none was chosen.
QAction *askWhichCommand(QMenuBar &bar);

} // namespace podium
