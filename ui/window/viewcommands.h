#pragma once

#include "ui/window/commands.h"

class QMenu;

namespace podium {

void addViewCommands(Commands &commands);
// Making this one also applies the appearance that was last chosen.
QMenu *appearanceMenu(QWidget *parent);
QMenu *languageMenu(Workspace &workspace, QWidget *parent);

} // namespace podium
