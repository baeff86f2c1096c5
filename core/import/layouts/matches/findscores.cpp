#include "core/import/layouts/matches/findscores.h"

#include "core/base/tr.h"
#include "core/import/headerwords.h"
#include "core/import/rows/writtenresult.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

bool hasScores(const Draft &draft)
{
    return draft.has(Role::Score) || draft.has(Role::HomeScore) || draft.has(Role::AwayScore);
}

bool hasSets(const Draft &draft)
{
    return draft.has(Role::Set) || draft.has(Role::HomeSet);
}

int firstSideOf(const Draft &draft)
{
    const ImportPlan &plan = draft.plan();
    return draft.has(Role::Fixture) ? plan.columnOf(Role::Fixture)
                                    : std::min(plan.columnOf(Role::Home), plan.columnOf(Role::Away));
}

// Two columns belong to the sides in the order in which the sides stand.
void givePair(Draft &draft, std::pair<Role, Role> roles, const QList<int> &pair, Strength strength,
              const QString &reason = {})
{
    const bool awayFirst =
        draft.has(Role::Away) && draft.plan().columnOf(Role::Away) < draft.plan().columnOf(Role::Home);
    draft.give(awayFirst ? roles.second : roles.first, pair[0], strength, reason);
    draft.give(awayFirst ? roles.first : roles.second, pair[1], strength, reason);
}

constexpr std::pair scorePairRoles(Role::HomeScore, Role::AwayScore);

// "Points" may be those of the league table, so it yields to "Goals".
QList<int> goalsFirst(const Draft &draft, QList<int> columns)
{
    std::ranges::stable_partition(columns,
                                  [&](int column) { return !draft[column].words.has(Meaning::Points); });
    return columns;
}

bool holdsScorePairs(const ColumnProfile &column)
{
    return column.holdsResults() || column.slashed * 2 > column.filled;
}

bool isHeadedAsSet(const ColumnProfile &column)
{
    static const QRegularExpression digit(R"(\d)");
    return column.words.has(Meaning::Set) && column.header.contains(digit);
}

// Whether each pair of columns is filled together, and never level unless it is 0-0.
bool arePairsOfSets(const Draft &draft, const QList<QList<int>> &pairs)
{
    return std::ranges::all_of(pairs, [&](const QList<int> &pair) {
        return std::ranges::equal(
            draft[pair[0]].numbers, draft[pair[1]].numbers, [](const auto &one, const auto &other) {
                return one.has_value() == other.has_value() && (one != other || one.value_or(0) == 0);
            });
    });
}

// The two sides' numbers stand set by set, or side by side; only one of the two makes whole sets.
void findSetsInPairs(Draft &draft)
{
    // A header that was merged over two columns stands above the first.
    const QList<int> columns = draft.free([&](const ColumnProfile &column) {
        const bool continuesSet =
            column.header.isEmpty() && &column != &draft[0] && isHeadedAsSet(*(&column - 1));
        return (isHeadedAsSet(column) || continuesSet) && (column.holdsSideScores() || column.filled == 0);
    });
    const qsizetype sets = columns.size() / 2;
    if (sets < 2 || columns.size() % 2 != 0)
        return;
    QList<QList<int>> bySet;
    QList<QList<int>> bySide;
    for (qsizetype set = 0; set < sets; ++set) {
        bySet.append(columns.mid(2 * set, 2));
        bySide.append({columns[set], columns[sets + set]});
    }
    const auto differInOneWord = [&](const QList<QList<int>> &pairs) {
        const auto change = [&](const QList<int> &pair) {
            QStringList words = wordsOfHeader(draft[pair[1]].header);
            for (const QString &word : wordsOfHeader(draft[pair[0]].header))
                words.removeOne(word);
            return words;
        };
        return std::ranges::all_of(
            pairs, [&](const QList<int> &pair) { return change(pair) == change(pairs.first()); });
    };
    const bool isBySet = arePairsOfSets(draft, bySet) && differInOneWord(bySet);
    const bool isBySide = arePairsOfSets(draft, bySide) && differInOneWord(bySide);
    if (!isBySet && !isBySide)
        return;
    for (const QList<int> &pair : isBySet ? bySet : bySide)
        givePair(draft, {Role::HomeSet, Role::AwaySet}, pair, Strength::Header);
    if (isBySet && isBySide)
        draft.doubt(columns[1],
                    Tr::tr("%1 and %2 are taken to be the two sides' scores in one set")
                        .arg(draft.nameOf(columns[0]), draft.nameOf(columns[1])),
                    {roleRemedy(Role::HomeSet, columns[1])});
}

