#include "ui/document/document.h"

#include "core/base/tr.h"
#include "core/editing/history.h"
#include "core/stages/followthrough.h"

namespace podium {
namespace {

bool hasTournament(const Competition &competition)
{
    return std::ranges::any_of(competition.events,
                               [](const Event &event) { return event.contestAt(0).isOfTournament(); });
}

// Where the desk goes for a revision: to an event that it adds, names or moves, to a stage that it adds, or
// else to the earliest stage that it edits, since the others only follow from that.
StageRef stageToShow(const Competition &before, const Revision &revision, StageRef current)
{
    Competition after = before;
    EventId named;
    StageRef added;
    QList<StageRef> edited;
    for (const Step &step : revision) {
        std::visit(Overloaded{[&](const StageEdit &edit) { edited.append(edit.stage); },
                              [&](const InsertStage &insert) { added = {insert.event, insert.stage.id}; },
                              [&](const InsertEvent &insert) { named = insert.event.id; },
                              [&](const RenameEvent &rename) { named = rename.event; },
                              [&](const MoveEvent &move) { named = move.event; }, [](const auto &) {}},
                   step);
        if (rearranges(step))
            applyRevision(after, {step});
    }
    if (named && named != current.event && after.indexOf(named) >= 0)
        return after.stages(named).first();
    const QList<StageRef> stages = after.stages();
    if (stages.contains(added))
        return added;
    edited.removeIf([current, last = edited.value(edited.size() - 1)](StageRef stage) {
        return stage.event != last.event && stage != current;
    });
    const StageRef wanted = edited.isEmpty() || edited.contains(current) ? current : std::ranges::min(edited);
    if (stages.contains(wanted))
        return wanted;
    const int event = after.indexOf(wanted.event);
    return event >= 0 ? after.lastStages(wanted.event).first()
                      : stageUnderWay(after.events.value(before.indexOf(wanted.event), after.events.last()));
}

} // namespace

// Applying a revision gives its inverse, so undo and redo are the same swap.
class Document::Command : public QUndoCommand
{
public:
    Command(Document &document, const QString &label, const Revision &revision)
        : QUndoCommand(label)
        , m_document(document)
        , m_original(revision)
        , m_next(revision)
    {
    }

