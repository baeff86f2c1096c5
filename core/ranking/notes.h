#pragma once

#include "core/ranking/league.h"
#include "core/ranking/standings.h"

// The footnotes that say what, besides plain results, went into a table.
namespace podium {

// Withdrawals and guests.
void noteEntrants(Table &table, Kind kind);
void noteAdjustments(Table &table, const Competition &competition);
void noteDecisions(Table &table, const Competition &competition, const QList<int> &applied);
// Walkovers, and void and postponed matches.
void noteMatches(Table &table, const Competition &competition, const League &league);

// "A, B and C", in the order decided.
QString decisionNames(const Entrants &entrants, const Decision &decision);

} // namespace podium
