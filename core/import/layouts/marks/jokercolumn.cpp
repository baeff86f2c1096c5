#include "core/import/layouts/marks/jokercolumn.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/import/layouts/marks/marksums.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

// 3 and "Music" for "R3: Music", and 0 for a text such as "80s" or "U2".
std::pair<int, QString> splitRound(const QString &text)
{
    static const QRegularExpression numbered(
        R"(^\s*(\pL*)\.?\s?(\d{1,2})(?:\.0+|st|nd|rd|th)?(?![.,]?\d|\pL)(.*))");
    const auto parts = numbered.match(text);
    const QString word = parts.captured(1).toLower();
    const bool isRound = word.isEmpty() || word == u"r" || word == u"rd" || word == u"q"
                         || exactMeanings(word).has(Meaning::Round);
    return isRound ? std::pair(parts.captured(2).toInt(), parts.captured(3)) : std::pair(0, QString());
}

// Whether each number is also one of its row's marks, as the extra points of a joker are.
bool holdsPoints(const Draft &draft, int jokers)
{
    QList<int> rounds = draft.plan().columnsOf(Role::Mark);
    rounds.removeOne(jokers);
    for (qsizetype row = 0; row < draft[jokers].numbers.size(); ++row) {
        const double points = draft[jokers].number(row);
        if (points != 0
            && std::ranges::none_of(rounds, [&](int round) { return draft[round].number(row) == points; }))
            return false;
    }
    return true;
}

bool namesNoRound(const QString &text)
{
    return looseKey(text).isEmpty() || text == u"0" || cellWords().means(text, "blank")
           || cellWords().means(text, "no");
}

} // namespace

JokerRounds::JokerRounds(const ImportPlan &plan)
{
    // Every sheet's reader has one, and a sheet can have thousands of headers.
    if (plan.columnOf(Role::Joker) < 0)
        return;
    const QList<int> columns = plan.columnsOf(Role::Mark);
    for (const int column : columns) {
        m_byHeader.insert(looseKey(plan.columnName(column)), column);
        const auto [number, topic] = splitRound(plan.columnName(column));
        if (number > 0)
            m_byNumber.insert(number, column);
        QStringList words = wordsOfHeader(number > 0 ? topic : plan.columnName(column));
        words.removeIf([](const QString &word) { return exactMeanings(word).has(Meaning::Round); });
        if (const QString key = looseKey(words.join(u' ')); !key.isEmpty() && !m_byHeader.contains(key))
            m_byHeader.insert(key, column);
    }
    // Rounds that have only names are counted from the left.
    if (m_byNumber.contains(1))
        return;
    for (int at = 0; at < columns.size(); ++at)
        m_byNumber.insert(at + 1, columns[at]);
}

int JokerRounds::columnOf(const QString &text) const
{
    return m_byHeader.value(looseKey(text), m_byNumber.value(splitRound(text).first, -1));
}

void settleJokers(Draft &draft, int total, const QList<int> &penalties)
{
    const auto &columns = draft.table().columns;
    const auto found = std::ranges::find_if(columns, [](const ColumnProfile &column) {
        return column.words.has(Meaning::Joker) && !column.words.has(Meaning::Score) && !column.given
               && !std::ranges::all_of(column.texts, namesNoRound);
    });
    const auto column = static_cast<int>(found - columns.begin());
    if (found == columns.end() || column == total || draft.has(Role::Joker) || draft.has(Role::RankOn))
        return;
    const auto readAs = [&](Role role, const QString &reason) {
        Draft other = draft;
        other.give(role, column, Strength::Header, reason);
        other.retract({column});
        return other;
    };
    const auto agreement = [&](const Draft &reading) {
        QList<int> marks = reading.plan().columnsOf(Role::Mark);
        marks.removeOne(total);
        return total < 0 ? 0 : shareThatAgrees(reading[total].numbers, sumOf(reading, marks, penalties));
    };
    const Draft doubled = readAs(Role::Joker, {});
    const Draft without = readAs(Role::Ignore, Tr::tr("it doubles no round"));
    const bool hasOwnPoints = std::ranges::any_of(without.plan().columnsOf(Role::Mark), [&](int mark) {
        return draft[mark].words.has(Meaning::Joker);
    });
    if (hasOwnPoints || agreement(without) > std::max(agreement(doubled), agreement(draft)))
        draft = without;
    if (hasOwnPoints || agreement(draft) > agreement(doubled))
        return;

    QStringList played = found->texts;
    played.removeIf(namesNoRound);
    const JokerRounds rounds(doubled.plan());
    const auto unknown =
        std::ranges::count_if(played, [&](const QString &text) { return rounds.columnOf(text) < 0; });
    if (unknown > 0 && found->holdsMarks() && (unknown * 2 > played.size() || holdsPoints(draft, column)))
        return;
    // A few that name no round are slips, and are pointed out when the rows are read.
    if (unknown * 2 > played.size()) {
        draft = without;
        draft.doubt(
            column,
            Tr::tr("%1 is not counted, because its cells name none of the rounds").arg(draft.nameOf(column)),
            {leaveOutRemedy(column), roleRemedy(Role::Joker, column)});
        return;
    }
    draft = doubled;
    QList<Remedy> remedies = {roleRemedy(Role::Joker, column), leaveOutRemedy(column)};
    if (found->holdsMarks())
        remedies.append(roleRemedy(Role::Mark, column));
    if (agreement(doubled) < 1)
        draft.doubt(
            column,
            Tr::tr(
                "the round that %1 names is doubled; leave the column out if the marks are doubled already")
                .arg(draft.nameOf(column)),
            remedies);
}

Result<void> playJoker(ImportRows &rows, const JokerRounds &rounds, std::span<Mark> marks)
{
    const int column = rows.column(Role::Joker);
    const QString text = tidyName(rows.text(column));
    if (namesNoRound(text) || rows.column(Role::RankOn) >= 0)
        return {};
    const qsizetype round = rows.plan().markColumns().indexOf(rounds.columnOf(text));
    if (round < 0)
        return failure(
            {.message =
                 Tr::tr("%1 is none of the rounds, so the joker cannot be played on it").arg(quoted(text)),
             .line = rows.line(),
             .column = column,
             .remedies = {leaveOutRemedy(column)}});
    if (Mark &mark = marks[round]; mark.isPlain() || mark.isUnmarked())
        mark = mark.withCode(MarkCode::Joker);
    return {};
}

} // namespace podium
