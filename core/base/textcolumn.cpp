#include "core/base/textcolumn.h"

namespace podium {

void TextColumn::append(qsizetype row, QByteArrayView text)
{
    Q_ASSERT(row >= m_ends.size());
    if (text.isEmpty())
        return;
    while (m_ends.size() < row)
        m_ends.append(static_cast<quint32>(m_bytes.size()));
    m_bytes.append(text);
    m_ends.append(static_cast<quint32>(m_bytes.size()));
}

} // namespace podium
