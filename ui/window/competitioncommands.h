#pragma once

#include "ui/window/commands.h"

namespace podium {

void addCompetitionCommands(Commands &commands);

} // namespace podium
