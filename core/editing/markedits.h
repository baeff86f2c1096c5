#pragma once

#include "core/base/result.h"
#include "core/editing/edit.h"

// What an organiser types into a mark sheet. Each function checks the request and returns the edit,
// unapplied.
namespace podium {

// The first time that is typed makes its subject one of times, in which the lowest is the best.
Result<Edit> typeMark(const MarkContest &contest, int row, int column, const QString &text,
                      const QString &reason = {});

// Plays the entrant's joker on this round, or takes it back.
Result<Edit> toggleJoker(const MarkContest &contest, int row, int column);

} // namespace podium
