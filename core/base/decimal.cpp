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
    std::array<char, 32> digits{};
    char *end = digits.data();
    if (m_millionths < 0)
        *end++ = '-';
    const qint64 size = qAbs(m_millionths);
    end = std::to_chars(end, end + 20, size / scale).ptr;
    if (qint64 fraction = size % scale; fraction != 0) {
        *end++ = '.';
        for (qint64 unit = scale / 10; fraction != 0; unit /= 10) {
            *end++ = static_cast<char>('0' + (fraction / unit));
            fraction %= unit;
        }
    }
    text.append(digits.data(), end - digits.data());
}

} // namespace podium
