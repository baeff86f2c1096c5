#include "core/rules/rulesfit.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace podium {

namespace {

Result<void> checkStepsFit(const MarkRules &rules, const MarkContest &contest, const QList<Panel> &panels)
{
    const auto contested = std::ranges::count_if(panels, &SubjectHeading::isContested, &Panel::heading);
    const qsizetype judges = judgesOf(contest.subjects()).size();
    if (const int dropped = rules.drop.best + rules.drop.worst; contested > 0 && dropped >= contested)
        return failure(Tr::tr("the rules drop %1 of each entrant's %2 results, so none would count")
                           .arg(dropped)
                           .arg(contested));
    if (rules.judges && contested > 0 && judges == 0)
        return failure(Tr::tr("the rules combine judges' marks, but this sheet has no judges"));
    if (const Drop drop = rules.judges.value_or(Judging()).drop;
        judges > 0 && drop.best + drop.worst >= judges)
        return failure(Tr::tr("the rules drop %1 of the %2 judges' marks, so none would count")
                           .arg(drop.best + drop.worst)
                           .arg(judges));
    if (takesFractions(rules, panels) && contest.entrants.size() * panels.size() > limits::steppedCells)
        return failure(Tr::tr("with judges, places or drops, a sheet can have at most %1 results")
                           .arg(limits::steppedCells));
    return {};
}

Result<void> checkColumnsFit(const MarkRules &rules, const MarkContest &contest)
{
    const QList<Panel> panels = panelsOf(contest.subjects());
    const qsizetype columns = panels.size();
    if (!rules.weights.isEmpty() && !rules.otherWeights && rules.weights.size() != columns) {
        return failure(
            Tr::tr("the number of weights in the rules is %1, but the number of mark columns is %2")
                .arg(rules.weights.size())
                .arg(columns));
    }
    for (const Criterion &criterion : rules.order) {
        if (criterion.measure == Measure::Column && contest.subjectNamed(criterion.column) < 0)
            return failure(Tr::tr("the rules rank on the column %1, but there is no such column")
                               .arg(quoted(criterion.column)));
    }
    return checkStepsFit(rules, contest, panels);
}

} // namespace

bool takesFractions(const MarkRules &rules, const QList<Panel> &panels)
{
    const auto isSpecial = [](const Panel &panel) {
        return panel.isJudged || panel.factor >= 0 || panel.heading.use == SubjectUse::Guess;
    };
    return rules.paysPlaces() || rules.dropsAny() || rules.uses(Measure::Mean)
           || std::ranges::any_of(rules.order, comparesLists, &Criterion::measure)
           || std::ranges::any_of(panels, isSpecial);
}

Result<void> checkRulesFit(const AnyRules &rules, const Contest &contest)
{
    const QString name = quoted(rules.common().name);
    return rules.visit(
        [&](const MatchRules &) -> Result<void> {
            if (contest.is<MarkContest>())
                return failure(Tr::tr("the rules %1 are for matches, but these results are marks").arg(name));
            return {};
        },
        [&](const MarkRules &forMarks) -> Result<void> {
            if (!contest.is<MarkContest>())
                return failure(Tr::tr("the rules %1 are for marks, but these results are matches").arg(name));
            return checkColumnsFit(forMarks, MarkContest(contest));
        });
}

} // namespace podium
