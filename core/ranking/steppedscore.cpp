#include "core/ranking/scoresource.h"
#include "core/ranking/steppedsheet.h"
#include "core/text/names.h"

namespace podium {
namespace {

class SteppedScore final : public ScoreSource
{
public:
    SteppedScore(std::shared_ptr<const SteppedSheet> sheet, const Criterion &criterion);

    Exact exact(int row) const override { return {numerator(sumOfRow(row)), denominator(sumOfRow(row))}; }
    bool isShownNegated() const override { return m_isShownNegated; }
    Split splitter(Cut cut, const QList<int> &rows) const override;
    double approximate(int row) const override { return shown(sumOfRow(row)).convert_to<double>(); }
    Figure figure(int row) const override
    {
        return m_isExact ? figureOf(shown(sumOfRow(row))) : approximate(row);
    }
    bool isNeverNegative() const override;
    Working working(int row, qsizetype panel) const override;

private:
    const BigFraction &sumOfRow(int row) const { return m_sums[m_sheet->memberOf(row)]; }
    BigFraction shown(const BigFraction &sum) const { return m_isShownNegated ? -sum : sum; }
    bool counts(const SteppedSubject &subject, int member) const;
    BigFraction contribution(size_t panel, int member) const;

    std::shared_ptr<const SteppedSheet> m_sheet;
    Measure m_measure;
    std::vector<Decimal> m_weights; // 0 for a subject that plays no part
    std::vector<Spread> m_spreads;  // if it is normalised
    std::vector<int> m_divisors;    // for each member, if it is a mean
    std::vector<BigFraction> m_sums;
    bool m_isShownNegated = false;
    bool m_isExact = false;
};

Decimal weightIn(const Criterion &criterion, const SteppedSubject &subject)
{
    const SubjectHeading &heading = subject.heading();
    if (criterion.measure == Measure::Column)
        return Decimal::whole(nameKey(criterion.column) == nameKey(heading.name) ? 1 : 0);
    if (!heading.isContested() && !heading.isAdjustment())
        return {};
    const bool isWeighted =
        criterion.measure == Measure::WeightedTotal || criterion.measure == Measure::Normalised;
    return isWeighted ? subject.weight : Decimal::whole(1);
}

bool wasSat(const SteppedSubject &subject, int member)
{
    const SteppedCell &cell = subject.cells[member];
    return subject.heading().isContested() && !cell.isDropped && !cell.mark.isBlank()
           && !cell.mark.isAbsent();
}

SteppedScore::SteppedScore(std::shared_ptr<const SteppedSheet> sheet, const Criterion &criterion)
    : m_sheet(std::move(sheet))
    , m_measure(criterion.measure)
    , m_sums(m_sheet->rows.size())
{
    const std::vector<SteppedSubject> &subjects = m_sheet->subjects;
    bool hasHigher = false;
    bool hasLower = false;
    for (const SteppedSubject &subject : subjects) {
        if (m_weights.emplace_back(weightIn(criterion, subject)) != Decimal()
            && (m_measure == Measure::Column || subject.heading().isContested()))
            (subject.lowerIsBetter ? hasLower : hasHigher) = true;
        if (m_measure == Measure::Normalised)
            m_spreads.push_back(m_sheet->spreadIn(subject));
    }
    m_isShownNegated = m_measure != Measure::Normalised && hasLower && !hasHigher;
    for (int member = 0; member < m_sheet->rows.size(); ++member) {
        if (m_measure == Measure::Mean)
            m_divisors.push_back(static_cast<int>(std::ranges::count_if(
                subjects, [member](const SteppedSubject &one) { return wasSat(one, member); })));
        for (size_t panel = 0; panel < subjects.size(); ++panel) {
            if (m_weights[panel] != Decimal())
                m_sums[member] += contribution(panel, member);
        }
    }
    m_isExact = m_measure != Measure::Normalised
                && std::ranges::all_of(m_sums, [](const BigFraction &sum) { return bool(decimalOf(sum)); });
}

// A mean is of what was sat. Whoever sat nothing has the sum of the stand-ins, so that 0 is never their time.
bool SteppedScore::counts(const SteppedSubject &subject, int member) const
{
    if (m_measure == Measure::Column)
        return true;
    if (m_measure == Measure::Mean && m_divisors[member] > 0 && subject.heading().isContested())
        return wasSat(subject, member);
    return subject.isStarted && !subject.cells[member].isDropped;
}

BigFraction SteppedScore::contribution(size_t panel, int member) const
{
    const SteppedSubject &subject = m_sheet->subjects[panel];
    if (!counts(subject, member))
        return {};
    BigFraction share = subject.cells[member].value;
    if (m_measure == Measure::Normalised)
        share = m_spreads[panel].normalised(share);
    if (m_measure == Measure::Mean)
        share /= std::max(m_divisors[member], 1);
    if (m_weights[panel] != Decimal::whole(1))
        share *= fractionOf(m_weights[panel]);
    return subject.lowerIsBetter ? -share : share;
}

Split SteppedScore::splitter(Cut cut, const QList<int> &rows) const
{
    std::vector<const BigFraction *> sums;
    for (const int row : rows)
        sums.push_back(&sumOfRow(row));
    return [cut, sums](Block block) {
        splitBy(block, cut, [&](int one, int other) { return compared(*sums[one], *sums[other]); });
    };
}

bool SteppedScore::isNeverNegative() const
{
    return m_measure != Measure::Normalised && !m_isShownNegated
           && std::ranges::all_of(m_sums, [](const BigFraction &sum) { return sum.sign() >= 0; });
}

Working SteppedScore::working(int row, qsizetype panel) const
{
    const int member = m_sheet->memberOf(row);
    const SteppedSubject &subject = m_sheet->subjects[panel];
    const Spread spread = m_spreads.empty() ? Spread() : m_spreads[panel];
    return {.counted = subject.cells[member].value.convert_to<double>(),
            .mean = spread.mean.convert_to<double>(),
            .deviation = spread.deviation.convert_to<double>(),
            .weight = subject.lowerIsBetter == m_isShownNegated ? m_weights[panel] : -m_weights[panel],
            .contribution = shown(contribution(panel, member)).convert_to<double>()};
}

} // namespace

MarkScore steppedScore(std::shared_ptr<const SteppedSheet> sheet, const Criterion &criterion)
{
    return MarkScore(std::make_shared<const SteppedScore>(std::move(sheet), criterion));
}

} // namespace podium
