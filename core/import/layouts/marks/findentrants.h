#pragma once

#include "core/import/proposal.h"

namespace podium {

// Gives the roles that say who each row is: name, ID, school, group and guest.
void findEntrantColumns(Draft &draft);

// 1, 2, 3… or 0, 1, 2… or 101, 102, 103…, in the order of the rows.
bool countsRows(const ColumnProfile &column);

// Whether it has the marks' kind of numbers and their company, as a quiz's round on "Names" has.
bool standsAmongMarks(const Draft &draft, const ColumnProfile &column);

// Telephone numbers and e-mail addresses.
bool holdsContacts(const ColumnProfile &column);

// Whether the column so far to its right, or to its left, could be marks, and has numbers of the same size.
bool isLikeNeighbour(const Draft &draft, const ColumnProfile &column, int offset);

} // namespace podium
