#include "core/ranking/sheetstatistics.h"

#include "core/base/parallel.h"
#include "core/ranking/subjectstatistics.h"

namespace podium {
namespace {

// Adds millions of 64-bit numbers without overflow or carries, by summing their halves apart.
class WideSum
{
public:
    void add(qint64 number)
    {
        m_high += number >> 32;
        m_low += number & 0xFFFFFFFF;
    }
    BigInt value() const { return (BigInt(m_high) * (qint64(1) << 32)) + m_low; }

private:
    qint64 m_high = 0;
    qint64 m_low = 0;
};

struct ColumnScan
{
    WideSum sum;
    qint64 sitters = 0;
    qint64 absent = 0;
    qint64 lowest = std::numeric_limits<qint64>::max();
    qint64 highest = std::numeric_limits<qint64>::min();
};

ColumnScan scanColumn(const Mark *marks, const QList<int> &rows)
{
    ColumnScan scan;
    for (const int row : rows) {
        const Mark mark = marks[row];
        if (!mark.isPlain()) {
            scan.absent += mark.isAbsent() ? 1 : 0;
            continue;
        }
        const qint64 number = mark.number().millionths();
        scan.sum.add(number);
        ++scan.sitters;
        scan.lowest = std::min(scan.lowest, number);
        scan.highest = std::max(scan.highest, number);
    }
    // A copy, so that the loop works in registers and not in the caller's memory.
    return {scan.sum, scan.sitters, scan.absent, scan.lowest, scan.highest};
}

std::pair<BigInt, qint64> sumAndCountAbove(const Mark *marks, const QList<int> &rows, qint64 pivot)
{
    WideSum sum;
    qint64 count = 0;
    for (const int row : rows) {
        // The codes for unmarked and absent lie below every number. No branch: half the marks are above.
        const qint64 number = marks[row].bits();
        const qint64 isAbove = number > pivot ? 1 : 0;
        sum.add(number & -isAbove);
        count += isAbove;
    }
    return {sum.value(), count};
}

// Nobody who came is absent from such a column.
bool holdsPenalties(const MarkContest &contest, const Subject &subject, const ColumnScan &scan,
                    const QList<int> &rows)
{
    if (subject.heading.lowerIsBetter || scan.highest > 0 || scan.lowest >= 0)
        return false;
    const auto came = [&](int row) {
        return std::ranges::any_of(contest.subjects(), [row](const Subject &any) {
            return any.marks[row].isNumber() && any.marks[row].number() > Decimal();
        });
    };
    const auto isLeftBlank = [&](int row) {
        return subject.marks[row].isUnmarked() && contest.entry(row).withdrawal == Withdrawal::None
               && came(row);
    };
    return std::ranges::any_of(rows, isLeftBlank)
           && std::ranges::none_of(rows, [&](int row) { return subject.marks[row].isAbsent() && came(row); });
}

// Staying at home must never beat a mark that was sat, or draw level and win on a tie-break. Where 0 would, a
// mark one worse than the worst stands in for it.
qint64 nothingScored(const SubjectHeading &heading, const ColumnScan &scan)
{
    if (!heading.lowerIsBetter)
        return scan.lowest < 0 ? scan.lowest - Decimal::scale : 0;
    if (heading.maximum)
        return std::max((*heading.maximum).millionths(), scan.highest);
    return scan.sitters > 0 ? scan.highest : 0;
}

SubjectStatistics statisticsOf(const Subject &subject, const ColumnScan &scan, const QList<int> &rows,
                               AbsencePolicy policy, qint64 zero)
{
    const qint64 zeros = policy == AbsencePolicy::Zero ? rows.size() - scan.sitters : 0;
    const qint64 count = scan.sitters + zeros;
    SubjectStatistics statistics;
    if (count > 0) {
        const BigInt sum = scan.sum.value() + (BigInt(zero) * zeros);
        statistics.mean = BigFraction(sum, BigInt(count));
        statistics.pivot = (sum / count).convert_to<qint64>() - (sum % count < 0 ? 1 : 0);

        // The distances above the mean add up to the same as those below it.
        auto [sumAbove, countAbove] = sumAndCountAbove(subject.marks.constData(), rows, statistics.pivot);
        if (zero > statistics.pivot) {
            sumAbove += BigInt(zero) * zeros;
            countAbove += zeros;
        }
        statistics.deviation =
            BigFraction(2 * ((sumAbove * count) - (sum * countAbove)), BigInt(count) * count);
    }
    statistics.missing = policy == AbsencePolicy::Average ? statistics.mean : BigFraction(zero);
    return statistics;
}

} // namespace

bool holdsPenalties(const MarkContest &contest, const Subject &subject, const QList<int> &rows)
{
    return holdsPenalties(contest, subject, scanColumn(subject.marks.constData(), rows), rows);
}

SheetStatistics::SheetStatistics(const MarkContest &contest, const QList<int> &counted,
                                 const QList<int> &others)
{
    QList<int> withdrawn;
    std::ranges::copy_if(counted, std::back_inserter(withdrawn),
                         [&](int row) { return contest.entry(row).withdrawal != Withdrawal::None; });
    const QList<Subject> &columns = contest.subjects();
    std::vector<SubjectStatistics> subjects(columns.size());
    std::vector<ColumnScan> scans(columns.size());
    std::vector<qint64> zeros(columns.size());
    inChunks(columns.size(), columns.size() * counted.size() / 4, [&](qsizetype first, qsizetype end) {
        for (qsizetype column = first; column < end; ++column) {
            const Subject &subject = columns[column];
            const ColumnScan &scan = scans[column] = scanColumn(subject.marks.constData(), counted);
            zeros[column] =
                holdsPenalties(contest, subject, scan, counted) ? 0 : nothingScored(subject.heading, scan);
            subjects[column] = statisticsOf(subject, scan, counted, contest.rules().absent, zeros[column]);
        }
    });
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const Subject &subject = columns[column];
        const ColumnScan &scan = scans[column];
        const ColumnScan rest = scanColumn(subject.marks.constData(), others);
        SubjectStatistics &statistics = subjects[column];
        statistics.lowest = std::min({scan.lowest, rest.lowest, qint64(0)});
        statistics.highest = std::max({scan.highest, rest.highest, qint64(0)});
        statistics.hasMissing = scan.sitters + rest.sitters < counted.size() + others.size();
        m_progress.hasNegativeStandIn =
            m_progress.hasNegativeStandIn
            || (statistics.hasMissing && !subject.heading.lowerIsBetter && zeros[column] < 0);
        m_progress.hasFault =
            m_progress.hasFault
            || (subject.heading.maximum && scan.highest > (*subject.heading.maximum).millionths());
        if (!subject.heading.isContested())
            continue;
        // Nobody is waiting for the marks of one who has withdrawn.
        const qint64 absent = scan.absent + std::ranges::count_if(withdrawn, [&](int row) {
                                  return subject.marks[row].isUnmarked();
                              });
        m_progress.results += scan.sitters;
        m_progress.marked += scan.sitters + absent;
        m_progress.absent += absent;
        m_progress.unmarked += counted.size() - scan.sitters - absent;
    }
    m_subjects = std::make_shared<const std::vector<SubjectStatistics>>(std::move(subjects));
}

const SubjectStatistics &SheetStatistics::of(qsizetype column) const
{
    return m_subjects->at(column);
}

} // namespace podium
