#include "core/import/layouts/marks/findmarks.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/findentrants.h"
#include "core/import/layouts/marks/findtimes.h"
#include "core/import/layouts/marks/oddcolumns.h"

namespace podium {
namespace {

// What a header can say that its numbers are, other than marks.
const Meanings &otherNumbers()
{
    using enum Meaning;
    static const Meanings meanings = {Total,    Net,      Average,  Derived, Place,     Personal,  Login,
                                      Gender,   Notes,    Row,      Id,      Number,    Date,      School,
                                      Category, Division, Team,     Name,    Group,     Status,    Maximum,
                                      Weight,   Aside,    TieBreak, Tally,   Statistic, Penalties, Person};
    return meanings;
}

bool holdsFigures(const Draft &draft, const ColumnProfile &column)
{
    // A lone slip such as 7O, with no other row to compare it with, is still a slip.
    const bool isLoneSlip = column.filled == 1 && column.textsWithDigits == 1;
    const bool isPastHeader = draft.table().hasHeader() && &column - &draft[0] >= draft.plan().headerWidth;
    return (column.holdsMarks() || isLoneSlip) && (column.filled > 0 || !column.header.isEmpty())
           && !isPastHeader;
}

// Whole numbers that no marker would give: all different and of one length, long or with leading zeros.
bool looksLikeIds(const ColumnProfile &column, bool standsBeforeName)
{
    const QStringList cells = column.filledTexts();
    const auto isLikeFirst = [&](const QString &cell) {
        return cell.size() == cells.first().size()
               && std::ranges::all_of(cell, [](QChar digit) { return digit.isDigit(); });
    };
    if (cells.size() < 2 || !column.isUnique() || !std::ranges::all_of(cells, isLikeFirst))
        return false;
    const bool isPadded = cells.first().size() > 2 && std::ranges::any_of(cells, [](const QString &cell) {
                              return cell.startsWith(u'0');
                          });
    return isPadded || cells.first().size() >= (standsBeforeName ? 4 : 6);
}

bool holdsYears(const ColumnProfile &column)
{
    return column.filled > 0 && std::ranges::all_of(column.filledTexts(), [](const QString &cell) {
               return cell.toInt() >= 1950 && cell.toInt() <= 2050;
           });
}

void leaveOut(Draft &draft, int column, const QString &reason, const QList<Remedy> &remedies)
{
    draft.give(Role::Ignore, column, Strength::Content, reason);
    draft.doubt(column, Tr::tr("%1 is not counted as a mark, because %2").arg(draft.nameOf(column), reason),
                remedies);
}

void judgeByCells(Draft &draft, int column, qsizetype candidates)
{
    const ColumnProfile &cells = draft[column];
    const int name = draft.plan().columnOf(Role::Name);
    const Remedy countIt = roleRemedy(Role::Mark, column);
    const bool numbersTheNameless = column == 0 && candidates > 1 && name < 0 && !draft.has(Role::Number)
                                    && cells.filled > 2 && countsRows(cells);
    const bool holdsIds = holdsContacts(cells) || looksLikeIds(cells, column < name) || numbersTheNameless;
    if (cells.meanings.has({Meaning::Score, Meaning::Subject, Meaning::Lesson})) {
        draft.give(Role::Mark, column);
    } else if (holdsIds && name < 0 && !draft.has(Role::Number)) {
        leaveOut(draft, column, Tr::tr("it holds IDs"), {countIt});
        draft.give(Role::Number, column, Strength::Content, Tr::tr("it holds IDs"));
    } else if (holdsIds) {
        // An ID is published in place of the name, and these could as well be telephone numbers.
        leaveOut(draft, column, Tr::tr("it holds long numbers"), {roleRemedy(Role::Number, column), countIt});
    } else if (column < name && countsRows(cells) && (cells.header.isEmpty() || cells.filled > 4)
               && candidates > 1) {
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it numbers the rows"));
    } else if (column < name && countsRows(cells)) {
        leaveOut(draft, column, Tr::tr("it numbers the rows"), {countIt});
    } else if (column < name && candidates == 1 && !cells.header.isEmpty()) {
        leaveOut(draft, column, Tr::tr("it stands before the names"),
                 {countIt, roleRemedy(Role::Number, column)});
    } else if (holdsYears(cells) && candidates > 1) {
        leaveOut(draft, column, Tr::tr("it holds years"), {countIt});
    } else {
        draft.give(Role::Mark, column, Strength::Content, Tr::tr("it holds numbers"));
    }
}

// A total is left out so as not to count it twice. With nothing beside it, it is the mark; and "Maths total"
// and "Physics total" are then the subjects.
void takeWhatThereIs(Draft &draft)
{
    using enum Meaning;
    const auto figuresHeaded = [&](Meanings meanings) {
        return draft.free([&](const ColumnProfile &column) {
            return column.meanings.has(meanings) && column.filled > 0 && column.holdsMarks();
        });
    };
    const QString reason = Tr::tr("there are no other marks");
    QList<int> parts = figuresHeaded(Total);
    parts.removeIf([&](int column) {
        return isWhollyKnown(draft[column].header) && !draft[column].words.has({Subject, Lesson, Round});
    });
    for (const int column : parts)
        draft.give(Role::Mark, column, Strength::Header, reason);
    draft.offer(Role::Mark,
                figuresHeaded(Net) + figuresHeaded(Total) + figuresHeaded(Average)
                    + figuresHeaded({Fewest, Statistic}),
                Strength::Header, reason);

    // "Grade" is a pupil's year if it has a few values such as years have.
    const QList<int> grades = figuresHeaded(Grade);
    if (draft.has(Role::Mark) || grades.isEmpty())
        return;
    const ColumnProfile &grade = draft[grades.first()];
    const bool areYears = std::ranges::all_of(
        grade.filledTexts(), [](const QString &text) { return text.toInt() >= 1 && text.toInt() <= 13; });
    const bool isRoster = areYears && (draft.has(Role::Club) || grade.distinct.size() * 3 <= grade.filled);
    if (isRoster)
        draft.offer(Role::Category, grades);
    else
        draft.give(Role::Mark, grades.first(), Strength::Header, reason);
    if (areYears && (!isRoster || grade.distinct.size() > 2))
        draft.doubt(grades.first(),
                    Tr::tr("%1 could be a mark or a school year").arg(draft.nameOf(grades.first())),
                    {roleRemedy(Role::Mark, grades.first()), roleRemedy(Role::Category, grades.first())});
}

// With nothing else to go by, the places are the results. A list for a tournament has its seeds there.
void takePlaces(Draft &draft)
{
    const QList<int> places = draft.free([](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Place) && column.filled > 0 && column.holdsMarks();
    });
    if (places.isEmpty() || draft.table().options.rules || !draft.table().options.checksRulesFit
        || draft.plan().layout == Layout::LongMarks)
        return;
    for (const int column : draft.plan().columnsOf(Role::Mark))
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("it is empty"));
    draft.give(Role::RankOn, places.first(), Strength::Header, Tr::tr("there are no other marks"));
    draft.doubt(places.first(),
                Tr::tr("the table is ranked on %1 alone, because %2")
                    .arg(draft.nameOf(places.first()), Tr::tr("there are no other marks")),
                {leaveOutRemedy(places.first())});
}

