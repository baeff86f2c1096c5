#pragma once

#include "core/ranking/standings.h"

// The figures behind the Progress chart.
namespace podium {

// Each member's place after each round that has a result. Where there are no rounds, after so many matches.
struct Course
{
    QList<int> steps;        // the round, or the number of matches
    QList<QList<int>> ranks; // for each step, by member
    bool countsMatches = false;
};

// Empty for a table too large to draw.
Course courseOf(const MatchContest &contest, const Table &table);

// How the first criterion is spread over a table.
struct Distribution
{
    double lowest = 0;
    double binWidth = 1;
    QList<int> counts;
    QList<std::pair<QString, double>> cutOffs; // each award, and the least that won it

    double highest() const { return lowest + (binWidth * static_cast<double>(counts.size())); }
};

Distribution distributionOf(const Table &table, const Rules &rules);
// The first criterion as a plain number, for drawing.
std::optional<double> primaryValue(const Table &table, const Row &row);

} // namespace podium
