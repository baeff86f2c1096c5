#include "core/explain/impact.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/editing/entrantmatching.h"
#include "core/editing/matchpairing.h"
#include "core/ranking/rank.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

// Where an entrant's place is followed: in the classification once there is one, and until then in its group.
bool isFollowed(const Table &table)
{
    return table.decidesTitle || table.purpose == Purpose::Feeding;
}

// What an entrant has in the table that counts for it.
struct Seat
{
    int rank = 0;
    qint16 award = -1; // into the awards of both standings
    bool isTaken = false;
};

QStringList awardsIn(const Standings &standings)
{
    QStringList awards;
    for (const Table &table : standings.tables)
        awards += table.awards;
    return awards;
}

// By the entrant's row. One who plays in several groups is followed in the first.
std::vector<Seat> seatsIn(const Standings &standings, const QStringList &awards)
{
    std::vector<Seat> seats(standings.tables.first().entrants.size());
    for (auto table = standings.tables.crbegin(); table != standings.tables.crend(); ++table) {
        if (!isFollowed(*table))
            continue;
        for (const Row &row : table->rows) {
            const qsizetype award = row.award < 0 ? -1 : awards.indexOf(table->awards[row.award]);
            seats[row.entrant] = {table->shownRank(row), static_cast<qint16>(award), true};
        }
    }
    return seats;
}

// Who is on top, and whether that is for good.
std::pair<QString, bool> topOf(const Standings &standings)
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    qsizetype count = 0;
    bool decided = true;
    for (const Table &table : standings.tables) {
        if (!isFollowed(table)
            || (standings.classification() != nullptr && table.finished && !table.decidesTitle))
            continue;
        const std::span<const Row> leaders = table.leaders();
        if (!leaders.empty() && table.unsettled.contains(leaders.front().entrant))
            continue;
        count += std::ssize(leaders);
        for (size_t at = 0; at < leaders.size() && names.size() < mostNamed; ++at)
            names.append(table.nameOf(leaders[at]));
        decided = decided && table.verdict == Verdict::Champion;
    }
    return {listInWords(names, count), decided && count > 0};
}

// `oldRowOf` takes a row of the later entrants to one of the earlier, or to -1.
template <typename OldRowOf>
Impact impactBy(const Standings &before, const Standings &after, qsizetype mostMoves, OldRowOf oldRowOf)
{
    Impact impact;
    std::tie(impact.topBefore, impact.decidedBefore) = topOf(before);
    std::tie(impact.topAfter, impact.decidedAfter) = topOf(after);
    QStringList awards = awardsIn(before) + awardsIn(after);
    awards.removeDuplicates();
    std::vector<Seat> seats = seatsIn(after, awards);
    std::vector<Seat> gone = seatsIn(before, awards);

    // Everyone is counted in entry order, which is quick; only those to be listed are looked up by place.
    std::vector<Seat> olds(seats.size());
    const auto count = [&](Seat old, Seat seat) {
        impact.awardsChanged += old.award != seat.award ? 1 : 0;
        impact.placesMoved += old.rank != seat.rank ? 1 : 0;
    };
    for (size_t row = 0; row < seats.size(); ++row) {
        if (const int old = seats[row].isTaken ? oldRowOf(static_cast<int>(row)) : -1; old >= 0)
            olds[row] = std::exchange(gone[old], {});
        count(olds[row], seats[row]);
    }
    for (const Seat old : gone)
        count(old, {});

    qsizetype awardsToList = std::min<qsizetype>(impact.awardsChanged, mostMoves);
    const auto wantsMore = [&] {
        return awardsToList > 0
               || impact.moves.size()
                      < std::min<qsizetype>(mostMoves, impact.placesMoved + impact.awardsChanged);
    };
    const auto list = [&](const Standings &standings, int row, Seat old, Seat seat) {
        if ((old.award != seat.award && awardsToList-- > 0)
            || (old.rank != seat.rank && impact.moves.size() < mostMoves))
            impact.moves.append({standings.tables.first().entrants.name(row), old.rank, seat.rank,
                                 awards.value(old.award), awards.value(seat.award)});
    };
    for (const Table &table : after.tables) {
        for (qsizetype position = 0; isFollowed(table) && position < table.rows.size() && wantsMore();
             ++position) {
            const int row = table.rows[position].entrant;
            list(after, row, std::exchange(olds[row], {}), std::exchange(seats[row], {}));
        }
    }
    for (size_t row = 0; row < gone.size() && wantsMore(); ++row)
        list(before, static_cast<int>(row), gone[row], {});
    return impact;
}

