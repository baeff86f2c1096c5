#pragma once

#include "core/competition/contest.h"

#include <memory>

namespace podium {

struct SubjectStatistics;

// How far the marking has come.
struct SheetProgress
{
    qint64 marked = 0; // absences too
    qint64 unmarked = 0;
    qint64 absent = 0;
    qint64 results = 0;
    bool hasFault = false;           // a mark that its subject cannot have
    bool hasNegativeStandIn = false; // a mark below zero stands in for a missing one
};

// A column of deductions beside the real marks, in which a blank means none.
bool holdsPenalties(const MarkContest &contest, const Subject &subject, const QList<int> &rows);

// The means and deviations of a plain sheet's columns, among some of its entrants.
class SheetStatistics
{
public:
    // `counted` make the statistics; `others`, such as guests, are only scored against them.
    SheetStatistics(const MarkContest &contest, const QList<int> &counted, const QList<int> &others);

    const SubjectStatistics &of(qsizetype column) const;
    const SheetProgress &progress() const { return m_progress; }

private:
    std::shared_ptr<const std::vector<SubjectStatistics>> m_subjects;
    SheetProgress m_progress;
};

} // namespace podium
