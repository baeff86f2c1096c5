#include "core/explain/allchecks.h"

#include "core/base/tr.h"
#include "core/explain/judging.h"
#include "core/explain/knockon.h"
#include "core/ranking/notes.h"
#include "core/ranking/passage.h"
#include "core/ranking/rank.h"
#include "core/rules/stageterms.h"

namespace podium {
namespace {

bool hasIdleWeights(const MarkContest &contest)
{
    const MarkRules &rules = contest.rules();
    if (rules.usesWeights())
        return false;
    for (qsizetype column = panelsOf(contest.subjects()).size() - 1; column > 0; --column) {
        if (rules.weightOf(column) != rules.weightOf(0))
            return true;
    }
    return false;
}

bool takesTimesOffMarks(const MarkContest &contest)
{
    const auto has = [&](SubjectUse use, bool lowerIsBetter) {
        return std::ranges::any_of(contest.subjects(), [&](const Subject &subject) {
            const SubjectHeading &heading = subject.heading;
            return heading.use == use && heading.lowerIsBetter == lowerIsBetter
                   && heading.id != contest.stage.intake.carriedTo;
        });
    };
    return has(SubjectUse::Times, true) && has(SubjectUse::Marks, false) && !contest.rules().paysPlaces()
           && contest.rules().order.value(0).measure == Measure::Total;
}

QList<Check> idleRulings(const Contest &contest)
{
    const Rulings &rulings = contest.rulings();
    QList<Check> checks;
    for (const auto &[entrant, award] : rulings.awardOverrides) {
        const int row = contest.entrants.rowOf(entrant);
        if (!award.isEmpty() && !contest.entry(row).takesPlace()) {
            checks.append({Tr::tr("%1 takes no place, and so cannot have the award %2")
                               .arg(contest.entrants.name(row), award),
                           Check::About::Entrant, row});
        }
    }
    if (const auto sheet = contest.as<MarkContest>(); sheet && hasIdleWeights(*sheet))
        checks.append({Tr::tr("the weights change no place, because these rules rank on neither the weighted "
                              "total nor the normalised score")});
    if (const auto sheet = contest.as<MarkContest>(); sheet && takesTimesOffMarks(*sheet))
        checks.append(
            {Tr::tr("some subjects hold times and others marks, so each second is taken off as a mark")});
    if (!rulings.adjustments.isEmpty() && !contest.rules().uses(Measure::Points)
        && !contest.rules().uses(Measure::PointsPerMatch))
        checks.append(
            {Tr::tr("points adjustments change no place, because these rules do not rank on points")});
    return checks;
}

// Two jokers can come from a file, and a guess needs its answer.
QList<Check> quizChecks(const MarkContest &sheet)
{
    QList<Check> checks;
    QSet<int> played;
    for (int column = 0; column < sheet.subjects().size(); ++column) {
        const Subject &subject = sheet.subjects()[column];
        if (subject.heading.use == SubjectUse::Guess && !subject.heading.answer
            && std::ranges::any_of(subject.marks, &Mark::isNumber))
            checks.append(
                {Tr::tr("%1 breaks no tie until its answer is given").arg(quoted(subject.heading.name)),
                 Check::About::Mark, 0, column});
        for (int row = 0; row < subject.marks.size(); ++row) {
            if (subject.marks[row].code() != MarkCode::Joker)
                continue;
            if (played.contains(row))
                checks.append({Tr::tr("%1 has played more than one joker").arg(sheet.entrants.name(row)),
                               Check::About::Mark, row, column});
            played.insert(row);
        }
    }
    return checks;
}

bool ranksOnCounts(const MatchRules &rules)
{
    return rules.bonus.tries > 0 || std::ranges::any_of(rules.order, [](const Criterion &criterion) {
               return needsCounts(criterion.measure) || std::ranges::any_of(criterion.among, needsCounts);
           });
}

// What only ranking brings to light. Most competitions can have none of it, and are spared being ranked
// twice.
QList<Check> rankingChecks(const Contest &contest)
{
    const QList<Decision> &decisions = contest.rulings().decisions;
    const auto league = contest.as<MatchContest>();
    if (decisions.isEmpty() && !(league && ranksOnCounts(league->rules())))
        return {};
    QList<Check> checks;
    QList<int> applied;
    for (const Table &table : rank(contest).tables) {
        applied += table.decisions;
        if (table.counts())
            checks += table.doubts;
    }
    for (int index = 0; index < decisions.size(); ++index) {
        if (!applied.contains(index))
            checks.append(
                {Tr::tr("the decision between %1 does not apply, because there is no tie of exactly these")
                     .arg(decisionNames(contest.entrants, decisions[index]))});
    }
    return checks;
}

QList<Check> bracketChecks(const KnockoutContest &contest)
{
    const Bracket bracket = bracketOf(contest);
    const QList<LegRef> legs = bracket.legsInOrder();
    QList<Check> checks;
    for (int row = 0; row < legs.size(); ++row) {
        if (const TieOutcome &outcome = bracket.ties[legs[row].tie].outcome;
            !outcome.fault.isEmpty() && outcome.faultyLeg == legs[row].leg)
            checks.append(
                {Tr::tr("%1: %2").arg(matchName(contest, bracket.matchOf(legs[row])), outcome.fault),
                 Check::About::Match, row});
    }
    for (const int row : contest.play().lines.isEmpty() ? QList<int>() : contest.rowsIn()) {
        if (contest.play().lineOf(contest.entrants.id(row)) < 0)
            checks.append({Tr::tr("%1 is not in the draw").arg(contest.entrants.name(row)),
                           Check::About::Entrant, row});
    }
    return checks;
}

// A draw that names entrants does not follow the tables, so a correction there must not pass in silence.
QList<Check> passedOver(const Contest &contest)
{
    const auto knockout = contest.as<KnockoutContest>();
    if (!knockout || contest.before.isEmpty() || knockout->play().draw == DrawKind::Seeded
        || contest.stage.intake.byHand || !contest.stage.isFull())
        return {};
    QList<int> rows = Passage(contest.previous(), feedingTables(contest.previous())).through().values();
    rows.removeIf([&](int row) { return contest.entry(row).isIn(); });
    std::ranges::sort(rows);
    QList<Check> checks;
    for (const int row : std::as_const(rows))
        checks.append({Tr::tr("by these rules %1 would go through, but the draw has others")
                           .arg(contest.entrants.name(row)),
                       Check::About::Entrant, row});
    return checks;
}

QList<Check> tournamentChecks(const Contest &contest)
{
    constexpr qsizetype mostOfEach = 100;
    if (!contest.isOfTournament())
        return {};
    QList<Check> checks;
    for (const QString &result : resultsSetAside(contest).mid(0, mostOfEach))
        checks.append({(contest.is<MarkContest>()
                            ? Tr::tr("set aside, because this entrant is no longer in the stage: %1")
                            : Tr::tr("set aside, because its sides no longer meet there: %1"))
                           .arg(result),
                       Check::About::SetAside});
    if (const auto knockout = contest.as<KnockoutContest>())
        checks += bracketChecks(*knockout).mid(0, mostOfEach);
    return checks + passedOver(contest).mid(0, mostOfEach);
}

} // namespace

QList<Check> allChecks(const Contest &contest)
{
    const auto sheet = contest.as<MarkContest>();
    return tournamentChecks(contest) + thingsToCheck(contest)
           + (sheet ? judgingChecks(*sheet) + quizChecks(*sheet) : QList<Check>()) + idleRulings(contest)
           + rankingChecks(contest);
}

} // namespace podium
