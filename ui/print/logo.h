#pragma once

#include "core/base/result.h"

namespace podium {

// A picture in any format that Qt reads, as a PNG small enough to keep in the competition's file.
Result<QByteArray> readLogo(const QString &path);

} // namespace podium
