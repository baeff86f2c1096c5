#include "core/import/layouts/marks/startcolumn.h"

#include "core/base/tr.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/text/subjectwords.h"

namespace podium {
namespace {

constexpr double dawn = 5 * 3'600;

// With 10:02 as two minutes past ten.
Figures asHoursAndMinutes(const ColumnProfile &start)
{
    Figures seconds = start.numbers;
    for (qsizetype row = 0; row < seconds.size(); ++row) {
        if (seconds[row] && start.texts[row].count(u':') == 1)
            seconds[row] = start.number(row) * 60;
    }
    return seconds;
}

// In most rows. The others are slips, and are pointed out when the rows are read.
bool liesBefore(const Figures &starts, const Figures &finishes, double earliest)
{
    int lead = 0;
    for (qsizetype row = 0; row < starts.size(); ++row) {
        if (finishes[row])
            lead += starts[row] >= earliest && starts[row] < finishes[row] ? 1 : -1;
    }
    return lead >= 0;
}

} // namespace

void findStart(Draft &draft)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    if (marks.size() != 1)
        return;
    const ColumnProfile &finish = draft[marks.first()];
    const auto isByTheClock = [&](const ColumnProfile &start) {
        // A pace of 6:30 is no start at half past six.
        const bool isSure = start.given || mentions(start.header, "start");
        return liesBefore(isSure ? asHoursAndMinutes(start) : start.numbers, finish.numbers, dawn);
    };
    draft.offer(Role::Start, draft.free([&](const ColumnProfile &start) {
        return start.times > 0 && start.words.has(Meaning::TimeOfDay) && isByTheClock(start);
    }),
                Strength::Content, Tr::tr("it holds times of day"));
    if (const int start = draft.plan().columnOf(Role::Start); start >= 0) {
        draft.plan().startsAreHours = isByTheClock(draft[start]);
        return;
    }
    const QList<int> starts = draft.free([](const ColumnProfile &start) {
        return start.times > 0 && start.distinct.size() > 1 && mentions(start.header, "start");
    });
    if (starts.isEmpty())
        return;
    // By a stopwatch, the start is taken off in a time trial, but not in a pursuit.
    const int start = starts.first();
    const bool isBefore = liesBefore(draft[start].numbers, finish.numbers, 0);
    const bool isFinish = mentions(finish.header, "finish");
    if (!isBefore && !isFinish)
        return;
    const bool isTakenOff = isBefore && isFinish;
    draft.give(isTakenOff ? Role::Start : Role::Ignore, start, Strength::Content, Tr::tr("it holds times"));
    draft.doubt(start,
                (isTakenOff ? Tr::tr("%1 is taken off %2") : Tr::tr("%1 is not taken off %2"))
                    .arg(draft.nameOf(start), draft.nameOf(marks.first())),
                {roleRemedy(Role::Start, start), leaveOutRemedy(start)});
}

Result<void> checkStart(ImportRows &rows, std::span<const Mark> marks)
{
    const QList<int> columns = rows.plan().markColumns();
    const int start = rows.column(Role::Start);
    const int finish = rows.column(Role::Mark);
    if (!columns.contains(start) || rows.plan().columnsOf(Role::Mark).size() != 1)
        return {};
    const Mark begun = marks[columns.indexOf(start)];
    const Mark ended = marks[columns.indexOf(finish)];
    if (!ended.isNumber() || (begun.isNumber() && begun.number() < ended.number()))
        return {};
    return rows.wrong(start, Tr::tr("the finish %1 needs a start before it; write both by the 24-hour clock")
                                 .arg(quoted(rows.text(finish))));
}

} // namespace podium
