#pragma once

#include "core/competition/contest.h"
#include "core/competition/lineage.h"
#include "core/competition/publishing.h"

#include <QDateTime>

#include <memory>

namespace podium {

// What a federation's file says beyond names and results: the weapon, licences, dates of birth. It is kept
// only to be written back to such a file, and no report, page or display reads it.
struct Registration
{
    using Fields = QMap<QString, QString>;

    Fields ofEvent;
    QMap<EntrantId, Fields> ofEntrants;

    bool operator==(const Registration &) const = default;
};

// "U12", "Division 1". Events share a title, a privacy and a history, and nothing else.
struct Event
{
    EventId id;
    QString name; // may be empty while it is the only one
    Entrants entrants;
    QList<Stage> stages;
    Counters counters;
    Lineage lineage;
    Registration registration;

    // -1 if there is no such stage.
    int indexOf(StageId stage) const;
    Contest contestAt(qsizetype index) const;

    bool operator==(const Event &) const = default;
};

struct StageRef
{
    EventId event;
    StageId stage;

    auto operator<=>(const StageRef &) const = default;
};

// One line of the record of changes. It is text, so that it outlives whoever it names.
struct HistoryEntry
{
    int revision = 0;
    QDateTime when;
    QString what;
    QString from;
    QString to;
    QString reason;

    bool operator==(const HistoryEntry &) const = default;
};

// An event as it stood when it was last printed, for telling what to correct on the wall.
struct Printout
{
    int revision = 0;
    QDateTime when;
    Event event;

    bool operator==(const Printout &) const = default;
};

// The highest id of an event that has gone. It is not given again, because a web page or a hall display would
// take the newcomer for the event that it was told to show. Undo leaves it alone, so comparisons ignore it.
struct EventCounter
{
    EventId highest;

    void retire(EventId id) { highest = std::max(highest, id); }
    bool operator==(const EventCounter &) const { return true; }
};

// A plain value; copies share their data. Standings are computed from it and never stored.
struct Competition
{
    QString title;
    QList<Event> events; // at least one, each with at least one stage
    Publishing publishing;
    QList<HistoryEntry> history;
    QList<Printout> printouts;      // at most one for each event
    int highestPrintedRevision = 0; // no later edit is given that number again
    EventCounter retiredEvents;
    DayPlan day;

    int revision() const { return history.isEmpty() ? 0 : history.last().revision; }

    // -1 if there is no such event.
    int indexOf(EventId id) const;
    const Event &event(EventId id) const { return events[indexOf(id)]; }
    // None if no event has this name, whatever its case and spacing.
    EventId eventNamed(const QString &name) const;
    // Of all the events that it has ever had.
    EventId highestEventId() const;
    EventId nextEventId() const { return highestEventId().next(); }
    // Null if the event has not been printed.
    const Printout *printoutOf(EventId id) const;

    // In order: those of one event, or of all if none is given.
    QList<StageRef> stages(EventId only = {}) const;
    Contest contest(StageRef stage) const;
    // What tells an event from the others, and so nothing if there are none.
    QString label(EventId id) const { return events.size() > 1 ? event(id).name : QString(); }

    // "U12, Knockout", with only as much as tells this stage from the others.
    QString label(StageRef stage) const;
    // The one that each event ends with, and that names its champion.
    QList<StageRef> lastStages(EventId only = {}) const;

    bool operator==(const Competition &) const = default;
};

// "Spring Cup, U12"
QString fullTitle(const QString &title, const QString &label);
// "U12: text", or the text alone if the label is empty.
QString inEvent(const QString &label, const QString &text);

Event eventOf(const Contest &contest, const QString &name = {});
// None if the event has no such stage.
std::optional<Contest> contestOf(const Event &event, StageId stage);

// Where the day has got to: the last stage that has begun, or the one after it if that can begin.
StageRef stageUnderWay(const Event &event);

// Of one event.
Competition competitionOf(const Contest &contest, const QString &title = {});

} // namespace podium
