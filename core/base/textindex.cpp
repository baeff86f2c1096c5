#include "core/base/textindex.h"

#include <bit>

namespace podium {

int TextIndex::insert(size_t at, QByteArrayView text, quint32 hash)
{
    m_buckets[at] = {hash, m_size};
    m_texts.append(m_size++, text);
    // Each collision is a branch that the processor guesses wrong, so a small index is kept nearly empty.
    constexpr int smallIndex = 4'096;
    if (const size_t wanted = m_size * (m_size < smallIndex ? 8 : 2); wanted > m_buckets.size())
        grow(2 * wanted);
    return m_size - 1;
}

void TextIndex::grow(size_t buckets)
{
    const size_t size = std::bit_ceil(buckets);
    std::vector<Bucket> larger(size);
    for (const Bucket &bucket : m_buckets) {
        if (bucket.number < 0)
            continue;
        size_t at = bucket.hash & (size - 1);
        while (larger[at].number >= 0)
            at = (at + 1) & (size - 1);
        larger[at] = bucket;
    }
    m_buckets = std::move(larger);
}

} // namespace podium
