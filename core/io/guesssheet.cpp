#include "core/io/guess.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/io/headerwords.h"

#include <QRegularExpression>

namespace podium {
namespace {

QList<QString> filledCells(const Guesswork &work, int column)
{
    QStringList cells;
    for (const SampleRow &row : work.body.rows()) {
        if (!row.cells.value(column).isEmpty())
            cells.append(row.cells[column]);
    }
    return cells;
}

// 1, 2, 3… or 0, 1, 2… or 101, 102, 103…, in the order of the rows.
bool countsRows(const Guesswork &work, int column)
{
    const QStringList cells = filledCells(work, column);
    const int first = cells.value(0) == u"0" || cells.value(0).toInt() > 100 ? cells.first().toInt() : 1;
    for (int row = 0; row < cells.size(); ++row) {
        if (QString(cells[row]).remove(u'.') != QString::number(qint64(first) + row))
            return false;
    }
    return cells.size() >= 2;
}

// Whole numbers that no marker would give: with leading zeros, or all different and of one length, five or
// more.
bool looksLikeIds(const Guesswork &work, int column)
{
    const QStringList cells = filledCells(work, column);
    const auto isDigits = [](const QString &cell) {
        return std::ranges::all_of(cell, [](QChar digit) { return digit.isDigit(); });
    };
    const auto isAsLong = [&](const QString &cell) { return cell.size() == cells.first().size(); };
    if (cells.size() < 2 || !work.body.profile(column).isUnique() || !std::ranges::all_of(cells, isDigits)
        || !std::ranges::all_of(cells, isAsLong))
        return false;
    const int name = work.plan.columnOf(Role::Name);
    const bool padded = cells.first().size() > 2 && std::ranges::any_of(cells, [](const QString &cell) {
                            return cell.startsWith(u'0');
                        });
    return padded || cells.first().size() >= (column < name ? 4 : 6);
}

bool numbersTheNameless(const Guesswork &work, int column)
{
    return column == 0 && work.columns() > 1 && !work.has(Role::Name) && !work.has(Role::Number)
           && work.body.rows().size() > 2 && countsRows(work, column);
}

// The value of a cell for comparing columns; nothing counts as 0.
Decimal valueIn(const SampleRow &row, int column)
{
    return parseTypedNumber(row.cells.value(column)).value_or(Decimal());
}

Decimal sumIn(const SampleRow &row, const QList<int> &columns)
{
    Decimal sum;
    for (const int column : columns)
        sum += valueIn(row, column);
    return sum;
}

bool isSumOf(const Guesswork &work, int column, const QList<int> &others)
{
    return std::ranges::all_of(
        work.body.rows(), [&](const SampleRow &row) { return sumIn(row, others) == valueIn(row, column); });
}

// To one decimal place or better, and not merely because every column is the same.
bool isMeanOf(const Guesswork &work, int column, const QList<int> &others)
{
    const auto fits = [&](const SampleRow &row) {
        const double mean = sumIn(row, others).toDouble() / static_cast<double>(others.size());
        return std::abs(mean - valueIn(row, column).toDouble()) < 0.051;
    };
    const auto differs = [&](const SampleRow &row) {
        return valueIn(row, column) != valueIn(row, others.first());
    };
    return std::ranges::all_of(work.body.rows(), fits) && std::ranges::any_of(work.body.rows(), differs);
}

void leaveOut(Guesswork &work, int column, const QString &reason)
{
    work.plan.roles[column] = Role::Ignore;
    work.fixed.insert(column);
    work.warnings.append({.message = Tr::tr("%1 is not counted as a mark, because %2")
                                         .arg(quoted(work.plan.columnName(column)), reason),
                          .line = work.plan.headerLine,
                          .column = column});
}

void findName(Guesswork &work)
{
    const QList<int> whole =
        work.freeMeaning("name") + work.freeMeaning("last-name") + work.freeMeaning("person");
    QList<int> worded = whole;
    worded.removeIf([&](int column) { return work.body.profile(column).isMostly(CellKind::Number); });
    const auto firstNames = [&] {
        return work.freeColumns([&](int column) {
            return work.means(column, "first-name") && !work.body.profile(column).isMostly(CellKind::Number);
        });
    };
    work.assign(Role::Name, worded + (firstNames().isEmpty() ? whole : firstNames()));
    work.assign(Role::FirstName, firstNames());
    // Otherwise the words that vary the most, if their header does not say that they are something else.
    QList<int> texts = work.freeColumns([&](int column) {
        const bool mayName = work.meanings[column].isEmpty() || work.means(column, "team")
                             || work.means(column, "school") || work.means(column, "first")
                             || work.means(column, "second")
                             || looseKey(work.plan.headers[column]) == u"time"; // Portuguese for a team
        const ColumnProfile &profile = work.body.profile(column);
        const bool hasIds =
            !work.freeMeaning("id").isEmpty() && !work.meanings[column].isEmpty() && !profile.isUnique();
        return mayName && !hasIds
               && (profile.holdsNames()
                   || (column == 0 && profile.filled > 0 && profile.count(CellKind::Number) == 0));
    });
    if (work.plan.headerLine > 0)
        std::ranges::stable_sort(texts, std::greater(),
                                 [&](int column) { return work.body.profile(column).isUnique(); });
    work.assign(Role::Name, texts);
}

bool isLongForm(Guesswork &work, bool insist)
{
    const auto holdsSubjects = [&](int column) { return work.body.profile(column).holdsNames(); };
    const int who =
        work.has(Role::Number) ? work.plan.columnOf(Role::Number) : work.plan.columnOf(Role::Name);
    const bool repeats = who >= 0 && !work.body.profile(who).isUnique();
    // "Problem" or "Test" above numbers is a mark column, unless the same pupil comes up again.
    work.assign(Role::Subject, work.freeColumns([&](int column) {
        const bool repeatsScores = repeats && !work.freeMeaning("score").isEmpty();
        return work.means(column, "subject") ? holdsSubjects(column) || insist || repeatsScores
                                             : work.means(column, "round") && repeatsScores;
    }));
    const QList<int> numbers = work.freeColumns([&](int column) {
        return work.body.profile(column).filled > 0 && work.body.profile(column).holdsMarks();
    });
    if (insist || (repeats && numbers.size() == 1))
        work.assign(Role::Subject, work.freeColumns([&](int column) {
            return holdsSubjects(column) && work.meanings[column].isEmpty()
                   && (insist || !work.body.profile(column).isUnique());
        }));
    return work.has(Role::Subject);
}

bool mayBeMark(const Guesswork &work, int column)
{
    static const QStringList never = {"total",  "derived",  "personal", "row",  "id",    "number", "date",
                                      "school", "category", "team",     "name", "group", "status", "maximum"};
    const ColumnProfile &profile = work.body.profile(column);
    const bool isBlankAndUnheaded = profile.filled == 0 && work.plan.headers[column].isEmpty();
    const auto isBarred = [&](const QString &meaning) { return never.contains(meaning); };
    // A lone slip such as 7O, with no other row to compare it with, is still a slip.
    const bool isLoneSlip = profile.filled == 1 && profile.textsWithDigits == 1;
    const bool isPastHeader = work.plan.headerLine > 0 && column >= work.plan.headerWidth;
    return (profile.holdsMarks() || isLoneSlip) && !isBlankAndUnheaded && !isPastHeader
           && std::ranges::none_of(work.meanings[column], isBarred);
}

bool holdsYears(const Guesswork &work, int column)
{
    const QStringList cells = filledCells(work, column);
    return !cells.isEmpty() && std::ranges::all_of(cells, [](const QString &cell) {
        return cell.toInt() >= 1950 && cell.toInt() <= 2050;
    });
}

// Why the column is no mark of its own, judging by its cells; empty if it is one.
QString whyDerived(const Guesswork &work, int column, const QList<int> &others)
{
    const bool isHeadedAsScore = work.means(column, "score");
    const qsizetype distinct = work.body.profile(column).distinct.size();
    if (!isHeadedAsScore && holdsYears(work, column) && !holdsYears(work, others.first()))
        return Tr::tr("it holds years");
    if (work.means(column, "statistic"))
        return Tr::tr("its header names a statistic");
    if (others.size() < 2 || distinct < (isHeadedAsScore ? 2 : 3))
        return {};
    // A few rows can fit by chance, so a sum that does not come last, or an average, needs more to go on.
    const bool isLikely = isHeadedAsScore || distinct >= 8;
    if ((isLikely || column > others.last()) && isSumOf(work, column, others))
        return Tr::tr("it is the sum of the others");
    if (isLikely && isMeanOf(work, column, others))
        return Tr::tr("it is the average of the others");
    return {};
}

struct PlacedSum
{
    int place = 0;
    Decimal sum;
};

// The rows that have a place in the column, if a higher sum always has a better one.
QList<PlacedSum> placedSums(const QList<SampleRow> &rows, int column, const QList<int> &others)
{
    QList<PlacedSum> placed;
    for (const SampleRow &row : rows) {
        const QString cell = row.cells.value(column).remove(u'=');
        if (const CellKind kind = kindOfCell(cell); kind == CellKind::Blank || kind == CellKind::Absent)
            continue;
        const PlacedSum next{(cell.endsWith(u'.') ? cell.chopped(1) : cell).toInt(), sumIn(row, others)};
        const auto contradicts = [&](const PlacedSum &other) {
            return other.sum != next.sum
                   && (other.place == next.place || (other.sum > next.sum) != (other.place < next.place));
        };
        if (next.place < 1 || std::ranges::any_of(placed, contradicts))
            return {};
        placed.append(next);
    }
    return placed;
}

// Ties may share a place, with or without a gap after it, or be broken in any way.
bool holdsPlaces(const Guesswork &work, int column, const QList<int> &others)
{
    const QList<PlacedSum> placed = placedSums(work.body.rows(), column, others);
    const qsizetype distinct = work.body.profile(column).distinct.size();
    if (placed.size() < 3 || distinct < 3)
        return false;
    // Among marks as small as the places, a few rows can fit by chance.
    if (distinct < 5
        && std::ranges::max(placed, {}, &PlacedSum::sum).sum <= Decimal::whole(distinct * others.size()))
        return false;
    // The sample of a long file lacks some of those who are placed in between.
    constexpr qsizetype longSample = 250;
    if (placed.size() >= longSample && distinct >= 8)
        return true;
    return std::ranges::all_of(placed, [&](const PlacedSum &row) {
        const auto ahead =
            std::ranges::count_if(placed, [&](const PlacedSum &other) { return other.sum > row.sum; });
        const auto level = std::ranges::count(placed, row.sum, &PlacedSum::sum);
        return row.place <= ahead + level;
    });
}

void leaveOutPlaces(Guesswork &work)
{
    const QList<int> marks = work.plan.columnsOf(Role::Mark);
    for (const int column : marks.size() > 8 ? marks.first(4) + marks.last(4) : marks) {
        QList<int> others = work.plan.columnsOf(Role::Mark);
        others.removeOne(column);
        if (!work.fixed.contains(column) && !work.means(column, "score") && !others.isEmpty()
            && holdsPlaces(work, column, others))
            leaveOut(work, column, Tr::tr("it holds the places that the sum of the others gives"));
    }
}

void leaveOutDerivedColumns(Guesswork &work)
{
    constexpr qsizetype nearEitherEnd = 4;
    const QList<int> marks = work.plan.columnsOf(Role::Mark);
    for (qsizetype index = marks.size() - 1; index >= 0; --index) {
        const int column = marks[index];
        if (work.fixed.contains(column) || (index >= nearEitherEnd && index < marks.size() - nearEitherEnd))
            continue;
        QList<int> others = work.plan.columnsOf(Role::Mark);
        others.removeOne(column);
        if (const QString reason = others.isEmpty() ? QString() : whyDerived(work, column, others);
            !reason.isEmpty())
            leaveOut(work, column, reason);
    }
}

// A total is left out so as not to count it twice. With nothing beside it, it is the mark; and "Maths total"
// and "Physics total" are then the subjects.
void takeTotalsAsMarks(Guesswork &work)
{
    const QList<int> totals = work.freeColumns(
        [&](int column) { return work.means(column, "total") && work.body.profile(column).holdsMarks(); });
    for (const int column : totals) {
        if (!isWhollyKnown(work.plan.headers[column]) || mentions(work.plan.headers[column], "subject"))
            work.plan.roles[column] = Role::Mark;
    }
    work.assign(Role::Mark, totals);
}

// One known word can bar a header such as "Mean value theorem", so that is never done in silence.
void explainDoubtfulHeaders(Guesswork &work)
{
    const auto isDoubtful = [&](int column) {
        const bool isBarred = work.means(column, "total") || work.means(column, "derived")
                              || work.means(column, "personal") || work.means(column, "id");
        // "Data" is a date in Italian, and above numbers a subject in English.
        return ((isBarred && !isWhollyKnown(work.plan.headers[column])) || work.means(column, "date"))
               && work.body.profile(column).isMostly(CellKind::Number);
    };
    for (const int column : work.freeColumns(isDoubtful))
        leaveOut(work, column, Tr::tr("of its header; if it is one, choose it (--column mark=HEADER)"));
}

void findMarks(Guesswork &work)
{
    // In Podium's own export, whatever stands between the entrant and the rulings is a subject.
    if (work.has(Role::Ruling)) {
        for (const int column : work.freeColumns([&](int column) {
                 return column < work.plan.columnOf(Role::Ruling) && work.plan.headers[column] != u"Category";
             }))
            work.plan.roles[column] = Role::Mark;
        return;
    }
    const int name = work.plan.columnOf(Role::Name);
    for (const int column : work.freeColumns([&](int column) { return mayBeMark(work, column); })) {
        const bool isUnexplained = !work.means(column, "score");
        if (isUnexplained && column < name && countsRows(work, column) && !looksLikeIds(work, column)) {
            leaveOut(work, column, Tr::tr("it numbers the rows"));
        } else if (isUnexplained && (looksLikeIds(work, column) || numbersTheNameless(work, column))) {
            leaveOut(work, column, Tr::tr("it holds IDs"));
            work.assign(Role::Number, {column});
        } else {
            work.plan.roles[column] = Role::Mark;
        }
    }
    if (!work.has(Role::Mark))
        takeTotalsAsMarks(work);
    leaveOutPlaces(work);
    leaveOutDerivedColumns(work);
    explainDoubtfulHeaders(work);
}

void explainTextColumns(Guesswork &work)
{
    for (const int column : work.freeColumns([&](int column) {
             const bool isUnexplained = work.meanings[column].isEmpty() || work.means(column, "aside")
                                        || work.means(column, "score");
             return isUnexplained && !work.body.profile(column).holdsMarks();
         })) {
        const ColumnProfile &profile = work.body.profile(column);
        if (profile.count(CellKind::Number) + profile.textsWithDigits + profile.count(CellKind::Result) > 0)
            leaveOut(work, column, Tr::tr("most of its cells are not numbers"));
    }
}

// Two names and two numbers, with no header, could be a round of matches or pupils with their schools.
void doubtHeadlessPairs(Guesswork &work)
{
    const QList<int> texts = work.freeColumns([&](int column) {
        return work.body.profile(column).holdsNames() && work.body.profile(column).isUnique();
    });
    if (work.plan.headerLine == 0 && work.columns() == 4 && texts.size() == 1
        && work.plan.roles.count(Role::Mark) == 2)
        work.doubt = Problem{.message = Tr::tr("these could be matches or marks; add a header row, or choose "
                                               "the layout (--layout match-list or mark-sheet)"),
                             .line = work.plan.firstLine};
}

// "Ash 2 Elm 1" can pass for a name, and "Ash Elm 2 1" for a name with two marks.
void explainLinesLikeMatches(Guesswork &work)
{
    static const QRegularExpression scored(R"(\pL.* \d{1,3}(?: .*\pL.* \d{1,3}$| \d{1,3}(?: |$)))");
    const int name = work.plan.columnOf(Role::Name);
    const QList<int> marks = work.plan.columnsOf(Role::Mark);
    const bool hasTwoScores =
        marks.size() == 2 && work.columns() == 3 && work.plan.headerLine == 0 && work.wanted != Kind::Marks;
    const auto isLikeMatch = [&](const SampleRow &row) {
        const QString text = row.cells.value(name);
        if (!hasTwoScores)
            return text.contains(scored);
        return text.contains(u' ') && valueIn(row, marks[0]).isWhole() && valueIn(row, marks[1]).isWhole();
    };
    const QList<SampleRow> &rows = work.body.rows();
    if (rows.isEmpty() || (!marks.isEmpty() && !hasTwoScores)
        || std::ranges::count_if(rows, isLikeMatch) * (hasTwoScores ? 1 : 2) < rows.size())
        return;
    const SampleRow &first = *std::ranges::find_if(rows, isLikeMatch);
    work.warnings.append(
        {.message =
             Tr::tr("%1 is read as one name; if these lines are matches, write them as “Home 2-1 Away”")
                 .arg(quoted(first.cells.value(name))),
         .line = first.line,
         .column = name});
}

// A long list is often printed in two halves, whose marks would all go to the names on the left.
void doubtTablesSideBySide(Guesswork &work)
{
    const QString header = work.plan.headers.value(work.plan.columnOf(Role::Name));
    const QList<int> again = work.freeColumns([&](int column) {
        return !header.isEmpty() && work.plan.headers[column] == header
               && column > work.plan.columnOf(Role::Mark);
    });
    if (work.has(Role::Mark) && !again.isEmpty() && work.plan.roles.lastIndexOf(Role::Mark) > again.first()
        && std::ranges::any_of(work.body.rows(), [&](const SampleRow &row) {
               return row.cells.value(again.first()) != row.cells.value(work.plan.columnOf(Role::Name));
           }))
        work.doubt = Problem{.message = Tr::tr("two tables stand side by side; put one below the other"),
                             .line = work.plan.headerLine,
                             .column = again.first()};
}

} // namespace

void guessSheet(Guesswork &work, std::optional<Layout> layout)
{
    findName(work);
    work.assign(Role::Number, work.freeMeaning("id") + work.freeMeaning("number"));
    work.assign(Role::Group, work.freeMeaning("group"));
    work.assign(Role::Club, work.freeMeaning("school") + work.freeMeaning("team"));
    work.assign(Role::Guest, work.freeMeaning("guest"));
    const bool isLong =
        layout.value_or(Layout::LongMarks) == Layout::LongMarks && isLongForm(work, layout.has_value());
    // "Grade" is a pupil's year beside other numbers, and the mark when it stands alone.
    const QList<int> categories = work.freeMeaning("category");
    if (layout != Layout::Entrants) {
        findMarks(work);
        explainTextColumns(work);
    }
    if (layout != Layout::Entrants && !work.has(Role::Mark))
        work.assign(Role::Mark, work.freeColumns([&](int column) {
            return work.plan.headers[column].compare("grade", Qt::CaseInsensitive) == 0
                   && work.body.profile(column).holdsMarks();
        }));
    work.assign(Role::Category, work.freeColumns([&](int column) { return categories.contains(column); }));

    if (isLong && work.plan.roles.count(Role::Mark) > 1) {
        for (const int column : work.plan.columnsOf(Role::Mark)) {
            if (!work.means(column, "score") && !work.fixed.contains(column))
                work.plan.roles[column] = Role::Ignore;
        }
    }
    const Layout guessed = work.has(Role::Mark) ? Layout::MarkSheet : Layout::Entrants;
    work.plan.layout = layout.value_or(isLong && work.has(Role::Mark) ? Layout::LongMarks : guessed);
    if (!layout && work.wanted != Kind::Marks)
        doubtHeadlessPairs(work);
    if (!layout)
        explainLinesLikeMatches(work);
    doubtTablesSideBySide(work);
    // A pasted list has the club beside the name.
    if (work.plan.layout == Layout::Entrants && work.plan.headerLine == 0 && work.columns() == 2)
        work.assign(Role::Club, work.freeColumns([](int) { return true; }));
}

} // namespace podium
