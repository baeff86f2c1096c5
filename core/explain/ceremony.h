#pragma once

#include "core/competition/competition.h"
#include "core/ranking/standings.h"

namespace podium {

// What is still open and could affect an award: missing results and marks, ties on a boundary, and whatever
// else there is to check.
QList<Check> ceremonyChecks(const Contest &contest, const Standings &standings);

struct StageCheck
{
    StageRef stage;
    Check check; // its message names the event, if there are several
};
// The same for one event of a competition, or for all.
QList<StageCheck> ceremonyChecks(const Competition &competition, EventId only = {});

// The positions of those who are called up: the award winners, or the first three where there are no awards.
// The best award comes first, since an override or a mention can lift someone out of the order of places.
QList<int> honouredPositions(const Table &table);

// The award, or "Second place". In a school's or a category's table it can be both: the place there, and the
// official award.
QStringList honoursOf(const Table &table, const Row &row);

// 0 for gold, 1 for silver, 2 for bronze, and -1 for any other award. "Second prize" is silver too.
int medalNamed(const QString &award);
// By the row's award, or where there are no awards by its place.
int medalOf(const Table &table, const Row &row);

// Those who are called up together: one place, or a part of a long award.
struct Call
{
    QString table;
    QString title;
    QStringList names;
    bool isFirst = false;
    QStringList details; // for each name: its school or club, and its score
    int medal = -1;      // see medalOf
};

enum class Called : quint8 { Honoured, Everyone };

// From last to first. The first three places are called one by one, and the rest by their award.
QList<Call> ceremonyCalls(const Standings &standings, qsizetype namesAtOnce,
                          Called called = Called::Honoured);

// The entrants of each tie in the tables that decide something, starting with the tie of `likelyRow`.
QList<QList<EntrantId>> tiesToSettle(const Standings &standings, int likelyRow);

} // namespace podium
