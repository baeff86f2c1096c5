#pragma once

#include "core/competition/contest.h"
#include "core/editing/mergeoptions.h"

namespace podium {

// "Adams" for "fair/Adams.csv".
QString judgeOfFile(const QString &fileName);

// Whose marks a file holds that does not say so itself, if the sheet has judges or its rules expect them.
std::optional<MergeQuestion> questionAboutJudge(const MarkContest &sheet, const MarkContest &incoming,
                                                const MergeOptions &options);

// The judge whom the answer gives, as the sheet spells the name; empty if the file is left out.
QString judgeChosen(const MergeQuestion &question);
QString knownSpelling(const MarkContest &sheet, const QString &judge);

} // namespace podium
