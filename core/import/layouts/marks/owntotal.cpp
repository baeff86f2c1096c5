#include "core/import/layouts/marks/owntotal.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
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

// A formula that was not stretched over the latest round.
bool isOutOfDate(const Draft &draft, int total)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    return marks.size() > 2 && !marks.contains(total) && isOneOfASeries(draft, marks.last())
           && shareThatAgrees(draft[total].numbers, sumOf(draft, marks.first(marks.size() - 1))) == 1;
}

} // namespace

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

// A lone "Points" beside other numbers is their total too, but not beside a bonus.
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
               || draft[column].filled == 0 || draft[column].words.has(Meaning::Joker);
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

bool mayRankOnOneColumn(const Draft &draft)
{
    const ImportOptions &options = draft.table().options;
    const auto isGiven = [&](int column) { return draft.isGiven(column); };
    return options.checksRulesFit && options.ranksOnSum()
           && std::ranges::none_of(draft.plan().markColumns(), isGiven);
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

} // namespace podium
