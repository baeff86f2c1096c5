#pragma once

#include <QByteArrayView>
#include <QtEndian>

#include <span>

// Hashing and comparing short texts, inline: calls to qHash and memcmp would take most of a large import's
// time.
namespace podium {

// Sixteen bytes of a text. With its size, they determine one that is no longer than that.
struct TextDigest
{
    static constexpr qsizetype wholeUpTo = 16;

    quint64 front = 0;
    quint64 back = 0;

    explicit TextDigest(QByteArrayView text)
    {
        const qsizetype size = text.size();
        const auto four = [&](qsizetype at) { return quint64(qFromUnaligned<quint32>(text.data() + at)); };
        if (size >= 4) {
            // The reads overlap as needed, so that one formula serves all these sizes.
            const qsizetype inner = size >= 8 ? 4 : 0;
            front = four(0) | (four(inner) << 32U);
            back = four(size - 4) | (four(size - 4 - inner) << 32U);
        } else {
            for (const char byte : text)
                front = (front << 8U) | static_cast<uchar>(byte);
        }
    }
    bool operator==(const TextDigest &) const = default;
};

inline bool isSameText(QByteArrayView one, QByteArrayView other)
{
    return one.size() == other.size()
           && (one.size() <= TextDigest::wholeUpTo ? TextDigest(one) == TextDigest(other) : one == other);
}

inline quint64 textHash(QByteArrayView text)
{
    auto hash = static_cast<quint64>(text.size());
    const auto mix = [&hash](quint64 bytes) {
        hash = (hash ^ bytes) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32U;
    };
    const TextDigest digest(text);
    mix(0);
    mix(digest.front);
    for (qsizetype at = 8; at + 8 < text.size(); at += 8)
        mix(qFromUnaligned<quint64>(text.data() + at));
    mix(digest.back);
    mix(0);
    return hash;
}

// Whether any hash occurs twice. For a million, this is ten times as quick as keeping them in a table.
bool hasRepeats(std::span<const quint64> hashes);

} // namespace podium
