#include "core/import/layouts/marks/oddcolumns.h"

#include "core/base/tr.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

// Every test here compares a column with the others, which must not take the square of a very wide sheet.
constexpr qsizetype mostCompared = 60;

QList<int> marksBut(const Draft &draft, int column)
{
    QList<int> others = draft.plan().columnsOf(Role::Mark);
    others.removeOne(column);
    return others;
}

// Those that nothing but their cells speaks for; in a wide sheet, only near its ends.
QList<int> unprovenMarks(const Draft &draft)
{
    QList<int> marks = draft.plan().columnsOf(Role::Mark);
    if (marks.size() > mostCompared)
        marks = marks.first(4) + marks.last(4);
    marks.removeIf([&](int column) {
        return draft.isGiven(column) || draft[column].filled == 0 || draft[column].holdsTimes();
    });
    return marks;
}

// The marks just before the column, or just after it, that add up to it in every row.
QList<int> partsOf(const Draft &draft, int column)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    const qsizetype at = marks.indexOf(column);
    for (const int step : {-1, 1}) {
        QList<int> parts;
        Figures rest = draft[column].numbers;
        for (qsizetype next = at + step; next >= 0 && next < marks.size(); next += step) {
            parts.append(marks[next]);
            for (qsizetype row = 0; row < rest.size(); ++row)
                rest[row] = rest[row].value_or(0) - draft[marks[next]].number(row);
            const auto isNil = [](std::optional<double> left) { return std::abs(left.value_or(0)) < 0.051; };
            const auto hasMarks = [&](int part) { return draft[part].highest > 0.0; };
            if (std::ranges::all_of(rest, isNil) && std::ranges::count_if(parts, hasMarks) > 1)
                return parts;
        }
    }
    return {};
}

// Ties may share a place, with or without a gap after it, or be broken in any way.
bool holdsPlaces(const Draft &draft, int column)
{
    const QList<int> others = marksBut(draft, column);
    const Figures places = placesIn(draft[column]);
    const Figures sums = sumOf(draft, others);
    const qsizetype distinct = draft[column].distinct.size();
    const qsizetype placed = places.size() - places.count(std::nullopt);
    // Among marks as small as the places, a few rows can fit by chance.
    if (distinct < 3 || placed < draft[column].count(CellKind::Number)
        || (distinct < 5 && std::ranges::max(sums) <= static_cast<double>(distinct * others.size())))
        return false;
    const Agreement agreement = agreementOf(draft, places, sums);
    // The sample of a long file lacks some of those who are placed in between.
    const bool isLong = placed >= 250 && distinct >= 8;
    const auto isEarned = [&](std::optional<double> place, std::optional<double> sum) {
        return !place || isLong
               || -*place <= static_cast<double>(
                      std::ranges::count_if(sums, [&](std::optional<double> other) { return other >= sum; }));
    };
    return agreement.opposite == 0 && agreement.same >= placed - 1
           && std::ranges::equal(places, sums, isEarned);
}

// Why the column is no mark of its own, judging by its cells; empty if it is one.
QString whyDerived(const Draft &draft, int column)
{
    const QList<int> others = marksBut(draft, column);
    const qsizetype distinct = draft[column].distinct.size();
    const QString &header = draft[column].header;
    if (column > 0 && header.contains(u'%') && others.contains(column - 1)
        && looseKey(header) == looseKey(draft[column - 1].header))
        return Tr::tr("it is the column before it, in per cent");
    if (others.isEmpty() || isOneOfASeries(draft, column) || distinct < 3)
        return {};
    if (holdsPlaces(draft, column))
        return Tr::tr("it holds the places that the sum of the others gives");
    // A few rows of small marks can fit by chance.
    const QList<int> parts = partsOf(draft, column);
    if (!parts.isEmpty() && (distinct > 4 || draft[column].highest > 10.0 || column > others.last()))
        return parts.size() == others.size()
                   ? Tr::tr("it is the sum of the others")
                   : Tr::tr("it is the sum of the columns from %1 to %2")
                         .arg(draft.nameOf(std::ranges::min(parts)), draft.nameOf(std::ranges::max(parts)));
    const bool isCopy = draft[column].numbers == draft[others.first()].numbers;
    if (others.size() > 1 && distinct >= 5 && !isCopy && (column > others.last() || column < others.first())
        && isInProportion(draft[column].numbers, sumOf(draft, others)))
        return Tr::tr("it is the average of the others");
    return {};
}

bool changesTheOrder(const Draft &draft, int column)
{
    const Figures with = sumOfMarks(draft);
    const Figures without = sumOf(draft, marksBut(draft, column), draft.plan().columnsOf(Role::Penalty));
    const Agreement agreement = agreementOf(draft, with, without);
    return agreement.opposite > 0
           || agreement.same
                  < std::max(agreementOf(draft, with, with).same, agreementOf(draft, without, without).same);
}

bool isOutOfScale(const Draft &draft, int column, const QList<int> &others)
{
    double most = 0;
    for (const int other : others)
        most = std::max(most, draft[other].highest.value_or(0));
    const auto isFarAbove = [&](std::optional<double> number) { return number > 12 * most; };
    return most > 0 && others.size() > 1
           && std::ranges::count_if(draft[column].numbers, isFarAbove) * 2 > draft[column].filled;
}

