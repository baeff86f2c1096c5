#pragma once

#include "core/competition/contest.h"

namespace podium {

// Which blank cells a sheet is still waiting for. A blank penalty is none, and not every judge sees everyone.
class AwaitedMarks
{
public:
    explicit AwaitedMarks(const MarkContest &contest);

    const QList<Panel> &panels() const { return m_panels; }
    // How many judges have given the entrant a mark in this subject, and how many must.
    int judgesSeenBy(int row, qsizetype panel) const;
    int judgesNeeded(qsizetype panel) const { return m_needed[panel]; }

    bool lacksSubject(int row, qsizetype panel) const;
    bool lacksMark(int row, int column) const
    {
        return m_subjects[column].marks[row].isBlank() && lacksSubject(row, m_panelOfColumn[column]);
    }

private:
    QList<Subject> m_subjects;
    QList<Panel> m_panels;
    QList<int> m_panelOfColumn;
    QList<int> m_needed;
};

} // namespace podium
