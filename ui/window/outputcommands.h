#pragma once

#include "ui/window/commands.h"

namespace podium {

void addOutputCommands(Commands &commands);

} // namespace podium
