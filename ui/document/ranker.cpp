#include "ui/document/ranker.h"

#include "core/base/parallel.h"
#include "core/explain/allchecks.h"
#include "core/ranking/rank.h"

namespace podium {
namespace {

Headway headwayOf(const Standings &official)
{
    Headway headway{.finished = true};
    for (const Table &table : official.tables) {
        const bool isOfStage = table.purpose == Purpose::Classification ? official.bracket != nullptr
                                                                        : table.purpose != Purpose::BestNext;
        if (!table.counts() || !isOfStage)
            continue;
        headway.entered += table.entered;
        headway.missing += table.missing;
        headway.finished = headway.finished && table.finished;
    }
    return headway;
}

Ranked rankedFrom(const Contest &contest, const View &view, Effort effort)
{
    Ranked ranked{contest};
    const auto findStandings = [&] {
        ranked.standings = rank(contest, view, effort);
        ranked.headway = headwayOf(ranked.standings.view.isOfficial() ? ranked.standings : rank(contest));
    };
    const auto findTheRest = [&] {
        ranked.checks = allChecks(contest);
        ranked.lastRound = lastRound(contest);
    };
    const std::array<std::function<void()>, 2> jobs = {findStandings, findTheRest};
    inChunks(std::ssize(jobs), contest.resultCount(), [&](qsizetype first, qsizetype end) {
        for (const auto &job : std::span(jobs).subspan(first, end - first))
            job();
    });
    return ranked;
}

std::optional<Impact> impactBetween(const Standings &before, const Standings &after)
{
    if (before.tables.isEmpty() || before.view != after.view || !before.view.isOfficial())
        return std::nullopt;
    return impactOf(before, after);
}

// Nobody has moved from a table that only stood in.
Standings comparable(const Ranked &ranked)
{
    return ranked.isStandIn ? Standings() : ranked.standings;
}

bool hasProspects(const Standings &standings)
{
    return std::ranges::any_of(standings.tables,
                               [](const Table &table) { return !table.prospects.isEmpty(); });
}

} // namespace

RankedStages firstRanked(const Competition &competition)
{
    RankedStages stages;
    for (const StageRef stage : competition.stages())
        stages.insert(stage, rankedFrom(competition.contest(stage), {}, Effort::Bounds));
    return stages;
}

bool isSmall(const Contest &contest)
{
    return contest.entrants.size() <= 2'000
           && contest.resultCount() <= contest.visit([](const MatchContest &) { return 5'000; },
                                                     [](const KnockoutContest &) { return 5'000; },
                                                     [](const MarkContest &) { return 50'000; });
}

bool isSmall(const Competition &competition)
{
    constexpr qsizetype fewStages = 12;
    const QList<StageRef> stages = competition.stages();
    return stages.size() <= fewStages && std::ranges::all_of(stages, [&](StageRef stage) {
               return isSmall(competition.contest(stage));
           });
}

bool isHuge(const Competition &competition)
{
    return std::ranges::any_of(competition.stages(), [&](StageRef stage) {
        const Contest contest = competition.contest(stage);
        return contest.resultCount() > (contest.is<MarkContest>() ? 4'000'000 : 500'000);
    });
}

Ranker::Ranker(const RankedStages &first)
    : m_results(first)
{
    m_worker.setMaxThreadCount(1);
    for (auto result = first.begin(); result != first.end(); ++result) {
        m_tickets[result.key()] = ++m_lastTicket;
        if (isSmall(result->contest) && hasProspects(result->standings))
            m_waiting.insert(result.key(), {result->contest});
    }
    startWorker();
}

Ranker::~Ranker()
{
    m_worker.waitForDone();
}

void Ranker::rerank(StageRef stage, const Contest &contest, const View &view)
{
    m_tickets[stage] = ++m_lastTicket;
    m_waiting.insert(stage, {contest, view});
    if (isSmall(contest)) {
        Ranked ranked = rankedFrom(contest, view, Effort::Bounds);
        ranked.impact = impactBetween(comparable(m_results.value(stage)), ranked.standings);
        if (!hasProspects(ranked.standings))
            m_waiting.remove(stage);
        m_results.insert(stage, ranked);
        emit standingsChanged(stage);
    } else if (!m_results.contains(stage)) {
        standIn(stage, {contest, view});
    }
    startWorker();
}

void Ranker::standIn(StageRef stage, const Job &job)
{
    m_results.insert(stage, rankedFrom(emptyOfKind(job.contest), job.view, Effort::Bounds))->isStandIn = true;
}

void Ranker::forget(StageRef stage)
{
    m_results.remove(stage);
    m_waiting.remove(stage);
    m_tickets.remove(stage);
}

void Ranker::startWorker()
{
    if (m_waiting.isEmpty() || std::exchange(m_isBusy, true))
        return;
    const StageRef stage = m_waiting.firstKey();
    const Job job = m_waiting.take(stage);
    const int ticket = m_tickets.value(stage);
    const auto work = [this, stage, job, ticket, before = comparable(ranked(stage))] {
        const bool onlySearches = isSmall(job.contest);
        const Ranked made = rankedFrom(job.contest, job.view, Effort::Search);
        QMetaObject::invokeMethod(this, [=, this] {
            if (!isLatest(stage, ticket))
                return;
            // A search only adds to standings that have their impact already. Otherwise it is still to come.
            const std::optional<Impact> impact = onlySearches ? ranked(stage).impact : std::nullopt;
            m_results.insert(stage, made)->impact = impact;
            emit standingsChanged(stage);
        });

        const bool wantsImpact = !onlySearches && ticket == m_lastTicket;
        const auto impact = wantsImpact ? impactBetween(before, made.standings) : std::nullopt;
        QMetaObject::invokeMethod(this, [=, this] {
            m_isBusy = false;
            startWorker();
            if (wantsImpact && isLatest(stage, ticket)) {
                m_results[stage].impact = impact;
                emit impactChanged();
            }
        });
        return Result<void>();
    };
    const auto giveUp = [this, stage, job, ticket] {
        m_isBusy = false;
        if (isLatest(stage, ticket)) {
            standIn(stage, job);
            emit standingsChanged(stage);
            emit ranOutOfMemory();
        }
        startWorker();
    };
    m_worker.start([this, work, giveUp] {
        if (!unlessOutOfMemory(work))
            QMetaObject::invokeMethod(this, giveUp);
    });
}

} // namespace podium