    void redo() override { m_next = m_document.apply(m_next); }
    void undo() override { redo(); }
    const Revision &original() const { return m_original; }

private:
    Document &m_document;
    Revision m_original;
    Revision m_next;
};

Document::Document(const Competition &competition, QObject *parent)
    : Document(competition, firstRanked(competition), parent)
{
}

Document::Document(const Competition &competition, const RankedStages &ranked, QObject *parent)
    : QObject(parent)
    , m_competition(competition)
    , m_stage(stageUnderWay(competition.events.first()))
    , m_contest(competition.contest(m_stage))
    , m_ranker(ranked)
{
    listDay();
    m_undoGroup.addStack(&m_undo);
    m_undoGroup.addStack(&m_pencilUndo);
    m_undoGroup.setActiveStack(&m_undo);
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    connect(this, &Document::officialChanged, this, [this] { ++m_edition; });
    connect(&m_ranker, &Ranker::impactChanged, this, &Document::impactChanged);
    connect(&m_ranker, &Ranker::ranOutOfMemory, this, &Document::ranOutOfMemory);
    connect(&m_ranker, &Ranker::standingsChanged, this, [this](StageRef stage) {
        if (stage == m_stage)
            emit standingsChanged();
        emit headwayChanged();
    });
}

Document::~Document()
{
    m_undo.disconnect(this);
}

// A stage that was added in pencil has nothing official yet.
Contest Document::officialContest() const
{
    return official().stages().contains(m_stage) ? official().contest(m_stage) : emptyOfKind(m_contest);
}

void Document::showStage(StageRef stage)
{
    if (stage == m_stage)
        return;
    emit leavingStage();
    setView({});
    moveTo(stage);
    emit stageShown();
}

void Document::moveTo(StageRef stage)
{
    m_stage = stage;
    m_contest = m_competition.contest(stage);
}

void Document::submit(const QString &label, const Edit &edit, const QString &record)
{
    revise(label, inStage(m_stage, edit), record);
}

void Document::revise(const QString &label, const Revision &revision, const QString &record)
{
    if (revision.isEmpty())
        return;
    const Revision whole = withFollowThrough(m_competition, revision);
    if (m_guard && !isPencilling() && hasTournament(m_competition)) {
        if (const KnockOn knockOn = knockOnOf(m_competition, revised(m_competition, whole));
            knockOn.isUpsetting() && !m_guard(knockOn))
            return;
    }
    if (isPencilling())
        m_pencilUndo.push(new Command(*this, label, whole));
    else
        m_undo.push(new Command(*this, label,
                                withHistory(m_competition, whole, record.isEmpty() ? label : record,
                                            QDateTime::currentDateTimeUtc())));
}

Revision Document::apply(const Revision &revision)
{
    const StageRef target = stageToShow(m_competition, revision, m_stage);
    // An event may be swapped for another file's copy of it, which has the same id.
    QList<EventId> inserted;
    for (const Step &step : revision) {
        if (const auto *insert = std::get_if<InsertEvent>(&step))
            inserted.append(insert->event.id);
    }
    const bool leaves = target != m_stage || inserted.contains(m_stage.event);
    if (leaves) {
        emit leavingStage();
        setView({});
    }

    const QList<StageRef> before = m_competition.stages();
    const Competition earlier = hasTournament(m_competition) ? m_competition : Competition();
    Revision inverse = applyRevision(m_competition, revision);
    m_knockOn = knockOnOf(earlier, m_competition);
    moveTo(target);
    listDay();
    Edit onDesk;
    QList<StageRef> touched;
    for (const Step &step : revision) {
        if (const EventId event = eventEditedBy(step))
            touched += m_competition.stages(event);
        if (const auto *edit = std::get_if<StageEdit>(&step); edit != nullptr && edit->stage == m_stage)
            onDesk += edit->edit;
    }
    {
        // Nobody is told until every stage has its result.
        const QSignalBlocker blocker(m_ranker);
        const QList<StageRef> after = m_competition.stages();
        for (const StageRef stage : before) {
            if (!after.contains(stage))
                m_ranker.forget(stage);
        }
        for (const StageRef stage : after) {
            if (touched.contains(stage) || inserted.contains(stage.event))
                rerank(stage);
        }
    }

    if (leaves)
        emit stageShown();
    else if (!onDesk.isEmpty())
        emit changed(onDesk);
    if (!isPencilling())
        emit officialChanged();
    if (touched.contains(m_stage) && isSmall(m_contest))
        emit standingsChanged();
    emit dayChanged();
    emit headwayChanged();
    return inverse;
}

void Document::listDay()
{
    m_day = hasTimetable(m_competition) ? dayMatches(m_competition) : DayMatches();
    m_clashes = clashesOf(m_day);
}

void Document::dropWorkFor(QObject *asker)
{
    for (QFutureWatcherBase *earlier :
         asker->findChildren<QFutureWatcherBase *>(Qt::FindDirectChildrenOnly)) {
        earlier->cancel();
        earlier->setParent(nullptr);
        earlier->disconnect(asker);
        earlier->deleteLater();
    }
}

void Document::rerank(StageRef stage)
{
    m_ranker.rerank(stage, m_competition.contest(stage), stage == m_stage ? m_view : View());
}

void Document::notePrinted(EventId only)
{
    Competition &printed = m_beforePencil ? *m_beforePencil : m_competition;
    recordPrintout(printed, only, QDateTime::currentDateTimeUtc());
    m_competition.printouts = printed.printouts;
    m_competition.highestPrintedRevision = printed.highestPrintedRevision;
    emit officialChanged();
}

void Document::setPublishing(const Publishing &publishing)
{
    if (publishing == official().publishing)
        return;
    m_competition.publishing = publishing;
    if (m_beforePencil)
        m_beforePencil->publishing = publishing;
    setModified(true);
    emit officialChanged();
}

void Document::setModified(bool modified)
{
    m_changedOutsideUndo = modified;
    if (!modified)
        m_undo.setClean();
    emit modifiedChanged();
}

void Document::startPencilling()
{
    if (isPencilling())
        return;
    m_beforePencil = m_competition;
    m_undoGroup.setActiveStack(&m_pencilUndo);
    emit pencillingChanged();
}

void Document::stopPencilling(bool keep)
{
    if (!isPencilling())
        return;
    const StageRef stage = m_stage;
    Revision pencilled;
    for (int index = 0; index < m_pencilUndo.index(); ++index)
        pencilled += static_cast<const Command *>(m_pencilUndo.command(index))->original();
    m_pencilUndo.setIndex(0);
    m_pencilUndo.clear();
    m_beforePencil.reset();
    m_undoGroup.setActiveStack(&m_undo);
    if (keep)
        revise(Tr::tr("Keep pencilled results"), pencilled);
    if (m_competition.stages().contains(stage))
        showStage(stage);
    emit pencillingChanged();
}

void Document::setView(const View &view)
{
    if (std::exchange(m_view, view) != view)
        rerank(m_stage);
}

} // namespace podium
