#include "core/import/layouts/marks/findstart.h"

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

bool liesBefore(const Figures &starts, const Figures &finishes, double earliest)
{
    return std::ranges::equal(starts, finishes,
                              [&](std::optional<double> begun, std::optional<double> ended) {
                                  return !ended || (begun >= earliest && begun < ended);
                              });
}

} // namespace

void findStart(Draft &draft)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    if (marks.size() != 1)
        return;
    const ColumnProfile &finish = draft[marks.first()];
    const auto isByTheClock = [&](const ColumnProfile &start) {
        return liesBefore(asHoursAndMinutes(start), finish.numbers, dawn);
    };
    draft.offer(Role::Start, draft.free([&](const ColumnProfile &start) {
        return start.times > 0 && start.words.has(Meaning::TimeOfDay) && isByTheClock(start);
    }),
                Strength::Content, Tr::tr("it holds times of day"));
    if (const int start = draft.plan().columnOf(Role::Start); start >= 0) {
        draft.plan().startsAreHours = isByTheClock(draft[start]);
        return;
    }
    // By a stopwatch, the start is taken off in a time trial, but not in a pursuit.
    for (const int column : draft
                                .free([&](const ColumnProfile &start) {
                                    return start.times > 0 && start.distinct.size() > 1
                                           && mentions(start.header, "start")
                                           && liesBefore(start.numbers, finish.numbers, 0);
                                })
                                .mid(0, 1)) {
        const bool isTakenOff = mentions(finish.header, "finish");
        draft.give(isTakenOff ? Role::Start : Role::Ignore, column, Strength::Content,
                   Tr::tr("it holds times"));
        draft.doubt(column,
                    (isTakenOff ? Tr::tr("%1 is taken off %2") : Tr::tr("%1 is not taken off %2"))
                        .arg(draft.nameOf(column), draft.nameOf(marks.first())),
                    {roleRemedy(Role::Start, column), leaveOutRemedy(column)});
    }
}

} // namespace podium
