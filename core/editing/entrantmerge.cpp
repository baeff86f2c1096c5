#include "core/editing/entrantmerge.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/editing/rebuiltdraw.h"

#include <QMap>

namespace podium {
namespace {

Result<Edit> moveMarks(const MarkContest &contest, int keptRow, int droppedRow)
{
    SetMarks marks;
    for (int column = 0; column < contest.subjects().size(); ++column) {
        const Subject &subject = contest.subjects()[column];
        const Mark kept = subject.marks[keptRow];
        const Mark dropped = subject.marks[droppedRow];
        if (dropped.isUnmarked() || dropped == kept)
            continue;
        if (!kept.isUnmarked())
            return failure(Tr::tr("they have different marks in %1; clear one first")
                               .arg(quoted(subject.heading.title())));
        marks.cells.append({keptRow, column, dropped});
    }
    return Edit{marks};
}

// The matches of both spellings against one opponent, by their rows.
struct Meetings
{
    QList<int> ofKept;
    QList<int> ofDropped;
};

// One spelling may have the fixture and the other its result, or each a fixture of its own.
class MatchMerger
{
public:
    MatchMerger(const MatchContest &contest, const Entrant &kept, EntrantId dropped)
        : m_contest(contest)
        , m_kept(kept)
        , m_dropped(dropped)
    {
    }

    Result<Edit> run();

private:
    bool areOneMeeting(const Match &match, const Match &fixture, qsizetype listed) const;
    void removeDoubles(const Meetings &meetings);

