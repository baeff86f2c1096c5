#pragma once

#include "core/editing/revision.h"
#include "core/explain/knockon.h"
#include "core/timetable/clashes.h"
#include "ui/document/ranker.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QUndoGroup>
#include <QUndoStack>
#include <QtConcurrentRun>

namespace podium {

// The open competition, and which of its stages is on the desk. Every change goes through `submit` or
// `revise`, and so can be undone.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(const Competition &competition, QObject *parent = nullptr);
    // For a large one, which has been ranked on another thread.
    Document(const Competition &competition, const RankedStages &ranked, QObject *parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    // What the editors show, pencilled results included.
    const Competition &competition() const { return m_competition; }
    const Contest &contest() const { return m_contest; }
    // What is saved, printed and projected: never anything pencilled.
    const Competition &official() const { return m_beforePencil ? *m_beforePencil : m_competition; }
    Contest officialContest() const;

    StageRef stage() const { return m_stage; }
    void showStage(StageRef stage);

    // An edit of the stage on the desk. `label` is for the Undo menu. `record` is for the history, and may
    // name people.
    void submit(const QString &label, const Edit &edit, const QString &record = {});
    // The desk goes to the event that is changed, and does so again on undo and redo.
    void revise(const QString &label, const Revision &revision, const QString &record = {});
    // Asked before a revision that upsets a later stage, unless that is only pencilled. False calls it off.
    void setKnockOnGuard(std::function<bool(const KnockOn &)> guard) { m_guard = std::move(guard); }
    // Of the last revision, undo or redo.
    const KnockOn &knockOn() const { return m_knockOn; }
    QUndoGroup &undoGroup() { return m_undoGroup; }
    // These are no edits, so undo neither takes paper off the wall nor puts a name on a page. The record of a
    // printout is kept with the next save, but does not call for one.
    void notePrinted(EventId only = {});
    void setPublishing(const Publishing &publishing);

    // The files that were read into it, which no export may replace.
    const QStringList &sources() const { return m_sources; }
    void addSource(const QString &path) { m_sources.append(QFileInfo(path).absoluteFilePath()); }

    bool isModified() const { return m_changedOutsideUndo || !m_undo.isClean(); }
    void setModified(bool modified);
    // Changes whenever the official competition does.
    int edition() const { return m_edition; }

    // Until the pencil is put down, edits are only hypothetical. Kept, they become one edit.
    bool isPencilling() const { return m_beforePencil.has_value(); }
    bool hasPencilledEdits() const { return m_pencilUndo.index() > 0; }
    void startPencilling();
    void stopPencilling(bool keep);

    // A moment behind the competition when that is large.
    const Ranked &ranked() const { return m_ranker.ranked(m_stage); }
    const Ranked &ranked(StageRef stage) const { return m_ranker.ranked(stage); }
    bool isRanking() const { return m_ranker.isBusy(); }
    // Both are empty while there is no timetable.
    const DayMatches &day() const { return m_day; }
    const QList<Clash> &clashes() const { return m_clashes; }
    const View &view() const { return m_view; }
    void setView(const View &view);

    // For whatever else needs ranking, such as a preview or a report. `work` must hold copies of all that it
    // uses, since for a large competition it runs on another thread. `done` gets its result, unless `asker`
    // has gone or has asked again.
    template <typename Work, typename Done>
    void compute(QObject *asker, const Work &work, const Done &done) const;
    // The same, on another thread whatever the size.
    template <typename Work, typename Done>
    void computeAside(QObject *asker, const Work &work, const Done &done) const;

signals:
    // The first comes while the old stage is still the document's.
    void leavingStage();
    void stageShown();
    void changed(const podium::Edit &edit); // of the stage on the desk
    void officialChanged();
    void standingsChanged(); // of the stage on the desk
    void headwayChanged();   // of any stage
    void dayChanged();
    void impactChanged();
    void ranOutOfMemory() const;
    void modifiedChanged();
    void pencillingChanged();

private:
    class Command;

    Revision apply(const Revision &revision);
    void moveTo(StageRef stage);
    void rerank(StageRef stage);
    void listDay();
    static void dropWorkFor(QObject *asker);

    Competition m_competition;
    std::optional<Competition> m_beforePencil;
    StageRef m_stage;
    Contest m_contest;
    QUndoStack m_undo;
    QUndoStack m_pencilUndo;
    QUndoGroup m_undoGroup;
    bool m_changedOutsideUndo = false;
    int m_edition = 0;
    QStringList m_sources;
    std::function<bool(const KnockOn &)> m_guard;
    KnockOn m_knockOn;
    DayMatches m_day;
    QList<Clash> m_clashes;

    View m_view;
    Ranker m_ranker;
};

template <typename Work, typename Done>
void Document::compute(QObject *asker, const Work &work, const Done &done) const
{
    if (!isSmall(m_competition)) {
        computeAside(asker, work, done);
        return;
    }
    dropWorkFor(asker);
    done(work());
}

template <typename Work, typename Done>
void Document::computeAside(QObject *asker, const Work &work, const Done &done) const
{
    dropWorkFor(asker);
    using Answer = Result<std::invoke_result_t<Work>>;
    auto *watcher = new QFutureWatcher<Answer>(asker);
    connect(watcher, &QFutureWatcherBase::finished, asker, [this, watcher, done] {
        if (const Answer answer = watcher->result())
            done(*answer);
        else
            emit ranOutOfMemory();
    });
    watcher->setFuture(
        QtConcurrent::run([work] { return unlessOutOfMemory([&] { return Answer(work()); }); }));
}

} // namespace podium
