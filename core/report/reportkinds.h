#pragma once

#include "core/base/result.h"
#include "core/competition/competition.h"
#include "core/report/report.h"
#include "core/timetable/daymatches.h"

#include <QFlags>

namespace podium {

enum class ReportKind : quint8 {
    Standings,
    Bracket,
    CrossTable,
    Fixtures,
    Timetable,
    Schedules,
    PitchSchedules,
    Cards,
    PoolSheet,
    RoundSheet,
    MarkerList,
    Judging,
    Clubs,
    Awards,
    AwardsReversed,
    Certificates,
    Participation,
    Slips,
    SchoolPacks,
    Changes,
    Results
};

struct ReportOptions
{
    ReportKind kind = ReportKind::Standings;
    View view;
    EventId event;   // none for all of them
    int round = 0;   // of fixtures; 0 is all of them, and for a blank sheet the next to be played
    QString subject; // or the judge, of a marker's list; empty for all
    bool pagePerSection = false;
    std::optional<Privacy> privacy; // for this report alone; otherwise as `privacyFor` says
    QDate date;
    QTime time;
    QString stage;   // its name; empty for all
    QString entrant; // whose schedule; empty for everyone's
    QString school;  // whose pack; empty for every school's
};

// What one stage's part of a report is made from.
struct ReportInput
{
    const Competition &competition;
    StageRef stage;
    const ReportOptions &options;
    Privacy privacy;
    // Both already have numbers for names, if the privacy asks for that.
    Contest contest;
    Standings standings;
};

enum class ReportTrait : quint16 {
    ForOrganiser = 0x1,  // it always names everyone, and is neither provisional nor final
    ListsEveryone = 0x2, // so it cannot be cut down to the top places
    ForEveryone = 0x4,   // it is handed to each entrant or read out, so the wall's top places do not cut it
    GivesHonours = 0x8,  // which are hard to take back
    HasViews = 0x10,
    HasRounds = 0x20,
    StatesRules = 0x40,
    SetsOwnPages = 0x80,
    NeedsPrintout = 0x100,
    HoldsOneEvent = 0x200,
    OfLastStage = 0x400, // it is about how an event ended
    NeedsTimetable = 0x800,
    OfClubs = 0x1000 // it is made from the clubs' standings over all events, and from no one stage
};
Q_DECLARE_FLAGS(ReportTraits, ReportTrait)

// Everything that one kind of report differs in.
struct ReportSpec
{
    ReportKind kind;
    const char *id; // on the command line; it never changes
    QString (*title)(const Sport &sport);
    bool (*suits)(const Contest &contest);
    ReportTraits traits;
    Result<QList<Section>> (*sections)(const ReportInput &input);

    // In place of `sections`, for a report that runs across the stages and events.
    Result<QList<Section>> (*daySections)(const DayMatches &day, const ReportOptions &options) = nullptr;

    bool has(ReportTrait trait) const { return traits.testFlag(trait); }
};

// In the order in which they are offered.
const QList<ReportSpec> &reportSpecs();
const ReportSpec &specOf(ReportKind kind);
// "standings, cross-table, …"
QString allReportIds();

} // namespace podium

// Inside the namespace, these would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(podium::ReportTraits)
