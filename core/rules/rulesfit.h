#pragma once

#include "core/base/result.h"
#include "core/competition/contest.h"

namespace podium {

// Refuses rules of the wrong kind for these results, or that do not fit the mark sheet's columns.
Result<void> checkRulesFit(const AnyRules &rules, const Contest &contest);

// Whether a score is more than a sum of the marks as they stand.
bool takesFractions(const MarkRules &rules, const QList<Panel> &panels);

} // namespace podium
