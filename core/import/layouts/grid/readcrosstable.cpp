#include "core/import/layouts/grid/readcrosstable.h"

#include "core/base/limits.h"
#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/competition/outcome.h"
#include "core/competition/resulttext.h"
#include "core/import/header.h"
#include "core/import/headerwords.h"
#include "core/import/importrows.h"
#include "core/import/layouts/ownfigures.h"
#include "core/import/rows/writtenresult.h"
#include "core/rules/presets.h"
#include "core/text/names.h"

#include <QRegularExpression>

#include <numeric>

namespace podium {
namespace {

// One cell of the square, seen from its row.
struct Entered
{
    enum class Is : quint8 { Blank, Half, Whole, TwoGames, Abandoned, StruckOut };

    Is is = Is::Blank;
    Match match; // a half is its home side; two games of chess are its two sides
};

Result<Entered> parseEntered(const QString &text)
{
    const QStringList meanings = cellWords().meaningsOf(text);
    if (meanings.contains("abandon") && text.size() == looseKey(text).size())
        return Entered{Entered::Is::Abandoned};
    if (meanings.contains("struck-out"))
        return Entered{Entered::Is::StruckOut};
    if (text == u"+")
        return Entered{Entered::Is::Whole, walkoverFor({}, Winner::Home)};
    static const QRegularExpression twoGames("^([01½]) ([01½])$|^(½)([01½])$");
    if (twoGames.match(text).hasMatch())
        return Entered{Entered::Is::TwoGames,
                       {.home = *parseSide(text.first(1)), .away = *parseSide(text.last(1))}};
    const auto side = parseSide(text == u"=" ? QString("½") : text);
    if (side)
        return Entered{side->isBlank() ? Entered::Is::Blank : Entered::Is::Half, {.home = *side}};
    const auto whole = parseWrittenResult(text, Slash::Anywhere);
    if (!whole)
        return failure(text.size() > 2 ? whole.error() : side.error());
    return Entered{whole->status == MatchStatus::Unplayed ? Entered::Is::Blank : Entered::Is::Whole, *whole};
}

class CrossTableReader
{
public:
    explicit CrossTableReader(ImportRows &rows)
        : m_rows(rows)
        , m_columns(rows.plan().columnsOf(Role::Opponent))
        , m_size(static_cast<int>(m_columns.size()))
        , m_figures(rows)
    {
    }
    MatchContest read();

private:
    Result<void> readRow();
    Result<void> matchColumnsToRows();
    Result<void> readPair(int one, int other, bool mirrored);
    Result<void> add(Match match, int home, int away);
    Result<void> readTwoGames(int one, int other);
    void settleOutcomes();
    void settleCellKinds();
    bool isMirrored();
    MatchRules suggestedRules() const;
    int textOf(int row, int opponent) const
    {
        return m_cells[(size_t(row) * m_size) + m_indexOfEntrant[opponent]];
    }
    // Blank for a cell that could not be read.
    Entered at(int row, int opponent) const { return m_parsed[textOf(row, opponent)].value_or(Entered()); }
    tl::unexpected<Problem> wrong(int row, int opponent, const QString &message) const;

