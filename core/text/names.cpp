#include "core/text/names.h"

#include <QCollator>
#include <QThreadStorage>

#include <utf8proc.h>

#include <array>
#include <span>

namespace podium {
namespace {

bool isInvisible(QChar character)
{
    // Joiners are not listed: they shape Persian script and emoji.
    switch (character.unicode()) {
    case 0x00AD:
    case 0x200B:
    case 0x200E:
    case 0x200F:
    case 0x2060:
    case 0xFEFF: return true;
    default: return character.unicode() >= 0x202A && character.unicode() <= 0x202E;
    }
}

bool isWrittenWithoutSpaces(QChar character)
{
    const QChar::Script script = character.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana
           || script == QChar::Script_Hangul;
}

bool isControl(QChar character)
{
    return character < u' ' || (character >= u'\x7F' && character <= u'\x9F');
}

char lowerAscii(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
}

// The character that starts at `at`, which is moved past it. Broken UTF-8 gives -1.
inline utf8proc_int32_t takeCharacter(QByteArrayView utf8, qsizetype &at)
{
    const auto *bytes = reinterpret_cast<const utf8proc_uint8_t *>(utf8.data()) + at;
    if (*bytes < 0x80)
        return utf8[at++];
    utf8proc_int32_t character = -1;
    at += std::max<qsizetype>(utf8proc_iterate(bytes, utf8.size() - at, &character), 1);
    return character;
}

bool isCommonHan(utf8proc_int32_t character)
{
    return character >= u'一' && character <= u'龥';
}

// Printable ASCII, and the commonest letters beside it. No Unicode form changes one of them, and its other
// case is one letter of the same length, so they can be taken one by one.
inline bool isSimple(utf8proc_int32_t character)
{
    const auto isIn = [character](char16_t first, char16_t last) {
        return character >= first && character <= last;
    };
    return isIn(u' ', u'~') || isIn(u'À', u'Þ') || isIn(u'à', u'į') || isIn(u'Ł', u'ň') || isIn(u'Ŋ', u'ž')
           || isIn(u'Ѐ', u'џ') || isCommonHan(character);
}

// With single spaces, and between words only.
bool isSimpleAndTidy(QByteArrayView utf8)
{
    utf8proc_int32_t before = ' ';
    for (qsizetype at = 0; at < utf8.size();) {
        const utf8proc_int32_t character = takeCharacter(utf8, at);
        if (!isSimple(character) || (character == ' ' && before == ' '))
            return false;
        before = character;
    }
    return utf8.isEmpty() || before != ' ';
}

char *writeFolded(char *end, char32_t character)
{
    const auto folded = static_cast<utf8proc_int32_t>(QChar::toCaseFolded(QChar::toUpper(character)));
    return end + utf8proc_encode_char(folded, reinterpret_cast<utf8proc_uint8_t *>(end));
}

// Writes what a loose key keeps of a character that is not ASCII, and gives the new end.
char *writeLoosely(char *end, utf8proc_int32_t character)
{
    std::array<utf8proc_int32_t, 18> parts; // Unicode promises that no decomposition is longer
    constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT);
    const auto count = utf8proc_decompose_char(character, parts.data(), parts.size(), options, nullptr);
    for (const utf8proc_int32_t part : std::span(parts).first(count)) {
        const char32_t folded = QChar::toCaseFolded(QChar::toUpper(static_cast<char32_t>(part)));
        if (part == u'ß')
            end = std::fill_n(end, 2, 's');
        else if (QChar::isLetterOrNumber(folded) || QChar::requiresSurrogates(folded))
            end = writeFolded(end, part);
    }
    return end;
}

// Room for so many bytes, in a buffer that is used again and again.
char *roomIn(QByteArray &buffer, qsizetype size)
{
    if (buffer.size() < size)
        buffer.resize(size);
    return buffer.data();
}

} // namespace

QString tidyName(QStringView text)
{
    QString tidy = text.toString();
    tidy.removeIf(isInvisible);
    std::ranges::replace_if(tidy, isControl, QChar(u' '));
    return std::move(tidy).simplified().normalized(QString::NormalizationForm_C);
}

QByteArray nameKey(QStringView name)
{
    // Going through upper case makes "Weiß" and "WEISS" one name.
    QString key = tidyName(name).normalized(QString::NormalizationForm_KC).toUpper().toCaseFolded();
    QChar *const begin = key.data();
    QChar *end = begin;
    for (const QChar character : std::as_const(key)) {
        if (character == u' ' && end != begin && isWrittenWithoutSpaces(end[-1]))
            continue;
        if (character == u'’' || character == u'‘')
            *end++ = u'\'';
        else if (character.unicode() >= 0x80 && character.category() == QChar::Punctuation_Dash)
            *end++ = u'-';
        else
            *end++ = character;
    }
    return QStringView(begin, end).toUtf8();
}

QString looseKey(QStringView text)
{
    QByteArray buffer;
    return QString::fromUtf8(looseKey(text.toUtf8(), buffer));
}

QByteArrayView tidyName(QByteArrayView utf8, QByteArray &buffer)
{
    if (isSimpleAndTidy(utf8))
        return utf8;
    return buffer = tidyName(QString::fromUtf8(utf8)).toUtf8();
}

QByteArrayView nameKey(QByteArrayView utf8, QByteArray &buffer)
{
    if (!isSimpleAndTidy(utf8))
        return buffer = nameKey(QString::fromUtf8(utf8));
    char *const key = roomIn(buffer, utf8.size());
    char *end = key;
    for (qsizetype at = 0; at < utf8.size();) {
        const utf8proc_int32_t character = takeCharacter(utf8, at);
        if (character < 0x80) {
            *end++ = lowerAscii(static_cast<char>(character));
            continue;
        }
        end = writeFolded(end, character);
        at += isCommonHan(character) && utf8.sliced(at).startsWith(' ') ? 1 : 0;
    }
    return {key, end};
}

QByteArrayView looseKey(QByteArrayView utf8, QByteArray &buffer)
{
    constexpr qsizetype mostGrowth = 11; // of UTF-8 when it is decomposed, as Unicode promises
    char *const key = roomIn(buffer, mostGrowth * utf8.size());
    char *end = key;
    for (qsizetype at = 0; at < utf8.size();) {
        const utf8proc_int32_t character = takeCharacter(utf8, at);
        const char lower = lowerAscii(static_cast<char>(character));
        if (character >= 0x80)
            end = writeLoosely(end, character);
        else if (character > 0 && ((lower >= 'a' && lower <= 'z') || (lower >= '0' && lower <= '9')))
            *end++ = lower;
    }
    return {key, end};
}

QString freeName(const QStringList &taken, const QString &wanted)
{
    const auto isTaken = [&](const QString &name) {
        return std::ranges::any_of(taken,
                                   [&](const QString &other) { return nameKey(other) == nameKey(name); });
    };
    QString name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = QString("%1 %2").arg(wanted).arg(number);
    return name;
}

bool naturalLess(const QString &left, const QString &right)
{
    // Not thread_local, whose memory MinGW frees before it runs the destructor.
    static QThreadStorage<QCollator> collators;
    if (!collators.hasLocalData()) {
        // QCollator ignores numeric mode in the C locale.
        QCollator made(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        made.setNumericMode(true);
        made.setCaseSensitivity(Qt::CaseInsensitive);
        collators.setLocalData(made);
    }
    return collators.localData().compare(left, right) < 0;
}

} // namespace podium
