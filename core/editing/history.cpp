#include "core/editing/history.h"

#include "core/base/tr.h"
#include "core/competition/checks.h"
#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/editing/ancestry.h"

#include <QSet>

namespace podium {
namespace {

// Of an import's many results, those that replace another matter most; the rest is counted.
constexpr qsizetype mostRecorded = 200;

class Recorder
{
public:
    void record(const Competition &competition, const Step &step)
    {
        const auto *inStage = std::get_if<StageEdit>(&step);
        if (inStage == nullptr) {
            m_changesMore = true;
            return;
        }
        m_event = competition.label(inStage->stage.event);
        m_events.insert(m_event);
        // Each change is read against what the ones before it left, which may have added whom it is about.
        m_contest = competition.contest(inStage->stage);
        for (const Change &change : inStage->edit) {
            std::visit(*this, change);
            if (&change != &inStage->edit.last())
                applyEdit(m_contest, {change});
        }
    }

    void operator()(const SetMarks &change)
    {
        const MarkContest sheet(m_contest);
        for (const auto &[row, column, mark] : change.cells) {
            const Mark old = sheet.subjects()[column].marks[row];
            if (old != mark && isWorthListing(!old.isUnmarked()))
                add(Tr::tr("%1, %2").arg(m_contest.entrants.name(row),
                                         sheet.subjects()[column].heading.title()),
                    markText(old, Spelling::Local), markText(mark, Spelling::Local), change.reason);
        }
    }
    void operator()(const SetMatches &change)
    {
        const MatchContest league(m_contest);
        for (const auto &[row, match] : change.matches)
            addMatch(league.matches().value(row), match);
    }
    void operator()(const InsertMatches &change)
    {
        for (const auto &[row, match] : change.matches)
            addMatch({}, match);
    }
    void operator()(const RemoveMatches &change)
    {
        const MatchContest league(m_contest);
        for (const int row : change.rows)
            addMatch(league.matches().value(row), league.matches().value(row).withResultOf({}));
    }
    void operator()(const SetKnockout &change)
    {
        const Knockout old = KnockoutContest(m_contest).play();
        const Knockout &now = change.knockout;
        for (const Leg &leg : now.legs)
            addMatch(old.legs.value(old.indexOf(leg)).match, leg.match);
        for (const Leg &leg : old.legs) {
            if (now.indexOf(leg) < 0)
                addMatch(leg.match, leg.match.withResultOf({}));
        }
    }
    // Who has come through only follows from the results, which are recorded.
    void operator()(const SetField &) {}
    void operator()(const auto &) { m_changesMore = true; }

    QList<HistoryEntry> entries(const QString &revisionLabel) const
    {
        const QString label = m_events.size() == 1 ? inEvent(m_event, revisionLabel) : revisionLabel;
        QList<HistoryEntry> all = m_entries;
        if (m_changesMore || m_unlisted > 0 || all.isEmpty())
            all.prepend(
                {.what = m_unlisted > 0
                             ? Tr::tr("%1 (%n more result(s) not listed)", nullptr, m_unlisted).arg(label)
                             : label});
        return all;
    }

private:
    bool isWorthListing(bool replaces)
    {
        const bool listed = m_entries.size() < (replaces ? 10 * mostRecorded : mostRecorded);
        m_unlisted += listed ? 0 : 1;
        return listed;
    }
    void add(const QString &what, const QString &from, const QString &to, const QString &reason = {})
    {
        m_entries.append({.what = inEvent(m_event, what), .from = from, .to = to, .reason = reason});
    }
    void addMatch(const Match &old, const Match &match)
    {
        const Sport &sport = m_contest.rules().sport;
        if (match.withResultOf(old) != match && isWorthListing(old.status != MatchStatus::Unplayed))
            add(matchName(m_contest, match), resultText(old, sport, Spelling::Local),
                resultText(match, sport, Spelling::Local));
    }

    Contest m_contest;
    QString m_event;
    QSet<QString> m_events;
    QList<HistoryEntry> m_entries;
    int m_unlisted = 0;
    bool m_changesMore = false;
};

// The file keeps whole seconds.
QDateTime inSeconds(const QDateTime &moment)
{
    return moment.addMSecs(-moment.time().msec());
}

} // namespace

Revision withHistory(const Competition &competition, const Revision &revision, const QString &label,
                     const QDateTime &now)
{
    Competition state = competition;
    Recorder recorder;
    for (const Step &step : revision) {
        recorder.record(state, step);
        if (&step != &revision.last())
            applyRevision(state, {step});
    }
    AmendHistory record{.added = recorder.entries(label)};
    for (HistoryEntry &entry : record.added) {
        entry.revision = std::max(competition.revision(), competition.highestPrintedRevision) + 1;
        entry.when = inSeconds(now);
    }
    return revision + stampsFor(competition, revision, label, now) + Revision{record};
}

void recordPrintout(Competition &competition, EventId only, const QDateTime &now)
{
    competition.highestPrintedRevision = std::max(competition.revision(), competition.highestPrintedRevision);
    for (const Event &event : std::as_const(competition.events)) {
        if (only && event.id != only)
            continue;
        competition.printouts.removeIf([&](const Printout &old) { return old.event.id == event.id; });
        competition.printouts.append({competition.revision(), inSeconds(now), event});
        competition.printouts.last().event.lineage = {};
        competition.printouts.last().event.registration = {};
    }
}

} // namespace podium
