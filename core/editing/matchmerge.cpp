#include "core/editing/matchmerge.h"

#include "core/base/tr.h"
#include "core/competition/checks.h"
#include "core/competition/resulttext.h"
#include "core/editing/matchedits.h"
#include "core/editing/matchpairing.h"
#include "core/rules/terms.h"

#include <QHash>

namespace podium {
namespace {

MergeLine lineAbout(const MatchContest &league, const Match &old, const Match &match)
{
    QStringList when;
    if (match.round > 0)
        when.append(roundTerms(league.rules().sport).numbered.arg(match.round));
    if (match.date.isValid())
        when.append(match.date.toString(Qt::ISODate));
    const auto label = [&](const Match &one) {
        return one.status == MatchStatus::Unplayed ? QString() : resultLabel(one, league.rules());
    };
    return {{}, matchName(league, match), when.join(Tr::tr(", ")), label(old), label(match)};
}

Match mergedMatch(const MatchContest &league, const Match &old, Match match, bool keepsResults, Merge &tally)
{
    const bool isReversed = match.home.entrant != old.home.entrant;
    if (isReversed)
        match = match.reversed();
    const bool wasOpen = old.isStillToPlay();
    const bool isBlank =
        match.status == MatchStatus::Unplayed || (match.status == MatchStatus::Postponed && !wasOpen);
    // A bare score does not take away the penalties or the tries that were entered with it.
    const Match bare{.home = {old.home.score}, .away = {old.away.score}, .status = MatchStatus::Played};
    const bool saysLess = old.status == MatchStatus::Played
                          && (old.shootout.isKnown() || old.home.count != Side::unknown)
                          && bare.withResultOf(match) == bare;
    const Match offered = isBlank || saysLess ? old : old.withResultOf(match);
    Match merged = keepsResults && !wasOpen ? old : offered;
    merged.round = old.round > 0 ? old.round : match.round;
    merged.group = old.group ? old.group : match.group;
    if (match.date.isValid() && (wasOpen || !old.date.isValid()))
        merged.date = match.date;
    // The result says who was at home. Were that lost, the same file again would pass for the return match.
    if (isReversed && wasOpen && !isBlank && !league.pairsMeetOnce())
        merged = merged.reversed();

    if (offered == old)
        tally.same += isBlank ? 0 : 1;
    else if (wasOpen && ++tally.added <= MergeTally::mostListed)
        tally.additions.append(lineAbout(league, {}, merged));
    else if (!wasOpen && ++tally.changed <= MergeTally::mostListed)
        tally.changes.append(lineAbout(league, keepsResults ? offered : old, merged));
    return merged;
}

bool isOutdated(const MatchContest &league, const Match &old, const Match &match,
                const Corrections &corrections)
{
    const auto text = [&](const Match &one) {
        return resultText(one, league.rules().sport, Spelling::Local);
    };
    return !corrections.isEmpty() && match.home.entrant == old.home.entrant
           && corrections.outdates(matchName(league, old), text(old), text(match));
}

// Each meet may number its rounds from 1, but a mistyped date looks just the same, so it is pointed out.
QStringList remarksOnSecondMeet(const MatchContest &league, const QList<Match> &added)
{
    const auto isDated = [](const Match &match) { return match.date.isValid() && !match.isStillToPlay(); };
    const auto occasion = [&](const Match &match) {
        return std::pair(pairKey(match), league.pairsMeetOnce() ? 0 : match.round);
    };
    QHash<std::pair<quint64, int>, QDate> dates;
    for (const Match &match : added) {
        if (isDated(match) && (match.round > 0 || league.pairsMeetOnce()))
            dates.insert(occasion(match), match.date);
    }
    for (const Match &old : league.matches()) {
        if (const QDate date = dates.value(occasion(old)); isDated(old) && date.isValid() && date != old.date)
            return {
                Tr::tr("%1 on %2 is another match than on %3, so both count")
                    .arg(matchName(league, old), date.toString(Qt::ISODate), old.date.toString(Qt::ISODate))};
    }
    return {};
}

} // namespace

Merge mergeMatches(const MatchContest &league, const QList<Match> &matches, const MergeOptions &options)
{
    const std::vector<int> paired = pairMatches(league.matches(), matches, league.pairsMeetOnce());
    Merge merge;
    SetMatches changed;
    QList<Match> added;
    for (qsizetype row = 0; row < matches.size(); ++row) {
        const Match &match = matches[row];
        if (paired[row] >= 0) {
            const Match &old = league.matches()[paired[row]];
            if (isOutdated(league, old, match, options.corrections))
                continue;
            if (const Match merged = mergedMatch(league, old, match, options.keepsResults, merge);
                merged != old)
                changed.matches.append({paired[row], merged});
            continue;
        }
        added.append(match);
        ++(match.status == MatchStatus::Unplayed ? merge.fixtures : merge.added);
        if (merge.additions.size() < MergeTally::mostListed)
            merge.additions.append(lineAbout(league, {}, match));
    }
    if (!changed.matches.isEmpty())
        merge.edit.append(changed);
    merge.edit += addMatches(league, added);
    merge.remarks = remarksOnSecondMeet(league, added);
    return merge;
}

} // namespace podium
