#include "core/base/parallel.h"

#include <QFutureSynchronizer>
#include <QtConcurrent/QtConcurrentRun>

#include <exception>
#include <thread>

namespace podium {

int threadsFor(qsizetype rows)
{
    if (rows < rowsWorthAThread)
        return 1;
    const qsizetype cores = QThreadPool::globalInstance()->maxThreadCount();
    return static_cast<int>(std::min(cores, 1 + (rows / rowsWorthAThread)));
}

void inParallel(int count, const std::function<void(int)> &work)
{
    // Running out of memory on another thread is passed on from this one, once all have stopped.
    std::vector<std::exception_ptr> faults(count);
    const auto job = [&](int number) {
        try {
            work(number);
        } catch (const std::bad_alloc &) {
            faults[number] = std::current_exception();
        }
    };
    {
#ifdef __SANITIZE_THREAD__
        // The sanitizer cannot see how an uninstrumented Qt hands a job over, and would call that a race.
        std::vector<std::jthread> others;
        for (int number = 1; number < count; ++number)
            others.emplace_back(job, number);
#else
        // Unlike a blockingMap, waiting for a run does its work if no thread is free, so nesting cannot
        // deadlock.
        QFutureSynchronizer<void> others;
        for (int number = 1; number < count; ++number)
            others.addFuture(QtConcurrent::run(job, number));
#endif
        job(0);
    }
    for (const std::exception_ptr &fault : faults) {
        if (fault)
            std::rethrow_exception(fault);
    }
}

} // namespace podium
