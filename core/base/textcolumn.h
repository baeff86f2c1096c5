#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace podium {

// A column of short texts in one UTF-8 buffer. A million names cost two allocations, a copy costs nothing,
// and a column that nobody filled in takes no room: every row past the last text reads as empty.
class TextColumn
{
public:
    QString at(qsizetype row) const { return QString::fromUtf8(utf8(row)); }
    QByteArrayView utf8(qsizetype row) const
    {
        if (row >= m_ends.size())
            return {};
        const quint32 begin = row == 0 ? 0 : m_ends[row - 1];
        return {m_bytes.constData() + begin, static_cast<qsizetype>(m_ends[row] - begin)};
    }
    bool isBlank() const { return m_ends.isEmpty(); }

    // `row` must lie past every text that is set already.
    void append(qsizetype row, QByteArrayView text);

    bool operator==(const TextColumn &other) const
    {
        return m_ends == other.m_ends && bytes() == other.bytes();
    }

private:
    QByteArrayView bytes() const { return {m_bytes.constData(), isBlank() ? 0 : qsizetype(m_ends.last())}; }

    QByteArray m_bytes; // with room to spare at the end
    QList<quint32> m_ends;
};

} // namespace podium
