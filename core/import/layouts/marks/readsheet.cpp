#include "core/import/layouts/marks/readsheet.h"

#include "core/base/largelist.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/import/chunks.h"
#include "core/import/header.h"
#include "core/import/layouts/marks/jokercolumn.h"
#include "core/import/layouts/marks/personcolumns.h"
#include "core/import/layouts/marks/sheetasides.h"
#include "core/import/layouts/marks/sheetheadings.h"
#include "core/import/layouts/marks/startcolumn.h"
#include "core/import/layouts/ownfigures.h"
#include "core/import/proposal.h"
#include "core/text/names.h"

namespace podium {
namespace {

// Looking each row up among those before it is a third of the work, and in most sheets never finds one.
enum class Repeats : quint8 { Expected, Unexpected };

class SheetReader
{
public:
    SheetReader(ImportRows &rows, Repeats repeats);
    MarkContest read();
    // For readInChunks.
    void readRows();
    bool takeOver(const SheetReader &later);
    void checkOwnFigures() { m_figures.check(m_contest); }
    // Then the reading is void.
    bool mayHaveMetUnexpectedRepeat() const { return hasRepeat(m_keyHashes); }

private:
    Result<void> readRow();
    bool readHeading();

    std::optional<Problem> asOtherHeader(const Person &person) const;
    void readMaxima();
    int rowOf(const Person &person);
    Result<int> subjectOfRow(const Person &person);
    Result<void> store(const Person &person, int row, int firstSubject);
    void addColumns(const QString &subject, const QString &judge);
    void resizeColumns(qsizetype rows);

    ImportRows &m_rows;
    const ImportPlan &m_plan;
    MarkReader m_marks;
    QList<int> m_markColumns;
    MarkContest m_contest;
    MarkSheet &m_sheet = m_contest.play();
    PersonColumns m_persons;
    Repeats m_repeats;
    TextIndex m_people;               // if repeats are expected
    std::vector<quint64> m_keyHashes; // if they are not
    SheetHeadings m_headings;
    TextIndex m_occasions; // a row's subject and judge; each pair gives a column for each column of marks
    GroupId m_headingGroup;
    QByteArray m_headingRound;
    QHash<QByteArray, int> m_rowsOfPerson;

