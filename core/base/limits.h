#pragma once

#include <QtGlobal>

// Every limit on input. The number limits are what keeps 64-bit sums from overflowing: a row of marks is at
// most 4,000 × 10^15 millionths, and a side's scores at most 9,000,000 × 10^12.
namespace podium::limits {

constexpr qint64 fileBytes = 1'000'000'000;
constexpr qint64 unpackedBytes = 1'000'000'000;
constexpr int rows = 5'000'000;
constexpr int columns = 4'000;
constexpr qint64 markCells = 25'000'000;
constexpr qint64 steppedCells = 1'000'000; // of a sheet with judges, places or drops, which takes fractions
constexpr int slips = 20'000;
constexpr int sheets = 2'000; // of a workbook that is written
constexpr int judges = 200;
constexpr int paidPlaces = 1'000;
constexpr int cellBytes = 32'000;
constexpr int entrants = 5'000'000;
constexpr int matches = 9'000'000;
constexpr int crossTableEntrants = 2'000;
constexpr int groups = 30'000;
constexpr int rounds = 30'000;
constexpr int legs = 100;
constexpr int legsOfTie = 9;
constexpr qint64 mark = 1'000'000'000;
constexpr qint64 score = 1'000'000;
constexpr qint64 points = 10'000; // for one match, one adjustment, or as a weight
constexpr int events = 200;
constexpr int pitches = 200;
constexpr int timedMatches = 5'000;
constexpr int matchNumber = 99'999;
constexpr int stages = 20;           // in one event
constexpr int knockoutLines = 1'024; // and so its entrants
constexpr int ruleEntries = 100;     // criteria, awards or zones in one set of rules

} // namespace podium::limits
