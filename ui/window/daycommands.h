#pragma once

namespace podium {

class Commands;

void addDayCommands(Commands &commands);

} // namespace podium
