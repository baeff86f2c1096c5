#pragma once

#include "core/base/result.h"
#include "core/competition/edit.h"

namespace podium {

// What importing into an open competition would do.
struct Merge
{
    Edit edit; // empty if it would do nothing

    // Results, or marks.
    qint64 added = 0;
    qint64 changed = 0;
    qint64 same = 0;
    qint64 fixtures = 0; // new matches that have no result yet

    int unknown = 0; // entrants who were not in the competition
    // The first hundred of each, in words.
    QStringList unknownNames;
    QStringList changes;
    QStringList remarks;
};

// Entrants are matched by ID, else by name; matches by their sides and then their round, date or leg. A blank
// never erases a result. Unknown entrants are added, or else left out with their results.
Result<Merge> mergeInto(const Competition &competition, const Competition &incoming, bool addUnknown = true);

// "3 new, 1 changed, 596 the same, 2 unknown"
QString mergeSummary(const Merge &merge);

} // namespace podium
