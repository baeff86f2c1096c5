#include "core/import/layouts/marks/proposesheet.h"

#include "core/base/tr.h"
#include "core/import/header.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/leftovers.h"
#include "core/import/layouts/marks/findentrants.h"
#include "core/import/layouts/marks/findjudges.h"
#include "core/import/layouts/marks/findmarks.h"
#include "core/import/layouts/marks/findtimes.h"
#include "core/import/layouts/marks/settlemarks.h"

#include <QRegularExpression>

namespace podium {
namespace {

Draft withEntrantsAndMarks(const TableProfile &table, Layout layout)
{
    Draft draft(table, layout);
    findEntrantColumns(draft);
    if (layout == Layout::MarkSheet)
        findJudgesMarks(draft);
    findMarks(draft);
    // Rules for judges, and a file that names none: its columns are the judges, unless it is one judge's
    // among several files.
    if (layout == Layout::MarkSheet && table.options.steps().judges && table.options.checksRulesFit
        && !draft.has(Role::JudgeMark)) {
        for (const int column : draft.plan().columnsOf(Role::Mark)) {
            if (!draft.isGiven(column))
                draft.give(draft[column].meanings.has(Meaning::Difficulty) ? Role::Factor : Role::JudgeMark,
                           column, Strength::Content, Tr::tr("the rules expect judges"));
        }
    }
    draft.offer(Role::Category, draft.free([](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Category) && (column.filled <= 4 || !countsRows(column));
    }));
    return draft;
}

// Teams seldom have a year, or a club by its number, but a quiz may have a round on years or on teams.
void doubtRoundAsDetail(Draft &draft, Role detail)
{
    const int column = draft.plan().columnOf(detail);
    const int name = draft.plan().columnOf(Role::Name);
    if (column < 0 || name < 0 || draft.isGiven(column) || draft.has(Role::Total)
        || !draft[name].meanings.has(Meaning::Team))
        return;
    const auto isLikeIt = [&](int offset) { return isLikeNeighbour(draft, draft[column], offset); };
    if (draft[column].distinct.size() > 2 && std::ranges::any_of(std::array{-2, -1, 1, 2}, isLikeIt))
        draft.doubt(column, Tr::tr("%1 is not counted as a mark").arg(draft.nameOf(column)),
                    {roleRemedy(detail, column), roleRemedy(Role::Mark, column)});
}

// Whether no mark in any other row is above this row's.
bool topsEveryColumn(const Draft &draft, qsizetype row)
{
    return std::ranges::all_of(draft.plan().markColumns(), [&](int column) {
        return draft[column].numbers[row] && draft[column].numbers[row] == draft[column].highest;
    });
}

bool isRound(const Draft &draft, qsizetype row)
{
    return std::ranges::all_of(draft.plan().markColumns(),
                               [&](int column) { return std::fmod(draft[column].number(row), 5) == 0; });
}

// The marks on offer stand above or below the entrants, under a label in any words. They must not be crowned.
void findMaxima(Draft &draft)
{
    const TableProfile &table = draft.table();
    const int name = draft.plan().columnOf(Role::Name);
    const bool hasBestMarks =
        name >= 0 && draft.plan().timed.isEmpty() && table.options.steps().cells != Cells::Places;
    const qsizetype rows = hasBestMarks ? draft[name].texts.size() : 0;
    for (const qsizetype row : rows < 2 ? QList<qsizetype>() : QList<qsizetype>{0, rows - 1}) {
        const int line = table.rows[row].line;
        const QString &label = draft[name].texts[row];
        const Meanings words = mentionedIn(label);
        if (!topsEveryColumn(draft, row) || table.options.keeps(line)
            || exactMeanings(label).has(Meaning::Maximum))
            continue;
        const QList<int> details = draft.plan().columnsOf(Role::Number) + draft.plan().columnsOf(Role::Club)
                                   + draft.plan().columnsOf(Role::Place);
        const auto isFilled = [&](int column) { return !draft[column].texts[row].isEmpty(); };
        const auto isLacking = [&](int column) {
            return !isFilled(column) && draft[column].filled == rows - 1;
        };
        const bool isLabelledSo = words.has({Meaning::Maximum, Meaning::Points})
                                  || (words.has({Meaning::Score, Meaning::Statistic}) && isWhollyKnown(label)
                                      && !exactMeanings(label).has(Meaning::NameToo));
        const bool standsOut =
            isRound(draft, row)
            && (exactMeanings(label).has(Meaning::Statistic)
                || (draft.plan().markColumns().size() > 2 && !isRound(draft, row == 0 ? 1 : row - 1)));
        if (isLabelledSo || (label.isEmpty() && row == 0 && isRound(draft, row))) {
            draft.plan().maximaLine = line;
            draft.doubtRow(line,
                           Tr::tr("the row %1 is taken to give the most marks that can be had")
                               .arg(quoted(table.rows[row].label())),
                           {{Tr::tr("Count it"), {{Setting::KeepLine, QString::number(line)}}}});
        } else if (std::ranges::any_of(details, isLacking)
                   || (row == 0 && standsOut && std::ranges::none_of(details, isFilled))) {
            draft.doubtRow(line,
                           Tr::tr("%1 is taken to be an entrant, but may be the most marks that can be had")
                               .arg(quoted(label)),
                           {skipRemedy(line, line)});
        }
    }
}

// "Ash 2 Elm 1" can pass for a name, and "Ash Elm 2 1" for a name with two marks.
void doubtLinesLikeMatches(Draft &draft)
{
    static const QRegularExpression scored(R"(\pL.* \d{1,3}(?: .*\pL.* \d{1,3}$| \d{1,3}(?: |$)))");
    const TableProfile &table = draft.table();
    const int name = draft.plan().columnOf(Role::Name);
    const qsizetype marks = draft.plan().markColumns().size();
    const bool hasTwoScores = marks == 2 && table.width() == 3 && !table.hasHeader() && !table.wantsMarks();
    if (name < 0 || table.options.layout || (marks > 0 && !hasTwoScores))
        return;
    const QStringList &names = draft[name].texts;
    const auto isLikeMatch = [&](const QString &text) {
        return hasTwoScores ? text.contains(u' ') : text.contains(scored);
    };
    if (names.isEmpty() || std::ranges::count_if(names, isLikeMatch) * (hasTwoScores ? 1 : 2) < names.size())
        return;
    const auto first = std::ranges::find_if(names, isLikeMatch);
    draft.doubtRow(table.rows[first - names.begin()].line,
                   Tr::tr("%1 is read as one name; if these lines are matches, write them as “Home 2-1 Away”")
                       .arg(quoted(*first)),
                   {});
}

// "Ana, 1, 2, 3" can pass for a header, and "Ana:7:8" for a name.
void doubtFirstLine(Draft &draft)
{
    const TableProfile &table = draft.table();
    const ColumnProfile &first = draft[0];
    if (table.width() > 2 && !table.options.headerLine && !first.header.isEmpty() && first.meanings.isEmpty()
        && draft[1].header == u"1")
        draft.doubt(0, Tr::tr("%1 is taken to be the header").arg(draft.nameOf(0)),
                    {{Tr::tr("It is an entrant"), {{Setting::Header, "0"}}}});
    static const QRegularExpression joined(R"(:\d+:|:\d+$)");
    if (table.width() == 1 && first.filled > 1 && !table.options.delimiter
        && std::ranges::all_of(first.texts, [](const QString &text) { return text.contains(joined); }))
        draft.doubt(0, Tr::tr("%1 is read as one name").arg(quoted(first.texts.first())),
                    {{Tr::tr("Split at colons"), {{Setting::Delimiter, ":"}}}});
}

// A long list is often printed in two halves, whose marks would all go to the names on the left.
void refuseTablesSideBySide(Draft &draft)
{
    const int name = draft.plan().columnOf(Role::Name);
    const QList<int> marks = draft.plan().markColumns();
    const QList<int> again = draft.free([&](const ColumnProfile &column) {
        return name >= 0 && !column.header.isEmpty() && column.header == draft[name].header
               && column.texts != draft[name].texts;
    });
    if (again.isEmpty() || marks.isEmpty() || marks.first() > again.first() || marks.last() < again.first())
        return;
    Remedy leftOnly{Tr::tr("Read the first table")};
    for (const int column : marks) {
        if (column > again.first())
            leftOnly.overrides.append(roleOverride(Role::Ignore, column));
    }
    draft.refuse(again.first(), Tr::tr("two tables stand side by side; put one below the other"), {leftOnly});
}

// Whether no entrant has two rows with the same text in this column.
bool tellsRowsApart(const ColumnProfile &who, const ColumnProfile &column)
{
    QSet<std::pair<QString, QString>> pairs;
    for (qsizetype row = 0; row < who.texts.size(); ++row)
        pairs.insert({who.texts[row], column.texts[row]});
    return pairs.size() * 10 >= who.texts.size() * 9 && !column.isUnique();
}

// "Week 1" above one table and "Week 2" above the next.
bool hasRoundHeadings(const TableProfile &table)
{
    return std::ranges::count_if(table.sample,
                                 [](const SampleRow &row) {
                                     return row.filled() == 1 && headingOf(row.label()) == Heading::Round;
                                 })
           > 1;
}

// "Problem" or "Test" above numbers is a mark column, unless a column of scores stands beside it.
Strength findSubject(Draft &draft, bool insists)
{
    using enum Meaning;
    if (draft.has(Role::Subject))
        return Strength::Given;
    const int who = draft.plan().columnOf(draft.has(Role::Number) ? Role::Number : Role::Name);
    const bool repeats = who >= 0 && !draft[who].isUnique();
    const bool hasOneScore =
        draft.headed(Score).size() == 1
        || (draft.headed(Score).isEmpty() && draft.headed(Duration).size() == 1 && repeats);
    const qsizetype numbers =
        draft
            .free([](const ColumnProfile &column) {
                return column.filled > 0 && (column.holdsMarks() || column.holdsTimes());
            })
            .size();
    // A sample cannot show that no name comes again, so "Name, Round, Score" is enough.
    QList<int> headed = draft.free([&](const ColumnProfile &column) {
        if (column.meanings.has(Subject) && (column.holdsNames() || insists))
            return repeats || insists || numbers == 1;
        return !exactMeanings(column.header).isEmpty() && column.meanings.has({Subject, Round}) && hasOneScore
               && (repeats || numbers <= 2);
    });
    // A few namesakes do not make a log of a sheet.
    const bool isLog = repeats && draft[who].distinct.size() * 3 <= draft[who].filled * 2;
    if (isLog)
        headed += draft.free([&](const ColumnProfile &column) {
            return (column.meanings.has({Fixture, Date})
                    || (column.meanings.has({Id, Aside}) && column.words.has({Fixture, Round, Aside})))
                   && tellsRowsApart(draft[who], column);
        });
    if (repeats)
        std::ranges::stable_partition(headed,
                                      [&](int column) { return tellsRowsApart(draft[who], draft[column]); });
    draft.offer(Role::Subject, headed);
    if (draft.has(Role::Subject) || (repeats && hasRoundHeadings(draft.table())))
        return Strength::Header;
    draft.offer(Role::Subject, draft.free([&](const ColumnProfile &column) {
        return column.holdsNames() && column.isUnexplained()
               && (insists
                   || (repeats
                       && (numbers == 1 ? !column.isUnique() : isLog && tellsRowsApart(draft[who], column))));
    }),
                Strength::Content, Tr::tr("it tells one entrant's rows apart"));
    return draft.has(Role::Subject) ? Strength::Content : Strength::None;
}

// Of several columns the total counts, or the one that is headed as a score. Failing those, they all do.
void preferOneMark(Draft &draft)
{
    QList<int> marks = draft.plan().columnsOf(Role::Mark);
    QList<int> likely = marks;
    likely.removeIf([&](int column) { return !draft.isGiven(column); });
    if (likely.isEmpty() && marks.size() > 1)
        likely = draft.free([](const ColumnProfile &column) {
            return column.meanings.has({Meaning::Total, Meaning::Net}) && column.holdsMarks();
        });
    if (likely.isEmpty())
        std::ranges::copy_if(marks, std::back_inserter(likely), [&](int column) {
            return marks.size() == 1 || draft[column].meanings.has(Meaning::Score);
        });
    if (likely.isEmpty() || (likely.size() > 1 && !draft.isGiven(likely.first())))
        return;
    for (const int column : std::as_const(marks)) {
        if (!likely.contains(column))
            draft.give(Role::Ignore, column, Strength::Content,
                       Tr::tr("the table is ranked on %1").arg(draft.nameOf(likely.first())));
    }
    draft.retract(draft.plan().columnsOf(Role::Ignore));
    draft.offer(Role::Mark, likely);
}

// Two rows for every game are its two sides, and their scores are not marks to be added up.
void doubtRowsInPairs(Draft &draft)
{
    const int subject = draft.plan().columnOf(Role::Subject);
    if (subject >= 0 && draft[subject].distinct.size() > 2
        && draft[subject].distinct.size() * 2 == draft[subject].filled && draft.has(Role::Name)
        && draft[draft.plan().columnOf(Role::Name)].distinct.size() > 2)
        draft.doubt(subject,
                    Tr::tr("each %1 has two rows, whose scores are added up as marks; to count wins, put "
                           "both sides of a match in one row")
                        .arg(draft.nameOf(subject)),
                    {layoutRemedy(Layout::LongMarks)});
}

// A log of games, in which nobody need have played as often as the others, may be meant in many ways.
void doubtLog(Draft &draft)
{
    const int subject = draft.plan().columnOf(Role::Subject);
    const int mark = draft.plan().columnOf(Role::Mark);
    if (subject < 0 || mark < 0 || draft.table().options.wins)
        return;
    const int who = draft.plan().columnOf(draft.has(Role::Name) ? Role::Name : Role::Number);
    const bool isUneven = who >= 0
                          && draft[who].distinct.size() * draft[subject].distinct.size() > draft[who].filled
                          && !draft[subject].words.has({Meaning::Subject, Meaning::Round});
    if (isUneven || draft[subject].meanings.has({Meaning::Date, Meaning::Fewest})
        || draft[mark].words.has(Meaning::Fewest))
        draft.doubt(mark,
                    Tr::tr("each entrant's %1 is added up over all their rows, and the highest total wins")
                        .arg(draft.nameOf(mark)),
                    winsRemedies());
}

void requireNames(Draft &draft)
{
    if (!draft.has(Role::Number))
        draft.require(Role::Name);
}

// A row for each entrant and judge, or for each dive with a column for each judge.
std::optional<Proposal> proposeJudgedRows(const TableProfile &table)
{
    Draft draft(table, Layout::LongMarks);
    findJudge(draft);
    findEntrantColumns(draft);
    findJudgesMarks(draft);
    if (!draft.has(Role::Judge) && !draft.has(Role::JudgeMark))
        return std::nullopt;
    findJudgedSubject(draft);
    findMarks(draft);
    if (draft.plan().markColumns().isEmpty() || (!draft.has(Role::Name) && !draft.has(Role::Number))
        || (!draft.has(Role::Judge) && !draft.has(Role::Subject)))
        return std::nullopt;
    settleJudgedMarks(draft);
    draft.offer(Role::Category, draft.headed(Meaning::Category));
    draft.plan().wins = table.options.wins.value_or(noteTimes(draft) ? Wins::Lowest : Wins::Highest);
    return draft.finished(Strength::Header);
}

} // namespace

