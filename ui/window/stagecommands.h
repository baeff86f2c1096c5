#pragma once

namespace podium {

class Commands;

void addStageCommands(Commands &commands);

} // namespace podium
