#include "core/stages/nextseason.h"

#include "core/ranking/rank.h"
#include "core/stages/stageplan.h"
#include "core/text/names.h"

#include <QSet>

namespace podium {

Blueprint repeatOf(const Event &event, const QList<Entrant> &entrants)
{
    Blueprint blueprint = blueprintOf(event.contestAt(0), entrants);
    for (Stage stage : event.stages.sliced(1)) {
        stage.intake = stage.intakeAsRule();
        blueprint.later.append(planOf(stage));
    }
    return blueprint;
}

Blueprint nextSeasonsBlueprint(const Event &event)
{
    const Contest contest = event.contestAt(0);
    QList<Row> rows;
    for (const Table &table : rank(event.contestAt(event.stages.size() - 1)).tables)
        rows += table.decidesTitle ? table.rows : QList<Row>();
    const auto place = [](const Row &row) {
        return row.rank > 0 ? row.rank : std::numeric_limits<int>::max();
    };
    if (contest.is<MarkContest>())
        std::ranges::stable_sort(rows, {}, &Row::entrant);
    else
        std::ranges::stable_sort(rows, {}, place);

    QSet<int> seen;
    QList<Entrant> entrants;
    for (const Row &row : std::as_const(rows)) {
        if (contest.entry(row.entrant).withdrawal == Withdrawal::None && !seen.contains(row.entrant))
            entrants.append(contest.entrantAt(*seen.insert(row.entrant)));
    }
    return repeatOf(event, entrants);
}

Publishing nextSeasonsPublishing(const Competition &competition)
{
    Publishing publishing = competition.publishing;
    publishing.webPage = QUuid();
    return publishing;
}

Result<Competition> nextSeason(const Competition &competition, const QString &title)
{
    Competition next{.title = tidyName(title), .publishing = nextSeasonsPublishing(competition)};
    for (const Event &event : competition.events) {
        Blueprint blueprint = nextSeasonsBlueprint(event);
        blueprint.groups = std::min(blueprint.groups, static_cast<int>(blueprint.entrants.size() / 2));
        auto made = newEvent(blueprint);
        if (!made)
            return failure(inEvent(competition.label(event.id), made.error().message));
        made->id = event.id;
        made->name = event.name;
        next.events.append(*made);
    }
    return next;
}

} // namespace podium
