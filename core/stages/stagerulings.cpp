#include "core/stages/stagerulings.h"

#include "core/base/tr.h"
#include "core/ranking/rank.h"
#include "core/stages/arrivals.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

// Then the ruling may well be meant for this contest, although it cannot be made there.
bool namesNamesakes(const Contest &contest, const Ruling &ruling)
{
    static const QRegularExpression separator("[=>]");
    return std::ranges::any_of(ruling.text.split(separator), [&](const QString &name) {
        return contest.entrants.rowsWith(Detail::Name, name).size() > 1;
    });
}

// How well an edit suits this stage of a tournament: 0 not at all.
int fitOf(const Contest &contest, const Ruling &ruling, const Edit &edit)
{
    const Contest changed = edited(contest, edit);
    const auto isIn = [&](EntrantId entrant) {
        return contest.entry(contest.entrants.rowOf(entrant)).isIn();
    };
    switch (ruling.kind) {
    case RulingKind::Decide: {
        const auto settles = [&](const Table &table) {
            return table.decisions.contains(changed.rulings().decisions.size() - 1);
        };
        return std::ranges::any_of(feedingTables(changed), settles) ? 2 : 0;
    }
    case RulingKind::Adjust:
        return contest.is<MatchContest>() && contest.stage.hasResults()
                       && isIn(changed.rulings().adjustments.last().entrant)
                   ? 1
                   : 0;
    case RulingKind::Withdraw: {
        const auto [own, other] =
            std::ranges::mismatch(contest.stage.field.entries, changed.stage.field.entries);
        return own == contest.stage.field.entries.end() || own->isIn() ? 1 : 0;
    }
    case RulingKind::Award:
    case RulingKind::Holds:
    case RulingKind::Mark:
    case RulingKind::Maximum:
    case RulingKind::LowerIsBetter: return 1;
    default: return 0;
    }
}

// The latest stage that fits best, and otherwise the first.
Result<Revision> inEventsStages(const Competition &competition, const QList<StageRef> &stages,
                                const Ruling &ruling)
{
    Result<Revision> chosen = failure(QString());
    int best = 0;
    for (const StageRef stage : stages) {
        const Contest contest = competition.contest(stage);
        const auto edit = rulingEdit(contest, ruling);
        const int fit = edit && stages.size() > 1 ? fitOf(contest, ruling, *edit) : 0;
        if (stage == stages.first() || (fit > 0 && fit >= best))
            chosen = edit.map([stage](const Edit &made) { return inStage(stage, made); });
        else if (edit && chosen && ruling.kind == RulingKind::Final && contest.stage.hasResults())
            *chosen += inStage(stage, *edit);
        best = std::max(best, fit);
    }
    return chosen;
}

} // namespace

QList<StageRef> Scope::stagesOf(const Competition &competition) const
{
    QList<StageRef> stages = competition.stages(event);
    stages.removeIf([&](StageRef one) {
        return !stage.isEmpty() && nameKey(competition.contest(one).stage.name) != nameKey(stage);
    });
    return stages;
}

Result<Revision> rulingRevision(const Competition &competition, const Scope &scope, const Ruling &ruling)
{
    if (ruling.kind == RulingKind::Title)
        return setTitle(competition, ruling.text);
    Revision revision;
    QStringList fitting;
    QStringList refusals;
    bool isMade = false;
    for (const StageRef last : competition.lastStages(scope.event)) {
        const QList<StageRef> stages = Scope{last.event, scope.stage}.stagesOf(competition);
        if (stages.isEmpty())
            continue;
        const auto own = inEventsStages(competition, stages, ruling);
        if (own || namesNamesakes(competition.contest(last), ruling))
            fitting.append(competition.label(last.event));
        if (own)
            revision += *own;
        else
            refusals.append(own.error().message);
        isMade = isMade || own;
    }
    const bool isForEveryEvent = ruling.kind == RulingKind::Legs || ruling.kind == RulingKind::Final;
    if (fitting.size() > 1 && !isForEveryEvent)
        return failure(Tr::tr("%1 fits several events (%2); choose one with --event")
                           .arg(quoted(ruling.text), fitting.join(Tr::tr(", "))));
    if (isMade)
        return revision;
    refusals.removeDuplicates();
    return failure(refusals.join("; "));
}

Result<Edit> checkIn(const Contest &contest, const QList<Presence> &presences, int groups)
{
    Field field = contest.stage.field;
    for (int row = 0; row < presences.size(); ++row) {
        if (presences[row] != Presence::In && contest.entry(row).isIn()
            && contest.stage.hasResultsOf(contest.entrants.id(row), row))
            return failure(Tr::tr("%1 has results here already; withdraw them instead")
                               .arg(quoted(contest.entrants.name(row))));
        field.entries[row].presence = presences[row];
    }
    Edit ticked = setField(contest, field);
    const auto league = edited(contest, ticked).as<MatchContest>();
    if (!league)
        return ticked;
    if (contest.stage.hasResults())
        return ticked.isEmpty() ? ticked : ticked + seatNewcomers(*league);
    if (groups > 1 && groups * 2 > std::max(league->rowsIn().size(), field.arrivals.size()))
        return failure(Tr::tr("there are too few entrants for %1 groups").arg(groups));
    return ticked + drawGroups(*league, groups);
}

} // namespace podium
