#pragma once

#include "core/report/bracketpicture.h"
#include "core/report/report.h"
#include "core/timetable/daymatches.h"

// What the hall display shows, page by page.
namespace podium {

struct HallChoice
{
    bool tables = true;
    bool brackets = true;
    bool nowAndNext = true;
    bool latestResults = true;
};

// Some rows of one table.
struct HallPanel
{
    Section section;
    qsizetype first = 0;
    qsizetype rows = 0;
    qsizetype withheld = 0; // so many of them, from the top, are still a secret
};

struct HallPage
{
    QString heading;
    QString headline;
    QList<HallPanel> panels; // several have headings of their own
    int across = 1;
    qsizetype rowsHigh = 0;                // of each panel, so that the pages of one table are set alike
    std::optional<BracketPicture> picture; // in place of panels
};

// Small groups share a page, at most `across` of them side by side.
QList<HallPage> standingsPages(const QList<Standings> &stages, const HallChoice &choice, int across);

// Each table once for each place that is revealed, from the last to the first. Those who share a place come
// together.
QList<HallPage> revealPages(const Standings &standings, const QString &round);

QList<HallPage> nowAndNextPages(const DayMatches &day, const QDateTime &now);

using MatchRef = std::pair<StageRef, MatchKey>;
// Those that have been played, the latest first. Any that `before` lacks are later than all that it has.
QList<MatchRef> latestFirst(const DayMatches &day, const QList<MatchRef> &before);
QList<HallPage> latestResultPages(const DayMatches &day, const QList<MatchRef> &latest);

} // namespace podium
