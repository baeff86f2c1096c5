#include "core/competition/grouprows.h"

#include <numeric>

namespace podium {

QList<GroupRows> rowsByGroup(const MatchContest &contest)
{
    const Entrants &entrants = contest.entrants;
    QList<GroupRows> groups(contest.groups().names.size() + 1);
    std::vector<bool> playsInGroup(entrants.size());
    if (groups.size() == 1) {
        QList<int> &all = groups.first().matches;
        all.resize(contest.matches().size());
        std::iota(all.begin(), all.end(), 0);
    }
    for (int at = 0; groups.size() > 1 && at < contest.matches().size(); ++at) {
        const Match &match = contest.matches()[at];
        GroupRows &group = groups[match.group.value];
        group.matches.append(at);
        if (!match.group || !contest.isInPlay(match))
            continue;
        for (const int row : {entrants.rowOf(match.home.entrant), entrants.rowOf(match.away.entrant)}) {
            playsInGroup[row] = true;
            if (contest.entry(row).group != match.group)
                group.members.append(row);
        }
    }
    for (int row = 0; row < entrants.size(); ++row) {
        if (const Entry &entry = contest.entry(row); entry.isIn() && (entry.group || !playsInGroup[row]))
            groups[entry.group.value].members.append(row);
    }
    for (GroupRows &group : groups) {
        QList<int> &rows = group.members;
        std::ranges::sort(rows);
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    }
    return groups;
}

QList<QList<int>> matchRowsByEntrant(const MatchContest &contest)
{
    QList<QList<int>> own(contest.entrants.size());
    for (int row = 0; row < contest.matches().size(); ++row) {
        const Match &match = contest.matches()[row];
        for (const EntrantId side : {match.home.entrant, match.away.entrant})
            own[contest.entrants.rowOf(side)].append(row);
    }
    return own;
}

} // namespace podium
