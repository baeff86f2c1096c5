#include "core/import/layouts/marks/settlemarks.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/findtimes.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/import/layouts/marks/oddcolumns.h"

namespace podium {
namespace {

// Which columns are added, and which are taken off.
struct Reckoning
{
    QList<int> added;
    QList<int> taken;
};

// Under rules of its own, or as one marker's part, a sheet is wanted for its marks whatever its total says.
bool mayRankOnOneColumn(const Draft &draft)
{
    const ImportOptions &options = draft.table().options;
    const auto isGiven = [&](int column) { return draft.isGiven(column); };
    return options.checksRulesFit && options.ranksOnSum()
           && std::ranges::none_of(draft.plan().markColumns(), isGiven);
}

QList<int> figuresHeaded(const Draft &draft, Meanings meanings)
{
    return draft.free([&](const ColumnProfile &column) {
        // A total that is 0 throughout has not been worked out yet.
        const bool isTimePenalty =
            column.meanings.has(Meaning::Penalties) && column.times > 0 && !draft.plan().timed.isEmpty();
        return column.meanings.has(meanings)
               && (isTimePenalty || (column.holdsMarks() && column.count(CellKind::Number) > 0))
               && std::ranges::any_of(column.numbers,
                                      [](std::optional<double> number) { return number.value_or(0) != 0; });
    });
}

// The likeliest first. A lone "Points" beside other numbers is their total too, but not beside a bonus.
QList<int> ownTotals(const Draft &draft)
{
    QList<int> totals = figuresHeaded(draft, Meaning::Total);
    std::ranges::reverse(totals);
    std::ranges::stable_sort(totals, std::greater(), [&](int column) {
        const ColumnProfile &total = draft[column];
        return isWhollyKnown(total.header)
               && !total.words.has(
                   {Meaning::Lesson, Meaning::Subject, Meaning::Round, Meaning::First, Meaning::Second});
    });
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    QList<int> scores = marks;
    scores.removeIf([&](int column) {
        const bool isBestOf = draft[column].words.has(Meaning::Statistic)
                              && !draft[column].words.has(Meaning::Lesson) && column == marks.last();
        return (!draft[column].meanings.has(Meaning::Score) && !isBestOf) || draft.isGiven(column)
               || draft[column].filled == 0;
    });
    if (const auto points = std::ranges::find_if(
            scores, [&](int column) { return exactMeanings(draft[column].header).has(Meaning::Points); });
        points != scores.end() && draft.plan().headers.count(draft[*points].header) == 1)
        scores = {*points};
    const bool areAllExtras = std::ranges::all_of(marks, [&](int column) {
        return scores.contains(column) || draft[column].words.has(Meaning::Bonus);
    });
    return draft.plan().columnsOf(Role::Total) + figuresHeaded(draft, Meaning::Net) + totals
           + (scores.size() == 1 && !areAllExtras ? scores : QList<int>());
}

// The simplest first: all the marks, then with the penalties, then without one or two, or only a run of them.
QList<Reckoning> reckoningsOf(const Draft &draft, QList<int> marks, const QList<int> &penalties)
{
    constexpr qsizetype mostSearched = 24;
    QList<Reckoning> reckonings = {{marks, penalties}, {marks + penalties}, {marks}};
    if (marks.size() > mostSearched)
        return reckonings;
    for (const int other : draft.plan().columnsOf(Role::Ignore).mid(0, mostSearched)) {
        if (other < draft.table().width() && !draft.isGiven(other) && draft[other].count(CellKind::Number) > 0
            && !draft[other].meanings.has({Meaning::Total, Meaning::Net, Meaning::Penalties, Meaning::Score}))
            reckonings.append({QList<int>(marks) << other, penalties});
    }
    // A total is no reason to drop a round or a subject.
    QList<int> kept = marks;
    kept.removeIf([&](int column) { return !draft.isGiven(column) && !isOneOfASeries(draft, column); });
    const auto without = [&](const QList<int> &dropped) {
        QList<int> rest = marks;
        rest.removeIf([&](int column) { return dropped.contains(column) && !kept.contains(column); });
        return rest;
    };
    for (const int column : kept.size() < marks.size() ? marks : QList<int>())
        reckonings +=
            {{without({column}), penalties},
             {without({column}), kept.contains(column) ? penalties : QList<int>(penalties) << column}};
    for (qsizetype first = 0; first < marks.size(); ++first) {
        for (qsizetype last = first + 1; last < marks.size(); ++last)
            reckonings += {{without({marks[first], marks[last]}), penalties},
                           {without(marks.first(first) + marks.sliced(last + 1)), penalties}};
    }
    reckonings.removeIf([&](const Reckoning &reckoning) {
        return reckoning.added.size() < std::min<qsizetype>(2, marks.size());
    });
    return reckonings;
}

void adopt(Draft &draft, const Reckoning &reckoning, int total, const QList<int> &considered)
{
    for (const int column : considered + reckoning.added) {
        if (draft.isGiven(column))
            continue;
        if (reckoning.taken.contains(column))
            draft.give(Role::Penalty, column, Strength::Content,
                       Tr::tr("%1 takes it off").arg(draft.nameOf(total)));
        else if (reckoning.added.contains(column))
            draft.give(Role::Mark, column, Strength::Content,
                       Tr::tr("%1 counts it").arg(draft.nameOf(total)));
        else
            draft.give(Role::Ignore, column, Strength::Content,
                       Tr::tr("%1 does not count it").arg(draft.nameOf(total)));
    }
    // The total has shown which columns count, so nothing is left to ask.
    draft.retract(considered + reckoning.added + draft.plan().columnsOf(Role::Ignore));
    if (!draft.isGiven(total))
        draft.give(Role::Total, total, Strength::Content, Tr::tr("it is the sum of the marks"));
}

// Whether the total could be made from the other columns.
bool reproduceTotal(Draft &draft, int total, const QList<int> &penalties)
{
    QList<int> marks = draft.plan().columnsOf(Role::Mark);
    marks.removeOne(total);
    if (marks.isEmpty())
        return false;
    const Figures &given = draft[total].numbers;
    const QList<Reckoning> reckonings = reckoningsOf(draft, marks, penalties);
    const auto shareOf = [&](const Reckoning &reckoning) {
        return shareThatAgrees(given, sumOf(draft, reckoning.added, reckoning.taken));
    };
    // A total that was added by hand has slips, and those are pointed out when the rows are read.
    const Reckoning best = std::ranges::max(reckonings, {}, shareOf);
    const bool isPlain = shareOf(reckonings.first()) == shareOf(best);
    if (shareOf(best) == 1 || (shareOf(best) > (isPlain ? 0.6 : 0.85))) {
        adopt(draft, best, total, marks + penalties);
        return true;
    }
    if (draft[total].distinct.size() < 2 || !isInProportion(given, sumOf(draft, marks, penalties)))
        return false;
    adopt(draft, reckonings.first(), total, marks + penalties);
    draft.give(Role::Ignore, total, Strength::Content, Tr::tr("it is the average of the others"));
    return true;
}

void rankOn(Draft &draft, int column, const QString &reason)
{
    QList<int> others = draft.plan().markColumns();
    others.removeOne(column);
    for (const int other : std::as_const(others))
        draft.give(Role::Ignore, other, Strength::Content,
                   Tr::tr("the table is ranked on %1").arg(draft.nameOf(column)));
    draft.retract(draft.plan().columnsOf(Role::Ignore) << column);
    draft.give(Role::RankOn, column, Strength::Content, reason);
    QList<Remedy> remedies = {{Tr::tr("Add up the other columns"), {roleOverride(Role::Ignore, column)}}};
    if (draft[column].meanings.has(Meaning::Score))
        remedies.append({Tr::tr("Add up all the columns"), {roleOverride(Role::Mark, column)}});
    if (!others.isEmpty())
        draft.doubt(column,
                    Tr::tr("the table is ranked on %1 alone, because %2").arg(draft.nameOf(column), reason),
                    remedies);
}

void takePenalties(Draft &draft, const QList<int> &penalties)
{
    for (const int column : penalties) {
        if (draft.isGiven(column))
            continue;
        // Those that are written with their sign are simply added.
        const bool isSigned = std::ranges::max(draft[column].numbers) <= 0.0;
        draft.give(isSigned ? Role::Mark : Role::Penalty, column);
        draft.retract({column});
        if (!isSigned)
            draft.doubt(
                column, Tr::tr("%1 is counted against each entrant").arg(draft.nameOf(column)),
                {roleRemedy(Role::Penalty, column), roleRemedy(Role::Mark, column), leaveOutRemedy(column)});
    }
}

// A formula that was not stretched over the latest round.
bool isOutOfDate(const Draft &draft, int total)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    return marks.size() > 2 && !marks.contains(total) && isOneOfASeries(draft, marks.last())
           && shareThatAgrees(draft[total].numbers, sumOf(draft, marks.first(marks.size() - 1))) == 1;
}

// Whether the file has a total, and it has settled which columns count.
bool settleByTotal(Draft &draft, const QList<int> &penalties)
{
    const QList<int> totals = ownTotals(draft).mid(0, 4);
    if (totals.isEmpty())
        return false;
    const int total = totals.first();
    if (reproduceTotal(draft, total, penalties))
        return true;
    // The sums of sections stand in the way of the sum of everything.
    Draft leaner = draft;
    leaner.give(Role::Ignore, total, Strength::Content);
    leaveOutDerivedColumns(leaner);
    if (reproduceTotal(leaner, total, penalties)) {
        draft = leaner;
        return true;
    }
    if (mayRankOnOneColumn(draft) && !draft.isGiven(total) && !isOutOfDate(draft, total)) {
        rankOn(draft, total, Tr::tr("it is not the sum of the other columns"));
        return true;
    }
    if (draft.table().options.ranksOnSum() && draft.plan().roles[total] == Role::Ignore)
        draft.give(Role::Total, total);
    return false;
}

// Whether the file's own places have shown who wins.
bool settleByPlaces(Draft &draft)
{
    if (!draft.has(Role::Place) || !draft.table().options.ranksOnSum() || !draft.plan().preset.isEmpty()
        || draft.has(Role::Start))
        return false;
    const Figures places = placesIn(draft[draft.plan().columnOf(Role::Place)]);
    const Agreement ours = agreementOf(draft, places, sumOfMarks(draft));
    const auto choose = [&](const Agreement &agreement) {
        if (!draft.table().options.wins)
            draft.plan().wins = agreement.opposite > agreement.same ? Wins::Lowest : Wins::Highest;
        return true;
    };
    if (std::min(ours.same, ours.opposite) == 0 && ours.same + ours.opposite > 0)
        return choose(ours);
    // Some other column may be the one that they were placed on.
    for (int column = 0; column < std::min(draft.table().width(), 60) && mayRankOnOneColumn(draft);
         ++column) {
        const Agreement own = agreementOf(draft, places, draft[column].numbers);
        const bool mayDecide = !draft.isGiven(column)
                               && !draft[column].meanings.has(
                                   {Meaning::Place, Meaning::Row, Meaning::Id, Meaning::Number,
                                    Meaning::Derived, Meaning::Lesson, Meaning::Round, Meaning::Subject})
                               && column > draft.plan().columnOf(Role::Name);
        if (mayDecide && std::min(own.same, own.opposite) == 0
            && own.same + own.opposite >= std::max(6, (ours.same + ours.opposite) * 4 / 5)) {
            rankOn(draft, column, Tr::tr("the file's own places follow it"));
            return choose(own);
        }
    }
    return std::min(ours.same, ours.opposite) * 5 < ours.same + ours.opposite && choose(ours);
}

// Each column is the numbers from 1 up, each once.
bool areFinishingPlaces(const Draft &draft, const QList<int> &marks)
{
    return marks.size() > 1 && std::ranges::all_of(marks, [&](int column) {
               const ColumnProfile &cells = draft[column];
               return cells.filled > 3 && cells.distinct.size() + 1 >= cells.filled
                      && cells.texts.contains("1")
                      && std::ranges::max(cells.numbers) <= static_cast<double>(cells.texts.size() + 2);
           });
}

// With no places to go by, these are the signs that less is better.
void doubtWhoWins(Draft &draft, bool isTimed)
{
    const QList<int> marks = draft.plan().markColumns();
    const auto isFewest = [](const ColumnProfile &column) {
        return column.words.has(Meaning::Fewest) && column.holdsMarks() && column.filled > 0;
    };
    const auto headedSo = std::ranges::count_if(marks, [&](int column) { return isFewest(draft[column]); });
    const Figures sums = sumOfMarks(draft);
    const bool isRising =
        sums.size() > 4 && sums.first() && sums.first() < sums.last() && std::ranges::is_sorted(sums);
    const QList<Remedy> remedies = winsRemedies();
    const bool isFalling =
        sums.size() > 4 && sums.first() > sums.last() && std::ranges::is_sorted(sums, std::greater());
    const bool isNetOfStrokes = draft[marks.first()].meanings.has(Meaning::Net)
                                && std::ranges::any_of(draft.table().columns, isFewest);
    // In Germany, 1 is the best grade and 6 the worst.
    const bool mayBeGrades =
        marks.size() > 2 && std::ranges::all_of(marks, [&](int column) {
            return draft[column].meanings.has(Meaning::Lesson)
                   && std::ranges::all_of(draft[column].numbers, [](std::optional<double> number) {
                          return number.value_or(1) >= 1 && number.value_or(1) <= 6;
                      });
        });
    if (isTimed && !isFalling)
        return;
    if (isTimed || ((headedSo * 2 > marks.size() || isNetOfStrokes) && !isFalling)
        || areFinishingPlaces(draft, marks)) {
        draft.plan().wins = Wins::Lowest;
        draft.doubt(marks.first(),
                    Tr::tr("these look like places, times or faults, so the lowest total is taken to win"),
                    remedies);
    } else if (mayBeSeconds(draft) && !isFalling && draft.plan().preset.isEmpty()) {
        draft.doubt(marks.first(), Tr::tr("these may be times, but the highest total is taken to win"),
                    remedies);
    } else if (mayBeGrades) {
        draft.doubt(
            marks.first(),
            Tr::tr("these may be grades of which 1 is the best, but the highest total is taken to win"),
            remedies);
    } else if (isRising && draft[marks.first()].distinct.size() > 3) {
        draft.doubt(marks.first(),
                    Tr::tr("the rows run from the lowest total up, but the highest is taken to win"),
                    remedies);
    }
}

// An average over what each entrant did, or with weights, can give another order than the sum does.
void doubtAverage(Draft &draft)
{
    const QList<int> averages = figuresHeaded(draft, Meaning::Average);
    if (averages.size() == 1 && mayRankOnOneColumn(draft)
        && agreementOf(draft, draft[averages.first()].numbers, sumOfMarks(draft)).opposite > 0)
        draft.doubt(averages.first(),
                    Tr::tr("%1 gives another order than the sum of the marks, which is what counts")
                        .arg(draft.nameOf(averages.first())),
                    {roleRemedy(Role::RankOn, averages.first()), leaveOutRemedy(averages.first())});
}

void keepBestAttempt(Draft &draft)
{
    const QList<int> marks = draft.plan().markColumns();
    const auto isAttempt = [&](int column) {
        return draft[column].words.has(Meaning::Attempt) && isOneOfASeries(draft, column)
               && !draft.isGiven(column);
    };
    if (draft.table().options.rules || marks.size() < 2 || !std::ranges::all_of(marks, isAttempt))
        return;
    draft.plan().preset = "best-attempt";
    draft.doubt(marks.first(), Tr::tr("each entrant's best attempt counts; the rules “total” add them up"),
                {});
}

void doubtTieBreak(Draft &draft)
{
    if (const std::optional<AnyRules> &rules = draft.table().options.rules;
        rules && rules->common().uses(Measure::Nearest))
        draft.offer(Role::Guess, figuresHeaded(draft, Meaning::TieBreak));
    Figures sums = sumOfMarks(draft);
    sums.removeAll(std::nullopt);
    std::ranges::sort(sums);
    for (const int column : std::ranges::adjacent_find(sums) == sums.end()
                                ? QList<int>()
                                : figuresHeaded(draft, Meaning::TieBreak).mid(0, 1))
        draft.doubt(column,
                    Tr::tr("%1 is not counted, so those who are level share a place until the tie is decided")
                        .arg(draft.nameOf(column)),
                    {});
}

} // namespace

