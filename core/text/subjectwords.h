#pragma once

#include "core/text/vocabulary.h"

// What the name of a column of results says about it, whether it is typed or read from a file.
namespace podium {

// resources/words/marks.json
const Vocabulary &subjectWords();

// Whether the name, or any word of it, has the meaning.
bool mentions(const QString &name, const char *meaning);

// "100m", "4x100 m" or "50 Free". Such a column may still hold places or points, but 12.9 in it is a time.
bool namesDistance(const QString &name);

} // namespace podium
