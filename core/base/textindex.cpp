#include "core/base/textindex.h"

#include <bit>
#include <utility>

namespace podium {

int TextIndex::put(size_t at, QByteArrayView text, quint32 hash)
{
    m_slots[at] = {hash, m_size};
    m_texts.append(m_size++, text);
    if (std::cmp_greater(m_size, m_slots.size() / 2)) {
        for (const Slot slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
            if (slot.number >= 0)
                m_slots[slotFor(m_texts.utf8(slot.number), slot.hash)] = slot;
        }
    }
    return m_size - 1;
}

bool hasRepeat(const std::vector<quint64> &hashes)
{
    std::vector<quint64> seen(std::bit_ceil((hashes.size() * 3 / 2) + 1));
    const size_t last = seen.size() - 1;
    for (const quint64 hash : hashes) {
        const quint64 kept = std::max<quint64>(hash, 1); // 0 is a free slot
        size_t at = hash & last;
        while (seen[at] != 0 && seen[at] != kept)
            at = (at + 1) & last;
        if (std::exchange(seen[at], kept) != 0)
            return true;
    }
    return false;
}

} // namespace podium
