#pragma once

#include "core/import/proposal.h"

namespace podium {

// The column that names each row's judge. It comes before the entrants, since "Judge name" is no entrant's.
void findJudge(Draft &draft);

// A column for each judge, and the difficulty beside them. A sheet that every judge has filled is simply
// added up, unless the rules say otherwise.
void findJudgesMarks(Draft &draft);

// What tells apart the rows that have the same entrant and the same judge.
void findJudgedSubject(Draft &draft);

// "Judge 2" and "Method" for "Judge 2 Method". A header that is no more than a name is the judge's.
std::pair<QString, QString> judgeAndSubjectIn(const QString &header);

} // namespace podium