QList<ResultChange> changedResults(const MarkContest &older, const MarkContest &newer,
                                   const std::vector<int> &oldRows)
{
    QList<ResultChange> changes;
    const auto compare = [&](const SubjectHeading &heading, const QList<Mark> &before,
                             const QList<Mark> &after) {
        const QString subject = heading.title();
        std::vector<bool> seen(before.size());
        for (int row = 0; row < newer.entrants.size(); ++row) {
            const Mark old = before.value(oldRows[row]);
            if (oldRows[row] >= 0 && !before.isEmpty())
                seen[oldRows[row]] = true;
            if (old != after.value(row))
                changes.append({Tr::tr("%1, %2").arg(newer.entrants.name(row), subject),
                                markText(old, Spelling::Local), markText(after.value(row), Spelling::Local),
                                heading.name});
        }
        for (int row = 0; row < before.size(); ++row) {
            if (!seen[row] && !before[row].isUnmarked())
                changes.append({Tr::tr("%1, %2").arg(older.entrants.name(row), subject),
                                markText(before[row], Spelling::Local),
                                {},
                                heading.name});
        }
    };
    for (const Subject &subject : newer.subjects())
        compare(subject.heading, older.subjects().value(older.subjectNamed(subject.heading.title())).marks,
                subject.marks);
    for (const Subject &subject : older.subjects()) {
        if (newer.subjectNamed(subject.heading.title()) < 0)
            compare(subject.heading, subject.marks, {});
    }
    return changes;
}

QList<ResultChange> changedResults(const MatchContest &older, const MatchContest &newer,
                                   const std::vector<int> &oldRows)
{
    // The newer matches in the older ids; a newcomer's are ids that the older does not have.
    QList<Match> translated = newer.matches();
    for (Match &match : translated) {
        match.group = {};
        for (Side *side : {&match.home, &match.away}) {
            const int row = newer.entrants.rowOf(side->entrant);
            side->entrant = oldRows[row] < 0 ? EntrantId{older.entrants.nextId().value + row}
                                             : older.entrants.id(oldRows[row]);
        }
    }
    const std::vector<int> paired = pairMatches(older.matches(), translated, newer.pairsMeetOnce());
    const Sport &sport = newer.rules().sport;
    QList<ResultChange> changes;
    std::vector<bool> seen(older.matches().size());
    for (qsizetype row = 0; row < translated.size(); ++row) {
        const Match &match = translated.at(row);
        Match old = older.matches().value(paired[row]);
        if (paired[row] >= 0)
            seen[paired[row]] = true;
        old = old.home.entrant == match.home.entrant ? old : old.reversed();
        if (match.withResultOf(old) != match)
            changes.append({matchName(newer, newer.matches()[row]), resultText(old, sport, Spelling::Local),
                            resultText(match, sport, Spelling::Local)});
    }
    for (qsizetype row = 0; row < older.matches().size(); ++row) {
        if (const Match &old = older.matches()[row]; !seen[row] && old.status != MatchStatus::Unplayed)
            changes.append({matchName(older, old), resultText(old, sport, Spelling::Local), {}});
    }
    return changes;
}

QList<ResultChange> changedResults(const KnockoutContest &older, const KnockoutContest &newer,
                                   const std::vector<int> &oldRows)
{
    const Sport &sport = newer.rules().sport;
    Knockout left = older.play();
    QList<ResultChange> changes;
    const auto add = [&](const KnockoutContest &contest, const Leg &leg, const Match &from, const Match &to) {
        if (leg.match.withResultOf(from) != leg.match.withResultOf(to))
            changes.append(
                {Tr::tr("%1: %2").arg(roundTitle(leg.round, contest.play()), matchName(contest, leg.match)),
                 resultText(from, sport, Spelling::Local), resultText(to, sport, Spelling::Local)});
    };
    for (const Leg &leg : newer.play().legs) {
        Leg translated = leg;
        for (Side *side : {&translated.match.home, &translated.match.away}) {
            const int row = oldRows[newer.entrants.rowOf(side->entrant)];
            side->entrant = row < 0 ? EntrantId() : older.entrants.id(row);
        }
        const int index = left.indexOf(translated);
        const Match old = index < 0 ? Match() : left.legs.takeAt(index).match;
        add(newer, leg, old.home.entrant == translated.match.home.entrant ? old : old.reversed(), leg.match);
    }
    for (const Leg &leg : std::as_const(left.legs))
        add(older, leg, leg.match, {});
    return changes;
}

