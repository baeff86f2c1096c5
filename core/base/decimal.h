#pragma once

#include <QByteArray>
#include <QString>

#include <compare>
#include <limits>
#include <optional>

namespace podium {

// An exact number with six decimal places. Every score, mark and weight is one.
class Decimal
{
public:
    static constexpr qint64 scale = 1'000'000;
    static constexpr int places = 6;

    constexpr Decimal() = default;
    static constexpr Decimal whole(qint64 number) { return Decimal(number * scale); }
    static constexpr Decimal fromMillionths(qint64 millionths) { return Decimal(millionths); }

    constexpr qint64 millionths() const { return m_millionths; }
    constexpr bool isWhole() const { return m_millionths % scale == 0; }
    constexpr qint64 wholePart() const { return m_millionths / scale; }
    constexpr bool isWithin(qint64 limit) const { return *this >= whole(-limit) && *this <= whole(limit); }
    // For drawing and for approximate figures only; never for ranking.
    constexpr double toDouble() const { return static_cast<double>(m_millionths) / scale; }

    // The shortest exact spelling, with a point: "7", "-0.25".
    QString toString() const;
    void appendTo(QByteArray &text) const;
    // Writes at most `longestText` characters, and returns their end.
    char *writeTo(char *text) const
    {
        // Most marks and scores. Whether one has two digits cannot be foreseen, so that is not branched on.
        const auto small = static_cast<quint32>(m_millionths) / quint32(scale);
        if (small >= 100 || m_millionths != small * scale)
            return writeAnyTo(text);
        *text = static_cast<char>('0' + (small / 10));
        text += small >= 10 ? 1 : 0;
        *text = static_cast<char>('0' + (small % 10));
        return text + 1;
    }
    static constexpr int longestText = 24;

    constexpr Decimal operator-() const { return Decimal(-m_millionths); }
    constexpr Decimal operator+(Decimal other) const { return Decimal(m_millionths + other.m_millionths); }
    constexpr Decimal operator-(Decimal other) const { return Decimal(m_millionths - other.m_millionths); }
    constexpr Decimal &operator+=(Decimal other) { return *this = *this + other; }
    constexpr auto operator<=>(const Decimal &) const = default;

private:
    char *writeAnyTo(char *text) const;

    constexpr explicit Decimal(qint64 millionths)
        : m_millionths(millionths)
    {
    }

    qint64 m_millionths = 0;
};

// A Decimal or nothing, in half the room of std::optional: there can be millions of them.
class OptionalDecimal
{
public:
    constexpr OptionalDecimal() = default;
    constexpr OptionalDecimal(Decimal number)
        : m_number(number)
    {
    }

    constexpr explicit operator bool() const { return m_number != nothing; }
    constexpr Decimal operator*() const { return m_number; }
    constexpr Decimal valueOr(Decimal fallback) const { return *this ? m_number : fallback; }
    constexpr bool operator==(const OptionalDecimal &) const = default;

private:
    static constexpr Decimal nothing = Decimal::fromMillionths(std::numeric_limits<qint64>::min());

    Decimal m_number = nothing;
};

} // namespace podium
