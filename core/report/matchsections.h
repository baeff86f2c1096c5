#pragma once

#include "core/base/result.h"
#include "core/competition/competition.h"
#include "core/report/report.h"

namespace podium {

Result<QList<Section>> crossTableSections(const MatchContest &entered, const Standings &standings);

QList<Section> fixtureSections(const MatchContest &entered, int round, bool blank);

// Gives the matches of the entrant in a row.
std::function<Section(int row)> ownMatchesSections(const MatchContest &contest);

Result<QList<Section>> poolSheetSections(const MatchContest &entered);

} // namespace podium