// Deductions, withdrawals and decisions show in the footnotes.
QList<ResultChange> changedNotes(const Standings &before, const Standings &after)
{
    const auto notesOf = [](const Standings &standings) {
        QStringList notes;
        for (const Table &table : standings.tables) {
            for (const int note : table.notesOfEntrant)
                notes.append(table.notes[note]);
        }
        notes.sort();
        notes.removeDuplicates();
        return notes;
    };
    const QStringList old = notesOf(before);
    const QStringList now = notesOf(after);
    QList<ResultChange> changes;
    for (const QString &note : old + now) {
        if (old.contains(note) != now.contains(note))
            changes.append({Tr::tr("Footnote"), old.contains(note) ? note : QString(),
                            now.contains(note) ? note : QString()});
    }
    return changes;
}

} // namespace

Impact impactOf(const Standings &before, const Standings &after, qsizetype mostMoves)
{
    const Entrants &old = before.tables.first().entrants;
    const Entrants &now = after.tables.first().entrants;
    const bool sameRows = old.hasIdsOf(now);
    return impactBy(before, after, mostMoves,
                    [&](int row) { return sameRows ? row : old.rowOf(now.id(row)); });
}

QString impactSummary(const Impact &impact)
{
    if (impact.isEmpty())
        return Tr::tr("No place changes.");
    QString top;
    if (impact.topAfter.isEmpty() && impact.topBefore.isEmpty())
        top = Tr::tr("No champion yet.");
    else if (impact.topAfter.isEmpty())
        top = impact.decidedBefore ? Tr::tr("The title is open again.") : Tr::tr("No leader.");
    else if (impact.topBefore == impact.topAfter && impact.decidedBefore == impact.decidedAfter)
        top = impact.decidedAfter ? Tr::tr("Champion unchanged.") : Tr::tr("Leader unchanged.");
    else if (impact.decidedAfter)
        top = impact.decidedBefore
                  ? Tr::tr("The title passes from %1 to %2.").arg(impact.topBefore, impact.topAfter)
                  : Tr::tr("The title goes to %1.").arg(impact.topAfter);
    else
        top = (impact.decidedBefore ? Tr::tr("The title is open again; on top: %1.")
                                    : Tr::tr("Now on top: %1."))
                  .arg(impact.topAfter);
    QStringList counts;
    if (impact.awardsChanged > 0)
        counts += Tr::tr("%n award(s) change", nullptr, impact.awardsChanged);
    if (impact.placesMoved > 0)
        counts += Tr::tr("%n place(s) move", nullptr, impact.placesMoved);
    return counts.isEmpty() ? top : top + u' ' + Tr::tr("%1.").arg(counts.join(Tr::tr(", ")));
}

Result<Difference> differenceBetween(const Contest &older, const Contest &newer, bool sameIds)
{
    if (!older.anyRules().isOfKind(newer.anyRules()))
        return failure(Tr::tr("one holds matches and the other marks, so they cannot be compared"));
    if (older.stage.play.index() != newer.stage.play.index())
        return failure(Tr::tr("one is a knockout and the other is not, so they cannot be compared"));
    auto oldRows =
        sameIds ? std::vector<int>(newer.entrants.size()) : matchEntrants(older.entrants, newer.entrants);
    if (!oldRows)
        return failure(oldRows.error());
    for (int row = 0; sameIds && row < newer.entrants.size(); ++row)
        (*oldRows)[row] = older.entrants.rowOf(newer.entrants.id(row));

    const Standings before = rank(older);
    const Standings after = rank(newer);
    const auto results = newer.visit(
        [&]<typename Typed>(const Typed &typed) { return changedResults(Typed(older), typed, *oldRows); });
    AnyRules renamed = newer.anyRules();
    renamed.common().name = older.rules().name;
    return Difference{
        impactBy(before, after, std::numeric_limits<int>::max(), [&](int row) { return (*oldRows)[row]; }),
        results + changedNotes(before, after), renamed != older.anyRules()};
}

} // namespace podium
