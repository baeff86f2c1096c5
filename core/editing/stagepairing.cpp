#include "core/editing/stagepairing.h"

#include "core/base/tr.h"
#include "core/competition/bracket.h"
#include "core/rules/terms.h"
#include "core/text/names.h"

#include <QSet>

namespace podium {
namespace {

// What a stage has results for, by name: pairs of entrants, or subjects.
struct Topics
{
    QSet<QByteArray> all;
    QSet<QByteArray> open;
};

Topics topicsOf(const Contest &contest)
{
    Topics topics;
    const auto add = [&](const Match &match) {
        QByteArrayList names;
        for (const EntrantId side : {match.home.entrant, match.away.entrant})
            names.append(nameKey(contest.entrants.name(side)));
        names.swapItemsAt(0, names[0] < names[1] ? 0 : 1);
        const QByteArray key = *topics.all.insert(names.join('\n'));
        if (match.isStillToPlay())
            topics.open.insert(key);
    };
    contest.visit([&](const MatchContest &league) { std::ranges::for_each(league.matches(), add); },
                  [&](const KnockoutContest &knockout) {
                      const Bracket bracket = bracketOf(knockout);
                      for (const Tie &tie : bracket.ties)
                          std::ranges::for_each(tie.legs, add);
                  },
                  [&](const MarkContest &sheet) {
                      for (const Subject &subject : sheet.subjects())
                          topics.all.insert(nameKey(subject.heading.name));
                  });
    return topics;
}

qsizetype indexByName(const Event &event, const Stage &incoming)
{
    const auto found = std::ranges::find_if(event.stages, [&](const Stage &own) {
        return !own.name.isEmpty() && nameKey(own.name) == nameKey(incoming.name) && canTake(own, incoming);
    });
    return found == event.stages.end() ? -1 : found - event.stages.begin();
}

// The stages that have everything that the file has, or those of them in which it is all still open.
QList<qsizetype> stagesHolding(const Event &event, const Contest &incoming, const QSet<QByteArray> &wanted)
{
    QList<qsizetype> holding;
    QList<qsizetype> waiting;
    for (qsizetype index = 0; index < event.stages.size() && !wanted.isEmpty(); ++index) {
        const Topics own =
            canTake(event.stages[index], incoming.stage) ? topicsOf(event.contestAt(index)) : Topics();
        if (own.all.contains(wanted))
            holding.append(index);
        if (own.open.contains(wanted))
            waiting.append(index);
    }
    return waiting.isEmpty() ? holding : waiting;
}

// -1 if nothing speaks for any stage.
Result<qsizetype> stageOfPlainFile(const Event &event, const Contest &incoming, StageId preferred)
{
    if (const qsizetype named = indexByName(event, incoming.stage); named >= 0)
        return named;
    const qsizetype chosen = event.indexOf(preferred);
    if (chosen >= 0 && canTake(event.stages[chosen], incoming.stage)
        && incoming.groups().names.size() <= event.stages[chosen].field.groups.names.size()
        && (chosen > 0 || event.stages.size() == 1))
        return chosen;
    const QSet<QByteArray> wanted = topicsOf(incoming).all;
    if (chosen >= 0 && topicsOf(event.contestAt(chosen)).all.contains(wanted))
        return chosen;
    const QList<qsizetype> holding =
        event.stages.size() > 1 ? stagesHolding(event, incoming, wanted) : QList<qsizetype>();
    if (holding.size() < 2)
        return holding.value(0, -1);
    QStringList names;
    for (const qsizetype index : holding)
        names.append(quoted(event.stages[index].name));
    return failure(Tr::tr("these results could be for %1; choose the stage, or name it in a Stage column")
                       .arg(listInWords(names)));
}

} // namespace

bool canTake(const Stage &stage, const Stage &incoming)
{
    return stage.play.index() == incoming.play.index()
           || (std::holds_alternative<Knockout>(stage.play)
               && std::holds_alternative<RoundRobin>(incoming.play));
}

Result<QList<qsizetype>> counterparts(const Event &event, const Event &incoming, StageId preferred)
{
    if (incoming.stages.size() == 1) {
        const auto index = stageOfPlainFile(event, incoming.contestAt(0), preferred);
        if (!index || *index >= 0)
            return index.map([](qsizetype found) { return QList{found}; });
    }
    QList<qsizetype> indexes;
    qsizetype next = 0;
    for (const Stage &stage : incoming.stages) {
        next = std::max(next, indexByName(event, stage));
        while (next < event.stages.size() && event.stages[next].play.index() != stage.play.index())
            ++next;
        indexes.append(next++);
    }
    // A plain file adds no stage. The first stage says why it cannot take it.
    if (indexes.first() >= event.stages.size()
        && !std::holds_alternative<Knockout>(incoming.stages.first().play))
        indexes.first() = 0;
    return indexes;
}

} // namespace podium
