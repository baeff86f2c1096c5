#pragma once

#include "core/base/named.h"
#include "core/text/racetime.h"

namespace podium {

// What a cell can say beside a number, or in place of one.
enum class MarkCode : quint8 {
    None,
    Absent,
    Joker,
    // A race committee's, which come with the points to count.
    Redress,
    ScoringPenalty,
    DiscretionaryPenalty,
    ZFlagPenalty,
    // Results that score nothing.
    DidNotStart,
    DidNotCome,
    DidNotFinish,
    Disqualified,
    DisqualifiedInShort,
    NotExcludable,
    Misconduct,
    Retired,
    OverTheLine,
    UFlag,
    BlackFlag,
    MissedTheCourse,
    NoShow,
    ParticipatedOnly,
    NoMark,
    Foul
};
inline constexpr auto markCodeIds = std::to_array<Named<MarkCode>>({{MarkCode::Redress, "RDG"},
                                                                    {MarkCode::ScoringPenalty, "SCP"},
                                                                    {MarkCode::DiscretionaryPenalty, "DPI"},
                                                                    {MarkCode::ZFlagPenalty, "ZFP"},
                                                                    {MarkCode::DidNotStart, "DNS"},
                                                                    {MarkCode::DidNotCome, "DNC"},
                                                                    {MarkCode::DidNotFinish, "DNF"},
                                                                    {MarkCode::Disqualified, "DSQ"},
                                                                    {MarkCode::DisqualifiedInShort, "DQ"},
                                                                    {MarkCode::NotExcludable, "DNE"},
                                                                    {MarkCode::Misconduct, "DGM"},
                                                                    {MarkCode::Retired, "RET"},
                                                                    {MarkCode::OverTheLine, "OCS"},
                                                                    {MarkCode::UFlag, "UFD"},
                                                                    {MarkCode::BlackFlag, "BFD"},
                                                                    {MarkCode::MissedTheCourse, "NSC"},
                                                                    {MarkCode::NoShow, "NS"},
                                                                    {MarkCode::ParticipatedOnly, "PO"},
                                                                    {MarkCode::NoMark, "NM"},
                                                                    {MarkCode::Foul, "X"}});

constexpr bool scoresNothing(MarkCode code)
{
    return code >= MarkCode::DidNotStart;
}

// One cell of a mark sheet: a number, a time, a code, unmarked or absent. Neither of the last two is zero.
// There can be a hundred million, so it takes 64 bits. A plain number is its millionths. All else lies below
// every number: from the lowest bit up, a code, a time's form, and a number if there is one.
class Mark
{
public:
    constexpr Mark() = default;
    constexpr Mark(Decimal number)
        : m_bits(number.millionths())
    {
    }
    // The number must be within limits::mark.
    constexpr Mark(MarkCode code, OptionalDecimal number = {}, TimeForm form = {})
        : m_bits(number && code == MarkCode::None && form == TimeForm()
                     ? (*number).millionths()
                     : unmarkedBits + qint64(code) + (qint64(form.colons) << colonsAt)
                           + (qint64(form.decimals) << decimalsAt) + (qint64(form.isPadded) << paddedAt)
                           + (number ? ((*number).millionths() + bias) << numberAt : 0))
    {
    }
    constexpr Mark(RaceTime time)
        : Mark(MarkCode::None, time.seconds, time.form)
    {
    }
    static constexpr Mark absent() { return {MarkCode::Absent}; }

    constexpr bool isPlain() const { return m_bits >= unmarkedBits / 2; }
    constexpr bool isAbsent() const { return *this == absent(); }
    constexpr bool isUnmarked() const { return m_bits == unmarkedBits; }
    // A joker that is played before its round is waiting for a mark too.
    constexpr bool isBlank() const { return isUnmarked() || *this == Mark(MarkCode::Joker); }
    // "1:02.41 DSQ" has a number, but is none.
    constexpr bool hasNumber() const { return isPlain() || field(numberAt, numberBits) != 0; }
    constexpr bool isNumber() const { return hasNumber() && !scoresNothing(code()); }

    // Below every mark if there is none.
    constexpr Decimal number() const
    {
        return Decimal::fromMillionths(isPlain() ? m_bits : field(numberAt, numberBits) - bias);
    }
    constexpr MarkCode code() const { return static_cast<MarkCode>(field(0, colonsAt)); }
    constexpr TimeForm form() const
    {
        return {static_cast<quint8>(field(colonsAt, 2)), static_cast<quint8>(field(decimalsAt, 3)),
                field(paddedAt, 1) != 0};
    }
    constexpr Mark withCode(MarkCode other) const
    {
        return {other, hasNumber() ? number() : OptionalDecimal(), form()};
    }
    // A plain number's millionths, and less than those for any other mark.
    constexpr qint64 bits() const { return m_bits; }
    constexpr bool operator==(const Mark &) const = default;

private:
    static constexpr qint64 unmarkedBits = std::numeric_limits<qint64>::min();
    static constexpr int colonsAt = 5;
    static constexpr int decimalsAt = 7;
    static constexpr int paddedAt = 10;
    static constexpr int numberAt = 11;
    static constexpr int numberBits = 51;
    static constexpr qint64 bias = qint64(1) << (numberBits - 1);

    constexpr qint64 field(int from, int count) const
    {
        return isPlain() ? 0 : (m_bits >> from) & ((qint64(1) << count) - 1);
    }

    qint64 m_bits = unmarkedBits;
};

} // namespace podium
