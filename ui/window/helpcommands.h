#pragma once

#include "ui/window/commands.h"

namespace podium {

void addHelpCommands(Commands &commands);

} // namespace podium
