#pragma once

#include "core/base/textcolumn.h"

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

    Found add(QByteArrayView text);
    // -1 if the text was never added.
    int find(QByteArrayView text) const;
    int size() const { return m_size; }

private:
    struct Bucket
    {
        quint32 hash = 0;
        int number = -1;
    };

    size_t bucketFor(QByteArrayView text, quint32 hash) const;
    void grow();

    std::vector<Bucket> m_buckets = std::vector<Bucket>(64);
    TextColumn m_texts;
    int m_size = 0;
};

} // namespace podium
