#include "core/ranking/judgestep.h"

#include <numeric>

namespace podium {
namespace {

// With too few marks to drop so many, all of them count.
Drop dropAmong(const Judging &judging, qsizetype marks)
{
    if (judging.middle > 0) {
        const auto each = static_cast<int>(std::max<qsizetype>(marks - judging.middle, 0) / 2);
        return {each, each};
    }
    return judging.drop.best + judging.drop.worst < marks ? judging.drop : Drop();
}

} // namespace

JudgeStep::JudgeStep(const CountedSheet &sheet, const Panel &panel, const QList<int> &counted)
    : m_entered(sheet.entered.subjects())
    , m_plain(sheet.plain.subjects())
    , m_panel(panel)
    , m_judging(sheet.entered.rules().judges.value_or(Judging()))
{
    // A penalty is no matter of taste.
    if (!panel.isJudged || !panel.heading.isContested())
        m_judging = {};
    if (!m_judging.evensOut)
        return;
    std::vector<BigFraction> all;
    for (const int column : panel.columns) {
        const size_t first = all.size();
        for (const int row : counted) {
            if (const Mark mark = m_entered.at(column).marks[row]; mark.isNumber())
                all.push_back(fractionOf(mark.number()));
        }
        m_ownSpreads.push_back(spreadOf(std::span(all).subspan(first)));
    }
    m_spread = spreadOf(all);
}

Mark JudgeStep::markOf(int row) const
{
    const auto precedence = [](Mark mark) {
        return std::tuple(scoresNothing(mark.code()), mark.isNumber(), !mark.isUnmarked());
    };
    Mark found;
    for (const int column : m_panel.columns)
        found = std::ranges::max(found, m_entered[column].marks[row], {}, precedence);
    return found;
}

QList<JudgesMark> JudgeStep::judgesMarks(int row) const
{
    QList<JudgesMark> marks;
    for (qsizetype judge = 0; judge < m_panel.columns.size(); ++judge) {
        const int column = m_panel.columns[judge];
        if (!m_entered[column].marks[row].isNumber())
            continue;
        const BigFraction given = fractionOf(m_plain[column].marks[row].number());
        // Back on the scale of the marks, so that a 7 is still about a 7.
        marks.append(
            {column, m_judging.evensOut
                         ? m_spread.mean + (m_spread.deviation * m_ownSpreads[judge].normalised(given))
                         : given});
    }
    const Drop drop = dropAmong(m_judging, marks.size());
    if (drop == Drop())
        return marks;
    std::vector<qsizetype> worstFirst(marks.size());
    std::iota(worstFirst.begin(), worstFirst.end(), 0);
    std::ranges::stable_sort(worstFirst, [&](qsizetype one, qsizetype other) {
        const auto order = compared(marks.at(one).value, marks.at(other).value);
        return m_panel.heading.lowerIsBetter ? order > 0 : order < 0;
    });
    for (qsizetype at = 0; at < marks.size(); ++at)
        marks[worstFirst[at]].isDropped = at < drop.worst || at >= marks.size() - drop.best;
    return marks;
}

BigFraction JudgeStep::resultOf(int row) const
{
    BigFraction result;
    int counted = 0;
    for (const JudgesMark &mark : judgesMarks(row)) {
        result += mark.isDropped ? BigFraction() : mark.value;
        counted += mark.isDropped ? 0 : 1;
    }
    if (m_judging.combine == Combine::Mean && counted > 1)
        result /= counted;
    // With a judge short, the middle three may be four or two, and must not weigh more or less for it.
    if (m_judging.combine == Combine::Sum && m_judging.middle > 0 && counted > 0)
        result = result * std::min<qsizetype>(m_judging.middle, m_panel.columns.size()) / counted;
    const Mark factor = m_panel.factor < 0 ? Mark() : m_entered[m_panel.factor].marks[row];
    return factor.isNumber() ? result * fractionOf(factor.number()) : result;
}

} // namespace podium
