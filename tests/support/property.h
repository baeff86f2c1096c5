#pragma once

#include "core/competition/competition.h"

#include <functional>

// Seeded property tests. RapidCheck compiles slowly, so picking/shrinking.cpp alone includes it.
namespace podium::test {

// Runs a property so many times, always from the same seed. The property returns what is wrong, or nothing;
// this returns the same for the smallest failing case.
QString counterexample(int runs, const std::function<QString()> &property);

// For use inside a property. A failing case shrinks towards `least`.
int pick(int least, int most);

inline bool oneIn(int odds)
{
    return pick(1, odds) == odds;
}

template <typename List>
auto pickFrom(const List &list)
{
    return list.at(pick(0, static_cast<int>(list.size()) - 1));
}

QStringList matchPresetNames();
// The preset without its play-offs and exclusions, which undo what its order did.
MatchRules orderOnlyOf(const QString &name);
// Football's points, with any criteria in any order.
MatchRules randomMatchRules();
// A result as typed. Scores are low, so that ties are common.
QString randomResult(const MatchRules &rules);
// A whole round robin among A, B, C…, with at most `open` fixtures still to play.
MatchContest randomLeague(const MatchRules &rules, int open);
// The same with now and then a deduction, a guest or a withdrawal.
MatchContest eventfulLeague(const MatchRules &rules, int open);
// Marks from 7 to 10, absences and blanks, under random rules.
MarkContest randomSheet();
// Hundreds of rows, with decimals, outliers and absences.
MarkContest largeRandomSheet();

// The rules and results of a failing case, to read.
QString described(const Contest &competition);

} // namespace podium::test
