#pragma once

#include "ui/window/commands.h"

class QMenuBar;

namespace podium {

// Makes every command, and puts it where someone who is doing that job would look for it.
void buildMenus(Commands &commands, QMenuBar &bar);

// For a right click on the standings, and on the editor that is showing.
void popUpStandingsMenu(const Commands &commands, const QPoint &where);
void popUpEditorMenu(const Commands &commands, const QPoint &where);

} // namespace podium
