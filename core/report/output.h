#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QIODevice>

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
    Result<void> finish();

private:
    bool flush(qsizetype row, qsizetype rows);

    QIODevice &m_device;
    Progress *m_progress;
    QByteArray m_bytes;
    Result<void> m_written;
};

} // namespace podium
