#include "core/explain/journey.h"

#include "core/base/tr.h"
#include "core/competition/resulttext.h"
#include "core/explain/headline.h"
#include "core/ranking/rank.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

const Table *tableWith(const QList<Table> &tables, Purpose purpose, EntrantId entrant)
{
    const auto found = std::ranges::find_if(tables, [&](const Table &table) {
        return table.purpose == purpose && table.positionOf(entrant) >= 0;
    });
    return found == tables.end() ? nullptr : &*found;
}

// "behind Hungary on goal difference", of the last who went through.
QString behindPhrase(const Table &table, int position, const Rules &rules, bool namesOthers)
{
    Row decisive;
    int above = position - 1;
    for (; above >= 0; --above) {
        const Row &below = table.rows[above + 1];
        if (!below.cut.isLevel() && (decisive.cut.isLevel() || below.cut.step < decisive.cut.step))
            decisive = below;
        if (table.through.contains(table.rows[above].entrant))
            break;
    }
    if (above < 0 || decisive.cut.isLevel())
        return {};
    const QString phrase = cutPhrase(table, decisive, rules);
    return namesOthers ? Tr::tr("behind %1 on %2").arg(table.nameOf(table.rows[above]), phrase)
                       : Tr::tr("behind on %1").arg(phrase);
}

QString amongNextPhrase(int rank, int place)
{
    const QStringList thirds = {Tr::tr("the best third"),       Tr::tr("the second best third"),
                                Tr::tr("the third best third"), Tr::tr("the fourth best third"),
                                Tr::tr("the fifth best third"), Tr::tr("the sixth best third")};
    return place == 3 && rank <= thirds.size()
               ? thirds[rank - 1]
               : Tr::tr("number %1 of those in place %2").arg(rank).arg(place);
}

QString knockoutSentence(const Bracket &bracket, EntrantId entrant, bool namesOthers)
{
    const auto last = std::find_if(bracket.ties.crbegin(), bracket.ties.crend(),
                                   [&](const Tie &tie) { return tie.isReal() && tie.involves(entrant); });
    if (last == bracket.ties.crend())
        return {};
    const QString round = roundTitle(last->round, bracket.contest.play());
    const QString opponent = sideTitle(bracket, last->sides.at(last->sides[0].entrant == entrant ? 1 : 0));
    if (!last->outcome.isDecided)
        return namesOthers ? Tr::tr("%1: still to play, against %2.").arg(round, opponent)
                           : Tr::tr("%1: still to play.").arg(round);
    if (last->winner.entrant == entrant)
        return namesOthers ? Tr::tr("%1: won against %2.").arg(round, opponent)
                           : Tr::tr("%1: won.").arg(round);
    return namesOthers ? Tr::tr("%1: lost to %2.").arg(round, opponent) : Tr::tr("%1: lost.").arg(round);
}

Exhibit tiesOf(const Bracket &bracket, EntrantId entrant)
{
    const Sport &sport = bracket.contest.rules().sport;
    const auto [home, away] = sideHeadings(sport);
    Exhibit exhibit{
        bracket.contest.stage.name, {Tr::tr("Round", "in any sport"), home, Tr::tr("Score"), away}, {}, 4};
    for (const LegRef leg : bracket.legsInOrder()) {
        const auto [first, second] = bracket.sidesOf(leg);
        if (bracket.ties[leg.tie].involves(entrant))
            exhibit.rows.append({legTitle(bracket, leg), sideTitle(bracket, first),
                                 resultText(bracket.matchOf(leg), sport, Spelling::Local),
                                 sideTitle(bracket, second)});
    }
    return exhibit;
}

// The last stage up to this one that the entrant took part in.
Contest lastStageOf(const Contest &contest, int entrant)
{
    qsizetype index = contest.before.size();
    while (index > 0 && !contest.atStage(index).entry(entrant).isIn())
        --index;
    return contest.atStage(index);
}

QString sharingSentence(const Contest &contest, const Table &table, const Row &row)
{
    const auto knockout = lastStageOf(contest, row.entrant).as<KnockoutContest>();
    if (!knockout || row.rank <= 4 || table.unsettled.contains(row.entrant)
        || knockout->play().format.bracket == BracketKind::EveryPlace)
        return {};
    return knockout->play().format.losers == Losers::BySeed
               ? Tr::tr("Those who go out earlier are placed by round, and then as they were seeded.")
               : Tr::tr("Those who go out in one round share a place.");
}

} // namespace