void findSets(Draft &draft)
{
    if (hasSets(draft))
        return;
    const QList<int> headed = draft.free([](const ColumnProfile &column) {
        return isHeadedAsSet(column)
               && (holdsScorePairs(column) || column.count(CellKind::ClockTime) == column.filled);
    });
    if (std::ranges::none_of(headed, [&](int column) { return draft[column].filled > 0; }))
        findSetsInPairs(draft);
    for (const int column : hasSets(draft) ? QList<int>() : headed)
        draft.give(Role::Set, column);
    // A match tie-break stands in for the last set.
    for (const int column : draft.free([&](const ColumnProfile &next) {
             return draft.has(Role::Set) && next.meanings.has(Meaning::TieBreak) && holdsScorePairs(next);
         }))
        draft.give(Role::Set, column);
}

// "red_score" beside "red" and "yellow": the words that tell one side's header from the other's.
void scoresNamedAfterSides(Draft &draft)
{
    if (!draft.has(Role::Home) || !draft.has(Role::Away))
        return;
    const auto scoresOf = [&](Role side, Role other) {
        QStringList own = wordsOfHeader(draft[draft.plan().columnOf(side)].header);
        const QStringList all = own;
        for (const QString &word : wordsOfHeader(draft[draft.plan().columnOf(other)].header))
            own.removeOne(word);
        return goalsFirst(draft, draft.free([&](const ColumnProfile &column) {
            QStringList rest = wordsOfHeader(column.header);
            const bool namesSide = !own.isEmpty() && std::ranges::all_of(own, [&](const QString &word) {
                return rest.removeOne(word);
            });
            rest.removeIf([&](const QString &word) { return all.contains(word); });
            return namesSide && exactMeanings(rest.join(u' ')).has(Meaning::Score)
                   && column.holdsSideScores();
        }));
    };
    const QList<int> home = scoresOf(Role::Home, Role::Away);
    const QList<int> away = scoresOf(Role::Away, Role::Home);
    const bool hasGoals =
        !draft
             .free([](const ColumnProfile &column) {
                 return column.meanings.has(Meaning::HomeScore) && !column.words.has(Meaning::Points);
             })
             .isEmpty();
    if (!home.isEmpty() && !away.isEmpty() && !(hasGoals && draft[home.first()].words.has(Meaning::Points))) {
        draft.give(Role::HomeScore, home.first());
        draft.give(Role::AwayScore, away.first());
    }
}

QList<int> headedAsScoreOf(const Draft &draft, Meaning score, Meaning side)
{
    // A second "Home" holds the score when it holds numbers.
    return goalsFirst(draft, draft.headed(score)) + draft.free([&](const ColumnProfile &column) {
        return column.meanings.has(side) && column.holdsSideScores();
    });
}

void scoresHeadedAsPair(Draft &draft)
{
    const QList<int> home = headedAsScoreOf(draft, Meaning::HomeScore, Meaning::Home);
    const QList<int> away = headedAsScoreOf(draft, Meaning::AwayScore, Meaning::Away);
    if (home.isEmpty() || away.isEmpty())
        return;
    // "Score 1" belongs to the side that stands first, which need not be the one at home.
    const auto isOrdinal = [&](int column) {
        return column >= 0 && draft[column].words.has(Meaning::First)
               && !mentionedIn(QString(draft[column].header).remove(u'1')).has(Meaning::Home);
    };
    if (isOrdinal(home.first()) && !isOrdinal(draft.plan().columnOf(Role::Home))) {
        givePair(draft, scorePairRoles, {home.first(), away.first()}, Strength::Header);
    } else {
        draft.give(Role::HomeScore, home.first());
        draft.give(Role::AwayScore, away.first());
    }
}

void scoresHeadedAsOne(Draft &draft)
{
    const QList<int> headed = goalsFirst(draft, draft.headed(Meaning::Score));
    QList<int> whole = headed;
    whole.removeIf(
        [&](int column) { return draft[column].count(CellKind::Result) + draft[column].slashed == 0; });
    draft.offer(Role::Score, whole);
    if (whole.isEmpty() && headed.size() == 2 && draft[headed[0]].header == draft[headed[1]].header)
        givePair(draft, scorePairRoles, headed, Strength::Header);
}

// Whether the column is filled only where the two scores before it are level, as a shoot-out is.
bool followsLevelScores(const Draft &draft, int column, const QList<int> &scores)
{
    bool follows = scores.size() == 2 && scores.last() < column && scores.first() > firstSideOf(draft);
    for (qsizetype row = 0; follows && row < draft[column].texts.size(); ++row) {
        const QString &first = draft[scores[0]].texts[row];
        follows = kindOfCell(draft[column].texts[row]) != CellKind::Result
                  || (!first.isEmpty() && first == draft[scores[1]].texts[row]);
    }
    return follows;
}

