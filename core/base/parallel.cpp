#include "core/base/parallel.h"

#include <QThreadPool>

#include <thread>

namespace podium {

void runOnAnotherThread(const std::function<void()> &job)
{
#ifdef __SANITIZE_THREAD__
    // The sanitizer cannot see how an uninstrumented Qt hands a job over, and would call that a race.
    std::thread(job).detach();
#else
    // Threads are kept, since a new one often starts on its parent's core, and a short job is over before it
    // is moved. There are plenty, since one job may wait for another.
    static QThreadPool pool;
    pool.setMaxThreadCount(64);
    pool.start(job);
#endif
}

} // namespace podium
