#pragma once

#include "core/ranking/standings.h"

#include <memory>

namespace podium {

// How one mark becomes its share of a score, for showing the working.
struct Working
{
    double counted = 0; // the mark, or what an absence stands for
    double mean = 0;
    double deviation = 0;
    Decimal weight;
    double contribution = 0;
};

class ScoreSource;

// A criterion over marks that gives each entrant a number. Copies share their state, and any thread may use
// them.
class MarkScore
{
public:
    explicit MarkScore(std::shared_ptr<const ScoreSource> source)
        : m_source(std::move(source))
    {
    }

    // `rows` gives each member's row in the sheet.
    Split splitter(Cut cut, const QList<int> &rows) const;

    // These take a team's entrants, or one, each with the score of their own group. They are exact, and
    // greater is better.
    using Scored = std::pair<const MarkScore *, int>;
    static std::weak_ordering compareAcross(std::span<const Scored> one, std::span<const Scored> other);
    std::weak_ordering compare(int oneRow, int otherRow) const;
    bool reaches(int row, Decimal threshold) const;
    QString text(int row, int places) const;

    // The value to show: a time or a golf score is shown as it is, although the lowest is the best.
    double approximate(int row) const;
    // Exact if everyone's is.
    Figure figure(int row) const;
    // Whether one more team member can only help.
    bool isNeverNegative() const;
    Working working(int row, qsizetype panel) const;

private:
    std::shared_ptr<const ScoreSource> m_source;
};

} // namespace podium
