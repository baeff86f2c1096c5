#pragma once

#include "core/competition/competition.h"
#include "core/explain/impact.h"

#include <QMap>
#include <QObject>
#include <QThreadPool>

namespace podium {

// How far a stage has got.
struct Headway
{
    qint64 entered = 0;
    qint64 missing = 0;
    bool finished = false;
};

// Standings together with the very contest that they were made from.
struct Ranked
{
    Contest contest;
    Standings standings;
    QList<Check> checks;
    Headway headway;
    int lastRound = 0;
    std::optional<Impact> impact; // of the edits since the standings before
    bool isStandIn = false;       // an empty table, until a large contest has been ranked
};

using RankedStages = QMap<StageRef, Ranked>;

RankedStages firstRanked(const Competition &competition);

// Whether ranking takes too little time to be worth another thread.
bool isSmall(const Contest &contest);
bool isSmall(const Competition &competition);
// Whether ranking or saving takes long enough to be seen.
bool isHuge(const Competition &competition);

// Keeps a result for each stage of a document. A small contest is ranked at once, and only the search for who
// can still finish where is left to a worker. A large one is ranked there altogether.
class Ranker : public QObject
{
    Q_OBJECT

public:
    explicit Ranker(const RankedStages &first);
    ~Ranker() override;
    Q_DISABLE_COPY_MOVE(Ranker)

    const Ranked &ranked(StageRef stage) const { return *m_results.constFind(stage); }
    bool isBusy() const { return m_isBusy; }
    void rerank(StageRef stage, const Contest &contest, const View &view);
    void forget(StageRef stage);

signals:
    void standingsChanged(podium::StageRef stage);
    // For a large contest the impact follows the standings, which do not wait for it.
    void impactChanged();
    // An empty table stands in, until the next change has been ranked.
    void ranOutOfMemory();

private:
    struct Job
    {
        Contest contest;
        View view;
    };

    void startWorker();
    void standIn(StageRef stage, const Job &job);
    // False once the stage has been changed again, or has gone.
    bool isLatest(StageRef stage, int ticket) const { return m_tickets.value(stage) == ticket; }

    RankedStages m_results;
    QMap<StageRef, Job> m_waiting;
    QMap<StageRef, int> m_tickets;
    std::atomic<int> m_lastTicket = 0;
    bool m_isBusy = false;
    QThreadPool m_worker;
};

} // namespace podium
