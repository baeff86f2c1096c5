#include "core/ranking/passage.h"

#include "core/ranking/figuretext.h"
#include "core/text/names.h"

namespace podium {
namespace {

// Fencers draw lots for equal seeds and keep their shared place, so no tie of theirs needs settling. Nor does
// one in front of groups or a mark sheet, which have room for one more.
bool takesAllWhoAreLevel(const Stage &next)
{
    const auto *knockout = std::get_if<Knockout>(&next.play);
    return knockout == nullptr || knockout->format.losers == Losers::BySeed;
}

int nominalCount(const Intake &intake, qsizetype rows)
{
    const qsizetype wanted =
        intake.percent > 0 ? ((rows * intake.percent) + 99) / 100 : intake.top + intake.eachGroup;
    return static_cast<int>(wanted == 0 ? rows : std::min(wanted, rows));
}

} // namespace

QList<int> placesInStage(const QList<Table> &tables)
{
    QList<int> places(tables.first().entrants.size());
    QList<int> amongNext(places.size());
    QList<int> rows;
    for (const Table &table : tables) {
        for (const Row &row : table.rows.first(table.placed)) {
            if (table.purpose == Purpose::BestNext) {
                amongNext[row.entrant] = row.rank;
            } else if (table.purpose == Purpose::Feeding && places[row.entrant] == 0) {
                places[row.entrant] = row.rank;
                rows.append(row.entrant);
            }
        }
    }
    const auto keyOf = [&, own = places](int row) { return std::pair(own[row], amongNext[row]); };
    std::ranges::sort(rows, {}, keyOf);
    for (int position = 0; position < rows.size(); ++position) {
        const bool isLevel = position > 0 && keyOf(rows[position]) == keyOf(rows[position - 1]);
        places[rows[position]] = isLevel ? places[rows[position - 1]] : position + 1;
    }
    return places;
}

bool Passage::Order::isLevelAt(qsizetype position) const
{
    return position > 0 && position < rows.size() && rows[position].rank == rows[position - 1].rank;
}

bool Passage::Order::isClearCutAt(qsizetype position) const
{
    return table.finished && (levelGoOn || !isLevelAt(position));
}

Passage::Passage(const Contest &contest, const QList<Table> &tables)
    : m_entrants(contest.entrants)
    , m_intake(contest.after.first().intake)
{
    takeOrders(contest, tables);
    for (int row = 0; row < m_entrants.size(); ++row) {
        if (const Entry &entry = contest.entry(row);
            entry.presence == Presence::Exempt && entry.withdrawal == Withdrawal::None)
            m_seats.append(m_entrants.id(row));
    }
    const int most = m_orders.isEmpty() ? 0 : std::ranges::max(m_orders, {}, &Order::passing).passing;
    for (int place = 1; place <= most; ++place) {
        for (const Order &order : std::as_const(m_orders)) {
            if (place <= order.passing)
                m_seats.append(PlaceIn{order.group, place});
        }
    }
    if (const auto next = std::ranges::find(tables, Purpose::BestNext, &Table::purpose); next != tables.end())
        takeBestNext(*next);
}

void Passage::takeOrders(const Contest &contest, const QList<Table> &tables)
{
    const bool hasSeveral = std::ranges::count(tables, Purpose::Feeding, &Table::purpose) > 1;
    for (const Table &table : tables) {
        if (table.purpose != Purpose::Feeding || (hasSeveral && !table.group))
            continue;
        Order order{.group = hasSeveral ? contest.groups().name(table.group) : QString(),
                    .table = table,
                    .rows = table.rows.first(table.placed),
                    .levelGoOn = !hasSeveral && takesAllWhoAreLevel(contest.after.first())};
        // The outlook counts places with those who have withdrawn in them.
        if (order.rows.removeIf(
                [&](const Row &row) { return table.entry(row.entrant).withdrawal != Withdrawal::None; })
            > 0)
            order.table.prospects.clear();
        order.passing = nominalCount(m_intake, order.rows.size());
        while (order.levelGoOn && table.finished && order.isLevelAt(order.passing))
            ++order.passing;
        m_orders.append(order);
    }
}

void Passage::takeBestNext(const Table &table)
{
    const int count = std::min(m_intake.bestNext, table.placed);
    m_seats += QList<Origin>(count, BestNext{m_intake.eachGroup + 1});
    if (!table.finished || (count < table.placed && table.rows[count].cut.isLevel()))
        return;
    for (const Row &row : table.rows.first(count)) {
        const auto own = std::ranges::find_if(m_orders, [&](const Order &order) {
            return order.table.positionOf(m_entrants.id(row.entrant)) >= 0;
        });
        m_bestNext.append({own->group, m_intake.eachGroup + 1});
    }
}

const Passage::Order *Passage::orderOf(const QString &group) const
{
    auto found = std::ranges::find(m_orders, group, &Order::group);
    if (found == m_orders.end() && !group.isEmpty()) {
        found = std::ranges::find_if(m_orders, [key = nameKey(group)](const Order &order) {
            return nameKey(order.group) == key || nameKey(order.group.section(u' ', -1)) == key;
        });
    }
    return found == m_orders.end() ? nullptr : &*found;
}

QString Passage::groupMeant(const QString &name) const
{
    const Order *order = orderOf(name);
    return order == nullptr ? QString() : order->group;
}

std::optional<EntrantId> Passage::holderOf(const PlaceIn &place) const
{
    const Order *order = orderOf(place.group);
    if (order == nullptr || place.place > order->rows.size())
        return std::nullopt;
    if (order->isClearCutAt(place.place - 1) && order->isClearCutAt(place.place))
        return m_entrants.id(order->rows[place.place - 1].entrant);
    const Row &likely = order->rows[place.place - 1];
    const Prospect prospect = order->table.prospects.value(likely.member);
    return prospect.best == place.place && prospect.worst == place.place ? m_entrants.id(likely.entrant)
                                                                         : EntrantId();
}

int Passage::likelyRowOf(const PlaceIn &place) const
{
    const Order *order = orderOf(place.group);
    return order == nullptr || place.place > order->rows.size() ? -1 : order->rows[place.place - 1].entrant;
}

bool Passage::takesEveryone() const
{
    return !m_intake.byHand && std::ranges::all_of(m_orders, [](const Order &order) {
        return order.passing == order.rows.size();
    });
}

QSet<int> Passage::through() const
{
    QSet<int> rows;
    for (const Order &order : m_orders) {
        int certain = order.table.finished ? order.passing : 0;
        while (certain > 0 && !order.isClearCutAt(certain))
            --certain;
        for (int position = 0; position < order.passing; ++position) {
            const int worst = order.table.prospects.value(order.rows[position].member).worst;
            if (position < certain || (worst > 0 && worst <= order.passing))
                rows.insert(order.rows[position].entrant);
        }
    }
    for (const PlaceIn &place : m_bestNext) {
        if (const EntrantId holder = holderOf(place).value_or(EntrantId()))
            rows.insert(m_entrants.rowOf(holder));
    }
    return rows;
}

std::span<const Row> Passage::tieHoldingUp(const Table &table) const
{
    if (!table.finished)
        return {};
    if (const int cut = m_intake.bestNext; table.purpose == Purpose::BestNext)
        return cut < table.placed && table.rows[cut].cut.isLevel() ? table.tieAt(cut)
                                                                   : std::span<const Row>();
    const auto order =
        std::ranges::find(m_orders, table.group, [](const Order &one) { return one.table.group; });
    if (table.purpose != Purpose::Feeding || order == m_orders.end())
        return {};
    const int needed =
        order->passing + (m_bestNext.contains(PlaceIn{order->group, order->passing + 1}) ? 1 : 0);
    for (int position = 1; position <= needed; ++position) {
        if (!order->isClearCutAt(position))
            return table.tieAt(order->rows[position].rank - 1);
    }
    return {};
}

Decimal Passage::scoreOf(EntrantId entrant) const
{
    for (const Order &order : m_orders) {
        const int position = order.table.positionOf(entrant);
        const Column *column = order.table.primaryColumn();
        if (position < 0 || column == nullptr)
            continue;
        return numberOf(column->figure(order.table.rows[position])).valueOr({});
    }
    return {};
}

} // namespace podium