std::optional<Proposal> proposeMarkSheet(const TableProfile &table, bool insists)
{
    Draft draft = withEntrantsAndMarks(table, Layout::MarkSheet);
    if (draft.plan().markColumns().isEmpty() && !insists)
        return std::nullopt;
    refuseTablesSideBySide(draft);
    if (!draft.plan().markColumns().isEmpty()) {
        settleMarks(draft);
        findMaxima(draft);
        doubtRoundAsDetail(draft, Role::Category);
        doubtRoundAsDetail(draft, Role::Club);
    }
    if (!draft.has(Role::Name) && !draft.has(Role::Number)
        && !draft.free([](const ColumnProfile &column) { return column.filled > 0; }).isEmpty())
        draft.doubt(-1, Tr::tr("no column names the entrants, so they are numbered"),
                    {roleRemedy(Role::Name)});
    doubtLeftovers(draft);
    doubtLinesLikeMatches(draft);
    doubtFirstLine(draft);
    // Names beside numbers are what is left when nothing speaks for another layout.
    return draft.finished(Strength::Position);
}

std::optional<Proposal> proposeLongMarks(const TableProfile &table, bool insists)
{
    if (std::optional<Proposal> judged = proposeJudgedRows(table))
        return judged;
    Draft draft(table, Layout::LongMarks);
    findEntrantColumns(draft);
    const Strength basis = findSubject(draft, insists);
    findMarks(draft);
    if (!insists
        && (basis == Strength::None || !draft.has(Role::Mark)
            || (!draft.has(Role::Name) && !draft.has(Role::Number))))
        return std::nullopt;
    preferOneMark(draft);
    draft.offer(Role::Category, draft.headed(Meaning::Category));
    const bool isTimed = noteTimes(draft);
    draft.plan().wins = table.options.wins.value_or(isTimed ? Wins::Lowest : Wins::Highest);
    if (!table.options.layout)
        doubtRowsInPairs(draft);
    if (!isTimed)
        doubtLog(draft);
    if (table.options.steps().judges && table.options.checksRulesFit)
        draft.require(Role::Judge);
    if (!hasRoundHeadings(table))
        draft.require(Role::Subject);
    draft.require(Role::Mark);
    requireNames(draft);
    return draft.finished(basis);
}