// A subject that is still to be marked stands with the others.
void leaveOutStrayBlanks(Draft &draft)
{
    const QList<int> marks = draft.plan().columnsOf(Role::Mark);
    const auto firstMarked =
        std::ranges::find_if(marks, [&](int column) { return draft[column].filled > 0; });
    for (auto mark = marks.begin(); mark != firstMarked && firstMarked != marks.end(); ++mark) {
        if (*firstMarked - *mark > firstMarked - mark && draft[*mark].meanings.isEmpty()
            && !draft.isGiven(*mark))
            draft.give(Role::Ignore, *mark, Strength::Position, Tr::tr("it is empty"));
    }
}

void countAmongMarks(Draft &draft, int column)
{
    draft.give(Role::Mark, column, Strength::Position, Tr::tr("it stands among the marks"));
    draft.doubt(column,
                Tr::tr("%1 is counted as a mark, because it stands among them").arg(draft.nameOf(column)),
                {roleRemedy(Role::Mark, column), leaveOutRemedy(column)});
}

// "Number" is also a strand of maths, and "Dates" a round of a quiz.
void takeThoseAmongMarks(Draft &draft)
{
    using enum Meaning;
    for (const int column : draft.free([&](const ColumnProfile &other) {
             return other.meanings.has(
                        {Number, Name, Person, Date, Team, School, Weight, Aside, Group, Status, Category})
                    && !other.meanings.has(Fewest) && standsAmongMarks(draft, other);
         }))
        countAmongMarks(draft, column);
}

