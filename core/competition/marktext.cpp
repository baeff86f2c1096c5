#include "core/competition/marktext.h"

#include "core/base/tr.h"
#include "core/text/localnumber.h"
#include "core/text/numbertext.h"
#include "core/text/vocabulary.h"

#include <QRegularExpression>

namespace podium {
namespace {

Result<Mark> parseNumberOrTime(QStringView text, SubjectUse use)
{
    if (const auto time = parseRaceTime(text); time && (time->form.colons > 0 || use == SubjectUse::Times))
        return Mark(*time);
    if (text.contains(u':'))
        return failure(Tr::tr("%1 is not a time such as 1:02.41").arg(quoted(text)));
    return parseTypedNumber(text).map([](Decimal number) { return Mark(number); });
}

std::optional<MarkCode> codeNamed(const QString &word)
{
    const QString key = word.simplified().remove(u' ').toUpper();
    if (key == u"X2" || key == u"×2" || key == u"*" || key == u"J" || key == u"JOKER")
        return MarkCode::Joker;
    return valueOf(markCodeIds, key);
}

// A code alone, or after or before its number.
std::optional<Result<Mark>> parseCoded(QStringView text, SubjectUse use)
{
    static const QRegularExpression codeLast(R"(^([-+\d.,:]*)[ /]*([xX×] ?2|\*|\p{L}+)$)");
    static const QRegularExpression codeFirst(R"(^(\p{L}{3,})[ /]*\(?([\d.,:]+)\)?$)");
    const QString written = text.trimmed().toString();
    const auto last = codeLast.match(written);
    const auto first = codeFirst.match(written);
    const auto code = codeNamed(last.hasMatch() ? last.captured(2) : first.captured(1));
    const QString digits = last.hasMatch() ? last.captured(1) : first.captured(2);
    if (!code || (code == MarkCode::Foul && !digits.isEmpty()))
        return std::nullopt;
    if (!digits.isEmpty())
        return parseNumberOrTime(digits, use).map([&](Mark mark) { return mark.withCode(*code); });
    if (code == MarkCode::Joker || scoresNothing(*code))
        return Mark(*code);
    return failure(Tr::tr("%1 needs its points, as in “12 %2”").arg(quoted(text), idOf(markCodeIds, *code)));
}

} // namespace

Result<Mark> parseTypedMark(QStringView text, SubjectUse use)
{
    Result<Mark> number = parseNumberOrTime(text, use);
    if (number)
        return number;
    if (const auto coded = parseCoded(text, use))
        return *coded;
    const QStringList meanings = cellWords().meaningsOf(text);
    if (meanings.contains("absent"))
        return Mark::absent();
    if (text.trimmed().isEmpty() || (meanings.contains("blank") && !text.trimmed().startsWith(u'#')))
        return Mark();
    return number;
}

QString markText(Mark mark, Spelling spelling)
{
    const bool isLocal = spelling == Spelling::Local;
    if (mark.isAbsent())
        return isLocal ? Tr::tr("absent") : QString("absent");
    const QString digits = mark.hasNumber() ? RaceTime{mark.number(), mark.form()}.toString() : QString();
    const QString joker = isLocal ? "×2" : "x2";
    const QString code = mark.code() == MarkCode::Joker ? joker : idOf(markCodeIds, mark.code());
    return ((isLocal ? localised(digits) : digits) + u' ' + code).trimmed();
}

QString markLabel(Mark mark)
{
    return mark.isAbsent() ? Tr::tr("abs", "absent, in a narrow cell") : markText(mark, Spelling::Local);
}

} // namespace podium
