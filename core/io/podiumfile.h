#pragma once

#include "core/base/result.h"
#include "core/competition/competition.h"

#include <QIODevice>

// The .podium file: versioned JSON with one array a column. docs/file-format.md describes it.
namespace podium {

constexpr int podiumFileVersion = 1;

bool looksLikePodiumFile(QByteArrayView bytes);

// Refuses a damaged file, and one from a newer version, with the cause.
Result<Competition> parsePodiumFile(const QByteArray &bytes);

Result<void> writePodiumFile(QIODevice &device, const Competition &competition);
Result<void> savePodiumFile(const QString &path, const Competition &competition);

} // namespace podium
