#pragma once

class QMenu;

namespace podium {

class Commands;

// What is done to a mark sheet's columns, and to its cells.
void addSubjectCommands(Commands &commands, QMenu *menu);
void addMarkCommands(Commands &commands, QMenu *menu);

} // namespace podium
