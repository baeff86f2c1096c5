#pragma once

#include "core/base/result.h"
#include "core/competition/resulttext.h"
#include "core/competition/subject.h"

// Marks as people write them. Typing, importing and the saved file share these, so they accept the same.
namespace podium {

// A number, "1:02.41", "DNF", "29 RDG", "8 x2" for a joker, "absent" in any of its spellings, or nothing.
// Among times, "59.80" keeps its last 0.
Result<Mark> parseTypedMark(QStringView text, SubjectUse use = SubjectUse::Marks);

// The spelling that is read back to the same value.
QString markText(Mark mark, Spelling spelling = Spelling::Portable);
// For a narrow cell.
QString markLabel(Mark mark);

} // namespace podium
