#pragma once

#include "core/competition/mark.h"
#include "core/import/importrows.h"
#include "core/import/proposal.h"

// A quiz's sheet may name, for each team, the round on which it played its joker.
namespace podium {

// Finds the column of marks that "Music", "Round 3" or "3" stands for.
class JokerRounds
{
public:
    explicit JokerRounds(const ImportPlan &plan);
    // -1 if the text names none.
    int columnOf(const QString &text) const;

private:
    QHash<QString, int> m_byHeader;
    QHash<int, int> m_byNumber;
};

// "Joker" may as well hold the extra points, or stand beside marks that are doubled already. The file's own
// total tells which, and without one it is a question. `total` may be -1.
void settleJokers(Draft &draft, int total, const QList<int> &penalties);

// Plays the joker of the row that is being read. `marks` are those of the plan's mark columns.
Result<void> playJoker(ImportRows &rows, const JokerRounds &rounds, std::span<Mark> marks);

} // namespace podium