void settleJudgedMarks(Draft &draft)
{
    takePenalties(draft, figuresHeaded(draft, Meaning::Penalties));
    // Beside the judges' own marks, a score is what they come to.
    for (const int column : draft.has(Role::JudgeMark) ? draft.plan().columnsOf(Role::Mark) : QList<int>()) {
        if (draft.isGiven(column))
            continue;
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it is no judge's"));
        if (!draft[column].words.has(Meaning::Score))
            draft.doubt(column, Tr::tr("%1 is not counted as a mark").arg(draft.nameOf(column)),
                        {leaveOutRemedy(column), roleRemedy(Role::Mark, column),
                         roleRemedy(Role::JudgeMark, column)});
    }
    if (draft.has(Role::Judge))
        leaveOutDerivedColumns(draft);
}

void settleMarks(Draft &draft)
{
    const ImportOptions &options = draft.table().options;
    const bool ranksOnPlaces =
        draft.has(Role::RankOn) && draft[draft.plan().columnOf(Role::RankOn)].meanings.has(Meaning::Place);
    draft.plan().wins =
        options.wins.value_or(ranksOnPlaces || noteTimes(draft) ? Wins::Lowest : Wins::Highest);
    if (ranksOnPlaces)
        return;
    if (draft.has(Role::JudgeMark)) {
        settleJudgedMarks(draft);
        return;
    }
    // Of several, the overall place is the one with the plainest header.
    QList<int> places = draft.free([](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Place) && placeIn(column.filledTexts().value(0)) > 0;
    });
    std::ranges::stable_partition(places, [&](int column) {
        return draft[column]
                   .words.without({Meaning::Place, Meaning::Total, Meaning::Filler, Meaning::NameToo})
                   .isEmpty()
               && isWhollyKnown(draft[column].header);
    });
    if (places.size() == 1 || (!places.isEmpty() && isWhollyKnown(draft[places.first()].header)))
        draft.offer(Role::Place, places);
    const auto isOrdinal = [](const QString &text) { return placeIn(text) > 0 && !text.back().isDigit(); };
    draft.offer(Role::Place, draft.free([&](const ColumnProfile &column) {
        return column.isUnexplained() && column.filled > 1
               && std::ranges::all_of(column.filledTexts(), isOrdinal);
    }),
                Strength::Content, Tr::tr("its cells are places"));

    const QList<int> penalties =
        figuresHeaded(draft, Meaning::Penalties) + draft.plan().columnsOf(Role::Penalty);
    const bool isSettled = draft.has(Role::RankOn) || settleByTotal(draft, penalties);
    if (!isSettled) {
        takePenalties(draft, penalties);
        leaveOutDerivedColumns(draft);
        doubtOddColumns(draft);
        keepBestAttempt(draft);
    }
    const bool isPlaced = settleByPlaces(draft);
    const bool isTimed = noteTimes(draft);
    if (isPlaced)
        return;
    draft.plan().wins = options.wins.value_or(isTimed ? Wins::Lowest : Wins::Highest);
    if (!isSettled) {
        doubtAverage(draft);
        doubtMixedColumns(draft);
    }
    const bool ranksOnTotal =
        !options.rules || options.rules->common().order.value(0).measure == Measure::Total;
    if (!options.wins && options.checksRulesFit && ranksOnTotal && options.steps().cells != Cells::Places)
        doubtWhoWins(draft, isTimed);
    doubtTieBreak(draft);
}

} // namespace podium
