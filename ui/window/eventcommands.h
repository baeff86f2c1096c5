#pragma once

#include "ui/window/commands.h"

namespace podium {

void addEventCommands(Commands &commands);

} // namespace podium
