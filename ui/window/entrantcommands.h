#pragma once

namespace podium {

class Commands;

void addEntrantCommands(Commands &commands);

} // namespace podium
