
#include "core/base/parallel.h"
#include "core/ranking/scoresource.h"
#include "core/ranking/sheetstatistics.h"
#include "core/ranking/subjectstatistics.h"

#include <QVarLengthArray>

#include <cmath>
#include <mutex>

namespace podium {
namespace {

// One column's share of a score: slope × (mark − pivot) + offset, or missing + offset for a cell without a
// mark.
template <typename Number>
struct Summand
{
    const Mark *marks = nullptr;
    qint64 pivot = 0;
    Number slope{};
    Number missing{};
    Number offset{};
};

// The terms as whole numbers: score = (sumOf(terms) + offset) × unit / denominator.
struct WholeTerms
{
    std::vector<Summand<BigInt>> terms;
    BigInt offset;
    BigFraction unit = 1;
    BigInt denominator = 1;
};

// The score less the offsets, which are the same for everyone.
template <typename Number>
Number sumOf(const std::vector<Summand<Number>> &terms, int row)
{
    Number sum{};
    for (const Summand<Number> &term : terms) {
        const Mark mark = term.marks[row];
        if (mark.isPlain())
            sum += term.slope * static_cast<Number>(mark.number().millionths() - term.pivot);
        else
            sum += term.missing;
    }
    return sum;
}

template <typename To, typename From, typename Convert>
std::vector<Summand<To>> converted(const std::vector<Summand<From>> &terms, Convert convert)
{
    std::vector<Summand<To>> made;
    made.reserve(terms.size());
    for (const Summand<From> &term : terms)
        made.push_back(
            {term.marks, term.pivot, convert(term.slope), convert(term.missing), convert(term.offset)});
    return made;
}

// Gives up when the common denominator passes `mostBits`; it grows with every column's deviation.
std::optional<WholeTerms> wholeTermsOf(const std::vector<Summand<BigFraction>> &terms, unsigned mostBits)
{
    WholeTerms whole;
    if (!terms.empty())
        whole.unit = abs(terms.front().slope);
    const auto relative =
        converted<BigFraction>(terms, [&](const BigFraction &part) { return part / whole.unit; });
    for (const auto &term : relative) {
        for (const BigFraction *part : {&term.slope, &term.missing, &term.offset}) {
            const BigInt divisor = denominator(*part);
            whole.denominator *= divisor / gcd(whole.denominator % divisor, divisor);
        }
        if (msb(whole.denominator) > mostBits)
            return std::nullopt;
    }
    whole.terms = converted<BigInt>(relative, [&](const BigFraction &part) {
        return numerator(part) * (whole.denominator / denominator(part));
    });
    for (const auto &term : whole.terms)
        whole.offset += term.offset;
    return whole;
}

double toDouble(const BigFraction &fraction)
{
    return fraction.convert_to<double>();
}

BigFraction slopeOf(const SubjectStatistics &statistics, Decimal weight, bool normalised)
{
    const BigFraction factor(BigInt(weight.millionths()), BigInt(Decimal::scale));
    if (!normalised)
        return factor / Decimal::scale;
    return statistics.deviation == 0 ? BigFraction() : factor / statistics.deviation;
}

constexpr int keyBits = 61;

class SumScore final : public ScoreSource
{
public:
    SumScore(const MarkContest &contest, SheetStatistics statistics, const Criterion &criterion);

    Exact exact(int row) const override;
    bool isShownNegated() const override { return m_shownNegated; }
    Split splitter(Cut cut, const QList<int> &rows) const override;
    double approximate(int row) const override;
    Figure figure(int row) const override;
    bool isNeverNegative() const override;
    Working working(int row, qsizetype panel) const override;

private:
    void chooseKeys(const std::vector<qint64> &reaches);
    const WholeTerms &whole() const;

    template <typename RowAt>
    void fillKeys(std::span<qint64> keys, RowAt rowAt) const;
    void settle(Block run, Cut cut, const QList<int> &rows) const;

    QList<Subject> m_subjects; // keeps the marks alive that the terms point to
    SheetStatistics m_statistics;
    QList<Decimal> m_weights; // negative where lower is better; 0 for a column that plays no part
    bool m_normalised;
    bool m_shownNegated = false;

    std::vector<Summand<BigFraction>> m_exact;
    std::vector<Summand<double>> m_rounded;
    double m_roundedOffset = 0;
    // Sums of marks, and scores whose columns share a deviation, fit in 64 bits and need no second look.
    std::optional<std::vector<Summand<qint64>>> m_small;
    OptionalDecimal m_smallOffset; // set when those 64 bits count millionths
    double m_keyScale = 1;
    qint64 m_tolerance = 0;

