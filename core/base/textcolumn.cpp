#include "core/base/textcolumn.h"

#include <cstring>

namespace podium {

void TextColumn::append(qsizetype row, QByteArrayView text)
{
    Q_ASSERT(row >= m_ends.size());
    if (text.isEmpty())
        return;
    const qsizetype used = bytes().size();
    if (m_ends.size() < row)
        m_ends.insert(m_ends.size(), row - m_ends.size(), static_cast<quint32>(used));
    if (used + text.size() > m_bytes.size())
        m_bytes.resize((used + text.size()) * 3 / 2);
    std::memcpy(m_bytes.data() + used, text.data(), text.size());
    m_ends.append(static_cast<quint32>(used + text.size()));
}

} // namespace podium
