#pragma once

#include "core/competition/contest.h"
#include "core/ranking/refiner.h"

#include <QHash>

#include <span>

namespace podium {

struct Row
{
    int entrant = 0; // the row in Placings::entrants
    int member = 0;  // the entrant's number among those who are placed together, in entry order
    int rank = 0;    // shared on a tie; 0 for no place
    Cut cut;         // what put it below the row above
    // They share two bytes, since there can be a million rows.
    qint16 award : 15 = noAward;  // into Table::awards, or one of the two below
    bool hasNoResult : 1 = false; // so that its place earns nothing

    static constexpr qint16 noAward = -1;
    static constexpr qint16 awardTakenAway = -2; // and with it the honour of being among the first three
};

enum class Verdict : quint8 { NoResults, Leading, Champion, Tied };
inline constexpr auto verdictIds = std::to_array<Named<Verdict>>({{Verdict::NoResults, "no-results"},
                                                                  {Verdict::Leading, "leading"},
                                                                  {Verdict::Champion, "champion"},
                                                                  {Verdict::Tied, "tied"}});

// Who has which place, what separated them, and whether that can still change. It holds no word for people.
struct Placings
{
    Entrants entrants;
    QList<Entry> entries; // for each row of the entrants
    GroupId group;
    QList<Row> rows; // best first, then those without a place
    int placed = 0;  // how many rows have a place

    Verdict verdict = Verdict::NoResults;
    bool finished = false;
    qint64 entered = 0; // matches, or marks
    qint64 missing = 0;

    QList<int> decisions;                       // of the stage's decisions, those that were made use of
    QHash<int, DecisionKind> decisionOfEntrant; // for those whom they placed

    const Entry &entry(int entrant) const { return entries[entrant]; }
    QString nameOf(const Row &row) const { return entrants.name(row.entrant); }
    // The rows in first place; none before the first result.
    std::span<const Row> leaders() const;
    // The rows that share a place with the one at this position.
    std::span<const Row> tieAt(int position) const;
    // -1 if the entrant is not among them.
    int positionOf(EntrantId id) const;
};

} // namespace podium