    ImportRows &m_rows;
    QList<int> m_columns;
    int m_size;
    OwnFigures m_figures;
    QStringList m_distinctTexts;
    bool m_hasOutcomes = false; // W, D and L, each seen from its row
    MatchContest m_contest;
    TextIndex m_names;
    QList<int> m_lines;
    TextIndex m_texts;
    std::vector<Result<Entered>> m_parsed; // for each distinct text
    std::vector<int> m_cells;
    bool m_hasWholeResults = false;
    std::vector<int> m_indexOfEntrant; // its column within the square
};

Result<void> CrossTableReader::readRow()
{
    const ImportPlan &plan = m_rows.plan();
    Entrant entrant{m_contest.nextEntrantId()};
    QByteArray buffer;
    const auto textIn = [&](Role role) {
        return QString::fromUtf8(m_rows.name(plan.columnOf(role), buffer));
    };
    entrant[Detail::Name] = textIn(Role::FirstName);
    entrant[Detail::Name] = (entrant[Detail::Name] + u' ' + textIn(Role::Name)).trimmed();
    entrant[Detail::Club] = textIn(Role::Club);
    entrant[Detail::Category] = textIn(Role::Category);
    const bool isFull = m_lines.size() == m_size;
    if (!m_rows.options().keeps(m_rows.line())
        && (isFooterLabel(m_rows.label())
            || (m_rows.hasOnlyLabel() && (isFull || entrant[Detail::Name].isEmpty())))) {
        m_rows.warnOfAside(m_rows.label());
        return {};
    }
    if (isFull)
        return m_rows.wrong(
            0, Tr::tr("the cross-table has more rows than columns; it needs one column for each entrant"));
    if (entrant[Detail::Name].isEmpty())
        return m_rows.wrong(plan.columnOf(Role::Name), Tr::tr("an entrant needs a name"));
    if (!m_names.add(nameKey(entrant[Detail::Name])).isNew)
        return m_rows.wrong(plan.columnOf(Role::Name),
                            Tr::tr("%1 is in the list twice").arg(quoted(entrant[Detail::Name])));

    if (!m_figures.isEmpty()) {
        const auto total = parseTypedNumber(m_rows.text(m_rows.column(Role::Total)));
        m_figures.takeRow(m_contest.entrants.size(), total ? *total : OptionalDecimal());
    }
    m_contest.append(entrant);
    m_lines.append(m_rows.line());
    for (const int column : std::as_const(m_columns)) {
        const auto [number, isNew] = m_texts.add(withoutFormulaGuard(m_rows.cell(column)));
        if (isNew)
            m_parsed.push_back(parseEntered(
                m_distinctTexts.emplaceBack(QString::fromUtf8(withoutFormulaGuard(m_rows.cell(column))))));
        m_cells.push_back(number);
    }
    return {};
}

// By name where the headers are the names, in whatever order; by number where they are numbers; else in
// order.
Result<void> CrossTableReader::matchColumnsToRows()
{
    if (m_lines.size() < m_size)
        return failure(
            Tr::tr("the cross-table has more columns than rows; it needs one row for each entrant"),
            m_lines.value(m_lines.size() - 1, 1));
    std::vector<int> inOrder(m_size);
    std::iota(inOrder.begin(), inOrder.end(), 0);
    m_indexOfEntrant = inOrder;
    std::vector<int> named(m_size, -1);
    std::vector<int> numbered(m_size, -1);
    for (int index = 0; index < m_size; ++index) {
        const QString header = m_rows.plan().headers.value(m_columns[index]);
        if (const int row = m_names.find(nameKey(header)); row >= 0)
            named[row] = index;
        if (const int number = header.toInt(); number >= 1 && number <= m_size)
            numbered[number - 1] = index;
    }
    if (std::ranges::is_permutation(named, inOrder) || std::ranges::is_permutation(numbered, inOrder)) {
        m_indexOfEntrant = std::ranges::count(named, -1) == 0 ? named : numbered;
        return {};
    }
    for (int row = 0; row < m_size; ++row) {
        if (named[row] >= 0 && named[row] != row) {
            const int stranger = static_cast<int>(std::ranges::find(named, -1) - named.begin());
            return failure(Tr::tr("no column is headed %1; spell the headers as the rows")
                               .arg(quoted(m_contest.entrants.name(stranger))),
                           m_rows.plan().headerLine);
        }
    }
    return {};
}

tl::unexpected<Problem> CrossTableReader::wrong(int row, int opponent, const QString &message) const
{
    const Entrants &entrants = m_contest.entrants;
    return failure(Tr::tr("%1 v %2: %3").arg(entrants.name(row), entrants.name(opponent), message),
                   m_lines[row], m_columns[m_indexOfEntrant[opponent]]);
}

// A single round robin is often written out on both sides of the diagonal. Two legs mirror each other only by
// luck.
bool CrossTableReader::isMirrored()
{
    // A corner that says "Home \ Away" settles it.
    if (mentionedIn(m_rows.plan().headers.value(m_rows.column(Role::Name))).has(Meaning::Home))
        return false;
    if (m_hasOutcomes)
        return true;
    int decided = 0; // mirrored, and not draws, which mirror themselves
    int differing = 0;
    int oneSided = 0;
    for (int one = 0; one < m_size; ++one) {
        for (int other = 0; other < one; ++other) {
            const Entered first = at(one, other);
            const Entered second = at(other, one);
            if (first.is != second.is)
                ++oneSided;
            else if (first.match != second.match.reversed())
                ++differing;
            else if (first.is == Entered::Is::Whole && first.match.home != first.match.away)
                ++decided;
        }
    }
    const bool isWhollyMirrored = decided > 0 && differing + oneSided == 0 && m_size > 2;
    if (isWhollyMirrored || (decided >= 2 && decided >= (3 * differing) + oneSided)) {
        m_rows.warn({Tr::tr("each result is written on both sides of the diagonal, and is counted once")});
        return true;
    }
    if (decided > 0 && decided >= differing)
        m_rows.warn({Tr::tr("the two sides of the diagonal are read as two legs; if they repeat the same "
                            "matches, clear one side")});
    return false;
}

Result<void> CrossTableReader::add(Match match, int home, int away)
{
    if (const QString fault = faultText(match, m_contest.rules()); !fault.isEmpty())
        return wrong(home, away, fault);
    match.home.entrant = {home + 1};
    match.away.entrant = {away + 1};
    match.id = m_contest.nextMatchId();
    m_contest.play().matches.append(match);
    return {};
}

// In a double round robin of chess a cell lists its row's points from both games.
Result<void> CrossTableReader::readTwoGames(int one, int other)
{
    const Match mine = at(one, other).match;
    const Match theirs = at(other, one).match;
    const auto addUpToOne = [](const Side &left, const Side &right) {
        return left.score && right.score && *left.score + *right.score == Decimal::whole(1);
    };
    if (!addUpToOne(mine.home, theirs.home) || !addUpToOne(mine.away, theirs.away))
        return wrong(one, other, Tr::tr("these two games do not agree with the opponent's cell"));
    return add({.home = mine.home, .away = theirs.home, .status = MatchStatus::Played}, one, other)
        .and_then([&] {
            return add({.home = theirs.away, .away = mine.away, .status = MatchStatus::Played}, other, one);
        });
}

// Beside W and L, a D is a draw and no fencer's defeat.
void CrossTableReader::settleOutcomes()
{
    QStringList words = m_distinctTexts;
    words.removeIf([](const QString &text) { return text.isEmpty() || text.front().isDigit(); });
    const OutcomeLetters letters = OutcomeLetters::of(words);
    const auto isPlayed = [](const Result<Entered> &cell) { return cell && cell->match.home.score; };
    const auto isDecided = [&](const QString &text) {
        return letters.winnerIn(text).value_or(Winner::Draw) != Winner::Draw && !parseEntered(text);
    };
    m_hasOutcomes = std::ranges::any_of(words, isDecided) && std::ranges::none_of(m_parsed, isPlayed);
    const Sport sport = m_rows.chosenRules<MatchRules>().value_or(matchPreset("football")).sport;
    for (qsizetype at = 0; at < m_distinctTexts.size() && m_hasOutcomes; ++at) {
        if (const std::optional<Winner> winner = letters.winnerIn(m_distinctTexts.at(at));
            winner && m_distinctTexts.at(at).toUpper() != u"X")
            m_parsed[at] = Entered{Entered::Is::Whole, bareResult(*winner, sport)};
    }
}

// What a cell means can depend on the others. In a grid of whole results "1 0" is one more of them, and a
// letter only marks a match still to come: it strikes out nobody.
void CrossTableReader::settleCellKinds()
{
    const auto any = [&](auto suits) {
        return std::ranges::any_of(m_parsed, [&](const auto &parsed) { return parsed && suits(*parsed); });
    };
    m_hasWholeResults = any([](const Entered &cell) { return cell.is == Entered::Is::Whole; });
    const bool isGrid = any([](const Entered &cell) {
        return cell.is == Entered::Is::Whole && cell.match.status == MatchStatus::Played;
    });
    for (auto &parsed : m_parsed) {
        if (!isGrid || !parsed)
            continue;
        if (parsed->is == Entered::Is::TwoGames) {
            parsed->is = Entered::Is::Whole;
            parsed->match.status = MatchStatus::Played;
        } else if (parsed->is == Entered::Is::Abandoned || parsed->is == Entered::Is::StruckOut) {
            parsed = Entered();
        }
    }
}

Result<void> CrossTableReader::readPair(int one, int other, bool mirrored)
{
    for (const auto &[row, opponent] : {std::pair(one, other), std::pair(other, one)}) {
        if (const auto &parsed = m_parsed[textOf(row, opponent)]; !parsed)
            return wrong(row, opponent, parsed.error().message);
    }
    const Entered first = at(one, other);
    const Entered second = at(other, one);
    const auto either = [&](Entered::Is is) { return first.is == is || second.is == is; };
    if (either(Entered::Is::Abandoned) || either(Entered::Is::StruckOut))
        return add({.status = MatchStatus::Void}, one, other);
    if (either(Entered::Is::TwoGames))
        return readTwoGames(one, other);
    if (!either(Entered::Is::Whole)) {
        const MatchStatus status = either(Entered::Is::Half) ? MatchStatus::Played : MatchStatus::Unplayed;
        const Match match{.home = first.match.home, .away = second.match.home, .status = status};
        if (status == MatchStatus::Unplayed && m_hasWholeResults)
            return {};
        return first.is == Entered::Is::Half && second.is == Entered::Is::Blank
                   ? add(match.reversed(), other, one)
                   : add(match, one, other);
    }
    if (either(Entered::Is::Half)) {
        const auto [row, opponent] =
            first.is == Entered::Is::Half ? std::pair(one, other) : std::pair(other, one);
        return wrong(
            row, opponent,
            Tr::tr("this is one side's score, but the other cell is a whole result; write it as 2-1"));
    }
    if (mirrored && first.is == second.is) {
        return first.match == second.match.reversed()
                   ? add(first.match, one, other)
                   : wrong(
                         other, one,
                         Tr::tr("the other results are written on both sides of the diagonal, but these two "
                                "differ; correct one, or write “Home \\ Away” in the corner if there are two "
                                "legs"));
    }
    if (auto added = first.is == Entered::Is::Whole ? add(first.match, one, other) : Result<void>(); !added)
        return added;
    return second.is == Entered::Is::Whole ? add(second.match, other, one) : Result<void>();
}

MatchRules CrossTableReader::suggestedRules() const
{
    bool halves = false;
    bool isPoolSheet = false;
    bool hasSets = false;
    QList<Match> victories;
    QList<Match> cells;
    for (const auto &parsed : m_parsed) {
        const Side side = parsed.value_or(Entered()).match.home;
        isPoolSheet = isPoolSheet || (side.claim != Claim::None && parsed->is == Entered::Is::Half);
        if (parsed && parsed->is != Entered::Is::TwoGames)
            cells.append(parsed->match);
        hasSets = hasSets || side.count != Side::unknown;
        if (side.claim == Claim::Won)
            victories.append({.home = side, .status = MatchStatus::Played});
        halves = halves || (parsed && parsed->is == Entered::Is::TwoGames)
                 || side.score == Decimal::fromMillionths(Decimal::scale / 2);
    }
    if (hasSets)
        return matchPreset("sets");
    if (isPoolSheet)
        return fencingRulesFor(victories);
    return halves ? chessRulesFor(cells) : matchPreset("football");
}

MatchContest CrossTableReader::read()
{
    if (m_size > limits::crossTableEntrants)
        m_rows.abandon(
            {.message = Tr::tr("a cross-table can have at most %1 entrants").arg(limits::crossTableEntrants),
             .line = m_rows.plan().headerLine});
    // A row that is skipped would shift every column against its entrant, so none can be.
    while (m_rows.next()) {
        if (const auto row = readRow(); !row)
            m_rows.abandon(row.error());
    }
    if (const auto matched = m_rows.errors().isEmpty() ? matchColumnsToRows() : Result<void>(); !matched)
        m_rows.abandon(matched.error());
    settleOutcomes();
    settleCellKinds();
    const auto chosen = m_rows.chosenRules<MatchRules>();
    m_contest.play().rules = chosen ? *chosen : suggestedRules();
    if (!m_rows.errors().isEmpty())
        return m_contest;

    const bool mirrored = m_hasWholeResults && isMirrored();
    for (int one = 0; one < m_size && m_rows.errors().size() < ImportRows::mostListed; ++one) {
        if (at(one, one).match.home.score.valueOr({}) != Decimal())
            m_rows.reject(wrong(one, one, Tr::tr("the diagonal must be empty")).value());
        for (int other = 0; other < m_size; ++other) {
            if (other != one && at(one, other).is == Entered::Is::Abandoned)
                m_contest.stage.field.entries[one].withdrawal = Withdrawal::Annul;
            if (const auto pair = other > one ? readPair(one, other, mirrored) : Result<void>(); !pair)
                m_rows.reject(pair.error());
        }
    }
    m_figures.check(m_contest);
    return m_contest;
}

} // namespace

MatchContest readCrossTable(ImportRows &rows)
{
    return CrossTableReader(rows).read();
}

} // namespace podium
