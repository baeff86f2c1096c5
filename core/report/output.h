#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QIODevice>

#include <functional>
#include <span>

namespace podium {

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
    // Appends the text of one row. It is called from two threads, and for the rows in any order.
    using RowWriter = std::function<void(QByteArray &text, qsizetype row)>;
    // For a table that may be long. `storedAt` is as in a Section, and may be empty.
    void writeRows(qsizetype rows, qsizetype columns, const std::function<int(qsizetype)> &storedAt,
                   const RowWriter &writeRow);

    Result<void> finish();

private:
    bool flush(qsizetype row, qsizetype rows);

    QIODevice &m_device;
    Progress *m_progress;
    QByteArray m_bytes;
    Result<void> m_written;
};

} // namespace podium