QString fateIn(const Contest &contest, const QList<Table> &tables, int entrant, bool namesOthers)
{
    if (contest.after.isEmpty())
        return {};
    const EntrantId id = contest.entrants.id(entrant);
    const Table *next = tableWith(tables, Purpose::BestNext, id);
    const Table *table = next != nullptr ? next : tableWith(tables, Purpose::Feeding, id);
    if (table == nullptr)
        return {};
    const Stage &following = contest.after.first();
    const int position = table->positionOf(id);
    const QString among = next == nullptr
                              ? QString()
                              : amongNextPhrase(next->rows[position].rank, following.intake.eachGroup + 1);
    if (table->through.contains(entrant))
        return next == nullptr ? Tr::tr("Through to the next stage.") : Tr::tr("Through as %1.").arg(among);
    if (!table->finished || table->isHeldUp || position >= table->placed)
        return {};
    const QString behind = contest.is<KnockoutContest>()
                               ? QString()
                               : behindPhrase(*table, position, contest.rules(), namesOthers);
    if (next != nullptr)
        return behind.isEmpty() ? Tr::tr("Out as %1.").arg(among)
                                : Tr::tr("Out as %1, %2.").arg(among, behind);
    return behind.isEmpty() ? Tr::tr("Out.") : Tr::tr("Out, %1.").arg(behind);
}

Journeys::Journeys(const Contest &contest)
{
    for (qsizetype index = 0; index <= contest.before.size(); ++index) {
        Worked &worked = m_stages.emplaceBack(Worked{contest.atStage(index)});
        if (const auto knockout = worked.stage.as<KnockoutContest>())
            worked.bracket = bracketOf(*knockout);
        else
            worked.tables = feedingTables(worked.stage);
    }
}

Explanation Journeys::of(const Table &table, int position, bool namesOthers) const
{
    const Contest &contest = m_stages.last().stage;
    const Row &row = table.rows[position];
    const EntrantId id = contest.entrants.id(row.entrant);
    QString opening = Tr::tr("%1: the place is not settled yet.").arg(table.nameOf(row));
    if (row.rank == 0)
        opening = Tr::tr("%1: no place.").arg(table.nameOf(row));
    else if (table.shownRank(row) > 0)
        opening = Tr::tr("%1: place %2 of %3.")
                      .arg(table.nameOf(row), QString::number(row.rank), QString::number(table.placed));
    if (row.award >= 0)
        opening += u' ' + Tr::tr("Award: %1.").arg(table.awardOf(row));

    Explanation explanation{{opening}};
    for (const auto &[stage, bracket, tables] : m_stages) {
        if (stage.entry(row.entrant).presence == Presence::Exempt)
            explanation.paragraphs += Tr::tr("%1: exempt.").arg(stage.stage.name);
        if (!stage.entry(row.entrant).isIn())
            continue;
        if (bracket) {
            explanation.paragraphs += knockoutSentence(*bracket, id, namesOthers);
            explanation.exhibits += namesOthers ? QList{tiesOf(*bracket, id)} : QList<Exhibit>();
            continue;
        }
        const Table *own = tableWith(tables, Purpose::Feeding, id);
        const int rank = own == nullptr ? 0 : own->shownRank(own->rows[own->positionOf(id)]);
        if (rank > 0)
            explanation.paragraphs += QString(Tr::tr("%1: place %2 of %3.")
                                                  .arg(own->group ? own->name : stage.stage.name,
                                                       QString::number(rank), QString::number(own->placed))
                                              + u' ' + fateIn(stage, tables, row.entrant, namesOthers))
                                          .trimmed();
    }
    explanation.paragraphs += sharingSentence(contest, table, row);
    explanation.paragraphs.removeAll(QString());
    return explanation;
}

Explanation Journeys::compared(const Table &table, int one, int other) const
{
    Explanation explanation;
    for (const int position : {std::min(one, other), std::max(one, other)})
        explanation.paragraphs += of(table, position, true).paragraphs.join(u' ');
    return explanation;
}

} // namespace podium
