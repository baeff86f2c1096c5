#include "core/ranking/rank.h"

#include "core/base/tr.h"
#include "core/ranking/breakdowns.h"
#include "core/ranking/classification.h"
#include "core/ranking/knockouttable.h"
#include "core/ranking/leaguetable.h"
#include "core/ranking/marktable.h"
#include "core/ranking/notes.h"
#include "core/ranking/qualifying.h"
#include "core/rules/terms.h"

#include <QSet>

namespace podium {
namespace {

// One table a group, and first one across them if that is wanted and there are several.
QList<Table> leagueTables(const MatchContest &entered, const View &view, bool across, Effort effort)
{
    const MatchContest contest = withExclusions(entered);
    QList<League> leagues = leaguesOf(contest);
    if (view.upToRound > 0) {
        for (League &league : leagues)
            league = upToRound(league, view.upToRound);
    }
    QList<Table> tables;
    if (across && leagues.size() > 1)
        tables.append(leagueTable(contest, acrossGroups(contest, leagues), view, effort));
    for (const League &league : std::as_const(leagues))
        tables.append(leagueTable(contest, league, view, effort));
    for (Table &table : tables)
        noteExclusions(table, entered);
    return tables;
}

// Whoever goes through by group needs no table of everyone, and whoever goes through by such a table does.
bool ranksAcrossGroups(const Contest &contest)
{
    const Intake next = contest.after.isEmpty() ? Intake() : contest.after.first().intake;
    return next.top > 0 || next.percent > 0 || (contest.rules().acrossGroups && next.eachGroup == 0);
}

Column detailColumn(const Entrants &entrants, Detail detail, const Sport &sport)
{
    const QString heading = detailHeading(detail, sport);
    return {.id = idOf(detailIds, detail),
            .heading = heading,
            .description = heading,
            .figure = [texts = entrants.column(detail)](const Row &row) { return texts.at(row.entrant); },
            .style = Column::Style::Text,
            .holds = Column::Holds::Other,
            .detail = detail};
}

// The columns that say who a row is, and what it won.
void addTextColumns(Table &table, const Sport &sport)
{
    for (const Detail detail : {Detail::Category, Detail::Club, Detail::Number}) {
        if (!table.entrants.column(detail).isBlank())
            table.columns.prepend(detailColumn(table.entrants, detail, sport));
    }
    if (table.awards.isEmpty())
        return;
    const auto firstMark = std::ranges::find(table.columns, Column::Holds::Mark, &Column::holds);
    table.columns.insert(
        firstMark, {.id = "award",
                    .heading = Tr::tr("Award"),
                    .description = Tr::tr("Award"),
                    .figure = [awards = table.awards](const Row &row) { return awards.value(row.award); },
                    .style = Column::Style::Text,
                    .holds = Column::Holds::Other});
}

// Names the tables. Beside a table across the groups, a group's own decides nothing.
void nameTables(QList<Table> &tables, const Contest &contest, bool across)
{
    const bool hasOverall = across && tables.size() > 1;
    for (Table &table : tables) {
        if (hasOverall && &table == tables.constData()) {
            table.name = Tr::tr("Overall");
            table.spansGroups = true;
        } else if (table.group || tables.size() > 1) {
            table.name = groupTitle(contest, table.group);
            if (hasOverall) {
                table.decidesTitle = false;
                table.awards.clear();
                table.rulesGiveAwards = false;
                table.columns.removeIf(
                    [](const Column &column) { return column.style == Column::Style::Badge; });
                for (Row &row : table.rows)
                    row.award = Row::noAward;
            }
        }
    }
}

QList<Table> brokenDown(const Contest &contest, QList<Table> official, Breakdown breakdown)
{
    if (official.last().purpose == Purpose::Classification
        && (breakdown == Breakdown::Category || breakdown == Breakdown::Club))
        official = {official.last()};
    else
        official.removeIf([](const Table &table) {
            return table.purpose == Purpose::BestNext || table.purpose == Purpose::Classification;
        });
    if (official.first().spansGroups)
        official.resize(1);
    switch (breakdown) {
    case Breakdown::Subject: return subjectTables(MarkContest(contest), contest.rules().acrossGroups);
    case Breakdown::Category: return tablesBy(contest, official, Detail::Category);
    case Breakdown::Club: return tablesBy(contest, official, Detail::Club);
    case Breakdown::Team: return {teamTable(MarkContest(contest), official)};
    case Breakdown::None: break;
    }
    return {};
}

Result<void> checkOwnViews(const View &view, const MatchContest &league)
{
    if (view.breakdown == Breakdown::Subject || view.breakdown == Breakdown::Team)
        return failure(Tr::tr("standings by subject or by team need a mark sheet"));
    if (view.upToRound > 0 && lastRound(league) == 0)
        return failure(Tr::tr("the matches have no rounds"));
    return {};
}

Result<void> checkOwnViews(const View &view, const MarkContest &sheet)
{
    if (view.venue != Venue::All || view.upToRound > 0)
        return failure(Tr::tr("a mark sheet has no rounds, and no home or away"));
    if (view.breakdown == Breakdown::Subject
        && std::ranges::all_of(sheet.subjects(), &SubjectHeading::isAdjustment, &Subject::heading))
        return failure(Tr::tr("there are no subjects"));
    return {};
}

Result<void> checkOwnViews(const View &view, const KnockoutContest &)
{
    if (view.breakdown == Breakdown::Subject || view.breakdown == Breakdown::Team)
        return failure(Tr::tr("standings by subject or by team need a mark sheet"));
    if (view.venue != Venue::All || view.upToRound > 0)
        return failure(Tr::tr("a knockout has no home or away table, and none for an earlier round"));
    return {};
}

// As if the stage stood alone.
QList<Table> ownTables(const Contest &contest, const View &view, Effort effort)
{
    const bool across = ranksAcrossGroups(contest);
    QList<Table> tables = contest.visit(
        [&](const MatchContest &league) { return leagueTables(league, view, across, effort); },
        [](const KnockoutContest &knockout) { return QList{knockoutTable(bracketOf(knockout))}; },
        [&](const MarkContest &sheet) { return markTables(sheet, across); });
    nameTables(tables, contest, across);
    return tables;
}

void takePartInTournament(QList<Table> &tables, const Contest &contest, const View &view)
{
    const QList<Table> own = tables;
    if (!view.isOfficial()) {
        for (Table &table : tables)
            table.decidesTitle = false;
        return;
    }
    makeFeeding(tables, contest);
    if (!contest.after.isEmpty())
        return;
    QList<QList<Table>> earlier;
    for (qsizetype index = 0; index < contest.before.size(); ++index)
        earlier.append(feedingTables(contest.atStage(index)));
    if (contest.is<KnockoutContest>())
        tables.clear(); // the classification says all that its own table would
    tables.append(classificationOf(contest, own, earlier));
}

} // namespace

QList<Table> feedingTables(const Contest &contest)
{
    QList<Table> tables = ownTables(contest, {}, Effort::Bounds);
    makeFeeding(tables, contest);
    return tables;
}

Standings rank(const Contest &contest, const View &view, Effort effort)
{
    Standings standings{.rules = contest.rules(),
                        .listsMarks = contest.is<MarkContest>(),
                        .isFirstStage = contest.before.isEmpty(),
                        .endsEvent = contest.after.isEmpty()};
    standings.view = checkViewFits(view, contest) ? view : View();
    const Breakdown breakdown = standings.view.breakdown;
    const View whole{Breakdown::None, standings.view.venue, standings.view.upToRound};
    standings.tables = ownTables(contest, whole, effort);
    if (contest.isOfTournament())
        takePartInTournament(standings.tables, contest, whole);
    if (const auto knockout = contest.as<KnockoutContest>())
        standings.bracket = std::make_shared<const Bracket>(bracketOf(*knockout));
    if (breakdown != Breakdown::None)
        standings.tables = brokenDown(contest, standings.tables, breakdown);
    for (Table &table : standings.tables)
        addTextColumns(table, contest.rules().sport);

    return standings;
}

Result<void> checkViewFits(const View &view, const Contest &contest)
{
    if (auto fits = contest.visit([&](const auto &typed) { return checkOwnViews(view, typed); }); !fits)
        return fits;
    const auto lacks = [&](Detail detail) { return contest.entrants.column(detail).isBlank(); };
    if (view.breakdown == Breakdown::Category && lacks(Detail::Category))
        return failure(Tr::tr("no entrant has a category"));
    if ((view.breakdown == Breakdown::Club || view.breakdown == Breakdown::Team) && lacks(Detail::Club))
        return failure(Tr::tr("no entrant has a school or club"));

    return {};
}

int lastRound(const Contest &contest)
{
    const auto league = contest.as<MatchContest>();
    return !league || league->matches().isEmpty()
               ? 0
               : std::ranges::max(league->matches(), {}, &Match::round).round;
}

} // namespace podium
