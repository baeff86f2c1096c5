#include "core/base/textindex.h"

#include <QHashFunctions>

namespace podium {
namespace {

quint32 hashOf(QByteArrayView text)
{
    return static_cast<quint32>(qHash(text));
}

} // namespace

TextIndex::Found TextIndex::add(QByteArrayView text)
{
    const quint32 hash = hashOf(text);
    Bucket &bucket = m_buckets[bucketFor(text, hash)];
    if (bucket.number >= 0)
        return {bucket.number, false};
    bucket = {hash, m_size};
    m_texts.append(m_size++, text);
    if (static_cast<size_t>(m_size) * 2 > m_buckets.size())
        grow();
    return {m_size - 1, true};
}

int TextIndex::find(QByteArrayView text) const
{
    return m_buckets[bucketFor(text, hashOf(text))].number;
}

size_t TextIndex::bucketFor(QByteArrayView text, quint32 hash) const
{
    const size_t mask = m_buckets.size() - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        const Bucket &bucket = m_buckets[at];
        if (bucket.number < 0 || (bucket.hash == hash && m_texts.utf8(bucket.number) == text))
            return at;
    }
}

void TextIndex::grow()
{
    std::vector<Bucket> larger(m_buckets.size() * 4);
    const size_t mask = larger.size() - 1;
    for (const Bucket &bucket : m_buckets) {
        if (bucket.number < 0)
            continue;
        size_t at = bucket.hash & mask;
        while (larger[at].number >= 0)
            at = (at + 1) & mask;
        larger[at] = bucket;
    }
    m_buckets = std::move(larger);
}

} // namespace podium
