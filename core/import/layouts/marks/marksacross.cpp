#include "core/import/layouts/marks/marksacross.h"

#include "core/base/tr.h"
#include "core/import/header.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/findentrants.h"
#include "core/import/layouts/marks/markreader.h"
#include "core/import/layouts/marks/trackandfield.h"
#include "core/rules/presets.h"
#include "core/text/subjectwords.h"

#include <QRegularExpression>

namespace podium {
namespace {

const Meanings &occasions()
{
    static const Meanings meanings = {Meaning::Subject, Meaning::Round, Meaning::Date, Meaning::Fixture,
                                      Meaning::Lesson};
    return meanings;
}

bool mayBeEntrant(const ColumnProfile &column)
{
    using enum Meaning;
    const bool isCalledSo = column.meanings.has({NameToo, Home, Away, Team, Name});
    return !column.header.isEmpty() && !column.header.front().isDigit()
           && (column.holdsMarks() || column.holdsTimes()) && !column.words.has(occasions())
           && (isCalledSo
               || (column.meanings.isEmpty()
                   && (!column.header.back().isDigit() || column.words.has({Team, Person}))));
}

// "Maths", "Round 3" or a date.
bool namesSubjects(const ColumnProfile &column)
{
    const auto isSubject = [](const QString &text) {
        static const QRegularExpression question(R"(^[QR] ?\d+[a-z]?$)");
        // A wide grid has many thousands of cells, and none of them a letter.
        return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); })
               && kindOfCell(text) != CellKind::Date
               && (text.contains(question) || namesDistance(text)
                   || (text.back().isDigit() && subjectWords().means(text.section(u' ', 0, 0), "race"))
                   || (mentionedIn(text).has(occasions()) && isWhollyKnown(text)));
    };
    return column.filled > 1
           && (column.count(CellKind::Date) + std::ranges::count_if(column.texts, isSubject)) * 2
                  >= column.filled;
}

// A column is an entrant's, so times in one are times in all.
void noteTimesAcross(Draft &draft)
{
    const QList<int> entrants = draft.plan().columnsOf(Role::Mark);
    const int subject = draft.plan().columnOf(Role::Subject);
    const bool hasRaces = subject >= 0 && std::ranges::any_of(draft[subject].texts, namesDistance);
    const auto timed = std::ranges::find_if(entrants, [&](int column) {
        return draft[column].holdsTimes() || (hasRaces && draft[column].times > 0);
    });
    const bool areTimes = timed != entrants.end();
    draft.plan().wins = draft.table().options.wins.value_or(areTimes ? Wins::Lowest : Wins::Highest);
    if (!areTimes)
        return;
    draft.plan().timed = entrants;
    if (draft.table().options.ranksOnSum() && !draft.table().options.wins)
        draft.doubt(*timed, Tr::tr("the times are added up; the rules can keep each entrant's best instead"),
                    winsRemedies());
}

class MarksAcrossReader
{
public:
    explicit MarksAcrossReader(ImportRows &rows);
    MarkContest read();

private:
    Result<void> readRow();
    void checkTotals(const QString &label, const QList<Mark> &totals);

    ImportRows &m_rows;
    MarkReader m_marks;
    QList<int> m_columns;
    MarkContest m_contest;
    TextIndex m_subjects;
};

MarksAcrossReader::MarksAcrossReader(ImportRows &rows)
    : m_rows(rows)
    , m_marks(rows)
    , m_columns(rows.plan().columnsOf(Role::Mark))
{
    m_contest.play().rules = rows.chosenRules<MarkRules>().value_or(markPreset("total"));
    TextIndex names;
    for (const int column : std::as_const(m_columns)) {
        const QString name = rows.plan().columnName(column);
        if (!names.add(nameKey(name)).isNew)
            rows.abandon({.message = Tr::tr("%1 is in the list twice").arg(quoted(name)),
                          .line = rows.plan().headerLine,
                          .column = column,
                          .remedies = {leaveOutRemedy(column)}});
        m_contest.append({m_contest.nextEntrantId(), {}, {name}});
    }
}

void MarksAcrossReader::checkTotals(const QString &label, const QList<Mark> &totals)
{
    for (qsizetype entrant = 0; entrant < totals.size(); ++entrant) {
        Decimal sum;
        for (const Subject &subject : m_contest.subjects())
            sum += subject.marks[entrant].isNumber() ? subject.marks[entrant].number() : Decimal();
        if (totals[entrant].isNumber() && std::abs((totals[entrant].number() - sum).toDouble()) > 0.051)
            m_rows.warnOnce(
                "total",
                {.message = Tr::tr("%1 has %2 in %3, but the marks add up to %4, which is what counts")
                                .arg(quoted(m_rows.plan().columnName(m_columns.at(entrant))),
                                     m_rows.text(m_columns.at(entrant)), quoted(label), sum.toString()),
                 .line = m_rows.line(),
                 .column = m_columns.at(entrant),
                 .remedies = {skipRemedy(m_rows.line(), m_rows.line())}});
    }
}

