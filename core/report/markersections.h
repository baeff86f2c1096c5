#pragma once

#include "core/report/report.h"

// The sheets of those who mark.
namespace podium {

// A sheet to write on for each judge, and for each subject that has none. `only` names one of either, or is
// empty.
QList<Section> markerListSections(const MarkContest &contest, const QString &only);

// How strict each judge is, and who has seen each entry.
QList<Section> judgingSections(const MarkContest &contest);

} // namespace podium
