#include "core/ranking/clubpoints.h"

#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/fraction.h"
#include "core/ranking/places.h"
#include "core/ranking/rank.h"
#include "core/rules/markterms.h"
#include "core/rules/terms.h"
#include "core/text/names.h"

namespace podium {
namespace {

// By the club's row.
using ClubEarnings = QHash<int, BigFraction>;

// Of several stages, the latest that says anything.
QList<Decimal> clubPointsOf(const Contest &last)
{
    QList<Decimal> points = last.rules().clubPoints;
    for (qsizetype index = last.before.size() - 1; points.isEmpty() && index >= 0; --index)
        points = last.atStage(index).rules().clubPoints;
    return points;
}

class ClubRegister
{
public:
    const Contest &clubs() const { return m_clubs; }

    void pay(const Table &table, const QList<Decimal> &points, ClubEarnings &earnings)
    {
        for (int position = 0; position < table.rows.size(); ++position) {
            const Row &row = table.rows[position];
            const QString name = table.entrants.column(Detail::Club).at(row.entrant);
            if (name.isEmpty())
                continue;
            const auto [club, isNew] = m_names.add(nameKey(name));
            if (isNew)
                m_clubs.append({m_clubs.nextEntrantId(), {}, {name}});
            if (const int place = table.shownRank(row);
                place > 0 && place <= points.size() && !row.hasNoResult)
                earnings[club] += shareOfPlaces(points, place, std::ssize(table.tieAt(position)));
        }
    }

private:
    Contest m_clubs;
    TextIndex m_names;
};

Column earningsColumn(const QString &id, const QString &heading, const ClubEarnings &earnings)
{
    const bool isExact =
        std::ranges::all_of(earnings, [](const BigFraction &sum) { return bool(decimalOf(sum)); });
    return {.id = id,
            .heading = heading,
            .description = heading,
            .figure =
                [earnings, isExact](const Row &row) {
                    const BigFraction sum = earnings.value(row.entrant);
                    return isExact ? figureOf(sum) : Figure(sum.convert_to<double>());
                },
            .places = isExact ? -1 : fractionPlaces};
}

} // namespace

bool paysClubPoints(const Competition &competition)
{
    return std::ranges::any_of(competition.lastStages(), [&](StageRef stage) {
        return !clubPointsOf(competition.contest(stage)).isEmpty();
    });
}

Standings clubStandings(const Competition &competition)
{
    Standings standings{.title = competition.title,
                        .rules = {.sport = {.words = Words::Points}, .order = {{Measure::Total}}}};
    ClubRegister known;
    ClubEarnings totals;
    bool isFinished = true;
    QList<Column> columns;
    QStringList notes;
    for (const StageRef stage : competition.lastStages()) {
        const Contest contest = competition.contest(stage);
        const QList<Decimal> points = clubPointsOf(contest);
        ClubEarnings earnings;
        for (const Table &own : points.isEmpty() ? QList<Table>() : rank(contest).tables) {
            if (own.decidesTitle)
                known.pay(own, points, earnings);
            isFinished = isFinished && own.finished;
        }
        for (const auto &[club, sum] : earnings.asKeyValueRange())
            totals[club] += sum;
        const QString event = competition.label(stage.event);
        if (!points.isEmpty() && !event.isEmpty())
            columns.append(earningsColumn(event, event, earnings));
        if (!points.isEmpty())
            notes.append(inEvent(event, Tr::tr("Points by place: %1.").arg(pointsList(points))));
    }
    Placer placer(known.clubs(), known.clubs().rowsIn());
    placer.order([&](Block block) {
        splitBy(block, {1, Measure::Total},
                [&](int one, int other) { return compared(totals.value(one), totals.value(other)); });
    });
    Table table{placer.placings(), Tr::tr("Club or house points")};
    table.finished = isFinished;
    table.entered = totals.size();
    table.verdict = verdictOf(table);
    table.nameHeading = Tr::tr("Club or house");
    table.columns = QList{earningsColumn("total", termFor(Measure::Total, {}).heading, totals)} + columns;
    table.columns.first().isPrimary = true;
    for (const QString &note : std::as_const(notes))
        table.addNote(note);
    standings.tables = {table};
    return standings;
}

} // namespace podium
