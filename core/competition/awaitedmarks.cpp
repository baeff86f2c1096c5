#include "core/competition/awaitedmarks.h"

namespace podium {

AwaitedMarks::AwaitedMarks(const MarkContest &contest)
    : m_subjects(contest.subjects())
    , m_panels(panelsOf(m_subjects))
    , m_panelOfColumn(m_subjects.size())
{
    const Judging judging = contest.rules().judges.value_or(Judging());
    for (int index = 0; index < m_panels.size(); ++index) {
        const Panel &panel = m_panels.at(index);
        for (const int column : panel.allColumns())
            m_panelOfColumn[column] = index;
        const auto judges = static_cast<int>(panel.columns.size());
        int needed = std::max(judging.least, judging.drop.best + judging.drop.worst + 1);
        // A sum is fair only when everyone has as many judges.
        if (judging.combine == Combine::Sum && judging.least == 1)
            needed = judges;
        for (int row = 0; judging.combine == Combine::Sum && needed < judges && row < contest.entrants.size();
             ++row)
            needed = std::max(needed, judgesSeenBy(row, index));
        m_needed.append(std::min(needed, judges));
    }
}

int AwaitedMarks::judgesSeenBy(int row, qsizetype panel) const
{
    return static_cast<int>(std::ranges::count_if(
        m_panels[panel].columns, [&](int column) { return m_subjects[column].marks[row].isNumber(); }));
}

bool AwaitedMarks::lacksSubject(int row, qsizetype panel) const
{
    const Panel &own = m_panels[panel];
    if (!own.heading.isContested())
        return false;
    const auto markIn = [&](int column) { return m_subjects[column].marks[row]; };
    const auto isVoid = [](Mark mark) { return scoresNothing(mark.code()); };
    const int seen = judgesSeenBy(row, panel);
    if (std::ranges::any_of(own.columns, isVoid, markIn)
        || (seen == 0 && std::ranges::any_of(own.columns, &Mark::isAbsent, markIn)))
        return false;
    return seen < m_needed[panel] || (own.factor >= 0 && !markIn(own.factor).isNumber());
}

} // namespace podium
