#pragma once

#include "ui/window/commands.h"

namespace podium {

void addEditCommands(Commands &commands);

} // namespace podium
