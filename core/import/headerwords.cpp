#include "core/import/headerwords.h"

#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

// Chinese and run-together headers such as "HOMEGOALS": two known words with nothing between them.
QStringList splitInTwo(const QString &word)
{
    for (qsizetype at = 1; at < word.size() && word.size() < 24; ++at) {
        const bool longEnough =
            word.front().script() == QChar::Script_Han || (at > 2 && word.size() - at > 1);
        if (longEnough && !exactMeanings(word.first(at)).isEmpty()
            && !exactMeanings(word.sliced(at)).isEmpty())
            return {word.first(at), word.sliced(at)};
    }
    if (word.size() > 2 && word.front().script() == QChar::Script_Han)
        return {word.chopped(2), word.last(2)};
    return {word};
}

// One side of a match, or something of that side's.
Meanings sideMeaning(Meanings all, bool isHome)
{
    using enum Meaning;
    if (all.has(Bonus))
        return isHome ? HomeBonus : AwayBonus;
    if (all.has(Tries))
        return isHome ? HomeTries : AwayTries;
    if (all.has(Score))
        return isHome ? HomeScore : AwayScore;
    if (all.has({Id, Number, Set, School, Date, Round}) || !all.has({Name, Team, Person, Home, Away}))
        return {};
    Meanings side = isHome ? Home : Away;
    if (all.has({Winner, Loser}))
        side += isHome ? Winner : Loser;
    return side;
}

// The meaning of a header made only of known words, such as home + team + score.
Meanings composedMeaning(Meanings all)
{
    using enum Meaning;
    // The surest first: the "à" of "à l'extérieur" is not the A of "Team A".
    for (const auto &[home, away] :
         {std::pair(Winner, Loser), std::pair(Home, Away), std::pair(First, Second)}) {
        if (all.has(home) != all.has(away))
            return sideMeaning(all, all.has(home));
        if (all.has(home))
            break;
    }
    for (const Meaning meaning :
         {Round, Date, Group, Stage, School, Subject, Division, Category, Fixture, Status}) {
        if (all.has(meaning) && !all.has({Id, Score}))
            return meaning == Division && all.has(Category) ? Meanings{Division, Category} : meaning;
    }
    for (const Meaning meaning : {Id, Number, Score, Team}) {
        if (all.has(meaning))
            return meaning == Number ? Id : meaning;
    }
    return all.has({Name, Person}) ? Name : Meanings();
}

} // namespace

const Vocabulary &headerWords()
{
    static const Vocabulary words("headers");
    return words;
}

Meanings exactMeanings(const QString &text)
{
    Meanings meanings;
    for (const QString &id : headerWords().meaningsOf(text))
        meanings += valueOf(meaningIds, id).value_or(Meaning::Filler);
    return meanings;
}

QStringList wordsOfHeader(const QString &header)
{
    // Splits at punctuation, where the case changes, and between letters and digits.
    static const QRegularExpression word(
        R"(xG|(?i:tie[- ]?break(?:er)?)|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lo}+|\p{N}+|%)");
    QStringList words;
    for (const auto &found : word.globalMatch(header)) {
        const QString text = found.captured().toLower();
        words += exactMeanings(text).isEmpty() ? splitInTwo(text) : QStringList{text};
    }
    return words;
}

bool isTitle(const QString &header)
{
    static const QRegularExpression title(R"(^\pL{4,} (the|that) \pL)",
                                          QRegularExpression::CaseInsensitiveOption);
    return header.contains(title);
}

Meanings headerMeanings(const QString &header)
{
    using enum Meaning;
    constexpr qsizetype longestHeader = 80;
    if (header.isEmpty() || header.size() > longestHeader)
        return {};
    // The vocabulary ignores punctuation, and "Maths %" is not Maths.
    if (const Meanings whole = exactMeanings(header); !whole.isEmpty() && !header.contains(u'%'))
        return whole;

    // "Maths %" is a mark, and "Score %" is worked out from one.
    const QString bare = QString(header).remove(u'%');
    const bool isMarkInPercent =
        !mentionedIn(bare).has({Score, Total, Tally, Winner}) && !looseKey(bare).isEmpty();
    const Meanings all = mentionedIn(isMarkInPercent ? bare : header);
    // "Name that Tune" is a round of a quiz. "Guess the Year" may be one, or the tie-break.
    if (isTitle(header))
        return all.has(TieBreak) ? TieBreak : Meanings();
    // One such word is enough: "Total score", "Overall rank", "Candidate ID".
    for (const Meaning meaning : {Place, TieBreak, Penalties, Derived, Average, Total, Personal, Login, Notes,
                                  Gender, NotScore, Tally}) {
        if (all.has(meaning))
            return meaning;
    }
    const QStringList words = wordsOfHeader(header);
    const auto isUnknown = [](const QString &word) { return exactMeanings(word).isEmpty(); };
    if (const Meanings meaning = std::ranges::any_of(words, isUnknown) ? Meanings() : composedMeaning(all);
        !meaning.isEmpty())
        return meaning;
    if (all.has(Id))
        return Id;
    // A remark in brackets adds nothing: "Name (as on the card)".
    static const QRegularExpression remark(R"([(\[（].*)");
    return exactMeanings(QString(header).remove(remark));
}

Meanings mentionedIn(const QString &text)
{
    Meanings all = exactMeanings(text);
    for (const QString &word : wordsOfHeader(text))
        all += exactMeanings(word);
    return all;
}

bool isWhollyKnown(const QString &header)
{
    const auto isKnown = [](const QString &word) {
        return word.front().isDigit() || !exactMeanings(word).isEmpty();
    };
    return !exactMeanings(header).isEmpty() || std::ranges::all_of(wordsOfHeader(header), isKnown);
}

} // namespace podium
