#include "core/text/racetime.h"

#include <QRegularExpression>

namespace podium {

TimeForm TimeForm::fitting(Decimal seconds) const
{
    const int needed = (seconds >= Decimal::whole(60) ? 1 : 0) + (seconds >= Decimal::whole(3'600) ? 1 : 0);
    return {static_cast<quint8>(std::min<int>(colons, decimals > 0 ? needed : std::max(needed, 1))),
            decimals};
}

QString RaceTime::toString() const
{
    const QString plain = (seconds < Decimal() ? -seconds : seconds).toString();
    const QString fraction = plain.section(u'.', 1).leftJustified(form.decimals, u'0');
    QString text = fraction.isEmpty() ? QString() : u'.' + fraction;
    qint64 rest = qAbs(seconds.wholePart());
    for (int colon = 0; colon < form.colons; ++colon, rest /= 60)
        text.prepend(u':' + QString::number(rest % 60).rightJustified(2, u'0'));
    text.prepend(QString::number(rest).rightJustified(form.isPadded ? 2 : 1, u'0'));
    return seconds < Decimal() ? u'-' + text : text;
}

std::optional<RaceTime> parseRaceTime(QStringView text)
{
    static const QRegularExpression time(
        R"(^(\d{1,5})(?:[:：]([0-5]\d))?(?:[:：]([0-5]\d))?(?:[.,](\d{1,6}))?\z)");
    const auto parts = time.match(text.trimmed().toString());
    if (!parts.hasMatch())
        return std::nullopt;
    const QStringView first = parts.capturedView(1);
    const QString fraction = parts.captured(4);
    TimeForm form{.decimals = static_cast<quint8>(fraction.endsWith(u'0') ? fraction.size() : 0),
                  .isPadded = first.size() == 2 && first.startsWith(u'0')};
    qint64 whole = first.toInt();
    for (const int field : {2, 3}) {
        if (parts.hasCaptured(field)) {
            whole = (whole * 60) + parts.capturedView(field).toInt();
            ++form.colons;
        }
    }
    return RaceTime{Decimal::whole(whole)
                        + Decimal::fromMillionths(fraction.leftJustified(Decimal::places, u'0').toInt()),
                    form};
}

} // namespace podium
