#pragma once

#include "core/import/meaning.h"
#include "core/text/vocabulary.h"

namespace podium {

// Column headers and footers in seven languages: resources/words/headers.json.
const Vocabulary &headerWords();

// What the text means if it is in the vocabulary as a whole.
Meanings exactMeanings(const QString &text);

// "Spot the Ball", whose words do not say what the column holds.
bool isTitle(const QString &header);

// What a header may mean. A header that is not known whole is taken word by word, so that "home_team_score"
// and "Goals (away)" need no entries of their own, and "home_team_score_margin" means nothing.
Meanings headerMeanings(const QString &header);

// The meanings of the text and of each of its words.
Meanings mentionedIn(const QString &text);

// "team", "a" and "score" for "TeamA_score".
QStringList wordsOfHeader(const QString &header);

// Whether every word of the header is in the vocabulary, so that what it means is no guess.
bool isWhollyKnown(const QString &header);

} // namespace podium
