#include "core/editing/crosstable.h"

#include "core/base/tr.h"
#include "core/competition/gametext.h"
#include "core/competition/outcome.h"
#include "core/competition/resulttext.h"
#include "core/editing/matchedits.h"

namespace podium {
namespace {

// One cell of a pool sheet changes one side. The other side may still be missing, or be corrected next.
Result<Match> withHomeSide(Match match, const QString &text)
{
    const auto side = parseSide(text);
    if (!side)
        return failure(side.error());
    if (match.status != MatchStatus::Played)
        match = match.withResultOf({});
    match.home.score = side->score;
    match.home.claim = side->claim;
    match.shootout = {};
    match.games = {};
    match.status = MatchStatus::Played;
    return match.home.isBlank() && match.away.isBlank() ? match.withResultOf({}) : match;
}

} // namespace

CrossTable::CrossTable(const MatchContest &contest, GroupId group, const GroupRows &rows, int sheet)
    : m_group(group)
    , m_entrants(rows.members.size() > mostEntrants ? QList<int>() : rows.members)
{
    QHash<EntrantId, int> indexOf;
    for (int index = 0; index < size(); ++index)
        indexOf.insert(contest.entrants.id(entrantAt(index)), index);
    const auto forEachMatch = [&](auto visit) {
        for (const int row : rows.matches) {
            const Match &match = contest.matches()[row];
            const int home = indexOf.value(match.home.entrant, -1);
            if (const int away = indexOf.value(match.away.entrant, -1); home >= 0 && away >= 0)
                visit(home, away, row);
        }
    };
    const qsizetype cells = qsizetype(size()) * size();
    std::vector<int> meetings(cells);
    const auto meetingsOf = [&](int home, int away) -> int & {
        return meetings[(qsizetype(home) * size()) + away];
    };

    const int legs = contest.play().legs;
    bool hasReturnMatch = (legs > 0 ? legs : contest.rules().legs) > 1;
    forEachMatch([&](int home, int away, int) {
        meetingsOf(home, away) = 1;
        hasReturnMatch = hasReturnMatch || meetingsOf(away, home) > 0;
    });
    if (contest.rules().sport.hasCellPerSide)
        m_style = Style::Halves;
    else if (hasReturnMatch)
        m_style = Style::HomeAndAway;

    std::ranges::fill(meetings, 0);
    m_matchRows.fill(-1, cells);
    forEachMatch([&](int home, int away, int row) {
        const bool ordered = m_style == Style::HomeAndAway || home < away;
        const int meeting = (ordered ? meetingsOf(home, away) : meetingsOf(away, home))++;
        m_sheetCount = std::max(m_sheetCount, meeting + 1);
        if (meeting == sheet)
            place(home, away, row);
    });
}

void CrossTable::place(int home, int away, int matchRow)
{
    m_matchRows[(qsizetype(home) * size()) + away] = matchRow;
    if (m_style != Style::HomeAndAway)
        m_matchRows[(qsizetype(away) * size()) + home] = matchRow;
}

void CrossTable::noteAdded(const MatchContest &contest, Cell cell)
{
    place(cell.row, cell.column, static_cast<int>(contest.matches().size()) - 1);
}

Match CrossTable::matchAt(const MatchContest &contest, Cell cell) const
{
    Match fixture = fixtureBetween(contest, entrantAt(cell.row), entrantAt(cell.column));
    fixture.group = m_group;
    const int row = matchRowAt(cell);
    if (row < 0)
        return fixture;
    const Match &match = contest.matches()[row];
    return match.home.entrant == fixture.home.entrant ? match : match.reversed();
}

CrossTable::Record CrossTable::recordOf(const MatchContest &contest, int index) const
{
    const auto isAnnulled = [&](int at) {
        return contest.entry(entrantAt(at)).withdrawal == Withdrawal::Annul;
    };
    Record record;
    for (int other = 0; other < size() && !isAnnulled(index); ++other) {
        const Outcome outcome = other == index || isAnnulled(other)
                                    ? Outcome()
                                    : outcomeOf(matchAt(contest, {index, other}), contest.rules());
        record.victories += outcome.winner == Winner::Home ? 1 : 0;
        record.scored += outcome.homeScore;
        record.received += outcome.awayScore;
    }
    return record;
}

QString CrossTable::text(const MatchContest &contest, Cell cell) const
{
    const Match match = matchAt(contest, cell);
    if (m_style == Style::Halves && match.status == MatchStatus::Played)
        return sideText(match.home, contest.rules().sport, Spelling::Local);
    return resultText(match, contest.rules().sport, Spelling::Local);
}

QString CrossTable::label(const MatchContest &contest, Cell cell, Spelling spelling) const
{
    const Match match = matchAt(contest, cell);
    if (match.status == MatchStatus::Postponed)
        return spelling == Spelling::Local ? Tr::tr("P–P", "postponed, in a narrow cell") : QString("P–P");
    if (match.status == MatchStatus::DoubleForfeit)
        return m_style == Style::Halves ? "−" : "−/−";
    if (match.status == MatchStatus::Walkover) {
        const QString own = match.home.claim == Claim::Won ? "+" : "−";
        return m_style == Style::Halves ? own : own + (match.home.claim == Claim::Won ? "/−" : "/+");
    }
    if (m_style == Style::Halves && match.status == MatchStatus::Played)
        return sideText(match.home, contest.rules().sport, spelling);
    // A narrow cell has room for who won a shoot-out, but not for its score.
    Match brief = match;
    brief.shootout = {};
    return resultLabel(brief, contest.rules(), spelling).section(" (", 0, 0);
}

Result<Edit> CrossTable::type(const MatchContest &contest, Cell cell, const QString &text) const
{
    if (cell.row == cell.column || text.trimmed() == this->text(contest, cell))
        return Edit();
    const Match old = matchAt(contest, cell);
    const auto whole = parseCountableResult(text, contest.rules()).map([&](const Match &result) {
        return old.withResultOf(result);
    });
    // On a pool sheet a whole result is welcome too, but a lone "V" or "3" is what is expected.
    const bool isHalf =
        m_style == Style::Halves && (parseSide(text) || !parseResultUnder(text, contest.rules()));
    const auto match = isHalf ? withHomeSide(old, text) : whole;
    if (!match)
        return failure(match.error());

    const int row = matchRowAt(cell);
    if (row < 0)
        return match->status == MatchStatus::Unplayed ? Edit() : addMatches(contest, {*match});
    return changeMatches(contest, {row}, [&](const Match &stored) {
        return stored.home.entrant == match->home.entrant ? *match : match->reversed();
    });
}

} // namespace podium
