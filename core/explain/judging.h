#pragma once

#include "core/competition/checks.h"

// How the judging is going: who has been seen too seldom, and where the judges are far apart.
namespace podium {

struct Disagreement
{
    int lowest = -1; // the columns of the two judges
    int highest = -1;
};

struct JudgedEntrant
{
    int row = 0;
    QStringList judges; // who have marked it
    bool isSeldomSeen = false;
    std::optional<Disagreement> disagreement; // the widest, if it is wide
};

// Those who are waited for; none if the sheet has no judges.
QList<JudgedEntrant> judgedEntrants(const MarkContest &sheet);
// "Method: Adams 10, Chen 4"
QString disagreementText(const MarkContest &sheet, int row, Disagreement disagreement);

QList<Check> judgingChecks(const MarkContest &sheet);

} // namespace podium
