#pragma once

#include "core/ranking/countedsheet.h"
#include "core/ranking/fraction.h"

namespace podium {

// One judge's mark for one entrant.
struct JudgesMark
{
    int column = 0;
    BigFraction value; // evened out, if the rules say so
    bool isDropped = false;
};

// The first step: one subject's columns to a mark for each entrant. For this folder's source files only.
class JudgeStep
{
public:
    // A judge is evened out over the `counted` rows that they marked.
    JudgeStep(const CountedSheet &sheet, const Panel &panel, const QList<int> &counted);

    // What stands for the subject: its cell or, of several, a code before a number before an absence.
    Mark markOf(int row) const;
    // In the order of the judges.
    QList<JudgesMark> judgesMarks(int row) const;
    // The mark must be a number.
    BigFraction resultOf(int row) const;

private:
    QList<Subject> m_entered;
    QList<Subject> m_plain;
    Panel m_panel;
    Judging m_judging;
    std::vector<Spread> m_ownSpreads; // of each judge, if they are evened out
    Spread m_spread;                  // of all of them
};

} // namespace podium
