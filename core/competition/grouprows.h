#pragma once

#include "core/competition/contest.h"

// Sorting a league's rows out in one pass, for work that goes through every group or entrant.
namespace podium {

// Both rise.
struct GroupRows
{
    QList<int> members; // those who are in the group or play in it; for no group, those who play in none
    QList<int> matches;
};

// By the group's id.
QList<GroupRows> rowsByGroup(const MatchContest &contest);

// For each entrant's row, the rows of its matches.
QList<QList<int>> matchRowsByEntrant(const MatchContest &contest);

} // namespace podium
