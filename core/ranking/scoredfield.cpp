#include "core/ranking/scoredfield.h"

#include "core/base/limits.h"
#include "core/ranking/countback.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/scoresource.h"
#include "core/ranking/steppedsheet.h"

namespace podium {
namespace {

SheetStatistics statisticsAmong(const MarkContest &contest, const QList<int> &rows)
{
    const auto takesPlace = [&](int row) { return contest.entry(row).takesPlace(); };
    if (std::ranges::all_of(rows, takesPlace))
        return {contest, rows, {}};
    QList<int> counted;
    QList<int> others;
    std::ranges::partition_copy(rows, std::back_inserter(counted), std::back_inserter(others), takesPlace);
    return {contest, counted, others};
}

SheetProgress progressOf(const CountedSheet &sheet, const SteppedSheet &steps)
{
    SheetProgress progress;
    for (qsizetype panel = 0; std::cmp_less(panel, steps.subjects.size()); ++panel) {
        const SteppedSubject &subject = steps.subjects[panel];
        for (const int member : steps.counted) {
            const int row = steps.rows[member];
            for (const int column : subject.panel.columns) {
                const Subject &entered = sheet.entered.subjects()[column];
                progress.hasFault =
                    progress.hasFault || markFault(entered.marks[row], entered.heading, steps.rules);
            }
            if (!subject.heading().isContested())
                continue;
            // Nobody is waiting for the marks of one who has withdrawn.
            const bool isAwaited = sheet.awaited.lacksSubject(row, panel)
                                   && sheet.entered.entry(row).withdrawal == Withdrawal::None;
            const bool hasResult = subject.cells[member].mark.isNumber();
            // Each judge's mark is one to enter.
            const int seen = sheet.awaited.judgesSeenBy(row, panel);
            progress.marked += isAwaited ? seen : std::max(seen, 1);
            progress.unmarked += isAwaited ? std::max(sheet.awaited.judgesNeeded(panel) - seen, 1) : 0;
            progress.results += hasResult ? 1 : 0;
            progress.absent += hasResult || isAwaited ? 0 : 1;
        }
    }
    return progress;
}

Figure figureOfMark(Mark mark, bool isDropped = false)
{
    if (mark.isPlain() && !isDropped)
        return mark.number();
    return mark.isUnmarked() && !isDropped ? Figure() : ShownMark{mark, isDropped};
}

// Points in place of a place, as in "55 DNC", and the judges' mark in place of theirs.
Figure figureOfCell(const SteppedSubject &subject, const SteppedCell &cell, const MarkRules &rules,
                    bool isExact)
{
    const Mark mark = cell.mark;
    const bool paysPoints = rules.paysPlaces() && subject.heading().isContested();
    const bool hasOwnValue = mark.isNumber()
                                 ? paysPoints || subject.panel.isJudged || subject.panel.factor >= 0
                                 : paysPoints && rules.isLowPoint() && scoresNothing(mark.code());
    if (!hasOwnValue)
        return figureOfMark(paysPoints && scoresNothing(mark.code()) ? Mark(mark.code()) : mark,
                            cell.isDropped);
    const BigFraction value = mark.code() == MarkCode::Joker ? cell.value / 2 : cell.value;
    const auto approximate = value.convert_to<double>();
    const Decimal number = decimalOf(value).valueOr(roundedFigure(approximate, -1));
    if ((!cell.isDropped && mark.code() == MarkCode::None) || !number.isWithin(limits::mark))
        return isExact ? Figure(number) : Figure(approximate);
    return ShownMark{{mark.code(), number}, cell.isDropped, !isExact};
}

} // namespace

ScoredField::ScoredField(std::shared_ptr<const CountedSheet> sheet, const QList<int> &rows)
    : m_sheet(std::move(sheet))
{
    if (m_sheet->takesSteps) {
        m_steps = std::make_shared<const SteppedSheet>(*m_sheet, rows);
        m_progress = progressOf(*m_sheet, *m_steps);
    } else {
        m_progress = m_statistics.emplace(statisticsAmong(m_sheet->plain, rows)).progress();
    }
    for (qsizetype panel = 0; m_sheet->mayLeaveUnplaced && panel < m_sheet->panels().size(); ++panel)
        m_isStarted.push_back(
            std::ranges::any_of(rows, [&](int row) { return markAt(row, panel).isNumber(); }));
}

MarkScore ScoredField::score(const Criterion &criterion) const
{
    const bool givesNumber = criterion.measure != Measure::EntryOrder && !comparesLists(criterion.measure);
    const Criterion summed = givesNumber ? criterion : Criterion{Measure::Total};
    return m_statistics ? sumScore(m_sheet->plain, *m_statistics, summed) : steppedScore(m_steps, summed);
}

Split ScoredField::splitter(const Criterion &criterion, Cut cut, const QList<int> &rows) const
{
    if (criterion.measure == Measure::EntryOrder)
        return [cut](Block tie) { splitByEntryOrder(tie, cut); };
    return comparesLists(criterion.measure) ? listSplitter(m_steps, cut, rows)
                                            : score(criterion).splitter(cut, rows);
}

Mark ScoredField::markAt(int row, qsizetype panel) const
{
    return m_steps ? m_steps->subjects[panel].cells[m_steps->memberOf(row)].mark
                   : m_sheet->entered.subjects()[panel].marks[row];
}

bool ScoredField::isDropped(int row, qsizetype panel) const
{
    return m_steps && m_steps->subjects[panel].cells[m_steps->memberOf(row)].isDropped;
}

std::optional<Mark> ScoredField::foulsOf(int row) const
{
    std::optional<Mark> foul;
    for (qsizetype panel = 0; panel < m_sheet->panels().size(); ++panel) {
        if (!m_sheet->panels()[panel].heading.isContested() || !m_isStarted[panel])
            continue;
        foul = Mark(markAt(row, panel).code());
        if (!scoresNothing(foul->code()))
            return std::nullopt;
    }
    return foul;
}

std::optional<Mark> ScoredField::failureOf(int row) const
{
    if (!m_sheet->mayLeaveUnplaced || m_progress.results == 0)
        return std::nullopt;
    if (!m_sheet->isRace)
        return foulsOf(row);
    const MarkContest &contest = m_sheet->entered;
    const bool isOver = contest.rulings().isFinal || contest.entry(row).withdrawal != Withdrawal::None;
    std::optional<Mark> nothingYet = Mark();
    for (qsizetype panel = 0; panel < m_sheet->panels().size(); ++panel) {
        const SubjectHeading &heading = m_sheet->panels()[panel].heading;
        const Mark mark = markAt(row, panel);
        if (!heading.isContested() || isDropped(row, panel) || !m_isStarted[panel])
            continue;
        const bool isTimed = heading.use == SubjectUse::Times;
        if (scoresNothing(mark.code()) || (isTimed && (mark.isAbsent() || (mark.isBlank() && isOver))))
            return Mark(mark.code());
        if (mark.isNumber() || !isTimed)
            nothingYet.reset();
    }
    return nothingYet;
}

SubjectOutcome ScoredField::outcomeOf(int row, qsizetype panel) const
{
    const Mark mark = markAt(row, panel);
    SubjectOutcome outcome{.mark = mark, .result = figureOfMark(mark), .isDropped = isDropped(row, panel)};
    if (!m_steps)
        return outcome;
    const SteppedSubject &subject = m_steps->subjects[panel];
    outcome.place = subject.cells[m_steps->memberOf(row)].place;
    if (mark.isNumber() && (subject.panel.isJudged || subject.panel.factor >= 0))
        outcome.result = figureOf(subject.judges.resultOf(row));
    for (const JudgesMark &judge :
         subject.panel.isJudged ? subject.judges.judgesMarks(row) : QList<JudgesMark>())
        outcome.judges.append({judge.column, figureOf(judge.value), judge.isDropped});
    return outcome;
}

Column ScoredField::column(qsizetype panel) const
{
    const QString &name = m_sheet->panels()[panel].heading.name;
    Column column{.id = name, .heading = name, .description = name, .holds = Column::Holds::Mark};
    if (!m_steps) {
        column.marks = m_sheet->entered.subjects()[panel].marks;
        column.figure = [marks = column.marks](const Row &row) { return figureOfMark(marks[row.entrant]); };
        return column;
    }
    const bool isExact = std::ranges::all_of(m_steps->subjects[panel].cells, [](const SteppedCell &cell) {
        return !cell.mark.isNumber() || decimalOf(cell.value);
    });
    column.places = isExact ? -1 : fractionPlaces;
    column.figure = [steps = m_steps, panel, isExact](const Row &row) {
        const SteppedSubject &subject = steps->subjects[panel];
        return figureOfCell(subject, subject.cells[steps->memberOf(row.entrant)], steps->rules, isExact);
    };
    return column;
}

} // namespace podium
