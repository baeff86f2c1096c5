#pragma once

#include "core/competition/awaitedmarks.h"

namespace podium {

// A mark sheet made ready for ranking, once for all its tables.
struct CountedSheet
{
    explicit CountedSheet(const MarkContest &contest);

    const QList<Panel> &panels() const { return awaited.panels(); }

    MarkContest entered;
    AwaitedMarks awaited;
    // The same with nothing but numbers, absences and blanks. A penalty is a mark of which less is better.
    MarkContest plain;

    bool takesSteps = false;
    bool hasCodes = false;    // such as DNF
    bool hasAbsences = false; // known only if it has codes
    // The lowest total wins, and whoever did not finish has no place.
    bool isRace = false;
    bool mayLeaveUnplaced = false; // so may any sheet, for one who has nothing but codes
    std::optional<TimeForm> clock; // for totals, if they are times
};

} // namespace podium
