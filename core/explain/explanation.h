#pragma once

#include "core/base/result.h"
#include "core/ranking/standings.h"

namespace podium {

// A small table that backs an explanation up: a mini-table, the matches that counted, or a pupil's working.
struct Exhibit
{
    QString title;
    QStringList headings;
    QList<QStringList> rows;
    int textColumns = 1; // the rest are numbers

    bool operator==(const Exhibit &) const = default;
};

struct Explanation
{
    QStringList paragraphs;
    QList<Exhibit> exhibits;
    // What really separated the two rows; level if nothing did.
    Cut decidedBy;
};

// Answers questions about one table by running the refiner that made it again, so it cannot contradict it.
class Explainer
{
public:
    // One for another table of the same standings can be given, which spares working out what they share.
    Explainer(const Contest &contest, const Standings &standings, const Table &table,
              const Explainer *sibling = nullptr);

    // Why the rows at two positions stand as they do.
    Explanation pair(int one, int other) const;
    // Why one row stands where it does: against the rows above and below, and for marks with the working.
    Explanation row(int position, bool withNeighbours = true) const;

private:
    struct Basis;
    std::shared_ptr<const Basis> m_basis;
};

// Of one entrant, or of two against each other, given by name or ID, in the first table that has both.
Result<Explanation> explanationFor(const Contest &contest, const Standings &standings,
                                   const QStringList &names);

} // namespace podium
