#pragma once

#include "core/base/result.h"
#include "core/competition/match.h"
#include "core/competition/rules.h"

// Results as people write them. Typing and importing share these, so they accept the same.
namespace podium {

// "2-1", "2:1", "2 1", "V4-D4", "3-2 OT", "½-½", "P-P", "w/o home", "24-17 (4-2 tries)", or nothing.
// The answer holds only what happened; see Match::withResultOf.
Result<Match> parseResult(QStringView text);

// One side's cell: "3", "V", "V4", "D3", "½", or nothing.
Result<Side> parseSide(QStringView text);

// Files for scripts and for the import are the same in every language; people see their own.
enum class Spelling : quint8 { Portable, Local };

// The spellings that the two functions above read back to the same value.
QString resultText(const Match &match, const Sport &sport, Spelling spelling = Spelling::Portable);
QString sideText(const Side &side, const Sport &sport, Spelling spelling = Spelling::Portable);

// A result for reading, with the score that the rules give to a walkover.
QString resultLabel(const Match &match, const MatchRules &rules, Spelling spelling = Spelling::Local);

// A valid result in the user's language, for a hint. Since it is spelt as cells are, it can be typed.
QString exampleResult(QStringView portable, const Sport &sport = Sport());

} // namespace podium
