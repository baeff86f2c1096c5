#include "core/editing/knockoutmerge.h"

#include "core/competition/checks.h"
#include "core/competition/resulttext.h"
#include "core/editing/rebuiltdraw.h"
#include "core/rules/stageterms.h"

namespace podium {
namespace {

// A file that has only the second leg numbers it 1, but its hosts tell which it is.
int ownIndexOf(const Knockout &knockout, Leg &leg)
{
    const int index = knockout.indexOf(leg);
    const bool hasOtherHosts =
        index >= 0 && knockout.legs[index].match.home.entrant != leg.match.home.entrant;
    const Leg second{leg.round, 2, leg.match};
    const bool hasSecond = knockout.indexOf(second) >= 0
                           || (leg.round.size == 2 ? knockout.format.finalLegs : knockout.format.legs) == 2;
    if (!hasOtherHosts || leg.number > 1 || !hasSecond)
        return index;
    leg = second;
    return knockout.indexOf(leg);
}

// A part of a double elimination does not tell how large the whole is, or that its final is the grand one.
KnockoutRound ownRound(const Knockout &knockout, KnockoutRound round, BracketKind theirs)
{
    if (knockout.format.bracket != BracketKind::Double)
        return round;
    if (round == KnockoutRound() && theirs != BracketKind::Double)
        return {.path = BracketPath::GrandFinal};
    if (round.path == BracketPath::Losers)
        round.size = losersRoundSize(static_cast<int>(knockout.lines.size()), round.place);
    return round;
}

// Two may meet twice. A result that is there already stays with its tie, and another goes to the open one.
const Tie *tieFor(const Bracket &bracket, const Match &match, const QList<Leg> &taken)
{
    QList<const Tie *> ties;
    for (const Tie &tie : bracket.ties) {
        if (tie.isReady() && tie.involves(match.home.entrant) && tie.involves(match.away.entrant))
            ties.append(&tie);
    }
    if (ties.size() < 2)
        return ties.value(0);
    ties.removeIf([&](const Tie *tie) {
        return tie->legCount == 1 && std::ranges::any_of(taken, [&](const Leg &leg) {
                   return leg.isSameMeeting({tie->round, 1, match});
               });
    });
    const auto hasIt = [&](const Match &leg) {
        return leg == leg.withResultOf(leg.home.entrant == match.home.entrant ? match : match.reversed());
    };
    auto found =
        std::ranges::find_if(ties, [&](const Tie *tie) { return std::ranges::any_of(tie->legs, hasIt); });
    if (found == ties.end())
        found = std::ranges::find_if(ties, [](const Tie *tie) { return !tie->outcome.isDecided; });
    return found == ties.end() ? nullptr : *found;
}

} // namespace

Knockout withOtherIds(Knockout knockout, const std::function<EntrantId(EntrantId)> &idOf)
{
    for (Leg &leg : knockout.legs) {
        for (Side *side : {&leg.match.home, &leg.match.away})
            side->entrant = idOf(side->entrant);
    }
    knockout.legs.removeIf([](const Leg &leg) {
        return !leg.match.home.entrant || !leg.match.away.entrant
               || leg.match.home.entrant == leg.match.away.entrant;
    });
    for (DrawLine &line : knockout.lines) {
        const auto *named = std::get_if<EntrantId>(&line.origin);
        line = {named != nullptr && *named ? Origin(idOf(*named)) : line.origin};
    }
    return knockout;
}

Merge mergeLegs(const KnockoutContest &contest, const QList<Leg> &incoming, BracketKind kind,
                const MergeOptions &options)
{
    Knockout knockout = contest.play();
    const Sport &sport = knockout.rules.sport;
    Merge merge;
    for (Leg leg : incoming) {
        leg.round = ownRound(knockout, leg.round, kind);
        const int index = ownIndexOf(knockout, leg);
        const Match old = index < 0 ? leg.match.withResultOf({}) : knockout.legs[index].match;
        const Match given =
            old.withResultOf(old.home.entrant == leg.match.home.entrant ? leg.match : leg.match.reversed());
        const MergeLine line{{},
                             matchName(contest, old),
                             roundTitle(leg.round, knockout),
                             resultText(old, sport, Spelling::Local),
                             resultText(given, sport, Spelling::Local)};
        // A bare score does not take away the penalties that were entered with it.
        const Match withoutKicks = old.withResultOf(
            {.home = {old.home.score}, .away = {old.away.score}, .status = MatchStatus::Played});
        if (index < 0)
            knockout.legs.append(leg);
        if (!leg.hasResult()) {
            merge.fixtures += index < 0 ? 1 : 0;
        } else if (given == old || (old.shootout.isKnown() && given == withoutKicks)) {
            ++merge.same;
        } else if ((old.isStillToPlay() || !options.keepsResults)
                   && !options.corrections.outdates(matchName(contest, old), line.from, line.to)) {
            ++(old.isStillToPlay() ? merge.added : merge.changed);
            (old.isStillToPlay() ? merge.additions : merge.changes).append(line);
            knockout.legs[index < 0 ? knockout.legs.size() - 1 : index].match = given;
        }
    }
    if (knockout.draw == DrawKind::AsPlayed && knockout.legs.size() > contest.play().legs.size())
        knockout.lines = redrawnAsPlayed(knockout);
    merge.edit = setKnockout(contest, knockout);
    return merge;
}

std::optional<QList<Leg>> asLegsOf(const Bracket &bracket, const QList<Match> &matches)
{
    QList<Leg> legs;
    for (const Match &match : matches) {
        const Tie *tie = tieFor(bracket, match, legs);
        if (tie == nullptr || match.group || match.round > 0)
            return std::nullopt;
        const bool isReturn = tie->legCount > 1 && tie->legs.first().home.entrant != match.home.entrant;
        legs.append({tie->round, isReturn ? 2 : 1, match});
    }
    return legs;
}

} // namespace podium
