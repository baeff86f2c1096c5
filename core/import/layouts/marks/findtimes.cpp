#include "core/import/layouts/marks/findtimes.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/import/layouts/marks/oddcolumns.h"

#include <QRegularExpression>

namespace podium {
namespace {

bool hasFractions(const ColumnProfile &column)
{
    return std::ranges::any_of(
        column.numbers, [](std::optional<double> number) { return std::fmod(number.value_or(0), 1) != 0; });
}

// Under "Time", "100m" or "50 yd Free", 12.9 is a time too.
bool isTimeColumn(const ColumnProfile &column)
{
    static const QRegularExpression distance(R"(^(\d ?x ?)?\d{2,4} ?(m|M|yd|yds|y|米)(?!\pL))");
    const bool isHeadedSo =
        column.meanings.has(Meaning::Duration) || (column.header.contains(distance) && hasFractions(column));
    return column.holdsTimes() || (isHeadedSo && column.holdsMarks() && column.count(CellKind::Number) > 0);
}

bool mayBeRaceTimes(const ColumnProfile &column)
{
    using enum Meaning;
    return isTimeColumn(column) && column.count(CellKind::ClockTime) == 0 && !column.words.has(TimeOfDay)
           && !column.meanings.has({Date, Personal, Notes, Average, Derived, Penalties});
}

bool areSiblings(const ColumnProfile &one, const ColumnProfile &other)
{
    return !stemOf(one.header).isEmpty() && stemOf(one.header) == stemOf(other.header);
}

// Beside a race's times, other numbers are laps, ages or grades.
bool areScores(const Draft &draft, const QList<int> &columns)
{
    using enum Meaning;
    return columns.size() > 2 || std::ranges::any_of(columns, [&](int column) {
               return draft.isGiven(column) || isOneOfASeries(draft, column)
                      || draft[column].words.has({Score, Subject, Lesson, Round});
           });
}

// The time that a file gives for the whole race, beside its splits or the time by the gun.
int finishAmong(const Draft &draft, const QList<int> &times)
{
    using enum Meaning;
    const auto standing = [&](int column) {
        const ColumnProfile &own = draft[column];
        const QString header = own.header.toLower();
        return std::tuple(own.words.has(Net) || header.contains(u"chip") || header.contains(u"corrected"),
                          own.words.has(Total), exactMeanings(own.header).has({Duration, Score}), column);
    };
    const int best = std::ranges::max(times, {}, standing);
    return standing(best) > std::tuple(false, false, false, best) ? best : -1;
}

// Where each starts in turn, the file may give only the time of day at each end.
void takeOffStart(Draft &draft)
{
    static constexpr double dawn = 5 * 3'600;
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    const QList<int> starts = draft.free([&](const ColumnProfile &start) {
        const auto liesBefore = [](std::optional<double> begun, std::optional<double> ended) {
            return !ended || (begun >= dawn && begun < ended);
        };
        return marks.size() == 1 && start.times > 0 && start.words.has(Meaning::TimeOfDay)
               && std::ranges::equal(start.numbers, draft[marks.first()].numbers, liesBefore);
    });
    draft.offer(Role::Start, starts, Strength::Content, Tr::tr("it holds times of day"));
}

void chooseAmongTimes(Draft &draft, QList<int> times)
{
    const int finish = times.size() > 1 ? finishAmong(draft, times) : -1;
    times.removeOne(finish);
    const bool isSum =
        finish >= 0 && shareThatAgrees(draft[finish].numbers, sumOf(draft, times)) > 0.85 && times.size() > 1;
    const bool ranksOnFinish = finish >= 0 && !isSum && draft.table().options.ranksOnSum();
    for (const int column : std::as_const(times)) {
        if (ranksOnFinish)
            draft.give(Role::Ignore, column, Strength::Content,
                       Tr::tr("the table is ranked on %1").arg(draft.nameOf(finish)));
        else
            draft.give(Role::Mark, column, Strength::Content, Tr::tr("it holds times"));
    }
    if (finish >= 0)
        draft.give(ranksOnFinish ? Role::Mark : Role::Ignore, finish, Strength::Content,
                   ranksOnFinish ? Tr::tr("it holds times")
                                 : Tr::tr("it is worked out from the other times"));
    if (ranksOnFinish
        && std::ranges::any_of(times, [&](int column) { return draft[column].words.has(Meaning::Duration); }))
        draft.doubt(finish, Tr::tr("the table is ranked on %1").arg(draft.nameOf(finish)),
                    {roleRemedy(Role::RankOn)});
    if (finish < 0 && times.size() > 1 && draft.table().options.ranksOnSum() && !draft.has(Role::Place))
        draft.doubt(times.first(),
                    Tr::tr("the times are added up; the rules can keep each entrant's best instead"),
                    {roleRemedy(Role::RankOn), roleRemedy(Role::Mark, times.first())});
}

} // namespace

void findTimes(Draft &draft)
{
    QList<int> times = draft.free(mayBeRaceTimes);
    QList<int> others;
    for (const int column : draft.plan().columnsOf(Role::Mark)) {
        if (draft[column].holdsTimes() && draft.isGiven(column))
            return;
        if (draft[column].filled > 0)
            (isTimeColumn(draft[column]) && !draft.isGiven(column) ? times : others).append(column);
    }
    if (times.isEmpty())
        return;
    // Runs under a minute have no colon, though their fellows or their total do.
    const bool areRuns = std::ranges::any_of(times, [&](int total) {
        QList<int> parts = others + times;
        parts.removeOne(total);
        return parts.size() > 1 && shareThatAgrees(draft[total].numbers, sumOf(draft, parts)) > 0.85;
    });
    others.removeIf([&](int column) {
        const auto isSibling = [&](int timed) { return areSiblings(draft[column], draft[timed]); };
        if (!areRuns && std::ranges::none_of(times, isSibling))
            return false;
        times.append(column);
        return true;
    });
    std::ranges::sort(times);
    draft.plan().timed = times;
    // Under points by place, each column is a contest of its own, whatever it measures.
    const bool areEvents = draft.table().options.steps().paysPlaces();
    const bool hasTimedMarks =
        std::ranges::any_of(times, [&](int column) { return draft.plan().roles[column] == Role::Mark; });
    if (!areEvents && !hasTimedMarks && areScores(draft, others)) {
        for (const int column : std::as_const(times))
            draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it holds times"));
        draft.doubt(times.last(),
                    Tr::tr("%1 holds times, and is not counted").arg(draft.nameOf(times.last())),
                    {leaveOutRemedy(times.last()), roleRemedy(Role::RankOn, times.last())});
        return;
    }
    for (const int column : areEvents || areScores(draft, others) ? QList<int>() : others) {
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it is unlike the marks"));
        draft.doubt(
            column, Tr::tr("%1 is unlike the marks, and is not counted").arg(draft.nameOf(column)),
            {leaveOutRemedy(column), roleRemedy(Role::RankOn, column), roleRemedy(Role::Mark, column)});
    }
    chooseAmongTimes(draft, times);
    takeOffStart(draft);
}

bool mayBeSeconds(const Draft &draft)
{
    const auto isOfRace = [](const ColumnProfile &column) {
        // A column with colons is known for what it is, and says nothing of the others.
        return !column.holdsTimes()
               && (column.words.has(Meaning::Run) || (column.codes > 0 && hasFractions(column)));
    };
    return std::ranges::any_of(draft.plan().columnsOf(Role::Mark),
                               [&](int column) { return hasFractions(draft[column]); })
           && std::ranges::any_of(draft.table().columns, isOfRace);
}

bool noteTimes(Draft &draft)
{
    QList<int> marks = draft.plan().columnsOf(draft.has(Role::RankOn) ? Role::RankOn : Role::Mark);
    const auto hasColons = [&, found = draft.plan().timed](int column) {
        return draft[column].holdsTimes() || found.contains(column);
    };
    // A race that is still to come is timed like the others.
    const auto isTimed = [&](int column) {
        const auto isSibling = [&](int other) {
            return hasColons(other) && areSiblings(draft[other], draft[column]);
        };
        return hasColons(column)
               || (draft[column].words.has(Meaning::Duration) && isWhollyKnown(draft[column].header))
               || std::ranges::any_of(marks, isSibling);
    };
    QList<int> &timed = draft.plan().timed;
    timed.clear();
    const auto isHeadedSo = [&](int column) { return draft[column].words.has(Meaning::Duration); };
    if (std::ranges::any_of(marks, hasColons) || std::ranges::all_of(marks, isHeadedSo))
        std::ranges::copy_if(marks, std::back_inserter(timed), isTimed);
    return !timed.isEmpty() && timed == marks;
}

} // namespace podium
