#include "core/report/output.h"

#include "core/base/files.h"
#include "core/base/tr.h"

namespace podium {

bool Output::flush(qsizetype row, qsizetype rows)
{
    if (m_written)
        m_written = writeAll(m_device, m_bytes);
    m_bytes.resize(0);
    if (m_written && m_progress != nullptr && !m_progress->report(row, rows))
        m_written = failure(Tr::tr("cancelled"));
    return m_written.has_value();
}

Result<void> Output::finish()
{
    flush(1, 1);
    return m_written;
}

} // namespace podium
