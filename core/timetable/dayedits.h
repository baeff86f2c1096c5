#pragma once

#include "core/base/result.h"
#include "core/editing/revision.h"
#include "core/timetable/daymatches.h"

// What an organiser does to the timetable. Each is one revision, unapplied. Matches are named by their place
// in `day`.
namespace podium {

struct PlanRequest
{
    DayPlan plan;
    QList<StageRef> only;   // the stages to plan; empty for all
    bool renumbers = false; // otherwise a match keeps its number, which may be on a card by now
};

// Places every open match that is not pinned. A day that cannot fit is refused with what would make it fit.
Result<Revision> planDay(const Competition &competition, const PlanRequest &request);
// "46 matches, from 09:00 to 13:15"
QString dayInWords(const DayMatches &day);

// If another match is there, the two change places.
Result<Revision> moveMatch(const Competition &competition, const DayMatches &day, int match, QTime time,
                           const QString &pitch);
Revision togglePin(const Competition &competition, const DayMatches &day, int match);
// Every open match from this time on, and the breaks after it. Fewer than 0 minutes bring them forward.
Result<Revision> pushBack(const Competition &competition, const DayMatches &day, QTime from, int minutes);
Revision removeTimetable(const Competition &competition);

// The match with this number on its card.
Result<int> matchNumbered(const DayMatches &day, const QString &number);
Result<Revision> typeScore(const Competition &competition, const DayMatch &match, const QString &score);

} // namespace podium
