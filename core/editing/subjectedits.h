#pragma once

#include "core/base/result.h"
#include "core/editing/edit.h"

// Changes to a mark sheet's columns. The rules name subjects and weigh them by position, so these keep the
// rules in step. Where a subject has several judges, any of its columns stands for them all.
namespace podium {

// Marks that are judged get a column for each of the sheet's judges, unless the heading names one.
Result<Edit> addSubject(const MarkContest &contest, SubjectHeading heading, OptionalDecimal weight = {});
Result<Edit> changeSubject(const MarkContest &contest, int column, SubjectHeading heading,
                           OptionalDecimal weight = {});
Result<Edit> removeSubject(const MarkContest &contest, int column);

// One more column for a subject that is there: another judge's, or its difficulty.
Result<Edit> addColumn(const MarkContest &contest, const Panel &panel, const QString &judge,
                       bool isFactor = false);
Result<Edit> setDifficulty(const MarkContest &contest, int column, bool isWanted);

// A name in the place of one that is gone renames that judge. The marks of a sheet that had no judges become
// the first one's. A judge who has given marks is not removed.
Result<Edit> setJudges(const MarkContest &contest, const QStringList &given);

// One maximum, or none, for each panel.
Edit setMaxima(const MarkContest &contest, const QList<OptionalDecimal> &maxima);

// A new column is what its name says: "Time" holds times, "Tie-break" guesses and "Penalty" penalties.
SubjectHeading headingCalled(const QString &name, const Sport &sport);

// "Adams, Baker", or "5" for so many.
QStringList parseJudges(const QString &names);
// "Maths, Physics", or "6" for so many rounds. A name that is among the `known` keeps all of that heading.
QList<SubjectHeading> parseSubjects(const QString &names, const Sport &sport,
                                    const QList<SubjectHeading> &known = {});

} // namespace podium
