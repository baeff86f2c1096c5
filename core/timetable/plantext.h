#pragma once

#include "core/base/result.h"
#include "core/competition/competition.h"

// The parts of a day's plan as they are typed.
namespace podium {

QStringList numberedPitches(int count);

// "3" for three numbered ones, or their names with commas between.
Result<QStringList> parsePitches(const QString &text);
QString pitchesText(const QStringList &pitches);
// "12:00-12:45, 15:00-15:15"
Result<QList<Break>> parseBreaks(const QString &text);
QString breaksText(const QList<Break> &breaks);

} // namespace podium
