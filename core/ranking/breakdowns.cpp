#include "core/ranking/tables.h"

#include "core/base/names.h"
#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/ranking/places.h"
#include "core/ranking/terms.h"

namespace podium {
namespace {

// The rows that share a club or a category, in the overall order.
struct Share
{
    QString name;
    QList<Row> rows;
};

QList<Share> sharesOf(const Table &overall, Detail detail)
{
    const TextColumn &texts = overall.entrants.column(detail);
    QList<Share> shares;
    TextIndex index;
    QByteArray buffer;
    for (const Row &row : overall.rows) {
        if (texts.utf8(row.entrant).isEmpty())
            continue;
        const auto [number, isNew] = index.add(nameKey(texts.utf8(row.entrant), buffer));
        if (isNew)
            shares.append({texts.at(row.entrant)});
        shares[number].rows.append(row);
    }
    std::ranges::stable_sort(shares, naturalLess, &Share::name);
    return shares;
}

// A table that is as far along as the overall one.
Table partOf(const Table &overall, const QString &name)
{
    return {.name = name,
            .group = overall.group,
            .spansGroups = overall.spansGroups,
            .nameHeading = overall.nameHeading,
            .finished = overall.finished,
            .entered = overall.entered,
            .missing = overall.missing};
}

Criterion teamCriterion(const Rules &rules)
{
    const Criterion first = rules.order.value(0);
    return first.measure == Measure::EntryOrder ? Criterion{Measure::Total} : first;
}

QList<Column> teamColumns(const QList<QList<int>> &teams, const Entrants &pupils, const MarkScore &score,
                          const Criterion &criterion)
{
    const Term term = termFor(criterion.measure, Sport::Marks);
    const auto sum = [teams, score](const Row &row) {
        double total = 0;
        for (const int pupil : teams[row.member])
            total += score.approximate(pupil);
        return total;
    };
    const auto names = [teams, pupils](const Row &row) {
        QStringList members;
        for (const int pupil : teams[row.member])
            members.append(pupils.name(pupil));
        return members.join(Tr::tr(", "));
    };
    return {{.id = idOf(measureIds, criterion.measure),
             .heading = term.heading.isEmpty() ? criterion.column : term.heading,
             .description = Tr::tr("The sum over those who count"),
             .figure = sum,
             .places = criterion.measure == Measure::Normalised ? 4 : -1,
             .isPrimary = true},
            {.id = "members",
             .heading = Tr::tr("Counted"),
             .description = Tr::tr("Those who count for the team"),
             .figure = names,
             .style = Column::Style::Text,
             .holds = Column::Holds::Other}};
}

} // namespace

QList<Table> tablesBy(const Table &overall, Detail detail)
{
    QList<Table> tables;
    for (const Share &share : sharesOf(overall, detail)) {
        Table &table = tables.emplaceBack(partOf(overall, share.name));
        table.entrants = overall.entrants;
        table.rows = share.rows;
        table.columns = overall.columns;
        table.columns.removeIf([](const Column &column) {
            return column.shown == Column::Shown::OnScreen && column.style != Column::Style::Form;
        });
        table.awards = overall.awards;
        int rankAbove = 0;
        for (Row &row : table.rows) {
            table.placed += row.rank > 0 ? 1 : 0;
            row.cut = {std::exchange(rankAbove, row.rank) == row.rank && row.rank > 0 ? Cut::level
                                                                                      : Cut::boundary};
        }
        numberRows(table);
        table.verdict = verdictOf(table);
    }
    return tables;
}

Table teamTable(const Competition &competition, const Table &overall)
{
    const int teamSize = competition.rules().teamSize;
    const Criterion criterion = teamCriterion(competition.rules());
    const MarkScore score(competition, statisticsAmong(competition, allRows(competition.entrants)),
                          criterion);

    Entrants schools;
    QList<QList<int>> teams;
    bool anyShort = false;
    for (const Share &share : sharesOf(overall, Detail::Club)) {
        QList<int> &team = teams.emplaceBack();
        for (const Row &row : share.rows) {
            if (row.rank > 0 && team.size() < teamSize)
                team.append(row.entrant);
        }
        // Where a score can be negative, being short of members would be an advantage.
        const bool isShort = team.isEmpty() || (team.size() < teamSize && !score.isNeverNegative());
        anyShort = anyShort || isShort;
        schools.append({.entry = {.id = schools.nextId(), .guest = isShort}, .details = {share.name}});
    }
    Placing placing(schools, allRows(schools));
    const auto rowsOf = [&](int team) {
        return std::span(teams.at(team).constData(), teams.at(team).size());
    };
    placing.order([&](Block block) {
        splitBy(block, {1, criterion.measure},
                [&](int one, int other) { return score.compare(rowsOf(one), rowsOf(other)); });
    });

    Table table = partOf(overall, Tr::tr("Teams"));
    placing.fill(table);
    table.nameHeading = detailHeading(Detail::Club, Kind::Marks);
    table.columns = teamColumns(teams, competition.entrants, score, criterion);
    table.verdict = verdictOf(table);
    table.addNote(Tr::tr("Each school's best %n count(s).", nullptr, teamSize));
    if (anyShort)
        table.addNote(Tr::tr("A school without a full team takes no place."));
    return table;
}

} // namespace podium
