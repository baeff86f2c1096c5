#include "core/base/parallel.h"
#include "core/base/result.h"
#include "tests/support/suite.h"

#include <QThreadPool>

#include <atomic>

using namespace podium;

class TestParallel : public QObject
{
    Q_OBJECT

private slots:
    void chunksCoverEachItemOnce();
    void jobsNestDeeperThanThereAreThreads();
    void runningOutOfMemoryOnAnyThreadIsAFailure();
};

void TestParallel::chunksCoverEachItemOnce()
{
    QThreadPool::globalInstance()->setMaxThreadCount(3);
    for (const int items : {0, 2, 100}) {
        std::vector<int> visits(items);
        inChunks(items, 10 * rowsWorthAThread, [&](qsizetype first, qsizetype end) {
            for (qsizetype at = first; at < end; ++at)
                ++visits[at];
        });
        QVERIFY(visits == std::vector(items, 1));
    }
}

void TestParallel::jobsNestDeeperThanThereAreThreads()
{
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    std::atomic<int> done = 0;
    inParallel(4, [&](int) { inParallel(4, [&](int) { ++done; }); });
    QCOMPARE(done.load(), 16);
}

void TestParallel::runningOutOfMemoryOnAnyThreadIsAFailure()
{
    for (const int unlucky : {0, 2}) {
        std::atomic<int> done = 0;
        const auto ran = unlessOutOfMemory([&] {
            inParallel(3, [&](int job) { done += job == unlucky ? throw std::bad_alloc() : 1; });
            return Result<void>();
        });
        QVERIFY(!ran && ran.error().message.contains("not enough memory"));
        QCOMPARE(done.load(), 2);
    }
}

PODIUM_TEST(TestParallel)
#include "tst_parallel.moc"
