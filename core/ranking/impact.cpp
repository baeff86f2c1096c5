#include "core/ranking/impact.h"

#include "core/base/tr.h"
#include "core/competition/matching.h"
#include "core/competition/resulttext.h"
#include "core/competition/rulesfile.h"
#include "core/ranking/rank.h"
#include "core/ranking/terms.h"

namespace podium {
namespace {

// Each entrant's row in the table that counts for it.
struct Seat
{
    const Table *table = nullptr;
    const Row *row = nullptr;

    int rank() const { return row != nullptr && table->verdict != Verdict::NoResults ? row->rank : 0; }
    QString award() const { return row != nullptr && row->award >= 0 ? table->awardOf(*row) : QString(); }
};

// One who plays in several groups is followed in the first.
template <typename Visit>
void forEachSeat(const Standings &standings, Visit visit)
{
    std::vector<bool> seated(standings.tables.first().entrants.size());
    for (const Table &table : standings.tables) {
        for (qsizetype position = 0; table.decidesTitle && position < table.rows.size(); ++position) {
            const Row &row = table.rows[position];
            if (!seated[row.entrant])
                visit(Seat{&table, &row});
            seated[row.entrant] = true;
        }
    }
}

// Who is on top, and whether that is for good.
std::pair<QString, bool> topOf(const Standings &standings)
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    qsizetype count = 0;
    bool decided = true;
    for (const Table &table : standings.tables) {
        if (!table.decidesTitle)
            continue;
        const std::span<const Row> leaders = table.leaders();
        count += std::ssize(leaders);
        for (size_t at = 0; at < leaders.size() && names.size() < mostNamed; ++at)
            names.append(table.nameOf(leaders[at]));
        decided = decided && table.verdict == Verdict::Champion;
    }
    return {listInWords(names, count), decided};
}

// `oldRowOf` takes a row of the later entrants to one of the earlier, or to -1.
template <typename OldRowOf>
Impact impactBy(const Standings &before, const Standings &after, qsizetype mostMoves, OldRowOf oldRowOf)
{
    Impact impact;
    std::tie(impact.topBefore, impact.decidedBefore) = topOf(before);
    std::tie(impact.topAfter, impact.decidedAfter) = topOf(after);
    std::vector<Seat> seats(before.tables.first().entrants.size());
    forEachSeat(before, [&](const Seat &seat) { seats[seat.row->entrant] = seat; });

    const auto compare = [&](const Seat &old, const Seat &seat) {
        const bool awardChanged = old.award() != seat.award();
        impact.awardsChanged += awardChanged ? 1 : 0;
        impact.placesMoved += old.rank() != seat.rank() ? 1 : 0;
        const Seat &named = seat.row != nullptr ? seat : old;
        if ((awardChanged && impact.awardsChanged <= mostMoves)
            || (old.rank() != seat.rank() && impact.moves.size() < mostMoves))
            impact.moves.append(
                {named.table->nameOf(*named.row), old.rank(), seat.rank(), old.award(), seat.award()});
    };
    forEachSeat(after, [&](const Seat &seat) {
        const int old = oldRowOf(seat.row->entrant);
        compare(old < 0 ? Seat() : std::exchange(seats[old], {}), seat);
    });
    for (const Seat &gone : seats) {
        if (gone.row != nullptr)
            compare(gone, {});
    }
    return impact;
}

QList<ResultChange> changedMarks(const Competition &older, const Competition &newer,
                                 const std::vector<int> &oldRows)
{
    QList<ResultChange> changes;
    const auto compare = [&](const QString &subject, const QList<Mark> &before, const QList<Mark> &after) {
        std::vector<bool> seen(before.size());
        for (int row = 0; row < newer.entrants.size(); ++row) {
            const Mark old = before.value(oldRows[row]);
            if (oldRows[row] >= 0 && !before.isEmpty())
                seen[oldRows[row]] = true;
            if (old != after.value(row))
                changes.append({Tr::tr("%1, %2").arg(newer.entrants.name(row), subject), markText(old),
                                markText(after.value(row))});
        }
        for (int row = 0; row < before.size(); ++row) {
            if (!seen[row] && !before[row].isUnmarked())
                changes.append(
                    {Tr::tr("%1, %2").arg(older.entrants.name(row), subject), markText(before[row]), {}});
        }
    };
    for (const Subject &subject : newer.subjects())
        compare(subject.heading.name, older.subjects().value(older.subjectNamed(subject.heading.name)).marks,
                subject.marks);
    for (const Subject &subject : older.subjects()) {
        if (newer.subjectNamed(subject.heading.name) < 0)
            compare(subject.heading.name, subject.marks, {});
    }
    return changes;
}

QList<ResultChange> changedMatches(const Competition &older, const Competition &newer,
                                   const std::vector<int> &oldRows)
{
    // The newer matches in the older ids; a newcomer's are ids that the older does not have.
    QList<Match> translated = newer.matches();
    for (Match &match : translated) {
        match.group = {};
        for (Side *side : {&match.home, &match.away}) {
            const int row = newer.entrants.rowOf(side->entrant);
            side->entrant = oldRows[row] < 0 ? EntrantId{older.entrants.nextId().value + row}
                                             : older.entrants.entry(oldRows[row]).id;
        }
    }
    const std::vector<int> paired =
        pairMatches(older.matches(), translated, newer.rules().sport == Sport::Fencing);
    const Sport sport = newer.rules().sport;
    QList<ResultChange> changes;
    std::vector<bool> seen(older.matches().size());
    for (qsizetype row = 0; row < translated.size(); ++row) {
        const Match &match = translated.at(row);
        Match old = older.matches().value(paired[row]);
        if (paired[row] >= 0)
            seen[paired[row]] = true;
        old = old.home.entrant == match.home.entrant ? old : old.reversed();
        if (match.withResultOf(old) != match)
            changes.append(
                {matchName(newer, newer.matches()[row]), resultText(old, sport), resultText(match, sport)});
    }
    for (qsizetype row = 0; row < older.matches().size(); ++row) {
        if (const Match &old = older.matches()[row]; !seen[row] && old.status != MatchStatus::Unplayed)
            changes.append({matchName(older, old), resultText(old, sport), {}});
    }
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
    return impactBy(before, after, mostMoves, [&](int row) { return old.rowOf(now.entry(row).id); });
}

QString impactSummary(const Impact &impact)
{
    if (impact.isEmpty())
        return Tr::tr("No place changes.");
    QString top;
    if (impact.topAfter.isEmpty())
        top = Tr::tr("No leader.");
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

Result<Difference> differenceBetween(const Competition &older, const Competition &newer, bool sameIds)
{
    if (older.kind() != newer.kind())
        return failure(Tr::tr("one holds matches and the other marks, so they cannot be compared"));
    auto oldRows =
        sameIds ? std::vector<int>(newer.entrants.size()) : matchEntrants(older.entrants, newer.entrants);
    if (!oldRows)
        return failure(oldRows.error());
    for (int row = 0; sameIds && row < newer.entrants.size(); ++row)
        (*oldRows)[row] = older.entrants.rowOf(newer.entrants.entry(row).id);

    const Standings before = rank(older);
    const Standings after = rank(newer);
    Rules renamed = newer.rules();
    renamed.name = older.rules().name;
    return Difference{
        impactBy(before, after, std::numeric_limits<int>::max(), [&](int row) { return (*oldRows)[row]; }),
        changedMarks(older, newer, *oldRows) + changedMatches(older, newer, *oldRows)
            + changedNotes(before, after),
        renamed != older.rules()};
}

} // namespace podium
