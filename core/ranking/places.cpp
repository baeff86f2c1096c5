#include "core/ranking/places.h"

namespace podium {

Placing::Placing(const Entrants &entrants, const QList<int> &entrantRows)
    : m_entrants(entrants)
    , m_entrantRows(entrantRows)
    , m_cuts(entrantRows.size())
{
    std::vector<int> guests;
    std::vector<int> annulled;
    m_members.reserve(entrantRows.size());
    for (int member = 0; member < entrantRows.size(); ++member) {
        const Entry &entry = entrants.entry(entrantRows[member]);
        if (entry.takesPlace())
            m_members.push_back(member);
        else
            (entry.withdrawal == Withdrawal::Annul ? annulled : guests).push_back(member);
    }
    m_placed = m_members.size();
    m_guests = guests.size();
    m_members.insert(m_members.end(), guests.begin(), guests.end());
    m_members.insert(m_members.end(), annulled.begin(), annulled.end());
}

void Placing::order(const Split &refineByRules)
{
    if (m_placed > 1)
        refineByRules(block(0, m_placed));
    if (m_guests > 1)
        refineByRules(block(m_placed, m_guests));
}

QList<int> Placing::applyDecisions(const QList<Decision> &decisions)
{
    QList<int> applied;
    if (decisions.isEmpty())
        return applied;
    forEachTie(block(0, m_placed), [&](Block tie) {
        // The latest decision on a tie stands.
        for (auto index = static_cast<int>(decisions.size()) - 1; index >= 0; --index) {
            const QList<EntrantId> &order = decisions[index].order;
            const auto placeOf = [&](int member) {
                return order.indexOf(m_entrants.entry(m_entrantRows.at(member)).id);
            };
            if (std::cmp_not_equal(order.size(), tie.size())
                || std::ranges::any_of(tie.members, [&](int member) { return placeOf(member) < 0; }))
                continue;
            splitBy(tie, {Cut::decision}, [&](int one, int other) { return placeOf(other) - placeOf(one); });
            applied.append(index);
            return;
        }
    });
    return applied;
}

void Placing::fill(Table &table) const
{
    table.entrants = m_entrants;
    table.placed = static_cast<int>(m_placed);
    table.rows.resize(static_cast<qsizetype>(m_members.size()));
    Row *rows = table.rows.data();
    // Rows rise, so if there are as many as entrants, they need no looking up.
    const bool hasEveryone = m_entrantRows.size() == m_entrants.size();
    for (size_t at = 0; at < m_members.size(); ++at) {
        const Cut cut = at == 0 || at >= m_placed ? Cut{Cut::boundary} : m_cuts[at];
        rows[at] = {.entrant = hasEveryone ? m_members[at] : m_entrantRows[m_members[at]],
                    .member = m_members[at],
                    .cut = cut};
    }
    numberRows(table);
}

void numberRows(Table &table)
{
    int position = 0;
    int rank = 1;
    for (Row &row : table.rows) {
        ++position;
        rank = row.cut.isLevel() ? rank : position;
        row.rank = position <= table.placed ? rank : 0;
    }
}

Verdict verdictOf(const Table &table)
{
    // One entrant alone has nobody to meet, and wins once that is known to be all.
    const bool walkedOver = table.placed == 1 && table.finished;
    if (table.placed == 0 || (table.entered == 0 && !walkedOver))
        return Verdict::NoResults;
    if (!table.finished)
        return Verdict::Leading;
    return table.tieAt(0).size() > 1 ? Verdict::Tied : Verdict::Champion;
}

} // namespace podium
