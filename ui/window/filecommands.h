#pragma once

#include "ui/window/commands.h"

class QMenu;

namespace podium {

void addFileCommands(Commands &commands);
QMenu *recentFilesMenu(Workspace &workspace, QWidget *parent);

} // namespace podium
