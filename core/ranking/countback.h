#pragma once

#include "core/ranking/standings.h"

#include <memory>

// The criteria that compare lists of figures from the first on: count-back, the last result, the nearest
// guess.
namespace podium {

struct SteppedSheet;

// `rows` gives each member's row in the sheet.
Split listSplitter(const std::shared_ptr<const SteppedSheet> &sheet, Cut cut, const QList<int> &rows);

// Where two entrants' lists first differ.
struct ListDifference
{
    QString phrase; // "the place in Race 6"
    Figure one;
    Figure other;
};
std::optional<ListDifference> listDifference(const SteppedSheet &sheet, Measure measure, int oneRow,
                                             int otherRow);

} // namespace podium
