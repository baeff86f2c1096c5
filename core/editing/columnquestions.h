#pragma once

#include "core/base/result.h"
#include "core/editing/mergeoptions.h"
#include "core/editing/mergetally.h"

namespace podium {

// For each incoming panel, which subject it is for. One that may be a known subject under another heading is
// left open, since adding it would count that subject twice.
QList<MergeQuestion> questionsAboutColumns(const MarkContest &sheet, const MarkContest &incoming,
                                           const MergeOptions &options);

// The name of the subject that the answer gives; empty if the column is left out.
QString subjectChosen(const MergeQuestion &question);

// The different weights that the rules hold for this column and those after it, if they rank by weights at
// all.
QList<Decimal> weightsFrom(const MarkRules &rules, qsizetype column);

// Adds the subject. Rules give their weights in order, so where the next one is not the only one left there
// is a question: the order in which files arrive must not decide what each subject weighs.
Result<Merge> addArrivingSubject(const MarkContest &sheet, const SubjectHeading &heading,
                                 const MergeOptions &options);

} // namespace podium
