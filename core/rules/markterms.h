#pragma once

#include "core/base/result.h"
#include "core/competition/contest.h"

// The words of mark sheets, translated.
namespace podium {

// What a sheet's columns are called: subjects, criteria, races or rounds.
struct SubjectTerms
{
    QString heading; // "Round"
    QString plural;  // "Rounds"
    QString example; // "Round 1, Round 2, Round 3"
    QString by;      // "By round"
    QString add;     // "Add Round"
    QString change;  // "Change Round"
    QString remove;  // "Remove Round"
};
SubjectTerms subjectTerms(const Sport &sport);
// "3 criteria" and "5 judges"
QStringList sheetInWords(const MarkContest &sheet);

// "Penalties, taken off"
QString useTitle(SubjectUse use);

// "10, 8, 6", and back.
QString pointsList(const QList<Decimal> &points);
Result<QList<Decimal>> parsePointsList(const QString &text);

// A sentence for each step that the rules take, and for the weights if they count.
QStringList markRulesInWords(const MarkContest &sheet);

} // namespace podium
