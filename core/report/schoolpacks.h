#pragma once

#include "core/base/result.h"
#include "core/competition/publishing.h"
#include "core/report/report.h"

namespace podium {

// For each school, or for the one that is named: its own entrants with their official places, and then their
// slips. Nobody else is named in it, not even the champion.
Result<QList<Section>> schoolPackSections(const Contest &contest, const Standings &standings,
                                          const Privacy &privacy, const QString &only);

struct SchoolPack
{
    QString school;
    QString fileName; // without an extension; no two are alike, even where case is ignored
    Report report;
};
// A report of several schools' packs must never go out as one file.
QList<SchoolPack> packsOf(const Report &report);

} // namespace podium
