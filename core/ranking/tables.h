#pragma once

#include "core/ranking/league.h"
#include "core/ranking/markscore.h"
#include "core/ranking/standings.h"

// The makers of single tables, from which `rank` puts the standings together.
namespace podium {

// A table, and the recorded decisions that it made use of.
struct RankedTable
{
    Table table;
    QList<int> decisions;
};

RankedTable leagueTable(const Competition &competition, const League &league, const View &view,
                        Effort effort);

// Each member's rank in a league, or 0, with none of a table's trimmings.
QList<int> leagueRanks(const Competition &competition, const League &league, Venue venue = Venue::All);

// `rows` are the entrants who are ranked against each other.
RankedTable markTable(const Competition &competition, const QList<int> &rows);
SheetStatistics statisticsAmong(const Competition &competition, const QList<int> &rows);
QList<int> allRows(const Entrants &entrants);

// One table for each subject, of those who have a mark in it.
QList<Table> subjectTables(const Competition &competition);
// The overall order, dealt into one table for each club or category.
QList<Table> tablesBy(const Table &overall, Detail detail);
// The schools, each scoring the sum of its best few in the overall table.
Table teamTable(const Competition &competition, const Table &overall);

} // namespace podium