std::optional<Proposal> proposeEntrants(const TableProfile &table, bool insists)
{
    Draft draft = withEntrantsAndMarks(table, Layout::Entrants);
    const QList<int> marks = draft.plan().columnsOf(Role::Mark) + draft.plan().columnsOf(Role::RankOn);
    if (!marks.isEmpty() && !insists)
        return std::nullopt;
    draft.retract(marks);
    for (const int column : marks)
        draft.give(Role::Ignore, column, Strength::Content, Tr::tr("a list of entrants has no marks"));
    if (!insists)
        doubtLeftovers(draft);
    // A pasted list has the club beside the name.
    if (!table.hasHeader() && table.width() == 2)
        draft.offer(Role::Club, draft.free([](const ColumnProfile &) { return true; }), Strength::Position,
                    Tr::tr("it stands beside the names"));
    if (table.hasHeader() && !table.options.headerLine && mayBeAnEntrant(table.sample, draft[0].header)) {
        draft.offer(Role::Name, {0}, Strength::Position, Tr::tr("no other column tells the rows apart"));
        draft.doubt(0, Tr::tr("%1 is taken to be the header").arg(draft.nameOf(0)),
                    {{Tr::tr("It is an entrant"), {{Setting::Header, "0"}}}});
    }
    doubtLinesLikeMatches(draft);
    doubtFirstLine(draft);
    requireNames(draft);
    return draft.finished(Strength::Position);
}

} // namespace podium
