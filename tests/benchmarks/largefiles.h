#pragma once

#include "core/competition/competition.h"

// Seeded inputs of any size, as CSV and as imported.
namespace podium::test {

QByteArray markSheetCsv(int pupils);
Competition markSheetOf(int pupils);
// Among 1,000 teams.
Competition leagueOf(int matches);

} // namespace podium::test
