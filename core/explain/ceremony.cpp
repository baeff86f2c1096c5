#include "core/explain/ceremony.h"

#include "core/base/tr.h"
#include "core/competition/awaitedmarks.h"
#include "core/explain/allchecks.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/league.h"
#include "core/ranking/rank.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"
#include "core/text/vocabulary.h"

namespace podium {
namespace {

constexpr qsizetype mostOfAKind = 50;
constexpr int podiumPlaces = 3;

void checkOpenMatches(const MatchContest &contest, QList<Check> &checks)
{
    const qsizetype limit = checks.size() + mostOfAKind;
    for (const League &league : leaguesOf(withExclusions(contest))) {
        for (const Meeting &meeting : league.finished ? QList<Meeting>() : league.open) {
            if (checks.size() < limit)
                checks.append(
                    {Tr::tr("%1 has no result").arg(matchName(contest, league.matches[meeting.match])),
                     Check::About::Match, meeting.match});
        }
        if (!league.finished && league.unscheduled > 0)
            checks.append({Tr::tr("%n meeting(s) with no fixture or result", nullptr,
                                  static_cast<int>(std::min<qint64>(league.unscheduled, 2'000'000'000)))});
    }
}

void checkOpenTies(const Bracket &bracket, QList<Check> &checks)
{
    const qsizetype limit = checks.size() + mostOfAKind;
    const QList<LegRef> legs = bracket.legsInOrder();
    for (int row = 0; row < legs.size() && checks.size() < limit; ++row) {
        const auto [home, away] = bracket.sidesOf(legs[row]);
        const QString name = Tr::tr("%1 v %2").arg(sideTitle(bracket, home), sideTitle(bracket, away));
        if (bracket.awaitsResult(legs[row]))
            checks.append({Tr::tr("%1 has no result").arg(name), Check::About::Match, row});
    }
}

void checkUnmarked(const MarkContest &contest, QList<Check> &checks)
{
    const AwaitedMarks awaited(contest);
    for (qsizetype index = 0; index < awaited.panels().size(); ++index) {
        const Panel &panel = awaited.panels()[index];
        int count = 0;
        int first = -1;
        for (int row = 0; row < contest.entrants.size(); ++row) {
            const Entry &entry = contest.entry(row);
            const bool isAwaited = entry.isIn() && !entry.guest && entry.withdrawal == Withdrawal::None;
            if (isAwaited && awaited.lacksSubject(row, index) && count++ == 0)
                first = row;
        }
        if (count > 0)
            checks.append({Tr::tr("%1: %n mark(s) missing, starting with %2", nullptr, count)
                               .arg(panel.heading.name, contest.entrants.name(first)),
                           Check::About::Mark, first, panel.columns.first()});
    }
}

void checkBoundaries(const Table &table, const Rules &rules, QList<Check> &checks)
{
    const auto add = [&](const QString &sentence, int position) {
        const std::span<const Row> tie = table.tieAt(position);
        QStringList names;
        for (const Row &row : tie.first(std::min<size_t>(tie.size(), 4)))
            names.append(table.nameOf(row));
        const Check check{sentence.arg(listInWords(names, std::ssize(tie))), Check::About::Entrant,
                          tie.front().entrant};
        if (!checks.contains(check))
            checks.append(check);
    };
    if (table.leaders().size() > 1)
        add(Tr::tr("level for first place: %1"), 0);
    // A tie straddles a boundary when it runs on past the last place that the rule means.
    QList<qint64> lastPlaces = rules.awards.isEmpty() ? QList<qint64>{1, 2, podiumPlaces} : QList<qint64>{1};
    for (const Award &award : rules.awards) {
        const qint64 share = award.threshold.millionths() * table.placed;
        const qint64 whole = qint64(award.outOf) * Decimal::scale;
        if (award.basis == AwardBasis::Top)
            lastPlaces += award.threshold.wholePart();
        else if (award.isShare())
            lastPlaces += (share + (award.basis == AwardBasis::AtLeast ? whole - 1 : 0)) / whole;
    }
    for (const qint64 last : std::as_const(lastPlaces)) {
        if (last < 1 || last >= table.placed)
            continue;
        const Row &next = table.rows[last];
        if (next.cut.isLevel() && next.rank > 1)
            add(Tr::tr("level on the boundary of an award: %1"), static_cast<int>(last));
        else if (next.cut.measure == Measure::EntryOrder)
            add(Tr::tr("below the boundary of an award on entry order alone: %1"), static_cast<int>(last));
    }
}

// A school or a category honours its own first three too. An award with a medal's name takes the place's
// place.
bool isHonouredByPlace(const Table &table, const Row &row)
{
    return row.rank > 0 && row.rank <= podiumPlaces && !row.hasNoResult && row.award != Row::awardTakenAway
           && (!table.decidesTitle || (!table.rulesGiveAwards && medalNamed(table.awardOf(row)) < 0));
}

// From the table's columns, so that one that is hidden stays so.
QString calledDetail(const Table &table, const Row &row)
{
    QStringList parts;
    for (const Column &column : table.columns) {
        if (column.detail == Detail::Club)
            parts.prepend(std::get<QString>(column.figure(row)));
        else if (column.isPrimary)
            parts.append(Tr::tr("%1: %2").arg(column.heading,
                                              figureLabel(column.figure(row), column.style, column.places)));
    }
    if (table.purpose == Purpose::Classification && table.verdict == Verdict::Champion && row.rank == 1)
        parts.append(table.headline.detail);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QList<int> calledPositions(const Table &table, Called called)
{
    QList<int> positions =
        table.decidesTitle && called == Called::Honoured ? honouredPositions(table) : QList<int>();
    const bool takesAll =
        table.decidesTitle && called == Called::Everyone && table.verdict != Verdict::NoResults;
    for (int position = 0; takesAll && position < table.placed; ++position) {
        if (!table.unsettled.contains(table.rows[position].entrant))
            positions.append(position);
    }
    return positions;
}

} // namespace

int medalNamed(const QString &award)
{
    static const Vocabulary medals("medals");
    // By itself "or" is French. Among other words it is English.
    for (const QString &word :
         award.compare(u"or", Qt::CaseInsensitive) == 0 ? QStringList{"gold"} : award.split(u' ')) {
        if (const QStringList meanings = medals.meaningsOf(word); !meanings.isEmpty())
            return meanings.first().toInt();
    }
    return -1;
}

int medalOf(const Table &table, const Row &row)
{
    const int named = medalNamed(table.awardOf(row));
    return named < 0 && !table.rulesGiveAwards && isHonouredByPlace(table, row) ? row.rank - 1 : named;
}

QList<Check> ceremonyChecks(const Contest &contest, const Standings &standings)
{
    QList<Check> checks = allChecks(contest);
    contest.visit([&](const MatchContest &league) { checkOpenMatches(league, checks); },
                  [&](const KnockoutContest &knockout) { checkOpenTies(bracketOf(knockout), checks); },
                  [&](const MarkContest &sheet) { checkUnmarked(sheet, checks); });
    for (const Table &table : standings.tables) {
        // Those who lose in one round of a knockout are meant to be level.
        if (table.decidesTitle && table.verdict != Verdict::NoResults && table.unsettled.isEmpty()
            && !standings.bracket)
            checkBoundaries(table, standings.rules, checks);
        if (table.isHeldUp)
            checks.append({inEvent(table.name, table.headline.text)});
    }
    return checks;
}

QList<StageCheck> ceremonyChecks(const Competition &competition, EventId only)
{
    QList<StageCheck> checks;
    for (const StageRef stage : competition.stages(only)) {
        const Contest contest = competition.contest(stage);
        for (Check check : ceremonyChecks(contest, rank(contest))) {
            check.message = inEvent(competition.label(stage), check.message);
            checks.append({stage, check});
        }
    }
    return checks;
}

QList<int> honouredPositions(const Table &table)
{
    QList<int> positions;
    for (int position = 0; position < table.placed && table.verdict != Verdict::NoResults; ++position) {
        const Row &row = table.rows[position];
        if (table.unsettled.contains(row.entrant))
            continue;
        if (row.award >= 0 || isHonouredByPlace(table, row))
            positions.append(position);
    }
    if (table.decidesTitle && table.rulesGiveAwards)
        std::ranges::stable_sort(positions, {}, [&](int position) { return table.rows[position].award; });
    return positions;
}

QStringList honoursOf(const Table &table, const Row &row)
{
    const QStringList places = {Tr::tr("First place"), Tr::tr("Second place"), Tr::tr("Third place")};
    QStringList honours = {row.award < 0 || isHonouredByPlace(table, row) ? places.value(row.rank - 1)
                                                                          : QString(),
                           table.awardOf(row)};
    honours.removeAll(QString());
    return honours;
}

QList<Call> ceremonyCalls(const Standings &standings, qsizetype namesAtOnce, Called called)
{
    QList<Call> calls;
    for (const Table &table : standings.tables) {
        const QList<int> positions = calledPositions(table, called);
        int lastRank = 0;
        for (auto position = positions.crbegin(); position != positions.crend(); ++position) {
            const Row &row = table.rows[*position];
            const Call call{
                inEvent(standings.event, table.purpose == Purpose::Classification ? QString() : table.name),
                called == Called::Everyone && row.rank > podiumPlaces
                    ? Tr::tr("Place %1").arg(row.rank)
                    : honoursOf(table, row).join(Tr::tr(", ")),
                {},
                row.rank == 1,
                {},
                medalOf(table, row)};
            const bool joins = lastRank > 0 && calls.last().title == call.title
                               && calls.last().names.size() < namesAtOnce
                               && (row.rank == lastRank || row.rank > podiumPlaces);
            Call &own = joins ? calls.last() : calls.emplaceBack(call);
            own.names.prepend(table.nameOf(row));
            own.details.prepend(calledDetail(table, row));
            lastRank = row.rank;
        }
    }
    return calls;
}

QList<QList<EntrantId>> tiesToSettle(const Standings &standings, int likelyRow)
{
    constexpr size_t largestTie = 50;
    constexpr qsizetype mostTies = 200;
    QList<QList<EntrantId>> ties;
    for (const Table &table : standings.tables) {
        const bool canBeSettled =
            table.counts() && table.purpose != Purpose::Classification && !standings.bracket;
        for (int position = 0;
             canBeSettled && table.verdict != Verdict::NoResults && position < table.placed;) {
            const std::span<const Row> tie = table.tieAt(position);
            position += static_cast<int>(tie.size());
            const bool isLikely = std::ranges::find(tie, likelyRow, &Row::entrant) != tie.end();
            if (tie.size() < 2 || tie.size() > largestTie || (ties.size() >= mostTies && !isLikely))
                continue;
            QList<EntrantId> &ids = *ties.emplace(isLikely ? 0 : ties.size());
            for (const Row &row : tie)
                ids.append(table.entrants.id(row.entrant));
        }
    }
    return ties;
}

} // namespace podium
