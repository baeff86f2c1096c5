#pragma once

namespace podium {

class Commands;

// What is done to a mark sheet's columns, and to its cells.
void addSubjectCommands(Commands &commands);
void addMarkCommands(Commands &commands);

} // namespace podium