Result<void> MarksAcrossReader::readRow()
{
    const QString label = tidyName(m_rows.text(m_rows.column(Role::Subject)));
    const bool isAside =
        (isFooterLabel(m_rows.label()) || m_rows.hasOnlyLabel()) && !m_rows.options().keeps(m_rows.line());
    QList<Mark> marks;
    for (const int column : std::as_const(m_columns)) {
        const auto mark = m_marks.read(column);
        if (!mark && !isAside)
            return failure(mark.error());
        marks.append(mark.value_or(Mark()));
    }
    if (isAside && headerMeanings(m_rows.label()).has(Meaning::Total) && !m_contest.subjects().isEmpty())
        checkTotals(m_rows.label(), marks);
    if (isAside)
        return {};
    if (label.isEmpty() && m_rows.column(Role::Subject) >= 0 && !m_rows.options().keeps(m_rows.line())) {
        m_rows.warn(
            {.message = Tr::tr("the row %1 names no subject, and is not counted").arg(quoted(m_rows.label())),
             .line = m_rows.line(),
             .remedies = {{Tr::tr("Count it"), {{Setting::KeepLine, QString::number(m_rows.line())}}}}});
        return {};
    }
    if (m_subjects.size() >= limits::columns)
        return m_rows.wrong(-1, Tr::tr("a mark sheet can have at most %1 subjects").arg(limits::columns));
    const QString name =
        distinctName(m_subjects, label.isEmpty() ? Tr::tr("Subject %1").arg(m_subjects.size() + 1) : label);
    SubjectHeading heading{
        .id = {m_subjects.size()}, .name = name, .lowerIsBetter = m_rows.plan().wins == Wins::Lowest};
    heading.use = m_rows.plan().timed.isEmpty() ? SubjectUse::Marks : SubjectUse::Times;
    m_contest.play().subjects.append({heading, marks});
    if (mentionedIn(label).has(Meaning::Joker) && !m_rows.options().keeps(m_rows.line()))
        m_rows.warn(
            {.message =
                 Tr::tr("the row %1 is added like any other; to double a round, write its mark as “8 x2”")
                     .arg(quoted(label)),
             .line = m_rows.line(),
             .remedies = {{Tr::tr("Count it"), {{Setting::KeepLine, QString::number(m_rows.line())}}},
                          skipRemedy(m_rows.line(), m_rows.line())}});
    return {};
}

MarkContest MarksAcrossReader::read()
{
    while (m_rows.next()) {
        if (const auto row = readRow(); !row)
            m_rows.reject(row.error());
    }
    tellTrackFromField(m_contest.play().subjects, m_rows);
    return m_contest;
}

} // namespace

std::optional<Proposal> proposeMarksAcross(const TableProfile &table, bool insists)
{
    Draft draft(table, Layout::MarksAcross);
    const QList<int> labels = draft.free([](const ColumnProfile &column) {
        return namesSubjects(column)
               || exactMeanings(column.header).without(Meaning::Lesson).has(occasions());
    });
    draft.offer(Role::Subject, labels.isEmpty() && insists ? draft.free(&ColumnProfile::holdsNames) : labels);
    const int subject = draft.plan().columnOf(Role::Subject);
    const QList<int> entrants = draft.free([&](const ColumnProfile &column) {
        return (&column - &draft[0] > subject || !countsRows(column))
               && (mayBeEntrant(column)
                   || (insists && (column.holdsMarks() || column.holdsTimes()) && column.filled > 0
                       && !isFooterLabel(column.header)));
    });
    const bool hasOtherNames = !draft
                                    .free([](const ColumnProfile &column) {
                                        using enum Meaning;
                                        return (column.holdsNames() && !column.meanings.has(occasions())
                                                && !column.meanings.has({Notes, Aside, Winner}))
                                               || column.meanings.has({Id, Score});
                                    })
                                    .isEmpty();
    // "Round, Topic": each round comes once, so its topic is no entrant.
    const bool listsRounds =
        subject >= 0 && draft[subject].meanings.has(Meaning::Round) && countsRows(draft[subject])
        && draft.headed({Meaning::Name, Meaning::Person, Meaning::Team, Meaning::Score}).isEmpty();
    if (!insists
        && (subject < 0 || (subject > 1 && !namesSubjects(draft[subject])) || entrants.size() < 2
            || (hasOtherNames && !listsRounds)))
        return std::nullopt;
    for (const int column : entrants)
        draft.give(Role::Mark, column, Strength::Content, Tr::tr("it holds one entrant's marks"));
    noteTimesAcross(draft);
    draft.require(Role::Mark);
    for (const int column : draft.free([](const ColumnProfile &other) {
             return other.isMostly(CellKind::Number)
                    && !other.meanings.has(
                        {Meaning::Total, Meaning::Average, Meaning::Maximum, Meaning::Row});
         }))
        draft.doubt(column, Tr::tr("%1 is not taken to be an entrant").arg(draft.nameOf(column)),
                    {roleRemedy(Role::Mark, column), leaveOutRemedy(column)});
    // Under "Game" there may as well be the entries of a contest, and then this is a sheet like any other.
    const bool isShown = subject >= 0
                         && (namesSubjects(draft[subject]) || !draft[subject].holdsNames()
                             || draft[subject].meanings.has({Meaning::Round, Meaning::Date}));
    return draft.finished(isShown ? Strength::Content : Strength::Position);
}

MarkContest readMarksAcross(ImportRows &rows)
{
    return MarksAcrossReader(rows).read();
}

} // namespace podium
