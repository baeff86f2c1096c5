#include "core/ranking/markscore.h"

#include "core/ranking/exacttext.h"
#include "core/ranking/scoresource.h"

namespace podium {

Split MarkScore::splitter(Cut cut, const QList<int> &rows) const
{
    return [keptAlive = m_source, split = m_source->splitter(cut, rows)](Block block) { split(block); };
}

std::weak_ordering MarkScore::compareAcross(std::span<const Scored> one, std::span<const Scored> other)
{
    // The difference as one fraction, of which only the sign is wanted.
    BigInt above;
    BigInt below = 1;
    for (const auto &[side, sign] : {std::pair(one, 1), std::pair(other, -1)}) {
        for (const auto &[score, row] : side) {
            const ScoreSource::Exact own = score->m_source->exact(row);
            if (own.below == below) {
                above += own.above * sign;
            } else {
                above = (above * own.below) + (own.above * sign * below);
                below *= own.below;
            }
        }
    }
    return above.sign() <=> 0;
}

std::weak_ordering MarkScore::compare(int oneRow, int otherRow) const
{
    return compareAcross(std::array{Scored(this, oneRow)}, std::array{Scored(this, otherRow)});
}

bool MarkScore::reaches(int row, Decimal threshold) const
{
    const ScoreSource::Exact score = m_source->exact(row);
    return score.above * Decimal::scale
           >= score.below * (m_source->isShownNegated() ? -threshold : threshold).millionths();
}

QString MarkScore::text(int row, int places) const
{
    const ScoreSource::Exact score = m_source->exact(row);
    return roundedText(m_source->isShownNegated() ? -score.above : score.above, score.below, places);
}

double MarkScore::approximate(int row) const
{
    return m_source->approximate(row);
}

Figure MarkScore::figure(int row) const
{
    return m_source->figure(row);
}

bool MarkScore::isNeverNegative() const
{
    return m_source->isNeverNegative();
}

Working MarkScore::working(int row, qsizetype panel) const
{
    return m_source->working(row, panel);
}

} // namespace podium