// The answers to a tie-break are unlike the marks, so "Guess the Year" above 7 and 9 is a round.
void takeGuessingRounds(Draft &draft)
{
    double highest = 0;
    for (const int column : draft.plan().columnsOf(Role::Mark))
        highest = std::max(highest, draft[column].highest.value_or(0));
    for (const int column : draft.free([&](const ColumnProfile &other) {
             return other.meanings.has(Meaning::TieBreak) && isTitle(other.header)
                    && other.isMostly(CellKind::Number) && other.highest <= 2 * highest;
         }))
        countAmongMarks(draft, column);
}

// Everyone may play the joker on one round, or foul in one attempt.
void takeCodedRounds(Draft &draft)
{
    QSet<QString> stems;
    for (const int column : draft.plan().columnsOf(Role::Mark))
        stems.insert(stemOf(draft[column].header));
    stems.remove({});
    for (const int column : draft.free([&](const ColumnProfile &other) {
             const auto isMark = [](const QString &text) { return parseTypedMark(text).has_value(); };
             const bool hasNumbers = other.codes * 2 > other.filled && other.highest.has_value();
             return other.filled > 0 && other.times == 0
                    && (hasNumbers || stems.contains(stemOf(other.header)))
                    && !other.meanings.has(otherNumbers()) && std::ranges::all_of(other.texts, isMark);
         }))
        draft.give(Role::Mark, column, Strength::Content, Tr::tr("it stands among the marks"));
}

// One known word can bar a header such as "Mean value theorem", so that is never done in silence.
void doubtBarredHeaders(Draft &draft)
{
    for (const int column : draft.free([](const ColumnProfile &candidate) {
             // "Data" is a date in Italian, and above numbers a subject in English.
             const bool isGuess = !isWhollyKnown(candidate.header) || candidate.meanings.has(Meaning::Date);
             return candidate.meanings.has(otherNumbers())
                    && !candidate.meanings.has({Meaning::Total, Meaning::Place}) && isGuess
                    && candidate.isMostly(CellKind::Number);
         }))
        leaveOut(draft, column, Tr::tr("its header names something else"),
                 {roleRemedy(Role::Mark, column), leaveOutRemedy(column)});
}

} // namespace

void findMarks(Draft &draft)
{
    if (draft.has(Role::RankOn)) {
        for (const int column : draft.free([](const ColumnProfile &other) {
                 return other.isMostly(CellKind::Number)
                        && !other.meanings.has({Meaning::Place, Meaning::Category});
             }))
            draft.give(
                Role::Ignore, column, Strength::Content,
                Tr::tr("the table is ranked on %1").arg(draft.nameOf(draft.plan().columnOf(Role::RankOn))));
        return;
    }
    const QList<int> candidates = draft.free([&](const ColumnProfile &column) {
        return holdsFigures(draft, column) && !column.meanings.has(otherNumbers());
    });
    for (const int column : candidates)
        judgeByCells(draft, column, candidates.size());
    takeThoseAmongMarks(draft);
    takeGuessingRounds(draft);
    takeCodedRounds(draft);
    if (draft.has(Role::JudgeMark)) {
        doubtBarredHeaders(draft);
        return;
    }
    findTimes(draft);
    if (!draft.has(Role::Mark))
        takeWhatThereIs(draft);
    if (std::ranges::all_of(draft.plan().columnsOf(Role::Mark), [&](int column) {
            return draft[column].filled == 0 && draft[column].meanings.isEmpty() && !draft.isGiven(column);
        }))
        takePlaces(draft);
    leaveOutStrayBlanks(draft);
    doubtBarredHeaders(draft);
}

} // namespace podium
