#include "core/explain/markworking.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/ranking/countback.h"
#include "core/ranking/figuretext.h"
#include "core/rules/markterms.h"
#include "core/rules/terms.h"
#include "core/text/numbertext.h"

namespace podium {
namespace {

QString rounded(const Figure &figure, int places = fractionPlaces)
{
    return figureLabel(figure, Column::Style::Number, places);
}

// A plain sheet shows its weights even where all are 1.
bool showsWeights(const ScoredField &field)
{
    return field.sheet().entered.rules().usesWeights() || (!field.steps() && !field.sheet().clock);
}

bool showsPlaces(const MarkRules &rules)
{
    return rules.paysPlaces() && rules.cells != Cells::Places;
}

} // namespace

MarkWorking::MarkWorking(const MarkContest &sheet, const QList<int> &rows)
    : m_field(std::make_shared<const CountedSheet>(sheet), rows)
{
    for (const Criterion &criterion : sheet.rules().order)
        m_scores.append(m_field.score(criterion));
}

QString MarkWorking::scoreText(const QString &digits) const
{
    const std::optional<TimeForm> &clock = m_field.sheet().clock;
    const auto seconds = parseTypedNumber(digits);
    return clock && seconds && *seconds >= Decimal() ? markLabel(RaceTime{*seconds, clock->fitting(*seconds)})
                                                     : digits;
}

Comparison MarkWorking::compare(int one, int other) const
{
    const MarkRules &rules = contest().rules();
    Comparison comparison;
    for (qsizetype index = 0; index < rules.order.size(); ++index) {
        const Criterion &criterion = rules.order[index];
        ComparisonStep step{.cut = {static_cast<quint8>(index + 1), criterion.measure},
                            .phrase = criterionPhrase(criterion, rules.sport),
                            .separated = true};
        if (comparesLists(criterion.measure)) {
            const auto found = listDifference(*m_field.steps(), criterion.measure, one, other);
            step = found ? ComparisonStep{step.cut, found->phrase, rounded(found->one), rounded(found->other),
                                          true}
                         : ComparisonStep{.cut = step.cut,
                                          .preamble = Tr::tr("They are level on %1.").arg(step.phrase)};
        } else if (criterion.measure != Measure::EntryOrder) {
            const MarkScore &score = m_scores[index];
            const bool isNormalised = criterion.measure == Measure::Normalised;
            const bool isFraction = m_field.steps() && std::holds_alternative<double>(score.figure(one));
            const int places = isFraction ? fractionPlaces : Decimal::places;
            step.separated = std::is_neq(score.compare(one, other));
            const auto [own, others] =
                tellApart(isNormalised ? 4 : places, step.separated,
                          [&](int side, int shown) { return score.text(side == 0 ? one : other, shown); });
            step.one = isNormalised ? own : scoreText(own);
            step.other = isNormalised ? others : scoreText(others);
        }
        comparison.steps.append(step);
        if (step.separated)
            break;
    }
    return comparison;
}

Exhibit MarkWorking::judgesExhibit(int row) const
{
    const QList<Panel> &panels = m_field.sheet().panels();
    const QStringList judges = judgesOf(contest().subjects());
    const bool evensOut = contest().rules().judges.value_or(Judging()).evensOut;
    Exhibit exhibit{.title = (evensOut ? Tr::tr("The judges' marks for %1, as given and as evened out")
                                       : Tr::tr("The judges' marks for %1"))
                                 .arg(contest().entrants.name(row)),
                    .headings = {Tr::tr("Judge")}};
    QList<QStringList> lines(judges.size());
    for (qsizetype panel = 0; panel < panels.size(); ++panel) {
        if (!panels[panel].isJudged)
            continue;
        exhibit.headings.append(panels[panel].heading.name);
        for (QStringList &line : lines)
            line.append(QString());
        for (const SubjectOutcome::Judge &judge : m_field.outcomeOf(row, panel).judges) {
            const Subject &own = contest().subjects()[judge.column];
            const QString text =
                markLabel(own.marks[row]) + (evensOut ? " → " + rounded(judge.value, 2) : QString());
            if (const qsizetype line = judges.indexOf(own.heading.judge); line >= 0)
                lines[line].last() = judge.isDropped ? u'(' + text + u')' : text;
        }
    }
    for (qsizetype judge = 0; judge < judges.size(); ++judge) {
        if (!lines[judge].join(QString()).isEmpty())
            exhibit.rows.append(QStringList{judges[judge]} + lines[judge]);
    }
    return exhibit;
}

QStringList MarkWorking::lineFor(int row, qsizetype panel) const
{
    const MarkRules &rules = contest().rules();
    const Panel &own = m_field.sheet().panels()[panel];
    const bool isNormalised = rules.order.first().measure == Measure::Normalised;
    const SubjectOutcome outcome = m_field.outcomeOf(row, panel);
    const Working working = m_scores.first().working(row, panel);
    QString mark = rounded(outcome.result);
    if (!m_field.steps() && !m_field.sheet().isRace && own.heading.isContested()
        && (outcome.mark.isAbsent() || outcome.mark.isUnmarked()))
        mark = (outcome.mark.isAbsent() ? Tr::tr("absent, so %1") : Tr::tr("unmarked, so %1"))
                   .arg(rounded(working.counted, -1));
    const Mark factor = own.factor < 0 ? Mark() : contest().subjects()[own.factor].marks[row];
    QStringList line = {factor.isNumber()
                            ? Tr::tr("%1, difficulty %2").arg(own.heading.name, markLabel(factor))
                            : own.heading.name,
                        mark};
    if (showsPlaces(rules))
        line << (outcome.place ? localised(*outcome.place) : QString());
    if (isNormalised)
        line << rounded(working.mean) << rounded(working.deviation);
    if (showsWeights(m_field))
        line << figureLabel(working.weight);
    const QString share =
        m_field.steps() ? withoutTrailingZeros(roundedFigure(working.contribution, fractionPlaces).toString())
                        : rounded(working.contribution, -1);
    if (outcome.isDropped)
        line << Tr::tr("dropped");
    else if (!own.heading.isContested() && !own.heading.isAdjustment())
        line << Tr::tr("not counted");
    else
        line << (isNormalised ? rounded(working.contribution, 4) : scoreText(share));
    return line;
}

Exhibit MarkWorking::sumExhibit(int row) const
{
    const MarkRules &rules = contest().rules();
    const Measure first = rules.order.first().measure;
    const bool isNormalised = first == Measure::Normalised;
    Exhibit exhibit{.title = Tr::tr("The working for %1").arg(contest().entrants.name(row)),
                    .headings = {subjectTerms(rules.sport).heading,
                                 rules.cells == Cells::Places ? Tr::tr("Result") : Tr::tr("Mark")}};
    if (showsPlaces(rules))
        exhibit.headings << Tr::tr("Place");
    if (isNormalised)
        exhibit.headings << Tr::tr("Mean") << Tr::tr("Deviation");
    if (showsWeights(m_field))
        exhibit.headings << Tr::tr("Weight");
    exhibit.headings << (rules.paysPlaces() ? Tr::tr("Points") : Tr::tr("Contribution"));
    for (qsizetype panel = 0; panel < m_field.sheet().panels().size(); ++panel)
        exhibit.rows.append(lineFor(row, panel));
    const MarkScore &score = m_scores.first();
    const bool isFraction = m_field.steps() && std::holds_alternative<double>(score.figure(row));
    QStringList &sum = exhibit.rows.emplaceBack(QStringList(exhibit.headings.size()));
    sum.first() = capitalised(termFor(comparesLists(first) ? Measure::Total : first, rules.sport).phrase);
    sum.last() =
        isNormalised
            ? localised(score.text(row, 4))
            : scoreText(withoutTrailingZeros(score.text(row, isFraction ? fractionPlaces : Decimal::places)));
    return exhibit;
}

QList<Exhibit> MarkWorking::exhibitsFor(int row) const
{
    const Measure first = contest().rules().order.first().measure;
    QList<Exhibit> exhibits;
    if (const Exhibit judges = judgesExhibit(row); !judges.rows.isEmpty())
        exhibits.append(judges);
    if (first != Measure::Column && first != Measure::EntryOrder && !contest().subjects().isEmpty()
        && hasFinished(row))
        exhibits.append(sumExhibit(row));
    return exhibits;
}

} // namespace podium