// Of more than two columns of numbers: one after each side, or both between the sides.
QList<int> numbersAtTheSides(const Draft &draft, const QList<int> &numbers)
{
    const auto [first, second] =
        std::minmax({draft.plan().columnOf(Role::Home), draft.plan().columnOf(Role::Away)});
    QList<int> between = numbers;
    between.removeIf([first, second](int column) { return column < first || column > second; });
    const bool isSymmetric = !numbers.isEmpty() && numbers.last() - second >= between.size();
    if ((between.size() != 2 || isSymmetric) && numbers.contains(first + 1) && numbers.contains(second + 1))
        between = {first + 1, second + 1};
    return first >= 0 && between.size() == 2 ? between : QList<int>();
}

// A match's number or its crowd is not the other half of a score.
bool areAlike(const ColumnProfile &one, const ColumnProfile &other)
{
    const double most = one.highest.value_or(0);
    const double otherMost = other.highest.value_or(0);
    return std::max(most, otherMost) <= 10 * std::max(std::min(most, otherMost), 3.0);
}

void scoresByContent(Draft &draft)
{
    const auto mayBeScores = [](const ColumnProfile &column) {
        using enum Meaning;
        return column.isUnexplained() || column.meanings.has({Score, HomeScore, AwayScore, Home, Away});
    };
    QList<int> results = draft.free(
        [&](const ColumnProfile &column) { return mayBeScores(column) && holdsScorePairs(column); });
    QList<int> numbers = draft.free(
        [&](const ColumnProfile &column) { return mayBeScores(column) && column.holdsSideScores(); });
    // Numbers ahead of the sides count rounds or matches, and 14/10 there is a date.
    for (const auto &[columns, wanted] : {std::pair(&numbers, 2), std::pair(&results, 1)}) {
        if (columns->size() > wanted)
            columns->removeIf([&](int column) { return column < firstSideOf(draft); });
    }
    const QList<int> atSides = numbersAtTheSides(draft, numbers);
    const QList<int> waiting = draft.free([](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Score) && column.filled == 0;
    });
    const QString reason = Tr::tr("its cells look like scores");
    if (results.size() == 2 && std::ranges::any_of(draft[results.last()].texts, listsSets))
        draft.give(Role::Set, results.takeLast(), Strength::Content, reason);

    if (atSides.size() == 2 && draft[atSides[0]].header == draft[atSides[1]].header
        && !draft[atSides[0]].header.isEmpty()) {
        givePair(draft, scorePairRoles, atSides, Strength::Content, reason); // "Visitor, G, Home, G"
    } else if (!waiting.isEmpty()
               && !draft.plan().headers.value((results + numbers).value(0, -1)).isEmpty()) {
        draft.offer(Role::Score, waiting); // fixtures, whatever else has been filled in
    } else if (results.size() == 1 && !draft[results.first()].meanings.has(Meaning::Score)
               && followsLevelScores(draft, results.first(), numbers)) {
        givePair(draft, scorePairRoles, numbers, Strength::Content, reason);
        draft.offer(Role::Shootout, results, Strength::Content,
                    Tr::tr("it is filled only where the scores are level"));
    } else if (results.size() == 1) {
        draft.give(Role::Score, results.first(), Strength::Content, reason);
        if (!atSides.isEmpty())
            draft.doubt(results.first(),
                        Tr::tr("%1 is taken to be the score, and not the numbers beside the sides")
                            .arg(draft.nameOf(results.first())),
                        {leaveOutRemedy(results.first())});
    } else if (const QList<int> &pair = atSides.isEmpty() ? numbers : atSides;
               results.isEmpty() && pair.size() == 2 && areAlike(draft[pair[0]], draft[pair[1]])) {
        givePair(draft, scorePairRoles, pair, Strength::Position, reason);
        if (numbers.size() > 2)
            draft.doubt(pair[0],
                        Tr::tr("of several columns of numbers, %1 and %2 are taken to be the scores")
                            .arg(draft.nameOf(pair[0]), draft.nameOf(pair[1])),
                        {roleRemedy(Role::HomeScore), roleRemedy(Role::AwayScore)});
    }
}

// 1, ½ or 0 for the first side, or a letter or a word for the same.
bool holdsOutcomes(const ColumnProfile &column)
{
    const QStringList texts = column.filledTexts();
    QStringList words = texts;
    words.removeIf([](const QString &text) { return text.front().isDigit(); });
    const OutcomeLetters letters = OutcomeLetters::of(words);
    const auto letterCount =
        std::ranges::count_if(words, [&](const QString &text) { return letters.winnerIn(text).has_value(); });
    const auto shares = std::ranges::count_if(column.numbers, [](std::optional<double> number) {
        return number == 0.0 || number == 0.5 || number == 1.0;
    });
    return letterCount * 2 > texts.size()
           || (shares > 0 && shares == column.count(CellKind::Number) && shares * 2 > texts.size());
}

