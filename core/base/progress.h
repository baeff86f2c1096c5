#pragma once

#include <atomic>

namespace podium {

// Shared between a long job and whoever waits for it on another thread.
class Progress
{
public:
    // Returns false once the job should give up.
    bool report(long long done, long long total)
    {
        m_percent = total > 0 ? static_cast<int>(done * 100 / total) : 0;
        return !m_cancelled;
    }
    int percent() const { return m_percent; }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }

private:
    std::atomic<int> m_percent = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace podium
