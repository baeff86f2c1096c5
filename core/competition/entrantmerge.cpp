#include "core/competition/entrantmerge.h"

#include "core/base/tr.h"
#include "core/competition/entrantedits.h"

#include <QHash>
#include <QMap>

namespace podium {
namespace {

bool isStillToPlay(const Match &match)
{
    return match.status == MatchStatus::Unplayed || match.status == MatchStatus::Postponed;
}

Result<Edit> moveMarks(const Competition &competition, int keptRow, int droppedRow)
{
    SetMarks marks;
    for (int column = 0; column < competition.subjects().size(); ++column) {
        const Subject &subject = competition.subjects()[column];
        const Mark kept = subject.marks[keptRow];
        const Mark dropped = subject.marks[droppedRow];
        if (dropped.isUnmarked() || dropped == kept)
            continue;
        if (!kept.isUnmarked())
            return failure(
                Tr::tr("they have different marks in %1; clear one first").arg(quoted(subject.heading.name)));
        marks.cells.append({keptRow, column, dropped});
    }
    return Edit{marks};
}

Result<Edit> moveMatches(const Competition &competition, EntrantId kept, EntrantId dropped)
{
    SetMatches moved;
    for (int row = 0; row < competition.matches().size(); ++row) {
        Match match = competition.matches()[row];
        if (!match.involves(dropped))
            continue;
        if (!match.involves(kept)) {
            (match.home.entrant == dropped ? match.home : match.away).entrant = kept;
            moved.matches.append({row, match});
        } else if (!isStillToPlay(match)) {
            return failure(Tr::tr("they have played each other, so they are not one entrant"));
        }
    }
    return Edit{moved};
}

// Each spelling may have had its own fixtures, or one the fixture and the other its result.
Edit removeSpareFixtures(const Competition &competition, EntrantId entrant, int legs)
{
    const QList<Match> &matches = competition.matches();
    QHash<std::pair<quint64, int>, QList<int>> meetings;
    for (int row = 0; row < matches.size(); ++row) {
        if (matches[row].involves(entrant) && matches[row].status != MatchStatus::Void)
            meetings[{pairKey(matches[row]), matches[row].group.value}].append(row);
    }
    QMap<int, Match> completed;
    RemoveMatches spare;
    for (QList<int> &rows : meetings) {
        // The side that would be at home too often gives one up, and its latest.
        const auto spareness = [&](int row) {
            const auto hasSameHost = [&](int other) {
                return matches[other].home.entrant == matches[row].home.entrant;
            };
            return std::tuple(isStillToPlay(matches[row]), std::ranges::count_if(rows, hasSameHost), row);
        };
        while (rows.size() > legs && isStillToPlay(matches[std::ranges::max(rows, {}, spareness)])) {
            const Match &fixture = matches[spare.rows.emplaceBack(std::ranges::max(rows, {}, spareness))];
            rows.removeOne(spare.rows.last());
            const auto heir = std::ranges::find_if(
                rows, [&](int row) { return matches[row].round == 0 && !completed.contains(row); });
            if (heir == rows.end())
                continue;
            Match &match = completed[*heir] = matches[*heir];
            match.round = fixture.round;
            match.date = match.date.isValid() ? match.date : fixture.date;
        }
    }
    SetMatches changed;
    for (auto match = completed.cbegin(); match != completed.cend(); ++match)
        changed.matches.append({match.key(), *match});
    std::ranges::sort(spare.rows);
    return spare.rows.isEmpty() ? Edit() : Edit{changed, spare};
}

} // namespace

Result<Edit> mergeEntrants(const Competition &competition, int keptRow, int droppedRow)
{
    if (keptRow == droppedRow)
        return failure(Tr::tr("choose two different entrants"));
    const Entrant dropped = competition.entrants.at(droppedRow);
    const EntrantId kept = competition.entrants.entry(keptRow).id;
    auto edit = competition.kind() == Kind::Marks ? moveMarks(competition, keptRow, droppedRow)
                                                  : moveMatches(competition, kept, dropped.entry.id);
    if (!edit)
        return edit;
    *edit += changeSettings(competition, [&](Settings &settings) {
        for (Adjustment &adjustment : settings.adjustments) {
            if (adjustment.entrant == dropped.entry.id)
                adjustment.entrant = kept;
        }
    });
    Entrant entrant = competition.entrants.at(keptRow);
    // A withdrawal recorded under either spelling holds for both.
    if (entrant.entry.withdrawal == Withdrawal::None)
        entrant.entry.withdrawal = dropped.entry.withdrawal;
    entrant.entry.guest = entrant.entry.guest || dropped.entry.guest;
    for (const auto &detail : detailIds) {
        if (entrant[detail.value].isEmpty())
            entrant[detail.value] = dropped[detail.value];
    }
    edit->append(SetEntrants{{{keptRow, entrant}}});
    const Edit merge = *edit + removeEntrants(edited(competition, *edit), {droppedRow});
    // Unless the legs are stated, a second meeting may well be the return match.
    const int legs = std::max(competition.legs(), competition.settings().legs > 0 ? 1 : 2);
    return merge + removeSpareFixtures(edited(competition, merge), kept, legs);
}

} // namespace podium
