#pragma once

#include "core/base/textcolumn.h"

#include "core/base/texthash.h"

#include <vector>

namespace podium {

// Numbers distinct texts 0, 1, 2… in order of arrival. Unlike a QHash it allocates nothing for each text,
// which is what importing a million names would otherwise spend its time on.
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
        const size_t at = bucketFor(text, hash);
        const int number = m_buckets[at].number;
        return number >= 0 ? Found{number, false} : Found{insert(at, text, hash), true};
    }
    // -1 if the text was never added.
    int find(QByteArrayView text) const { return m_buckets[bucketFor(text, hashOf(text))].number; }
    int size() const { return m_size; }

private:
    struct Bucket
    {
        quint32 hash = 0;
        int number = -1;
    };

    static quint32 hashOf(QByteArrayView text) { return static_cast<quint32>(textHash(text)); }
    size_t bucketFor(QByteArrayView text, quint32 hash) const
    {
        const size_t mask = m_buckets.size() - 1;
        for (size_t at = hash & mask;; at = (at + 1) & mask) {
            const Bucket &bucket = m_buckets[at];
            if (bucket.number < 0 || (bucket.hash == hash && isSameText(m_texts.utf8(bucket.number), text)))
                return at;
        }
    }
    int insert(size_t at, QByteArrayView text, quint32 hash);
    void grow(size_t buckets);

    std::vector<Bucket> m_buckets = std::vector<Bucket>(64);
    TextColumn m_texts;
    int m_size = 0;
};

} // namespace podium