    const MatchContest &m_contest;
    Entrant m_kept;
    EntrantId m_dropped;
    QMap<int, Match> m_matches; // of either, as they will be
    QList<int> m_spare;
};

bool MatchMerger::areOneMeeting(const Match &match, const Match &fixture, qsizetype listed) const
{
    if (!fixture.isStillToPlay() || match.group != fixture.group
        || (match.home.entrant != fixture.home.entrant && !m_contest.pairsMeetOnce()))
        return false;
    if (const int legs = m_contest.play().legs; legs > 0)
        return listed > legs;
    if (match.round > 0 && fixture.round > 0)
        return match.round == fixture.round;
    return !match.date.isValid() || !fixture.date.isValid() || match.date == fixture.date
           || fixture.status == MatchStatus::Postponed;
}

void MatchMerger::removeDoubles(const Meetings &meetings)
{
    QList<int> rows = meetings.ofKept + meetings.ofDropped;
    qsizetype listed = rows.size();
    // Results choose first, and each the earliest fixture. Of two fixtures, the kept spelling's stays.
    std::ranges::stable_sort(rows, {}, [&](int row) {
        return std::tuple(m_matches[row].isStillToPlay(), meetings.ofDropped.contains(row),
                          m_matches[row].round);
    });
    while (!rows.isEmpty()) {
        const int row = rows.takeFirst();
        Match &match = m_matches[row];
        const auto twin = std::ranges::find_if(rows, [&](int other) {
            return meetings.ofKept.contains(row) != meetings.ofKept.contains(other)
                   && areOneMeeting(match, m_matches[other], listed);
        });
        if (twin == rows.end())
            continue;
        match.round = match.round > 0 ? match.round : m_matches[*twin].round;
        match.date = match.date.isValid() ? match.date : m_matches[*twin].date;
        m_spare.append(*twin);
        rows.erase(twin);
        --listed;
    }
}

Result<Edit> MatchMerger::run()
{
    const Entrants &entrants = m_contest.entrants;
    QMap<EntrantId, Meetings> against;
    for (int row = 0; row < m_contest.matches().size(); ++row) {
        Match match = m_contest.matches()[row];
        const bool moves = match.involves(m_dropped);
        if (moves && match.involves(m_kept.id) && !match.isStillToPlay())
            return failure(Tr::tr("they have played each other, so they are not one entrant"));
        if (moves == match.involves(m_kept.id))
            continue;
        const bool isAtHome = match.home.entrant == (moves ? m_dropped : m_kept.id);
        (isAtHome ? match.home : match.away).entrant = m_kept.id;
        const EntrantId opponent = (isAtHome ? match.away : match.home).entrant;
        // A misspelt name was in no group, and so its results were in none.
        if (!match.group && m_contest.entry(entrants.rowOf(opponent)).group == m_kept.entry.group)
            match.group = m_kept.entry.group;
        m_matches.insert(row, match);
        if (match.status != MatchStatus::Void)
            (moves ? against[opponent].ofDropped : against[opponent].ofKept).append(row);
    }
    for (const Meetings &meetings : std::as_const(against))
        removeDoubles(meetings);

    SetMatches changed;
    for (auto match = m_matches.cbegin(); match != m_matches.cend(); ++match)
        changed.matches.append({match.key(), *match});
    std::ranges::sort(m_spare);
    return Edit{changed, RemoveMatches{m_spare}};
}

Result<Edit> moveLegs(const KnockoutContest &contest, EntrantId kept, EntrantId dropped)
{
    Knockout knockout = contest.play();
    for (Leg &leg : knockout.legs) {
        for (Side *side : {&leg.match.home, &leg.match.away})
            side->entrant = side->entrant == dropped ? kept : side->entrant;
        if (leg.match.home.entrant == leg.match.away.entrant)
            return failure(Tr::tr("%1 cannot meet itself").arg(quoted(contest.entrants.name(kept))));
    }
    if (knockout.draw == DrawKind::AsPlayed)
        knockout.lines = redrawnAsPlayed(knockout);
    else if (const int line = knockout.lineOf(dropped); line >= 0 && knockout.lineOf(kept) < 0) {
        // Named, since GCC 12 takes a temporary's variant to be uninitialised.
        const DrawLine renamed{kept, kept};
        knockout.lines[line] = renamed;
    }
    return setKnockout(contest, knockout);
}

// The kept spelling's own award stands. A decision between the two goes with the dropped one.
void moveRulings(Rulings &rulings, EntrantId kept, EntrantId dropped)
{
    for (Adjustment &adjustment : rulings.adjustments) {
        if (adjustment.entrant == dropped)
            adjustment.entrant = kept;
    }
    for (Alias &alias : rulings.aliases) {
        if (alias.entrant == dropped)
            alias.entrant = kept;
    }
    const bool hasAward = std::ranges::count(rulings.awardOverrides, kept, &AwardOverride::entrant) > 0;
    for (AwardOverride &award : rulings.awardOverrides) {
        if (award.entrant == dropped && !hasAward)
            award.entrant = kept;
    }
    for (Decision &decision : rulings.decisions) {
        if (!decision.order.contains(kept))
            std::ranges::replace(decision.order, dropped, kept);
    }
}

// What was recorded under either spelling holds for both.
Entrant joined(Entrant kept, const Entrant &dropped)
{
    if (kept.entry.withdrawal == Withdrawal::None)
        kept.entry.withdrawal = dropped.entry.withdrawal;
    if (!kept.entry.group)
        kept.entry.group = dropped.entry.group;
    kept.entry.guest = kept.entry.guest || dropped.entry.guest;
    if (dropped.entry.isIn() || kept.entry.presence == Presence::Out)
        kept.entry.presence = dropped.entry.presence;
    for (const auto &detail : detailIds) {
        if (kept[detail.value].isEmpty())
            kept[detail.value] = dropped[detail.value];
    }
    return kept;
}

// All but the removal of the dropped spelling, which is for the whole event.
Result<Edit> moveToKept(const Contest &contest, int keptRow, int droppedRow)
{
    if (keptRow == droppedRow)
        return failure(Tr::tr("choose two different entrants"));
    const EntrantId dropped = contest.entrants.id(droppedRow);
    const Entrant kept = joined(contest.entrantAt(keptRow), contest.entrantAt(droppedRow));
    const auto results =
        contest.visit([&](const MatchContest &league) { return MatchMerger(league, kept, dropped).run(); },
                      [&](const KnockoutContest &knockout) { return moveLegs(knockout, kept.id, dropped); },
                      [&](const MarkContest &sheet) { return moveMarks(sheet, keptRow, droppedRow); });
    return results.map([&](const Edit &edit) {
        return edit
               + changeRulings(contest, [&](Rulings &rulings) { moveRulings(rulings, kept.id, dropped); })
               + Edit{SetEntrants{{{keptRow, kept}}}};
    });
}

} // namespace

Result<Edit> mergeEntrants(const Contest &contest, int keptRow, int droppedRow)
{
    return moveToKept(contest, keptRow, droppedRow).map([&](const Edit &edit) {
        return edit + removeEntrants(edited(contest, edit), {droppedRow});
    });
}

Result<Revision> mergeEntrants(const Competition &competition, StageRef stage, int keptRow, int droppedRow)
{
    Revision revision;
    for (const StageRef other : competition.stages(stage.event)) {
        const auto edit =
            other == stage ? Edit()
                           : moveToKept(revised(competition, revision).contest(other), keptRow, droppedRow);
        if (!edit)
            return failure(inEvent(competition.contest(other).stage.name, edit.error().message));
        revision += inStage(other, *edit);
    }
    return mergeEntrants(revised(competition, revision).contest(stage), keptRow, droppedRow)
        .map([&](const Edit &edit) { return revision + inStage(stage, edit); });
}

} // namespace podium
