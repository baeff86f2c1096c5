#pragma once

#include "core/base/progress.h"
#include "core/base/tr.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <functional>
#include <future>

class QWidget;

namespace podium {

struct Waiting
{
    bool canCancel = true;
    bool isLong = false; // so that there is no point in holding back the progress dialog
};

// One job at a time on another thread, while the window goes on taking keys.
class BackgroundJob
{
public:
    using Work = std::function<void(Progress &)>;

    BackgroundJob();
    // Waits for the work, and does not call `done`.
    ~BackgroundJob() { abandon(); }
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    // `done` is called on the window's thread, and may start the next job.
    void start(const Work &work, const std::function<void(bool wasCancelled)> &done = {});
    bool isRunning() const { return m_progress != nullptr; }
    // Both return when no job is left. The first makes keys wait their turn, so it is for jobs that are
    // short. The second shows a progress dialog after a moment.
    void finish();
    void finishBehindDialog(QWidget *parent, const QString &label, Waiting waiting);
    // Waits no longer than this, and says whether the job has ended.
    bool finishWithin(int milliseconds);
    // Asks the work to give up. `done` is still called.
    void cancel();
    void abandon();

private:
    void end();

    QThreadPool m_thread; // of its own, so that the job has every core for its chunks
    QFutureWatcher<void> m_watcher;
    std::unique_ptr<Progress> m_progress;
    std::function<void(bool)> m_done;
};

// Runs a job that a command cannot go on without. Returns false if it was cancelled, or ran out of memory and
// said so.
bool runInBackground(QWidget *parent, const QString &label, const BackgroundJob::Work &work,
                     Waiting waiting = {});

// The same for a calculation that cannot stop half way. If it is cancelled it is left to end by itself, so it
// must hold copies of all that it uses.
template <typename Work, typename Answer = std::invoke_result_t<Work>>
std::optional<Answer> calculateInBackground(QWidget *parent, const QString &label, Work work,
                                            Waiting waiting = {})
{
    const auto task = std::make_shared<std::packaged_task<Answer()>>(std::move(work));
    std::future<Answer> future = task->get_future();
    QThreadPool::globalInstance()->start([task] { (*task)(); });
    std::optional<Answer> answer;
    const auto await = [&](Progress &progress) {
        while (future.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (progress.isCancelled())
                return;
        }
        answer = future.get();
    };
    return runInBackground(parent, label, await, waiting) ? answer : std::nullopt;
}

template <typename Work>
auto rankInBackground(QWidget *parent, Work work, Waiting waiting = {})
{
    return calculateInBackground(parent, Tr::tr("Ranking…"), std::move(work), waiting);
}

} // namespace podium
