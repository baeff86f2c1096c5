#pragma once

#include "core/ranking/standings.h"

// From a refined order to a table's rows: the steps that matches and marks share.
namespace podium {

// A table's members, split into those who take a place and those who are only listed, and being ordered.
class Placing
{
public:
    // `entrantRows` gives each member's row among the entrants, in rising order.
    Placing(const Entrants &entrants, const QList<int> &entrantRows);

    // Refines those who take a place, and apart from them the guests.
    void order(const Split &refineByRules);
    // Returns the decisions that met the very tie they were recorded for.
    QList<int> applyDecisions(const QList<Decision> &decisions);
    void fill(Table &table) const;

private:
    Block block(size_t from, size_t count) { return Block{m_members, m_cuts}.part(from, count); }

    const Entrants &m_entrants;
    QList<int> m_entrantRows;
    std::vector<int> m_members;
    std::vector<Cut> m_cuts;
    size_t m_placed = 0;
    size_t m_guests = 0;
};

// Numbers the first `placed` rows from their cuts: 1, 2, 2, 4.
void numberRows(Table &table);

// From whether the table has results, is finished, and is level at the top.
Verdict verdictOf(const Table &table);

} // namespace podium
