#include "core/import/layouts/marks/findtimes.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/import/layouts/marks/oddcolumns.h"
#include "core/import/layouts/marks/startcolumn.h"
#include "core/text/subjectwords.h"

namespace podium {
namespace {

// Finer than the halves that a dead heat gives in points.
bool hasFineFractions(const ColumnProfile &column)
{
    return std::ranges::any_of(
        column.numbers, [](std::optional<double> number) { return std::fmod(number.value_or(0), 0.5) != 0; });
}

bool holdsWholeSeconds(const ColumnProfile &column)
{
    return namesDistance(column.header) && column.count(CellKind::Number) > 0
           && std::ranges::all_of(
               column.numbers, [](std::optional<double> number) { return !number || number > mostPoints; });
}

// Under "Time", "100m" or "50 yd Free", 12.9 is a time too.
bool isTimeColumn(const ColumnProfile &column)
{
    const bool isHeadedSo =
        column.meanings.has(Meaning::Duration) || (namesDistance(column.header) && hasFineFractions(column));
    return column.holdsTimes() || (isHeadedSo && column.holdsMarks() && column.count(CellKind::Number) > 0);
}

// 19:30 and 20:15 look like times of day, but not under "Race 2" or "Finish".
bool namesRace(const ColumnProfile &column)
{
    return namesDistance(column.header) || mentions(column.header, "race")
           || mentions(column.header, "finish")
           || (column.words.has(Meaning::Fewest) && !stemOf(column.header).isEmpty());
}

bool mayBeRaceTimes(const ColumnProfile &column)
{
    using enum Meaning;
    return isTimeColumn(column) && (column.count(CellKind::ClockTime) == 0 || namesRace(column))
           && !column.words.has(TimeOfDay)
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
        const bool isRace = holdsWholeSeconds(draft[column])
                            || (mentions(draft[column].header, "race") && hasFineFractions(draft[column]));
        if (!areRuns && !isRace && std::ranges::none_of(times, isSibling))
            return false;
        times.append(column);
        return true;
    });
    times += draft.free([&](const ColumnProfile &column) {
        return column.count(CellKind::ClockTime) > 0 && !namesRace(column)
               && std::ranges::any_of(times, [&](int timed) { return areSiblings(column, draft[timed]); });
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
    findStart(draft);
}

bool mayBeSeconds(const Draft &draft)
{
    const auto isOfRace = [](const ColumnProfile &column) {
        // A column with colons is known for what it is, and says nothing of the others.
        return !column.holdsTimes()
               && (column.words.has(Meaning::Run) || mentions(column.header, "race")
                   || (column.codes > 0 && hasFineFractions(column)));
    };
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    return std::ranges::any_of(marks, [&](int column) { return holdsWholeSeconds(draft[column]); })
           || (std::ranges::any_of(marks, [&](int column) { return hasFineFractions(draft[column]); })
               && std::ranges::any_of(draft.table().columns, isOfRace));
}

bool areLikelySeconds(const Draft &draft)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    const auto isNamedSo = [&](int column) { return mentions(draft[column].header, "race"); };
    const auto hasNonFinisher = [&](int column) {
        return draft[column].texts.contains("DNF", Qt::CaseInsensitive);
    };
    const auto isAttempt = [&](int column) { return draft[column].words.has(Meaning::Attempt); };
    if (!marks.isEmpty()
        && std::ranges::all_of(marks, [&](int column) { return holdsWholeSeconds(draft[column]); }))
        return true;
    return std::ranges::any_of(marks, [&](int column) { return hasFineFractions(draft[column]); })
           && (std::ranges::all_of(marks, isNamedSo)
               || (std::ranges::all_of(marks, isAttempt) && std::ranges::any_of(marks, hasNonFinisher)));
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
