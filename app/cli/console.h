#pragma once

#include "core/base/result.h"

#include <QIODevice>

#include <functional>

namespace podium::cli {

enum class Exit : quint8 { Done = 0, BadInput = 1, BadUsage = 2 };

// Writes to the file, or to standard output if there is none, and reports a failure.
Exit deliver(const QString &path, const std::function<Result<void>(QIODevice &)> &write);
Exit print(const QString &text);

// These go to standard error.
Exit complain(const Problem &problem);
Exit complainOfUsage(const QString &message);
void warn(const Problem &problem);
void tell(const QString &line);

// Only on a terminal, and not when NO_COLOR is set.
bool wantsColour();

} // namespace podium::cli