void findWinner(Draft &draft)
{
    const int home = draft.plan().columnOf(Role::Home);
    const int away = draft.plan().columnOf(Role::Away);
    const auto namesASide = [&](const ColumnProfile &column) {
        qsizetype named = 0;
        for (qsizetype row = 0; home >= 0 && away >= 0 && row < column.texts.size(); ++row) {
            const QByteArray key = nameKey(column.texts[row]);
            named +=
                !key.isEmpty()
                        && (key == nameKey(draft[home].texts[row]) || key == nameKey(draft[away].texts[row]))
                    ? 1
                    : 0;
        }
        return named * 2 > column.filled;
    };
    const bool isNeeded = !hasScores(draft) && !hasSets(draft);
    draft.offer(Role::Winner, draft.free([&](const ColumnProfile &column) {
        if (column.words.has(Meaning::Winner) && !column.meanings.has(Meaning::Winner))
            return namesASide(column);
        if (column.meanings.has(Meaning::Winner))
            return namesASide(column)
                   || (isNeeded && !column.meanings.has(Meaning::Home)
                       && !(holdsOutcomes(column) && column.holdsNames()));
        return isNeeded && column.meanings.has(Meaning::Score) && namesASide(column);
    }));
    if (draft.has(Role::Winner) || !isNeeded)
        return;
    const bool isOnlyNumber =
        !draft.table().hasHeader() && draft.free(&ColumnProfile::holdsSideScores).size() == 1;
    draft.offer(Role::Outcome, draft.free([&](const ColumnProfile &column) {
        return (column.meanings.has({Meaning::Score, Meaning::Winner}) || column.words.has(Meaning::White)
                || (column.meanings.has(Meaning::HomeScore) && column.filled > 3) || column.header == u"FTR"
                || (column.isUnexplained() && (isOnlyNumber || !column.holdsSideScores())))
               && holdsOutcomes(column);
    }),
                Strength::Content, Tr::tr("its cells say how the first side did"));
}

// Numbers that are left over would otherwise give a table with no results, and no word of why.
void askForScores(Draft &draft)
{
    using enum Meaning;
    const QList<int> headed = draft.headed(Score);
    const QList<int> home = headedAsScoreOf(draft, HomeScore, Home);
    const QList<int> away = headedAsScoreOf(draft, AwayScore, Away);
    const QList<int> unread = draft.free([&](const ColumnProfile &column) {
        return column.isUnexplained() && (holdsScorePairs(column) || column.holdsSideScores());
    });
    if (!headed.isEmpty()) {
        draft.offer(Role::Score, headed); // its cells are empty, or wrong, and reading them will say how
    } else if (home.isEmpty() != away.isEmpty()) {
        draft.offer(Role::HomeScore, home);
        draft.offer(Role::AwayScore, away);
    } else if (!unread.isEmpty() && unread.last() > firstSideOf(draft)) {
        draft.require(Role::Score);
    }
}

} // namespace

void findScores(Draft &draft)
{
    if (draft.has(Role::HomeScore) || draft.has(Role::AwayScore)) {
        draft.offer(Role::HomeScore, headedAsScoreOf(draft, Meaning::HomeScore, Meaning::Home));
        draft.offer(Role::AwayScore, headedAsScoreOf(draft, Meaning::AwayScore, Meaning::Away));
    }
    const bool isGiven = hasSets(draft) || draft.has(Role::Outcome);
    findSets(draft);
    for (const auto find : {scoresNamedAfterSides, scoresHeadedAsPair, scoresHeadedAsOne, scoresByContent}) {
        if (!hasScores(draft) && !isGiven && (!hasSets(draft) || find != scoresByContent))
            find(draft);
    }
    findWinner(draft);
    if (!hasScores(draft) && !hasSets(draft) && !draft.has(Role::Winner) && !draft.has(Role::Outcome))
        askForScores(draft);
    if (draft.has(Role::HomeScore) || draft.has(Role::AwayScore)) {
        draft.require(Role::HomeScore);
        draft.require(Role::AwayScore);
    }
    const qsizetype homeSets = draft.plan().roles.count(Role::HomeSet);
    if (const qsizetype awaySets = draft.plan().roles.count(Role::AwaySet); homeSets != awaySets)
        draft.refuse(-1, Tr::tr("each set needs a column for each side"),
                     {roleRemedy(homeSets < awaySets ? Role::HomeSet : Role::AwaySet)});
}

} // namespace podium
