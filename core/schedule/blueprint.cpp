#include "core/schedule/blueprint.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/editing/subjectedits.h"
#include "core/rules/rulesfit.h"

#include <QMap>

#include <bit>

namespace podium {
namespace {

void enrol(Contest &contest, const QList<Entrant> &entrants)
{
    for (const Entrant &entrant : entrants)
        contest.append({contest.nextEntrantId(), {entrant.entry.group}, entrant.details});
}

// Before a knockout, groups of four to seven, and as many as fill a bracket without byes.
int groupCountFor(const MatchRules &rules, const Blueprint &blueprint)
{
    const qsizetype size = blueprint.entrants.size();
    if (blueprint.groups > 0)
        return blueprint.groups;
    if (rules.acrossGroups || blueprint.later.isEmpty() || blueprint.later.first().intake.eachGroup == 0)
        return usualGroupCount(rules, size);
    return size < 6 ? 1
                    : static_cast<int>(std::bit_floor(static_cast<size_t>(std::max<qsizetype>(size / 4, 2))));
}

Result<Contest> build(const MatchRules &rules, const Blueprint &blueprint)
{
    if (blueprint.knockout) {
        Contest contest{.stage = {.play = Knockout{rules, *blueprint.knockout}}};
        for (const Entrant &entrant : blueprint.entrants)
            contest.append({contest.nextEntrantId(), {}, entrant.details});
        return contest;
    }
    if (blueprint.groups > 1 && blueprint.groups * 2 > blueprint.entrants.size())
        return failure(Tr::tr("there are too few entrants for %1 groups").arg(blueprint.groups));
    MatchContest league(emptyContest(rules));
    QList<Entrant> entrants = blueprint.entrants;
    drawIntoGroups(entrants, league.stage.field.groups, rules.sport, groupCountFor(rules, blueprint));
    enrol(league, entrants);
    return completeFixtures(league, blueprint.legs, blueprint.calendar).map([&](const Edit &edit) {
        return edited<Contest>(league, edit);
    });
}

Result<Contest> build(const MarkRules &rules, const Blueprint &blueprint)
{
    MarkContest sheet(emptyContest(rules));
    sheet.stage.field.groups = blueprint.givenGroups;
    QList<Entrant> entrants = blueprint.entrants;
    for (Entrant &entrant : entrants) {
        if (blueprint.givenGroups.name(entrant.entry.group).isEmpty())
            entrant.entry.group = {};
    }
    enrol(sheet, entrants);

    // Weights that came with the rules are for these very subjects, so adding them must not add more.
    sheet.play().rules.weights.clear();
    for (const SubjectHeading &heading : blueprint.subjects) {
        const auto edit = addSubject(sheet, heading);
        if (!edit)
            return failure(edit.error());
        applyEdit(sheet, *edit);
    }
    // A tie-break among the subjects has added its criterion.
    const QList<Criterion> order = sheet.rules().order;
    sheet.play().rules = rules;
    sheet.play().rules.order = order;
    if (rules.judges || !blueprint.judges.isEmpty()) {
        const auto edit = setJudges(sheet, blueprint.judges);
        if (!edit)
            return failure(edit.error());
        applyEdit(sheet, *edit);
    }
    return checkRulesFit(rules, sheet).map([&]() -> Contest { return sheet; });
}

} // namespace

Result<Contest> newContest(const Blueprint &blueprint)
{
    return blueprint.rules.visit([&](const auto &rules) { return build(rules, blueprint); });
}

Blueprint blueprintOf(const Contest &contest, const QList<Entrant> &entrants)
{
    Blueprint blueprint{.rules = contest.anyRules(), .entrants = entrants};
    contest.visit(
        [&](const MatchContest &league) {
            blueprint.groups = static_cast<int>(league.groupsInUse().size());
            blueprint.legs = std::min(league.legs(), limits::legs);
        },
        [&](const KnockoutContest &knockout) { blueprint.knockout = knockout.play().format; },
        [&](const MarkContest &sheet) {
            blueprint.givenGroups = sheet.groups();
            for (const Panel &panel : panelsOf(sheet.subjects()))
                blueprint.subjects.append(panel.heading);
            blueprint.judges = judgesOf(sheet.subjects());
        });
    return blueprint;
}

void keepGroups(QList<Entrant> &entrants, const QList<Entrant> &known)
{
    const auto identity = [](const Entrant &entrant) {
        return std::pair(entrant[Detail::Name], entrant[Detail::Number]);
    };
    QMap<std::pair<QString, QString>, GroupId> groups;
    for (const Entrant &entrant : known)
        groups.insert(identity(entrant), entrant.entry.group);
    for (Entrant &entrant : entrants)
        entrant.entry.group = groups.value(identity(entrant));
}

} // namespace podium
