
#include "core/ranking/breakdowns.h"

#include "core/base/limits.h"
#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/places.h"
#include "core/ranking/scoredfield.h"
#include "core/rules/terms.h"
#include "core/text/names.h"

namespace podium {
namespace {

Criterion teamCriterion(const Rules &rules)
{
    const Criterion first = rules.order.value(0);
    return first.measure == Measure::EntryOrder || comparesLists(first.measure) ? Criterion{Measure::Total}
                                                                                : first;
}

// Everyone in the official tables, in one order and with their official figures. Ranking them again together
// would give other means, other scores and other medals.
class WholeField
{
public:
    WholeField(const Contest &contest, const QList<Table> &official);

    // With several groups, a row's member is its own number in this table.
    const Table &table() const { return m_table; }
    // For marks.
    MarkScore::Scored scored(const Row &row) const
    {
        return {&m_scores[m_seats.value(row.member).table], row.entrant};
    }
    bool isNeverNegative() const { return std::ranges::all_of(m_scores, &MarkScore::isNeverNegative); }
    // Greater when `one` is the better.
    std::weak_ordering compare(const Row &one, const Row &other) const;

private:
    struct Seat
    {
        int table = 0;
        Row row;
    };

    void join(const QList<Table> &official, const Sport &sport);
    void joinColumns(const QList<Table> &official, const Sport &sport);

