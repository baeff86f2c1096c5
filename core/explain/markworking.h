#pragma once

#include "core/explain/comparison.h"
#include "core/ranking/scoredfield.h"

namespace podium {

// Why one table of a mark sheet stands as it does. All of it takes rows among the competition's entrants.
class MarkWorking
{
public:
    MarkWorking(const MarkContest &sheet, const QList<int> &rows);

    Comparison compare(int one, int other) const;
    // What each judge gave, and how each subject came to its share of the score.
    QList<Exhibit> exhibitsFor(int row) const;
    bool hasFinished(int row) const { return !m_field.failureOf(row); }

private:
    const MarkContest &contest() const { return m_field.sheet().entered; }
    QString scoreText(const QString &digits) const;
    Exhibit judgesExhibit(int row) const;
    Exhibit sumExhibit(int row) const;
    QStringList lineFor(int row, qsizetype panel) const;

    ScoredField m_field;
    QList<MarkScore> m_scores; // for each criterion
};

} // namespace podium
