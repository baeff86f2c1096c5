#pragma once

#include "core/base/result.h"
#include "core/competition/competition.h"
#include "core/report/report.h"

namespace podium {

// The entrant's school or club. Those who have none share a pack, so that nobody is forgotten.
QString packOf(const Entrants &entrants, int row);

// Beside a table across the groups, the groups' own tables give no honours.
QList<Table> honouringTables(const Standings &standings);

QList<Section> awardSections(const Standings &standings, bool reversed);

Result<QList<Section>> slipSections(const Contest &contest, const Standings &standings,
                                    const Privacy &privacy, bool mayNameOthers);

} // namespace podium
