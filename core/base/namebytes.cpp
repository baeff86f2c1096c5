#include "core/base/names.h"

#include <array>
#include <cstring>
#include <vector>

// The UTF-8 forms of the functions in names.cpp. Unicode normalisation takes microseconds a name, but nearly
// every name is letters that come out the same in any company. So each letter is put through those functions
// once, and names are pieced together from the answers.
namespace podium {
namespace {

struct Spelling
{
    std::array<char, 6> bytes{};
    quint8 size = 0;
};

struct Letter
{
    enum class Is : quint8 { NotSeenYet, Dependent, Independent };

    Spelling key;
    Spelling loose;
    Is is = Is::NotSeenYet;
    bool swallowsSpace = false;
};

bool isIndependent(QChar character)
{
    // Marks join the letter before them, and so do the parts of a Hangul syllable. Some compatibility forms
    // turn into either.
    const bool isJamo = character.unicode() >= 0x1100 && character.unicode() <= 0x11FF;
    const QChar::Decomposition form = character.decompositionTag();
    return (character.isLetter() || character.isPunct()) && !isJamo
           && (form == QChar::NoDecomposition || form == QChar::Canonical)
           && tidyName(QString(character)) == character;
}

Letter describeLetter(QChar character)
{
    const QString text(character);
    const QByteArray key = nameKey(text);
    const QByteArray loose = looseKey(text).toUtf8();
    const bool isAscii = character >= u' ' && character <= u'~';
    Letter letter{.is = Letter::Is::Dependent};
    if (!(isAscii || isIndependent(character))
        || std::cmp_greater(std::max(key.size(), loose.size()), letter.key.bytes.size()))
        return letter;
    const auto spell = [](Spelling &spelling, const QByteArray &bytes) {
        std::ranges::copy(bytes, spelling.bytes.begin());
        spelling.size = static_cast<quint8>(bytes.size());
    };
    spell(letter.key, character == u' ' ? " " : key);
    spell(letter.loose, loose);
    letter.is = Letter::Is::Independent;
    letter.swallowsSpace = !nameKey(QString(text + " a")).contains(' ');
    return letter;
}

// Takes the next character off the text. One that is malformed, or needs four bytes, comes out as 0.
char16_t takeCharacter(const char *&at, const char *end)
{
    const auto lead = static_cast<uchar>(*at++);
    if (lead < 0x80)
        return lead;
    const int more = lead < 0xE0 ? 1 : 2;
    if (lead < 0xC2 || lead > 0xEF || end - at < more)
        return 0;
    unsigned code = lead & (0x3FU >> more);
    for (int taken = 0; taken < more; ++taken) {
        if ((*at & 0xC0) != 0x80)
            return 0;
        code = (code << 6U) | (*at++ & 0x3FU);
    }
    return more == 2 && code < 0x800 ? 0 : static_cast<char16_t>(code);
}

// Calls `take` for each letter. False if one depends on its company, or a space is to spare.
template <typename Take>
bool forEachLetter(QByteArrayView text, Take take)
{
    thread_local std::vector<Letter> known(0x10000);
    Letter *letters = known.data();
    const Letter *space = &letters[u' '];
    const Letter *before = space;
    for (const char *at = text.begin(); at != text.end();) {
        const char16_t character = takeCharacter(at, text.end());
        Letter &letter = letters[character];
        if (letter.is == Letter::Is::NotSeenYet)
            letter = describeLetter(character);
        if (letter.is == Letter::Is::Dependent || (&letter == space && before == space))
            return false;
        if (&letter != space || !before->swallowsSpace)
            take(letter);
        before = &letter;
    }
    return before != space;
}

bool spellOut(QByteArrayView text, Spelling Letter::*form, QByteArray &buffer)
{
    constexpr qsizetype most = sizeof(Spelling::bytes);
    buffer.resize(text.size() * most);
    char *end = buffer.data();
    const bool spelt = forEachLetter(text, [&](const Letter &letter) {
        std::memcpy(end, (letter.*form).bytes.data(), most);
        end += (letter.*form).size;
    });
    buffer.resize(end - buffer.constData());
    return spelt;
}

bool isTidyAscii(QByteArrayView text)
{
    // No early way out, since nearly all names pass and a loop without branches is the quicker.
    unsigned untidy = 0;
    unsigned wasSpace = 1;
    for (const char character : text) {
        const unsigned isSpace = character == ' ' ? 1 : 0;
        untidy |= (static_cast<uchar>(character - ' ') > '~' - ' ' ? 1U : 0U) | (isSpace & wasSpace);
        wasSpace = isSpace;
    }
    return (untidy | wasSpace) == 0 || text.isEmpty();
}

char lowerAscii(char character)
{
    return static_cast<char>(character + (static_cast<uchar>(character - 'A') < 26 ? 'a' - 'A' : 0));
}

// The buffer only grows, which spares a call into Qt for each name.
char *roomIn(QByteArray &buffer, qsizetype size)
{
    if (buffer.size() < size)
        buffer.resize(size);
    return buffer.data();
}

} // namespace

QByteArrayView tidyName(QByteArrayView utf8, QByteArray &buffer)
{
    if (isTidyAscii(utf8) || forEachLetter(utf8, [](const Letter &) {}))
        return utf8;
    buffer = tidyName(QString::fromUtf8(utf8)).toUtf8();
    return buffer;
}

QByteArrayView nameKey(QByteArrayView utf8, QByteArray &buffer)
{
    if (isTidyAscii(utf8)) {
        char *key = roomIn(buffer, utf8.size());
        return {key, std::ranges::transform(utf8, key, lowerAscii).out};
    }
    if (!spellOut(utf8, &Letter::key, buffer))
        buffer = nameKey(QString::fromUtf8(utf8));
    return buffer;
}

QByteArrayView looseKey(QByteArrayView utf8, QByteArray &buffer)
{
    char *key = roomIn(buffer, utf8.size());
    char *end = key;
    int allBits = 0;
    for (const char character : utf8) {
        allBits |= character;
        const char lower = *end = lowerAscii(character);
        end += static_cast<int>(static_cast<uchar>(lower - 'a') < 26)
               + static_cast<int>(static_cast<uchar>(lower - '0') < 10);
    }
    if ((allBits & 0x80) == 0)
        return {key, end};
    if (!spellOut(utf8, &Letter::loose, buffer))
        buffer = looseKey(QString::fromUtf8(utf8)).toUtf8();
    return buffer;
}

} // namespace podium
