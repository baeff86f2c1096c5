#pragma once

#include "core/ranking/standings.h"

namespace podium {

// What is still open and could affect an award: missing results and marks, ties on a boundary, and whatever
// else there is to check.
QList<Check> ceremonyChecks(const Competition &competition, const Standings &standings);

// The positions of those who are called up: the award winners, or the first three where there are no awards.
QList<int> honouredPositions(const Table &table);

// The award, or "Place 2".
QString honourOf(const Table &table, const Row &row);

} // namespace podium
