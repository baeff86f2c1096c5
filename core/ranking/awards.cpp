#include "core/ranking/awards.h"

#include "core/base/tr.h"

namespace podium {
namespace {

// How many rows from the top an award by place, share or cut-off reaches.
int reachOf(const Award &award, const Table &table, const ReachesMinimum &reaches)
{
    const auto holds = [&](const Row &row) {
        // A share of threshold / outOf, kept in whole numbers.
        const qint64 allowed = award.threshold.millionths() * table.placed;
        const auto scaled = [&](qint64 count) { return count * award.outOf * Decimal::scale; };
        switch (award.basis) {
        case AwardBasis::Minimum: return reaches(row, award.threshold);
        case AwardBasis::Top: return Decimal::whole(row.rank) <= award.threshold;
        case AwardBasis::AtLeast: return scaled(row.rank - 1) < allowed;
        case AwardBasis::AtMost:
            return scaled(row.rank - 1 + std::ssize(table.tieAt(row.rank - 1))) <= allowed;
        case AwardBasis::AnyMark: break;
        }
        return false;
    };
    const auto first = table.rows.begin();
    return static_cast<int>(std::partition_point(first, first + table.placed, holds) - first);
}

bool hasMarkOf(const MarkContest &contest, int row, Decimal threshold)
{
    return std::ranges::any_of(contest.subjects(), [&](const Subject &subject) {
        const Mark mark = subject.marks[row];
        return mark.isNumber() && subject.heading.isContested()
               && (subject.heading.lowerIsBetter ? mark.number() <= threshold : mark.number() >= threshold);
    });
}

void applyOverrides(Table &table, const QList<AwardOverride> &overrides)
{
    for (const auto &[entrant, award] : overrides) {
        const int position = table.positionOf(entrant);
        if (position < 0 || position >= table.placed)
            continue;
        if (!award.isEmpty() && !table.awards.contains(award))
            table.awards.append(award);
        Row &row = table.rows[position];
        row.award = award.isEmpty() ? Row::awardTakenAway : static_cast<qint16>(table.awards.indexOf(award));
        table.addNote(
            award.isEmpty()
                ? Tr::tr("%1 has no award, by the organiser's decision.").arg(table.nameOf(row))
                : Tr::tr("%1 has the award %2 by the organiser's decision.").arg(table.nameOf(row), award),
            {row.entrant});
    }
}

} // namespace

void giveAwards(Table &table, const Contest &contest, const ReachesMinimum &reaches)
{
    const auto sheet = contest.as<MarkContest>();
    table.rulesGiveAwards = !contest.rules().awards.isEmpty();
    for (const Award &award : contest.rules().awards) {
        const auto index = static_cast<qint16>(table.awards.size());
        table.awards.append(award.name);
        if (table.verdict == Verdict::NoResults)
            continue;
        const bool byMark = award.basis == AwardBasis::AnyMark;
        const int reach = byMark ? table.placed : reachOf(award, table, reaches);
        for (Row &row : std::span(table.rows.data(), reach)) {
            if (row.award < 0 && !row.hasNoResult
                && (!byMark || (sheet && hasMarkOf(*sheet, row.entrant, award.threshold))))
                row.award = index;
        }
    }
    applyOverrides(table, contest.rulings().awardOverrides);
}

} // namespace podium
