#include "core/explain/plansummary.h"

#include "core/base/tr.h"
#include "core/competition/grouprows.h"
#include "core/ranking/rank.h"
#include "core/rules/markterms.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

QString matchesInWords(const Sport &sport, qsizetype count)
{
    return sport.usesBoutOrder ? Tr::tr("%n bout(s)", nullptr, static_cast<int>(count))
                               : Tr::tr("%n fixture(s)", nullptr, static_cast<int>(count));
}

QStringList contentsOf(const MarkContest &sheet)
{
    return sheetInWords(sheet);
}

QStringList contentsOf(const MatchContest &league)
{
    const Sport &sport = league.rules().sport;
    // Those who are still to come have no fixtures yet.
    if (const auto groups = static_cast<int>(league.groups().names.size()); !league.stage.isFull())
        return groups == 0 ? QStringList()
                           : QStringList{forGroups(sport, Tr::tr("%n group(s)", nullptr, groups),
                                                   Tr::tr("%n pool(s)", nullptr, groups))};
    QStringList parts;
    QStringList sizes;
    const QList<GroupRows> rows = rowsByGroup(league);
    for (const GroupId group : league.groupsInUse().mid(0, 12))
        sizes.append(QString::number(rows[group.value].members.size()));
    if (!sizes.isEmpty())
        parts += forGroups(sport, Tr::tr("groups of %1"), Tr::tr("pools of %1"))
                     .arg(listInWords(sizes, league.groupsInUse().size()));
    parts += matchesInWords(sport, league.matches().size());
    if (const int rounds = lastRound(league); rounds > 0)
        parts += forSport(sport, Tr::tr("%n round(s)", "league", rounds),
                          Tr::tr("%n round(s)", "fencing", rounds), Tr::tr("%n round(s)", "chess", rounds));
    return parts;
}

QStringList contentsOf(const KnockoutContest &contest)
{
    const Bracket bracket = bracketOf(contest);
    if (bracket.ties.isEmpty())
        return {};
    QStringList parts = {
        matchesInWords(contest.rules().sport, bracket.legsInOrder().size()),
        Tr::tr("starting with: %1").arg(roundTitle(bracket.ties.first().round, contest.play()))};
    if (const auto byes = static_cast<int>(std::ranges::count_if(contest.play().lines, &DrawLine::isBye));
        byes > 0)
        parts.insert(1, Tr::tr("%n bye(s)", nullptr, byes));
    return parts;
}

qsizetype seatsIn(const Contest &contest)
{
    if (const auto knockout = contest.as<KnockoutContest>(); knockout && !contest.before.isEmpty())
        return std::ranges::count(knockout->play().lines, false, &DrawLine::isBye);
    return contest.stage.isFull() ? contest.rowsIn().size() : contest.stage.field.arrivals.size();
}

} // namespace

QString stageSummary(const Contest &contest)
{
    const QStringList parts =
        QStringList{Tr::tr("%n entrant(s)", nullptr, static_cast<int>(seatsIn(contest)))}
        + contest.visit([](const auto &typed) { return contentsOf(typed); });
    return inEvent(contest.stage.name, Tr::tr("%1.").arg(parts.join(Tr::tr(", "))));
}

QString eventSummary(const Event &event)
{
    QStringList lines;
    for (qsizetype index = 0; index < event.stages.size(); ++index)
        lines.append(stageSummary(event.contestAt(index)));
    if (const Contest first = event.contestAt(0); !first.isOfTournament())
        lines.append(Tr::tr("Ranked on %1.").arg(orderInWords(first.rules())));
    return lines.join(u'\n');
}

} // namespace podium