// Most of the marks are numbered alike, and this one has nothing in common with them.
bool isOutOfSeries(const Draft &draft, int column, const QList<int> &others)
{
    const auto inSeries = std::ranges::count_if(others, [&](int other) {
        return isOneOfASeries(draft, other) && !stemOf(draft[other].header).isEmpty();
    });
    const auto isFull = [&](int other) { return draft[other].filled == draft[other].texts.size(); };
    // A resit is sat only by some.
    const bool isSparse =
        draft[column].filled * 3 <= draft[column].texts.size() * 2 && std::ranges::all_of(others, isFull);
    return ((inSeries >= 2 && inSeries * 3 >= others.size() * 2) || isSparse)
           && !draft[column].header.isEmpty()
           && !draft[column].words.has(
               {Meaning::Extra, Meaning::Round, Meaning::Subject, Meaning::Lesson, Meaning::Penalties});
}

} // namespace

QString stemOf(const QString &header)
{
    static const QRegularExpression number(R"(\d+[a-z]?\b|\d+)");
    return header.contains(number) ? u'#' + looseKey(QString(header).remove(number)) : QString();
}

bool isOneOfASeries(const Draft &draft, int column)
{
    const QString stem = stemOf(draft[column].header);
    return draft[column].meanings.has(Meaning::Lesson)
           || (!stem.isEmpty() && std::ranges::any_of(marksBut(draft, column), [&](int other) {
                  return stemOf(draft[other].header) == stem;
              }));
}

void doubtMixedColumns(Draft &draft)
{
    using enum Meaning;
    const QList<int> marks = unprovenMarks(draft);
    const auto weighted = std::ranges::find_if(marks, [&](int column) {
        static const QRegularExpression share(R"(\d ?%)");
        return draft[column].header.contains(share);
    });
    if (weighted != marks.end() && draft.table().options.ranksOnSum())
        draft.doubt(*weighted,
                    Tr::tr("%1 seems to give a weight, but the marks are added as they stand; weights are "
                           "set in the rules")
                        .arg(draft.nameOf(*weighted)),
                    {});
    QList<int> unnamed = marks;
    unnamed.removeIf([&](int column) {
        return isOneOfASeries(draft, column)
               || draft[column].words.has({Extra, Round, Subject, Lesson, Score, Penalties});
    });
    const auto isGiven = [&](int column) { return draft.isGiven(column); };
    if (unnamed.size() < 2 || std::ranges::any_of(draft.plan().markColumns(), isGiven)
        || !draft.table().hasHeader() || !draft.table().options.ranksOnSum())
        return;
    const auto mostIn = [&](int column) { return draft[column].highest.value_or(0); };
    const auto [least, most] = std::ranges::minmax(unnamed, {}, mostIn);
    const auto hasNegatives = [&](int column) {
        return std::ranges::any_of(draft[column].numbers,
                                   [](std::optional<double> number) { return number.value_or(0) < 0; });
    };
    const bool hasTallies =
        !draft
             .free([](const ColumnProfile &column) {
                 return column.meanings.has({Tally, Derived}) && column.isMostly(CellKind::Number);
             })
             .isEmpty();
    if (mostIn(most) > 6 * std::max(mostIn(least), 1.0) || std::ranges::any_of(unnamed, hasNegatives)
        || hasTallies)
        draft.doubt(
            most,
            Tr::tr("%1 and %2 are added up with the rest, though they seem to measure different things")
                .arg(draft.nameOf(most), draft.nameOf(most == least ? unnamed.last() : least)),
            {roleRemedy(Role::RankOn), leaveOutRemedy(most), roleRemedy(Role::Mark, most)});
}

void leaveOutDerivedColumns(Draft &draft)
{
    // Twice, because the sum of the sections shows only once their parts stand side by side, or the other
    // way.
    for (int pass = 0; pass < 2; ++pass) {
        for (const int column : unprovenMarks(draft)) {
            const QString reason = whyDerived(draft, column);
            if (reason.isEmpty())
                continue;
            draft.give(Role::Ignore, column, Strength::Content, reason);
            const bool isBeyondChance = draft[column].distinct.size() > 4;
            draft.doubt(column,
                        Tr::tr("%1 is not counted as a mark, because %2").arg(draft.nameOf(column), reason),
                        isBeyondChance ? QList<Remedy>() : QList<Remedy>{roleRemedy(Role::Mark, column)});
        }
    }
}

void doubtOddColumns(Draft &draft)
{
    const int name = draft.plan().columnOf(Role::Name);
    for (const int column : unprovenMarks(draft)) {
        const QList<int> others = marksBut(draft, column);
        if (others.isEmpty() || isOneOfASeries(draft, column))
            continue;
        const bool standsApart = column < name && others.last() > name;
        const bool isNoMark = standsApart || isOutOfScale(draft, column, others);
        if (!isNoMark && !(isOutOfSeries(draft, column, others) && changesTheOrder(draft, column)))
            continue;
        if (isNoMark)
            draft.give(Role::Ignore, column, Strength::Position, Tr::tr("it is unlike the marks"));
        draft.doubt(
            column,
            (isNoMark ? Tr::tr("%1 is unlike the marks, and is not counted")
                      : Tr::tr("%1 is unlike the other marks, but is added to them, and changes the order"))
                .arg(draft.nameOf(column)),
            {leaveOutRemedy(column), roleRemedy(Role::Mark, column), roleRemedy(Role::Penalty, column),
             roleRemedy(Role::RankOn, column)});
    }
}

} // namespace podium