    mutable std::once_flag m_wholeMade;
    mutable WholeTerms m_wholeTerms;
};

SumScore::SumScore(const MarkContest &contest, SheetStatistics statistics, const Criterion &criterion)
    : m_subjects(contest.subjects())
    , m_statistics(std::move(statistics))
    , m_normalised(criterion.measure == Measure::Normalised)
{
    const bool weighted = m_normalised || criterion.measure == Measure::WeightedTotal;
    const int onlyColumn = criterion.measure == Measure::Column ? contest.subjectNamed(criterion.column) : -1;
    std::vector<qint64> reaches;
    bool hasHigher = false;
    bool hasLower = false;
    for (int column = 0; column < m_subjects.size(); ++column) {
        const Subject &subject = m_subjects.at(column);
        const bool playsPart = criterion.measure == Measure::Column
                                   ? column == onlyColumn
                                   : subject.heading.use != SubjectUse::Aside;
        const Decimal weight =
            weighted && playsPart ? contest.rules().weightOf(column) : Decimal::whole(playsPart ? 1 : 0);
        m_weights.append(subject.heading.lowerIsBetter ? -weight : weight);

        const SubjectStatistics &known = m_statistics.of(column);
        const BigFraction slope = slopeOf(known, m_weights.last(), m_normalised);
        if (slope == 0)
            continue;
        const BigFraction centre = m_normalised ? known.mean : BigFraction();
        const BigFraction missing = known.hasMissing ? slope * (known.missing - known.pivot) : BigFraction();
        m_exact.push_back(
            {subject.marks.constData(), known.pivot, slope, missing, slope * (known.pivot - centre)});
        if (subject.heading.use != SubjectUse::Bonus || column == onlyColumn)
            (slope < 0 ? hasLower : hasHigher) = true;
        reaches.push_back(std::max(known.highest - known.pivot, known.pivot - known.lowest));
    }
    m_shownNegated = !m_normalised && hasLower && !hasHigher;
    m_rounded = converted<double>(m_exact, toDouble);
    for (const auto &term : m_rounded)
        m_roundedOffset += term.offset;
    chooseKeys(reaches);
}

// The error bound. With u = 2^-53 and m terms: mark − pivot is below 2^53, so it is exact as a double; a
// slope or a missing term is converted to within 2u of itself; a product adds u; and adding m terms adds at
// most (m − 1)u of the sum of their sizes, which is at most `largest`. So a computed sum is within (m + 2)u ×
// largest of the true one, to first order. Scaling by a power of two is exact and truncating adds less
// than 1. Two keys further apart than twice all that are therefore in their true order; the tolerance doubles
// it again, which covers the higher-order terms and the rounding of `largest` itself.
void SumScore::chooseKeys(const std::vector<qint64> &reaches)
{
    if (const auto few = wholeTermsOf(m_exact, keyBits)) {
        BigInt largest;
        for (size_t at = 0; at < reaches.size(); ++at)
            largest += (abs(few->terms[at].slope) * (reaches[at] + 1)) + abs(few->terms[at].missing)
                       + abs(few->terms[at].offset);
        if (largest < (qint64(1) << keyBits)) {
            m_small =
                converted<qint64>(few->terms, [](const BigInt &part) { return part.convert_to<qint64>(); });
            if (!m_normalised && few->unit * Decimal::scale == few->denominator)
                m_smallOffset = Decimal::fromMillionths(few->offset.convert_to<qint64>());
            return;
        }
    }
    double largest = 0;
    for (size_t at = 0; at < reaches.size(); ++at)
        largest += std::max(std::abs(m_rounded[at].slope) * static_cast<double>(reaches[at] + 1),
                            std::abs(m_rounded[at].missing));
    m_keyScale = std::ldexp(1.0, keyBits - 1 - std::ilogb(largest));
    const double error = static_cast<double>(reaches.size() + 2) * std::ldexp(largest * m_keyScale, -53);
    m_tolerance = static_cast<qint64>(4 * (error + 1));
}

const WholeTerms &SumScore::whole() const
{
    std::call_once(m_wholeMade, [this] {
        m_wholeTerms = wholeTermsOf(m_exact, std::numeric_limits<unsigned>::max()).value_or(WholeTerms());
    });
    return m_wholeTerms;
}

ScoreSource::Exact SumScore::exact(int row) const
{
    const WholeTerms &all = whole();
    return {(sumOf(all.terms, row) + all.offset) * numerator(all.unit),
            all.denominator * denominator(all.unit)};
}

template <typename RowAt>
void SumScore::fillKeys(std::span<qint64> keys, RowAt rowAt) const
{
    inChunks(std::ssize(keys), [&](qsizetype first, qsizetype end) {
        for (qsizetype at = first; at < end; ++at)
            keys[at] = m_small ? sumOf(*m_small, rowAt(at))
                               : static_cast<qint64>(sumOf(m_rounded, rowAt(at)) * m_keyScale);
    });
}

// Orders a run whose keys are too close to trust.
void SumScore::settle(Block run, Cut cut, const QList<int> &rows) const
{
    std::ranges::sort(run.members);
    const int first = rows[run.members.front()];
    const auto hasSameMarks = [&](int member) {
        return std::ranges::all_of(
            m_rounded, [&](const auto &term) { return term.marks[rows[member]] == term.marks[first]; });
    };
    if (std::ranges::all_of(run.members, hasSameMarks))
        return;
    const std::vector<int> members(run.members.begin(), run.members.end());
    std::vector<BigInt> sums;
    sums.reserve(members.size());
    for (size_t at = 0; at < members.size(); ++at) {
        sums.push_back(sumOf(whole().terms, rows[members[at]]));
        run.members[at] = static_cast<int>(at);
    }
    splitBy(run, cut, [&](int one, int other) { return sums[one].compare(sums[other]); });
    for (int &member : run.members)
        member = members[member];
}

Split SumScore::splitter(Cut cut, const QList<int> &rows) const
{
    // The members of a tie lie all over the sheet. Once there have been many, it is quicker to go down the
    // whole sheet once than to fetch each one's marks.
    struct Cache
    {
        qsizetype fetched = 0;
        std::vector<qint64> keyOfMember;
    };
    return [this, cut, rows, cache = std::make_shared<Cache>()](Block block) {
        if (cache->keyOfMember.empty() && cache->fetched > rows.size() / 16) {
            cache->keyOfMember.resize(rows.size());
            fillKeys(cache->keyOfMember, [&](qsizetype member) { return rows[member]; });
        }
        cache->fetched += std::ssize(block.members);
        QVarLengthArray<qint64> room(std::ssize(block.members));
        const std::span keys(room.data(), block.size());
        if (cache->keyOfMember.empty())
            fillKeys(keys, [&](qsizetype at) { return rows[block.members[at]]; });
        else
            std::ranges::transform(block.members, keys.begin(),
                                   [&](int member) { return cache->keyOfMember[member]; });
        sortByKey(block.members, keys);
        for (size_t at = 1; at < keys.size(); ++at) {
            if (keys[at - 1] - keys[at] > m_tolerance)
                block.cuts[at] = cut;
        }
        if (!m_small)
            forEachTie(block, [&](Block run) { settle(run, cut, rows); });
    };
}

double SumScore::approximate(int row) const
{
    const double score = sumOf(m_rounded, row) + m_roundedOffset;
    return m_shownNegated ? -score : score;
}

Figure SumScore::figure(int row) const
{
    if (!m_small || !m_smallOffset)
        return approximate(row);
    const Decimal sum = Decimal::fromMillionths(sumOf(*m_small, row)) + *m_smallOffset;
    return m_shownNegated ? -sum : sum;
}

bool SumScore::isNeverNegative() const
{
    for (qsizetype column = 0; column < m_weights.size(); ++column) {
        if (m_weights[column] < Decimal() || m_statistics.of(column).lowest < 0)
            return false;
    }
    return !m_normalised;
}

Working SumScore::working(int row, qsizetype panel) const
{
    const SubjectStatistics &known = m_statistics.of(panel);
    const Mark mark = m_subjects[panel].marks[row];
    const Decimal weight = m_shownNegated ? -m_weights[panel] : m_weights[panel];
    const BigFraction counted = mark.isNumber() ? BigFraction(mark.number().millionths()) : known.missing;
    const BigFraction centre = m_normalised ? known.mean : BigFraction();
    return {.counted = toDouble(counted / Decimal::scale),
            .mean = toDouble(known.mean / Decimal::scale),
            .deviation = toDouble(known.deviation / Decimal::scale),
            .weight = weight,
            .contribution = toDouble(slopeOf(known, weight, m_normalised) * (counted - centre))};
}

} // namespace

MarkScore sumScore(const MarkContest &plain, const SheetStatistics &statistics, const Criterion &criterion)
{
    return MarkScore(std::make_shared<const SumScore>(plain, statistics, criterion));
}

} // namespace podium
