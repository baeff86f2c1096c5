#pragma once

#include "core/ranking/judgestep.h"

// Marks after the steps: judges, places, drops. For this folder's source files only.
namespace podium {

struct SteppedCell
{
    Mark mark;             // as JudgeStep::markOf gives it
    BigFraction value;     // the mark, what its place pays, or what stands in for it
    OptionalDecimal place; // known only where the rules look at places
    bool isDropped = false;
};

struct SteppedSubject
{
    Panel panel;
    JudgeStep judges;
    Decimal weight;
    bool lowerIsBetter = false; // of the values
    bool isStarted = false;
    std::vector<SteppedCell> cells; // for each member

    const SubjectHeading &heading() const { return panel.heading; }
    // Greater is better.
    BigFraction merit(int member) const { return lowerIsBetter ? -cells[member].value : cells[member].value; }
};

struct SteppedSheet
{
    // The members are the entrants who are ranked against each other.
    SteppedSheet(const CountedSheet &sheet, QList<int> memberRows);

    int memberOf(int row) const
    {
        return static_cast<int>(std::ranges::lower_bound(rows, row) - rows.begin());
    }
    // The mean and the deviation of a subject's values, among those who take a place.
    Spread spreadIn(const SteppedSubject &subject) const;

    MarkRules rules;
    QList<int> rows;
    std::vector<int> counted; // the members who take a place; the others are only scored against them
    std::vector<SteppedSubject> subjects; // for each panel
};

} // namespace podium
