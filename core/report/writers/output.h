#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QIODevice>

#include <functional>

namespace podium {

// A table that may be long. The functions are called from several threads, and for the rows in any order.
struct LongTable
{
    qsizetype rows = 0;
    qsizetype rowBytes = 0;                     // roughly
    std::function<int(qsizetype row)> storedAt; // as in a Section, and may be empty
    // `stored` is what storedAt gives, or -1.
    std::function<void(QByteArray &text, qsizetype row, int stored)> append;
};

// Collects text and hands it to a device in large pieces, remembering the first failure.
class Output
{
public:
    explicit Output(QIODevice &device, Progress *progress = nullptr)
        : m_device(device)
        , m_progress(progress)
    {
    }

    QByteArray &bytes() { return m_bytes; }
    Output &operator<<(const char *text)
    {
        m_bytes += text;
        return *this;
    }
    Output &operator<<(const QString &text)
    {
        m_bytes += text.toUtf8();
        return *this;
    }

    // Call after each row. False once there is no point in going on.
    bool rowDone(qsizetype row, qsizetype rows)
    {
        constexpr qsizetype piece = 1 << 18;
        return m_bytes.size() < piece || flush(row, rows);
    }
    void writeRows(const LongTable &table);

    Result<void> finish();

private:
    bool flush(qsizetype row, qsizetype rows);

    QIODevice &m_device;
    Progress *m_progress;
    QByteArray m_bytes;
    Result<void> m_written;
};

} // namespace podium
