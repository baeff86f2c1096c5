#include "core/base/decimal.h"

#include <array>
#include <charconv>

namespace podium {

QString Decimal::toString() const
{
    QByteArray text;
    appendTo(text);
    return QString::fromLatin1(text);
}

void Decimal::appendTo(QByteArray &text) const
{
    std::array<char, longestText> digits{};
    text.append(digits.data(), writeTo(digits.data()) - digits.data());
}

char *Decimal::writeAnyTo(char *text) const
{
    if (m_millionths < 0)
        *text++ = '-';
    const auto size = static_cast<quint64>(qAbs(m_millionths));
    text = std::to_chars(text, text + longestText - 1, size / scale).ptr;
    auto fraction = static_cast<quint32>(size % scale);
    if (fraction == 0)
        return text;
    *text = '.';
    for (int place = places; place > 0; --place, fraction /= 10)
        text[place] = static_cast<char>('0' + (fraction % 10));
    char *end = text + places + 1;
    while (end[-1] == '0')
        --end;
    return end;
}

} // namespace podium
