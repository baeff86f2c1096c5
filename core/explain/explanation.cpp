#include "core/explain/explanation.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/explain/comparison.h"
#include "core/explain/headline.h"
#include "core/explain/journey.h"
#include "core/explain/markworking.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/knockouttable.h"
#include "core/rules/terms.h"
#include "core/text/numbertext.h"

namespace podium {

// What the table was ranked from.
struct Explainer::Basis
{
    Contest contest;
    Table table;
    View view;
    QList<Table> tables;   // all of the stage's
    QList<League> leagues; // likewise
    League league;
    QList<Tally> tallies;
    std::optional<MarkWorking> marks;

    std::optional<Journeys> journeys; // if its order comes from how far each has come, and from no criterion

    void findWorking(const MatchContest &entered);
    void findWorking(const KnockoutContest &) {}
    void findWorking(const MarkContest &sheet);

    QString amongNextSentence(int higher, int lower) const;
    QString sentenceFor(const ComparisonStep &step, const QString &one, const QString &other,
                        bool isFirst) const;
    QString closingSentence(const Row &one, const Row &other) const;
    QString placeSentence(int position) const;
    QList<Exhibit> working(const Row &row) const
    {
        return marks ? marks->exhibitsFor(row.entrant) : QList<Exhibit>();
    }
};

void Explainer::Basis::findWorking(const MatchContest &entered)
{
    const MatchContest counted = withExclusions(entered);
    contest = counted;
    if (leagues.isEmpty()) {
        for (const League &one : leaguesOf(counted))
            leagues.append(view.upToRound > 0 ? upToRound(one, view.upToRound) : one);
    }
    const auto own = std::ranges::find(std::as_const(leagues), table.group, &League::group);
    league = table.spansGroups || own == leagues.cend() ? acrossGroups(counted, leagues) : *own;
    tallies = talliesOf(counted, league, view.venue);
}

void Explainer::Basis::findWorking(const MarkContest &sheet)
{
    QList<int> rows = contest.rowsIn();
    if (!table.spansGroups)
        rows.removeIf([&](int row) { return contest.entry(row).group != table.group; });
    marks.emplace(sheet, rows);
}

QString Explainer::Basis::sentenceFor(const ComparisonStep &step, const QString &one, const QString &other,
                                      bool isFirst) const
{
    const bool team = isTeamSport(contest.rules().sport);
    if (step.cut.measure == Measure::EntryOrder)
        return (team ? Tr::tr("%1 are ahead because they were entered first.")
                     : Tr::tr("%1 is ahead for having been entered first."))
            .arg(one);
    if (step.separated && isFirst)
        return (team ? Tr::tr("%1 are above %2 on %3, %4 to %5.") : Tr::tr("%1 is above %2 on %3, %4 to %5."))
            .arg(one, other, step.phrase, step.one, step.other);
    if (step.separated)
        return (team ? Tr::tr("%1 are ahead on %2, %3 to %4.") : Tr::tr("%1 is ahead on %2, %3 to %4."))
            .arg(one, step.phrase, step.one, step.other);
    if (isFirst && step.cut.measure == Measure::Points)
        return Tr::tr("%1 and %2 both have %3 point(s).", nullptr,
                      pluralCount(parseTypedNumber(step.one).value_or(Decimal())))
            .arg(one, other, step.one);
    if (isFirst)
        return Tr::tr("%1 and %2 are level on %3 (%4).").arg(one, other, step.phrase, step.one);
    return Tr::tr("They are level on %1 (%2).").arg(step.phrase, step.one);
}

// For two whom no criterion separates.
QString Explainer::Basis::closingSentence(const Row &one, const Row &other) const
{
    if (one.rank == other.rank)
        return Tr::tr("Nothing in the rules separates them, so they share the place.");
    return Tr::tr("Nothing in the rules separates them; %1 put %2 ahead.")
        .arg(decisionPhrase(table.decisionOfEntrant.value(one.entrant, DecisionKind::Unstated),
                            contest.rules().sport),
             table.nameOf(one));
}

QString Explainer::Basis::placeSentence(int position) const
{
    const Row &row = table.rows[position];
    const QString name = table.nameOf(row);
    if (row.rank == 0 && table.entry(row.entrant).takesPlace())
        return Tr::tr("%1: no place, for want of a finish.").arg(name);
    if (row.rank == 0) {
        return (table.entry(row.entrant).withdrawal == Withdrawal::Annul
                    ? Tr::tr("%1: no place, having withdrawn with all results annulled.")
                    : Tr::tr("%1: no place, as a guest."))
            .arg(name);
    }
    QString sentence =
        Tr::tr("%1: place %2 of %3.").arg(name, QString::number(row.rank), QString::number(table.placed));
    for (const int note : table.notesOfEntrant.values(row.entrant))
        sentence += u' ' + table.notes[note];
    if (row.award >= 0)
        sentence += u' ' + Tr::tr("Award: %1.").arg(table.awardOf(row));
    if (const Prospect prospect = table.prospects.value(row.member); prospect.best > 0) {
        sentence += u' '
                    + (prospect.best == prospect.worst
                           ? Tr::tr("Place %1 is certain.").arg(prospect.best)
                           : Tr::tr("The final place can be no better than %1 and no worse than %2.")
                                 .arg(prospect.best)
                                 .arg(prospect.worst));
        if (!prospect.searched && prospect.best != prospect.worst)
            sentence += u' ' + Tr::tr("Whether both can be reached is undecided.");
    }
    return sentence;
}

// The thirds of different groups have no matches in common, so their table's cuts say all.
QString Explainer::Basis::amongNextSentence(int higher, int lower) const
{
    const auto decisive = std::ranges::min(table.rows.sliced(higher + 1, lower - higher), {},
                                           [](const Row &row) { return quint8(row.cut.step - 1); });
    if (decisive.cut.isLevel())
        return Tr::tr("Nothing in the rules separates them, so they share the place.");
    return (isTeamSport(contest.rules().sport) ? Tr::tr("%1 are above %2 on %3.")
                                               : Tr::tr("%1 is above %2 on %3."))
        .arg(table.nameOf(table.rows[higher]), table.nameOf(table.rows[lower]),
             cutPhrase(table, decisive, contest.rules()));
}

Explainer::Explainer(const Contest &contest, const Standings &standings, const Table &table,
                     const Explainer *sibling)
{
    // These two are ranked on one plain number, which their tables show.
    if (standings.view.breakdown == Breakdown::Subject || standings.view.breakdown == Breakdown::Team)
        return;
    // A school's pupils from several groups were never ranked against each other.
    if (table.spansGroups && !contest.rules().acrossGroups && table.purpose != Purpose::Feeding)
        return;
    auto basis = std::make_shared<Basis>(
        Basis{.contest = contest, .table = table, .view = standings.view, .tables = standings.tables});
    if (sibling != nullptr && sibling->m_basis)
        basis->leagues = sibling->m_basis->leagues;
    if (contest.is<KnockoutContest>() || reachedColumnOf(table) != nullptr)
        basis->journeys.emplace(contest);
    else
        contest.visit([&](const auto &typed) { basis->findWorking(typed); });
    m_basis = basis;
}

Explanation Explainer::pair(int one, int other) const
{
    if (!m_basis)
        return {};
    const Basis &basis = *m_basis;
    const Row &higher = basis.table.rows[std::min(one, other)];
    const Row &lower = basis.table.rows[std::max(one, other)];
    if (basis.journeys)
        return basis.journeys->compared(basis.table, one, other);
    if (lower.rank == 0 || one == other)
        return {{basis.placeSentence(std::max(one, other))}};
    if (basis.table.purpose == Purpose::BestNext)
        return {{basis.amongNextSentence(std::min(one, other), std::max(one, other))}};

    const Comparison comparison = basis.contest.visit(
        [&](const MatchContest &league) {
            return compareInLeague(league, basis.league, basis.tallies, basis.view.venue, higher.entrant,
                                   lower.entrant);
        },
        [](const KnockoutContest &) { return Comparison(); },
        [&](const MarkContest &) { return basis.marks->compare(higher.entrant, lower.entrant); });
    Explanation explanation{.exhibits = comparison.exhibits};
    QStringList sentences;
    for (const ComparisonStep &step : comparison.steps) {
        if (!step.preamble.isEmpty())
            sentences.append(step.preamble);
        if (!step.phrase.isEmpty())
            sentences.append(basis.sentenceFor(step, basis.table.nameOf(higher), basis.table.nameOf(lower),
                                               &step == comparison.steps.constData()));
        if (step.separated)
            explanation.decidedBy = step.cut;
    }
    if (explanation.decidedBy.isLevel()) {
        sentences.append(basis.closingSentence(higher, lower));
        explanation.decidedBy.step = higher.rank == lower.rank ? Cut::level : Cut::decision;
    }
    explanation.paragraphs = {sentences.join(u' ')};
    explanation.exhibits += basis.working(higher) + basis.working(lower);
    return explanation;
}

Explanation Explainer::row(int position, bool withNeighbours) const
{
    if (m_basis && m_basis->journeys)
        return m_basis->journeys->of(m_basis->table, position, withNeighbours);
    if (!m_basis || m_basis->table.verdict == Verdict::NoResults)
        return {};
    const Table &table = m_basis->table;
    Explanation explanation{{m_basis->placeSentence(position)}};
    if (const QString fate =
            fateIn(m_basis->contest, m_basis->tables, table.rows[position].entrant, withNeighbours);
        !fate.isEmpty())
        explanation.paragraphs.first() += u' ' + fate;
    // Where each row has its own working, a neighbour's is not shown.
    const bool showsNeighbours = !m_basis->marks;
    for (const int neighbour : {position - 1, position + 1}) {
        if (!withNeighbours || neighbour < 0 || std::max(neighbour, position) >= table.placed)
            continue;
        const Explanation against = pair(position, neighbour);
        explanation.paragraphs += against.paragraphs;
        for (const Exhibit &exhibit : showsNeighbours ? against.exhibits : QList<Exhibit>()) {
            if (!explanation.exhibits.contains(exhibit))
                explanation.exhibits.append(exhibit);
        }
    }
    if (const QList<Exhibit> working = m_basis->working(table.rows[position]); !working.isEmpty()) {
        if (m_basis->contest.rules().order.first().measure == Measure::Normalised)
            explanation.paragraphs +=
                Tr::tr("Each subject contributes weight × (mark − mean) ÷ deviation, so a mark counts for "
                       "more where others did badly or scored alike.");
        explanation.exhibits += working;
    }
    return explanation;
}

Result<Explanation> explanationFor(const Contest &contest, const Standings &standings,
                                   const QStringList &names)
{
    QList<EntrantId> ids;
    for (const QString &name : names) {
        const auto row = findEntrant(contest.entrants, name);
        if (!row)
            return failure(row.error());
        ids.append(contest.entrants.id(*row));
    }
    for (const Table &table :
         standings.classification() != nullptr ? QList{*standings.classification()} : standings.tables) {
        const int one = table.positionOf(ids.first());
        const int other = table.positionOf(ids.last());
        if (one < 0 || other < 0)
            continue;
        if (table.verdict == Verdict::NoResults && table.purpose != Purpose::Classification)
            return Explanation{{Tr::tr("No results yet")}};
        const Explainer explainer(contest, standings, table);
        return one == other ? explainer.row(one) : explainer.pair(one, other);
    }
    for (const EntrantId id : std::as_const(ids)) {
        if (!contest.entry(contest.entrants.rowOf(id)).isIn())
            return failure(Tr::tr("%1 is not in this stage").arg(quoted(contest.entrants.name(id))));
    }
    return failure(Tr::tr("%1 and %2 are in different groups, so neither is above the other")
                       .arg(quoted(names.first()), quoted(names.last())));
}

} // namespace podium
