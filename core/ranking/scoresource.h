#pragma once

#include "core/ranking/exact.h"
#include "core/ranking/markscore.h"

// The two ways to a MarkScore. For this folder's source files only.
namespace podium {

class SheetStatistics;
struct SteppedSheet;

class ScoreSource
{
public:
    // Never reduced, which would take longer than all that is done with it.
    struct Exact
    {
        BigInt above;
        BigInt below; // positive
    };

    ScoreSource() = default;
    virtual ~ScoreSource() = default;
    Q_DISABLE_COPY_MOVE(ScoreSource)

    // Greater is better.
    virtual Exact exact(int row) const = 0;
    // Then the lowest is the best, and is shown without its sign.
    virtual bool isShownNegated() const = 0;
    // It may be used for as long as this lives.
    virtual Split splitter(Cut cut, const QList<int> &rows) const = 0;

    virtual double approximate(int row) const = 0;
    virtual Figure figure(int row) const = 0;
    virtual bool isNeverNegative() const = 0;
    virtual Working working(int row, qsizetype panel) const = 0;
};

// A sum of marks times exact fractions, which takes no memory for each mark.
MarkScore sumScore(const MarkContest &plain, const SheetStatistics &statistics, const Criterion &criterion);
// The same sum over what the steps have left.
MarkScore steppedScore(std::shared_ptr<const SteppedSheet> sheet, const Criterion &criterion);

} // namespace podium
