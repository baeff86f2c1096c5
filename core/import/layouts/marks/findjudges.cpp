#include "core/import/layouts/marks/findjudges.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

// "J3", "Judge B" or "Judge Adams", wherever it stands in the header.
QRegularExpressionMatch numberedJudgeIn(const QString &header)
{
    static const QRegularExpression numbered(R"((?<!\pL)(\pL+?)(?:[ #_]*\d{1,3}| (\p{Lu}\pL*))(?![\pL\d]))");
    for (const auto &found : numbered.globalMatch(header)) {
        const bool isName = found.capturedLength(2) < 2 || exactMeanings(found.captured(2)).isEmpty();
        if (isName && (found.captured(1) == u"J" || exactMeanings(found.captured(1)).has(Meaning::Judge)))
            return found;
    }
    return {};
}

bool isOneJudges(const ColumnProfile &column)
{
    return column.holdsMarks()
           && (numberedJudgeIn(column.header).hasMatch() || column.header.contains(u" · "));
}

// How many different rows the columns make.
qsizetype variety(const Draft &draft, const QList<int> &columns)
{
    QSet<QStringList> rows;
    for (qsizetype row = 0; row < draft[0].texts.size(); ++row) {
        QStringList cells;
        for (const int column : columns)
            cells.append(draft[column].texts[row]);
        rows.insert(cells);
    }
    return rows.size();
}

QList<int> whoAndJudge(const Draft &draft)
{
    return draft.plan().columnsOf(Role::Name) + draft.plan().columnsOf(Role::FirstName)
           + draft.plan().columnsOf(Role::Number) + draft.plan().columnsOf(Role::Judge);
}

} // namespace

void findJudge(Draft &draft)
{
    draft.offer(Role::Judge, draft.free([](const ColumnProfile &column) {
        using enum Meaning;
        return column.words.has(Judge) && column.filled > 0 && isWhollyKnown(column.header)
               && column.words.without({Judge, Aside, Name, Id, Number, Filler}).isEmpty()
               && !numberedJudgeIn(column.header).hasMatch();
    }));
    // A form asks "Which judge are you?", or only for "Your name" beside the entry's.
    const auto repeatsNames = [](const ColumnProfile &column) {
        return column.holdsNames() && !column.isUnique();
    };
    const auto isEntries = [&](const ColumnProfile &column) {
        return repeatsNames(column) && column.words.has({Meaning::Person, Meaning::Team, Meaning::Extra});
    };
    draft.offer(Role::Judge, draft.free([&](const ColumnProfile &column) {
        return repeatsNames(column) && !column.meanings.has(Meaning::Notes)
               && ((column.words.has(Meaning::Judge) && column.header.endsWith(u'?'))
                   || (looseKey(column.header) == u"yourname" && !draft.free(isEntries).isEmpty()));
    }));
}

void findJudgesMarks(Draft &draft)
{
    const ImportOptions &options = draft.table().options;
    if (draft.has(Role::Judge)) {
        if (const QList<int> others =
                draft.plan().columnsOf(Role::Factor) + draft.plan().columnsOf(Role::JudgeMark);
            !others.isEmpty())
            draft.refuse(others.first(), Tr::tr("give the judges either a row each or a column each"),
                         {leaveOutRemedy(others.first())});
        return;
    }
    const QList<int> judges = draft.free(isOneJudges);
    const QList<int> factors = draft.free([](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Difficulty) && column.holdsMarks();
    });
    const auto hasGaps = [&](int column) {
        return draft[column].filled > 0 && draft[column].filled < draft[column].texts.size();
    };
    const bool isFair = judges.size() > 1 && options.ranksOnSum() && std::ranges::any_of(judges, hasGaps);
    const bool isDive = judges.size() > 2 && !factors.isEmpty();
    const int name = draft.plan().columnOf(Role::Name);
    const bool isByRound = judges.size() > 1 && draft.plan().layout == Layout::LongMarks && name >= 0
                           && !draft[name].isUnique()
                           && !draft.headed({Meaning::Round, Meaning::Subject}).isEmpty();
    if (!isFair && !isDive && !isByRound && !options.steps().judges && !draft.has(Role::JudgeMark))
        return;
    for (const int column : judges)
        draft.give(Role::JudgeMark, column);
    if (draft.has(Role::JudgeMark))
        draft.offer(Role::Factor, factors);
    if (isFair && !isDive && !options.rules)
        draft.doubt(judges.first(),
                    Tr::tr("not every judge has marked everyone, so the mean of those who did counts"), {});
}

void findJudgedSubject(Draft &draft)
{
    using enum Meaning;
    const QList<int> keys = whoAndJudge(draft);
    const qsizetype alone = variety(draft, keys);
    QList<int> columns = draft.free([&](const ColumnProfile &column) {
        const bool isHeadedSo = exactMeanings(column.header).has({Subject, Round});
        if (!isHeadedSo && !(column.holdsNames() && column.isUnexplained()))
            return false;
        return (isHeadedSo && column.holdsNames() && column.distinct.size() == 1)
               || (variety(draft, keys + QList{static_cast<int>(&column - &draft[0])}) > alone
                   && (isHeadedSo || !column.isUnique()));
    });
    std::ranges::stable_partition(columns,
                                  [&](int column) { return draft[column].meanings.has({Subject, Round}); });
    draft.offer(Role::Subject, columns, Strength::Content, Tr::tr("it tells one entrant's rows apart"));
    // Divers choose their own dives, such as 101A, and it is the round that they have in common.
    if (const int subject = draft.plan().columnOf(Role::Subject);
        subject >= 0 && !draft.has(Role::Judge) && draft.has(Role::Factor))
        draft.plan().numbersRows = !draft[subject].isMostly(CellKind::Number)
                                   && draft[subject].distinct.size() * alone > draft[subject].filled;
}

std::pair<QString, QString> judgeAndSubjectIn(const QString &header)
{
    static const QRegularExpression punctuation(R"(^[\s\p{P}]+|[\s\p{P}]+$)");
    if (header.contains(u" · "))
        return {header.section(" · ", -1), header.section(" · ", 0, -2)};
    const QRegularExpressionMatch judge = numberedJudgeIn(header);
    if (!judge.hasMatch())
        return {header, {}};
    return {judge.captured(),
            QString(header).remove(judge.capturedStart(), judge.capturedLength()).remove(punctuation)};
}

} // namespace podium