    // The subjects' marks, which have unmarked rows to spare until the reading ends.
    std::vector<Mark *> m_columns;
    qsizetype m_room = 0;
    std::vector<Mark> m_rowMarks;
    JokerRounds m_jokerRounds{m_plan};
    SheetAsides m_asides;
    OwnFigures m_figures;
    QByteArray m_name;
    QByteArray m_word;
};

SheetReader::SheetReader(ImportRows &rows, Repeats repeats)
    : m_rows(rows)
    , m_plan(rows.plan())
    , m_marks(rows)
    , m_markColumns(m_plan.markColumns())
    , m_persons(rows, m_contest.stage.field.groups)
    , m_repeats(repeats)
    , m_headings(rows)
    , m_rowMarks(m_markColumns.size())
    , m_asides(rows, m_marks, m_markColumns)
    , m_figures(rows)
{

    if (m_plan.layout != Layout::MarkSheet)
        return;
    const qsizetype room = std::min<qsizetype>(
        rows.mostRows(), limits::markCells / std::max<qsizetype>(m_markColumns.size(), 1));
    m_keyHashes.reserve(room);
    addColumns({}, {});
    resizeColumns(room);
}

void SheetReader::resizeColumns(qsizetype rows)
{
    m_room = rows;
    inChunks(m_sheet.subjects.size(), rows,
             [&, subjects = m_sheet.subjects.data()](qsizetype first, qsizetype end) {
                 for (qsizetype at = first; at < end; ++at) {
                     reserveToFill(subjects[at].marks, rows);
                     subjects[at].marks.resize(rows);
                     m_columns[at] = subjects[at].marks.data();
                 }
             });
}

void SheetReader::addColumns(const QString &subject, const QString &judge)
{
    for (const SubjectHeading &heading : m_headings.next(subject, judge))
        m_columns.push_back(m_sheet.subjects.emplaceBack(Subject{heading, QList<Mark>(m_room)}).marks.data());
}

// Tables that stand one below the other are groups. Each starts with the header again, or with "Group B"
// alone in a row where the first did so too.
bool SheetReader::readHeading()
{
    const bool isLabel = m_rows.hasOnlyLabel();
    if ((!isLabel && !m_rows.endsAsHeaderDoes()) || m_rows.column(Role::Group) >= 0 || m_plan.roles.size() < 2
        || m_rows.isOwnExport())
        return false;
    if (isLabel && m_plan.layout == Layout::LongMarks && headingOf(m_rows.label()) == Heading::Round) {
        m_headingRound = m_rows.label().toUtf8();
        return true;
    }
    const bool isGroup = isLabel && (m_headingGroup || !m_asides.hasMetEntrant())
                         && headingOf(m_rows.label()) == Heading::Group;
    const QString name = isGroup ? m_rows.label() : m_rows.nameOfNextTable();
    if (name.isEmpty())
        return false;
    // The same entrants again, for another round, are no group.
    if (headingOf(name) == Heading::Round)
        return true;
    if (headingOf(name) != Heading::Group)
        m_rows.warnOnce(
            "table",
            {.message =
                 Tr::tr("%1 starts another table, which is ranked as a group of its own").arg(quoted(name)),
             .line = m_rows.line(),
             .remedies = {skipRemedy(m_rows.line(), m_rows.line())}});
    Field &field = m_contest.stage.field;
    if (!m_headingGroup && m_asides.hasMetEntrant()) {
        const QString first =
            isLabel ? m_plan.labelAbove : m_plan.headerRow.value(m_persons.column(Detail::Name));
        const GroupId group = field.groups.named(first.isEmpty() ? "1" : first);
        for (Entry &entry : field.entries)
            entry.group = group;
    }
    m_headingGroup = field.groups.named(name);
    return true;
}

std::optional<Problem> SheetReader::asOtherHeader(const Person &person) const
{
    if (QString::fromUtf8(person[Detail::Name]) != m_plan.headerRow.value(m_persons.column(Detail::Name)))
        return std::nullopt;
    return Problem{
        .message = Tr::tr("a table with other columns starts here; give both tables the same columns, or "
                          "read one at a time"),
        .line = m_rows.line(),
        .remedies = {{Tr::tr("Read the first table"), skipRemedy(m_rows.line(), limits::rows).overrides},
                     {Tr::tr("Read from here"), {{Setting::Header, QString::number(m_rows.line())}}}}};
}

void SheetReader::readMaxima()
{
    for (qsizetype subject = 0; subject < m_markColumns.size() && m_plan.layout == Layout::MarkSheet;
         ++subject) {
        if (const auto mark = m_marks.read(m_markColumns[subject]); mark && mark->isNumber())
            m_sheet.subjects[subject].heading.maximum = mark->number();
    }
}

// The entrant's row, which is one past the last for a newcomer.
int SheetReader::rowOf(const Person &person)
{
    const QByteArrayView key = m_persons.keyOf(person);
    if (m_repeats == Repeats::Unexpected) {
        m_keyHashes.push_back(qHashBits(key.data(), key.size(), QHashSeed::globalSeed()));
        return m_contest.entrants.size();
    }
    const auto [first, isFirst] = m_people.add(key);
    const QByteArrayView name = person[Detail::Name];
    if (isFirst || person[Detail::Number].isEmpty() || name == person[Detail::Number])
        return first;
    const Entrants &entrants = m_contest.entrants;
    const QByteArrayView ownName = nameKey(name, m_word);
    if (QByteArrayView(nameKey(entrants.name(first))) == ownName)
        return first;
    const auto [row, isNew] = m_people.add(key.toByteArray().append('\n').append(ownName));
    if (isNew)
        m_rows.warn(m_rows
                        .wrong(m_persons.column(Detail::Number),
                               Tr::tr("%1 has the same ID as %2")
                                   .arg(quoted(QString::fromUtf8(name)), quoted(entrants.name(first))))
                        .value());
    return row;
}

Result<int> SheetReader::subjectOfRow(const Person &person)
{
    if (m_plan.layout != Layout::LongMarks)
        return 0;
    const int column = m_plan.columnOf(Role::Subject);
    QByteArray buffer;
    if (m_plan.numbersRows)
        m_headingRound = QByteArray::number(++m_rowsOfPerson[m_persons.keyOf(person).toByteArray()]);
    const QByteArrayView name =
        column < 0 || m_plan.numbersRows ? m_headingRound : m_rows.name(column, m_word);
    const int judges = m_rows.column(Role::Judge);
    if (name.isEmpty() && (column >= 0 || judges < 0))
        return m_rows.wrong(column, Tr::tr("the subject is missing"));
    const QString judge = judges < 0 ? QString() : tidyName(m_rows.text(judges));
    if (judges >= 0 && judge.isEmpty())
        return m_rows.wrong(judges, Tr::tr("the judge is missing"));
    const QByteArray judged =
        judges < 0 ? QByteArray() : nameKey(judge) + '\n' + nameKey(name, buffer).toByteArray();
    const QByteArrayView key = judges < 0 ? nameKey(name, buffer) : QByteArrayView(judged);
    if (const int known = m_occasions.find(key); known >= 0)
        return known * static_cast<int>(m_markColumns.size());
    if (m_sheet.subjects.size() + m_markColumns.size() > limits::columns)
        return m_rows.wrong(column, Tr::tr("a mark sheet can have at most %1 subjects").arg(limits::columns));
    const auto first = static_cast<int>(m_sheet.subjects.size());
    m_occasions.add(key);
    addColumns(QString::fromUtf8(name), judge);
    return first;
}

Result<void> SheetReader::store(const Person &person, int row, int firstSubject)
{
    const Entrants &entrants = m_contest.entrants;
    const std::span columns = std::span(m_columns).subspan(firstSubject);
    if (row == entrants.size()) {
        m_contest.append({row + 1}, person.entry, person.details);
        if (!m_figures.isEmpty())
            m_figures.takeRow(row, m_marks.numberIn(m_rows.column(Role::Total)));
        if (row == m_room)
            resizeColumns(row + (row / 2) + 1);
        for (qsizetype at = 0; at < m_markColumns.size(); ++at)
            columns[at][row] = m_rowMarks[at];
        return {};
    }
    if (m_plan.layout != Layout::LongMarks) {
        m_rows.warn(
            {.message =
                 Tr::tr("%1 is listed again, and is taken to be one entrant").arg(quoted(entrants.name(row))),
             .line = m_rows.line()});
    }
    for (qsizetype at = 0; at < m_markColumns.size(); ++at) {
        const Mark earlier = columns[at][row];
        if (!earlier.isUnmarked() && !m_rowMarks[at].isUnmarked() && earlier != m_rowMarks[at]) {
            return m_rows.wrong(
                m_markColumns[at],
                (m_rows.column(Role::Judge) >= 0
                     ? Tr::tr("%1 already has %2 in %3; this judge has marked it twice, so delete one of the "
                              "rows")
                     : Tr::tr("%1 already has %2 in %3; if these are two people, give them different IDs"))
                    .arg(quoted(entrants.name(row)), markText(earlier, Spelling::Local),
                         quoted(m_sheet.subjects.at(firstSubject + at).heading.title())));
        }
    }
    for (qsizetype at = 0; at < m_markColumns.size(); ++at) {
        if (!m_rowMarks[at].isUnmarked())
            columns[at][row] = m_rowMarks[at];
    }
    return {};
}

Result<void> SheetReader::readRow()
{
    if (readHeading())
        return {};
    auto person = m_persons.read(m_headingGroup);
    if (!person)
        return failure(person.error());
    const Aside aside = m_asides.judge((*person)[Detail::Name], (*person)[Detail::Number],
                                       {m_columns, m_contest.entrants.size()});
    if (aside == Aside::Maxima)
        readMaxima();
    if (aside != Aside::None)
        return {};
    if ((*person)[Detail::Name].isEmpty()) {
        const bool isAnonymous = !m_persons.hasLabels();
        m_name = isAnonymous ? QByteArray::number(m_contest.entrants.size() + 1)
                             : (*person)[Detail::Number].toByteArray();
        person->details.front() = m_name;
        if (m_name.isEmpty())
            return m_rows.wrong(std::max(m_persons.column(Detail::Name), m_persons.column(Detail::Number)),
                                Tr::tr("this row has marks but no name"));
    }

    if (auto fits = m_rows.checkWidth(); !fits)
        return failure(asOtherHeader(*person).value_or(fits.error()));
    for (qsizetype at = 0; at < m_markColumns.size(); ++at) {
        if (const OptionalDecimal number =
                m_plan.timed.isEmpty() ? m_rows.number(m_markColumns.at(at)) : OptionalDecimal()) {
            m_rowMarks[at] = *number;
            continue;
        }
        const auto mark = m_marks.read(m_markColumns.at(at));
        if (!mark)
            return failure(asOtherHeader(*person).value_or(mark.error()));
        m_rowMarks[at] = *mark;
    }
    if (auto played =
            m_rows.column(Role::Joker) < 0 ? Result<void>() : playJoker(m_rows, m_jokerRounds, m_rowMarks);
        !played)
        return played;
    if (auto started = m_rows.column(Role::Start) < 0 ? Result<void>() : checkStart(m_rows, m_rowMarks);
        !started)
        return started;
    if (!m_markColumns.isEmpty() && m_rows.width() <= m_markColumns.constLast()
        && m_rows.source().sheet.isEmpty())
        m_rows.warn({.message = Tr::tr(
                         "this row is shorter than the header; the marks that it lacks are left unmarked"),
                     .line = m_rows.line()});

    m_asides.noteEntrant();
    return subjectOfRow(*person).and_then(
        [&](int subject) { return store(*person, rowOf(*person), subject); });
}

bool SheetReader::takeOver(const SheetReader &later)
{
    const auto hasMaximum = [](const Subject &subject) { return bool(subject.heading.maximum); };
    if (m_headingGroup || later.m_headingGroup || later.m_marks.hasMetMaxima()
        || std::ranges::any_of(later.m_sheet.subjects, hasMaximum)
        || m_contest.groups().names.size() + later.m_contest.groups().names.size() > limits::groups)
        return false;
    const int before = m_contest.entrants.size();
    const Entrants &entrants = later.m_contest.entrants;
    QList<GroupId> groups = {GroupId()};
    for (const QString &name : later.m_contest.groups().names)
        groups.append(m_contest.stage.field.groups.named(name));
    for (int row = 0; row < entrants.size(); ++row) {
        Entry entry = later.m_contest.entry(row);
        entry.group = groups.at(entry.group.value);
        Entrants::Utf8Details details;
        for (const auto &detail : detailIds)
            details.at(static_cast<size_t>(detail.value)) = entrants.column(detail.value).utf8(row);
        m_contest.append({before + row + 1}, entry, details);
    }
    if (m_room < m_contest.entrants.size())
        resizeColumns(m_contest.entrants.size());
    for (size_t subject = 0; subject < m_columns.size(); ++subject)
        std::copy_n(later.m_columns[subject], entrants.size(), m_columns[subject] + before);
    m_keyHashes.insert(m_keyHashes.end(), later.m_keyHashes.begin(), later.m_keyHashes.end());
    m_figures.takeOver(later.m_figures, before);
    m_asides.takeOver(later.m_asides);
    return true;
}

MarkContest SheetReader::read()
{
    // Entrants who have no names are numbered, and that needs the rows in order too.
    if (m_repeats == Repeats::Unexpected && m_persons.hasLabels())
        readInChunks(*this, m_rows, m_repeats);
    else
        readRows();
    resizeColumns(m_contest.entrants.size());
    m_headings.finish(m_sheet);
    return m_contest;
}

void SheetReader::readRows()
{
    while (m_rows.next()) {
        if (const auto row = readRow(); !row)
            m_rows.reject(row.error());
        if (qint64(m_contest.entrants.size()) * m_sheet.subjects.size() > limits::markCells)
            m_rows.abandon(
                {.message = Tr::tr("there are more than %1 marks, which is the limit").arg(limits::markCells),
                 .line = m_rows.line()});
    }
}

} // namespace

MarkContest readSheet(ImportRows &rows)
{
    for (Repeats repeats = rows.plan().layout == Layout::LongMarks ? Repeats::Expected : Repeats::Unexpected;;
         repeats = Repeats::Expected) {
        SheetReader reader(rows, repeats);
        MarkContest contest = reader.read();
        if (!reader.mayHaveMetUnexpectedRepeat()) {
            reader.checkOwnFigures();
            return contest;
        }
        rows.rewind();
    }
}

} // namespace podium
