#pragma once

#include "core/base/textcolumn.h"

#include <QHashFunctions>

#include <vector>

namespace podium {

// Numbers distinct texts 0, 1, 2… in order of arrival. Unlike a QHash, it makes no allocation for each.
class TextIndex
{
public:
    struct Found
    {
        int number;
        bool isNew;
    };

    Found add(QByteArrayView text)
    {
        const quint32 hash = hashOf(text);
        const size_t at = slotFor(text, hash);
        return m_slots[at].number >= 0 ? Found{m_slots[at].number, false} : Found{put(at, text, hash), true};
    }
    // -1 if the text was never added.
    int find(QByteArrayView text) const { return m_slots[slotFor(text, hashOf(text))].number; }
    int size() const { return m_size; }

private:
    struct Slot
    {
        quint32 hash = 0;
        int number = -1;
    };

    quint32 hashOf(QByteArrayView text) const
    {
        return static_cast<quint32>(qHashBits(text.data(), text.size(), m_seed));
    }
    // Where the text is, or else the free slot where it would go.
    size_t slotFor(QByteArrayView text, quint32 hash) const
    {
        const size_t last = m_slots.size() - 1;
        size_t at = hash & last;
        while (m_slots[at].number >= 0
               && (m_slots[at].hash != hash || m_texts.utf8(m_slots[at].number) != text))
            at = (at + 1) & last;
        return at;
    }
    int put(size_t at, QByteArrayView text, quint32 hash);

    std::vector<Slot> m_slots = std::vector<Slot>(8); // a power of two, and at most half full
    TextColumn m_texts;
    int m_size = 0;
    size_t m_seed = QHashSeed::globalSeed();
};

// Whether two of these hashes may be the same. It is far quicker than indexing their texts.
bool hasRepeat(const std::vector<quint64> &hashes);

} // namespace podium
