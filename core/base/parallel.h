#pragma once

#include <QtGlobal>

#include <functional>

// Sharing work among the cores. Small jobs take the same path, but stay on the calling thread.
namespace podium {

// Below about this many rows, waking a thread costs more than it saves.
constexpr qsizetype rowsWorthAThread = 16'384;

// How many threads so many rows are worth: at least one, and at most one for each core.
int threadsFor(qsizetype rows);

// Calls `work` with each number from 0 to `count` - 1, and waits for them all. It may call this itself.
void inParallel(int count, const std::function<void(int)> &work);

// Calls `work(first, end)` for each chunk of `count` items, which together have so many rows to go through.
template <typename Work>
void inChunks(qsizetype count, qsizetype rows, const Work &work)
{
    if (const int chunks = threadsFor(rows); chunks > 1)
        inParallel(chunks, [&](int chunk) { work(count * chunk / chunks, count * (chunk + 1) / chunks); });
    else
        work(qsizetype(0), count);
}

template <typename Work>
void inChunks(qsizetype rows, const Work &work)
{
    inChunks(rows, rows, work);
}

} // namespace podium