    Table m_table;
    QList<Seat> m_seats;
    std::vector<MarkScore> m_scores;
};

WholeField::WholeField(const Contest &contest, const QList<Table> &official)
    : m_table(official.first())
{
    const auto sheet = m_table.purpose != Purpose::Classification && contest.is<MarkContest>()
                           ? std::make_shared<const CountedSheet>(MarkContest(contest))
                           : nullptr;
    for (qsizetype index = 0; sheet && index < official.size(); ++index) {
        QList<int> rows(official[index].rows.size());
        for (const Row &row : official[index].rows)
            rows[row.member] = row.entrant;
        m_scores.push_back(ScoredField(sheet, rows).score(teamCriterion(contest.rules())));
    }
    if (official.size() > 1)
        join(official, contest.rules().sport);
}

std::weak_ordering WholeField::compare(const Row &one, const Row &other) const
{
    if (one.rank == 0 || other.rank == 0)
        return std::min(one.rank, 1) <=> std::min(other.rank, 1);
    if (!m_scores.empty() && scored(one).first != scored(other).first) {
        if (const auto order = MarkScore::compareAcross(std::array{scored(one)}, std::array{scored(other)});
            std::is_neq(order))
            return order;
    }
    return other.rank <=> one.rank;
}

void WholeField::join(const QList<Table> &official, const Sport &sport)
{
    m_table = {{.entrants = m_table.entrants, .entries = m_table.entries, .finished = true}};
    m_table.spansGroups = true;
    m_table.nameHeading = official.first().nameHeading;
    for (int index = 0; index < official.size(); ++index) {
        const Table &group = official[index];
        m_table.finished = m_table.finished && group.finished;
        m_table.entered += group.entered;
        m_table.missing += group.missing;
        m_table.awards += group.awards;
        m_table.awards.removeDuplicates();
        m_table.rulesGiveAwards = group.rulesGiveAwards;
        for (Row row : group.rows) {
            m_seats.append({index, row});
            row.member = static_cast<int>(m_table.rows.size());
            row.award =
                static_cast<qint16>(row.award < 0 ? row.award : m_table.awards.indexOf(group.awardOf(row)));
            m_table.rows.append(row);
        }
    }
    joinColumns(official, sport);
}

void WholeField::joinColumns(const QList<Table> &official, const Sport &sport)
{
    const auto groupOf = [official, seats = m_seats](const Row &row) {
        return official[seats[row.member].table].name;
    };
    const auto placeOf = [official, seats = m_seats](const Row &row) {
        const Seat &seat = seats[row.member];
        const bool hasPlace = seat.row.rank > 0 && official[seat.table].verdict != Verdict::NoResults;
        return hasPlace ? Figure(Decimal::whole(seat.row.rank)) : Figure();
    };
    m_table.columns = {{.id = "group",
                        .heading = groupHeading(sport),
                        .description = groupHeading(sport),
                        .figure = groupOf,
                        .style = Column::Style::Text,
                        .holds = Column::Holds::Other},
                       {.id = "place",
                        .heading = Tr::tr("Place"),
                        .description = Tr::tr("The official place, in that group"),
                        .figure = placeOf,
                        .holds = Column::Holds::Other}};
    for (Column column : official.first().columns) {
        QList<Column> ofGroups;
        for (const Table &group : official) {
            const auto same = std::ranges::find_if(group.columns, [&](const Column &other) {
                return other.id == column.id && other.holds == column.holds;
            });
            ofGroups.append(same == group.columns.end() ? Column() : *same);
        }
        column.figure = [ofGroups, seats = m_seats](const Row &row) {
            const Seat &seat = seats[row.member];
            return ofGroups[seat.table].figure ? ofGroups[seat.table].figure(seat.row) : Figure();
        };
        m_table.columns.append(column);
    }
}

// The rows that share a club or a category, best first.
struct Share
{
    QString name;
    QList<Row> rows;
};

QList<Share> sharesOf(const WholeField &field, Detail detail)
{
    const Table &overall = field.table();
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
    for (Share &share : shares)
        std::ranges::stable_sort(
            share.rows, [&](const Row &one, const Row &other) { return field.compare(one, other) > 0; });
    std::ranges::stable_sort(shares, naturalLess, &Share::name);
    return shares;
}

// A table that is as far along as the overall one.
Table partOf(const Table &overall, const QString &name, const Placings &placings)
{
    Table table{placings, name, overall.spansGroups};
    table.group = overall.group;
    table.nameHeading = overall.nameHeading;
    table.finished = overall.finished;
    table.entered = overall.entered;
    table.missing = overall.missing;
    table.unsettled = overall.unsettled;
    if (overall.purpose == Purpose::Classification && overall.verdict != Verdict::Champion)
        table.headline = overall.headline;
    return table;
}

using Team = std::vector<MarkScore::Scored>;

QList<Column> teamColumns(const QList<Team> &teams, const MarkContest &contest, const Criterion &criterion)
{
    const Term term = termFor(criterion.measure, {});
    QList<double> sums;
    QList<QList<int>> rows;
    for (const Team &team : teams) {
        sums.append(0);
        rows.emplaceBack();
        for (const auto &[score, pupil] : team) {
            sums.last() += score->approximate(pupil);
            rows.last().append(pupil);
        }
    }
    const auto clock = criterion.measure == Measure::Total ? CountedSheet(contest).clock : std::nullopt;
    const auto sum = [sums, clock](const Row &row) -> Figure {
        const Decimal seconds = roundedFigure(sums[row.member], -1);
        if (!clock || !seconds.isWithin(limits::mark))
            return sums[row.member];
        return ShownMark{RaceTime{seconds, TimeForm{2, clock->decimals}.fitting(seconds)}};
    };
    const auto names = [rows, pupils = contest.entrants](const Row &row) {
        QStringList members;
        for (const int pupil : rows[row.member])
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

QList<Table> tablesBy(const Contest &contest, const QList<Table> &official, Detail detail)
{
    const WholeField field(contest, official);
    const Table &overall = field.table();
    QList<Table> tables;
    for (const Share &share : sharesOf(field, detail)) {
        Table &table = tables.emplaceBack(
            partOf(overall, share.name,
                   {.entrants = overall.entrants, .entries = overall.entries, .rows = share.rows}));
        table.columns = overall.columns;
        table.columns.removeIf([](const Column &column) {
            return column.shown == Column::Shown::OnScreen && column.style != Column::Style::Form;
        });
        table.awards = overall.awards;
        table.rulesGiveAwards = overall.rulesGiveAwards;
        Row above;
        for (Row &row : table.rows) {
            table.placed += row.rank > 0 ? 1 : 0;
            row.cut = {row.rank > 0 && std::is_eq(field.compare(above, row)) ? Cut::level : Cut::boundary};
            above = row;
        }
        numberRows(table);
        table.verdict = verdictOf(table);
    }
    return tables;
}

Table teamTable(const MarkContest &contest, const QList<Table> &official)
{
    const int teamSize = contest.rules().teamSize > 0 ? contest.rules().teamSize : contest.entrants.size();
    const Criterion criterion = teamCriterion(contest.rules());
    const WholeField field(contest, official);
    Contest schools;
    QList<Team> teams;
    bool anyShort = false;
    for (const Share &share : sharesOf(field, Detail::Club)) {
        Team &team = teams.emplaceBack();
        for (const Row &row : share.rows) {
            if (row.rank > 0 && std::ssize(team) < teamSize)
                team.push_back(field.scored(row));
        }
        // Where a score can be negative, being short of members would be an advantage.
        const bool isShort = team.empty() || (std::ssize(team) < teamSize && !field.isNeverNegative());
        anyShort = anyShort || isShort;
        schools.append({schools.nextEntrantId(), {.guest = isShort}, {share.name}});
    }
    Placer placer(schools, schools.rowsIn());

    placer.order([&](Block block) {
        splitBy(block, {1, criterion.measure},
                [&](int one, int other) { return MarkScore::compareAcross(teams.at(one), teams.at(other)); });
    });

    Table table = partOf(field.table(), Tr::tr("Teams"), placer.placings());
    table.nameHeading = detailHeading(Detail::Club, contest.rules().sport);
    table.columns = teamColumns(teams, contest, criterion);
    table.verdict = verdictOf(table);
    if (contest.rules().teamSize > 0)
        table.addNote(Tr::tr("Each school's best %n count(s).", nullptr, teamSize));
    if (anyShort && table.placed == 0 && table.entered > 0)
        table.headline = {Tr::tr("No school has a full team")};
    if (anyShort)
        table.addNote(Tr::tr("A school without a full team takes no place."));
    return table;
}

} // namespace podium
