#pragma once

#include <QtGlobal>

#include <functional>
#include <future>

// Work for a second core. Small jobs take the same path, but stay on the calling thread.
namespace podium {

// Below about this many rows, waking a thread costs more than it saves.
constexpr qsizetype rowsWorthAThread = 16'384;

void runOnAnotherThread(const std::function<void()> &job);

enum class Runs : quint8 { AtOnce, Beside };

constexpr Runs runsFor(qsizetype rows)
{
    return rows < rowsWorthAThread ? Runs::AtOnce : Runs::Beside;
}

// Wait for the result before anything goes that the work refers to.
template <typename Work>
auto startJob(Runs runs, Work work)
{
    const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    auto result = task->get_future();
    if (runs == Runs::AtOnce)
        (*task)();
    else
        runOnAnotherThread([task] { (*task)(); });
    return result;
}

// Calls `work(first, end)` for each half of `count` items, which together have so many rows to go through.
template <typename Work>
void inHalves(qsizetype count, qsizetype rows, const Work &work)
{
    if (runsFor(rows) == Runs::AtOnce) {
        work(qsizetype(0), count);
        return;
    }
    auto second = startJob(Runs::Beside, [&] { work(count / 2, count); });
    work(qsizetype(0), count / 2);
    second.get();
}

template <typename Work>
void inHalves(qsizetype rows, const Work &work)
{
    inHalves(rows, rows, work);
}

} // namespace podium
