#pragma once

#include "core/ranking/countedsheet.h"
#include "core/ranking/markscore.h"
#include "core/ranking/sheetstatistics.h"

namespace podium {

struct SteppedSheet;

// What became of one entrant's marks in one subject.
struct SubjectOutcome
{
    struct Judge
    {
        int column = 0;
        Figure value; // evened out, if the rules say so
        bool isDropped = false;
    };

    Mark mark; // as it was entered; of several judges', one that stands for all
    QList<Judge> judges;
    Figure result; // after the judges
    OptionalDecimal place;
    bool isDropped = false;
};

// Those who are ranked against each other, with their marks as the rules count them. It hides whether that
// took the steps, or only the plain sum.
class ScoredField
{
public:
    ScoredField(std::shared_ptr<const CountedSheet> sheet, const QList<int> &rows);

    const CountedSheet &sheet() const { return *m_sheet; }
    // Null for the plain sum.
    const std::shared_ptr<const SteppedSheet> &steps() const { return m_steps; }
    const SheetProgress &progress() const { return m_progress; }

    // A criterion that gives no number stands for the total here.
    MarkScore score(const Criterion &criterion) const;
    // `rows` gives each member's row in the sheet.
    Split splitter(const Criterion &criterion, Cut cut, const QList<int> &rows) const;

    // In a race or among attempts: the code, absence or blank that leaves the entrant without a place.
    std::optional<Mark> failureOf(int row) const;
    SubjectOutcome outcomeOf(int row, qsizetype panel) const;
    // For the standings.
    Column column(qsizetype panel) const;

private:
    Mark markAt(int row, qsizetype panel) const;
    std::optional<Mark> foulsOf(int row) const;
    bool isDropped(int row, qsizetype panel) const;

    std::shared_ptr<const CountedSheet> m_sheet;
    std::optional<SheetStatistics> m_statistics;
    std::shared_ptr<const SteppedSheet> m_steps;
    SheetProgress m_progress;
    std::vector<bool> m_isStarted; // for each panel of a race
};

} // namespace podium
