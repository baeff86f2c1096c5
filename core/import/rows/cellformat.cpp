#include "core/import/rows/cellformat.h"

#include "core/text/racetime.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>

namespace podium {
namespace {

CellFormat::Shows shownByBuiltIn(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(9, 10) || within(67, 68))
        return CellFormat::Shows::Percentage;
    // Some of 34 to 56 are dates in one East Asian language and times in another. The value settles that.
    if (within(14, 17) || id == 22 || within(27, 31) || within(34, 36) || within(50, 58) || within(71, 74)
        || id == 77 || id == 81)
        return CellFormat::Shows::Date;
    if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 80))
        return CellFormat::Shows::Time;
    return CellFormat::Shows::Number;
}

QByteArray shownDuration(double days, CellFormat format)
{
    const Decimal seconds = Decimal::fromMillionths(std::llround(days * 86'400'000) * 1'000);
    const bool isShort = format.lacksHours && seconds < Decimal::whole(3'600);
    return RaceTime{seconds, {static_cast<quint8>(isShort ? 1 : 2), static_cast<quint8>(format.decimals)}}
        .toString()
        .toLatin1();
}

QByteArray shownDay(qint64 days, bool countsFrom1904)
{
    // Excel counts a 29 February 1900, as day 60.
    const QDate dayZero = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < 60 ? 31 : 30);
    return dayZero.addDays(days).toString(Qt::ISODate).toLatin1();
}

} // namespace

CellFormat cellFormatOf(int id, QString code)
{
    static const QRegularExpression literals(R"("[^"]*"|\\.|\[(?!(?:h+|m+|s+)\])[^\]]*\]|General|[_*].)",
                                             QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestCode = 255;
    if (code.isEmpty())
        return {
            .shows = shownByBuiltIn(id), .lacksHours = id == 45 || id == 47, .decimals = id == 47 ? 1 : 0};
    code.truncate(longestCode);
    // Later sections are for negative numbers, zero and text.
    code = code.remove(literals).toLower().section(u';', 0, 0);
    if (code.contains(u'd') || code.contains(u'y') || code.contains(u"mmm"))
        return {CellFormat::Shows::Date};
    if (code.contains(u'h') || code.contains(u's') || code.contains(u"[m"))
        return {.shows = CellFormat::Shows::Time,
                .lacksHours = !code.contains(u'h'),
                .decimals = std::min(static_cast<int>(code.count(u'0')), 3)};
    if (code.contains(u'%'))
        return {CellFormat::Shows::Percentage};
    return {.paddedTo =
                code.size() < 30 && code.count(u'0') == code.size() ? static_cast<int>(code.size()) : 0};
}

QByteArray shownNumber(double value, CellFormat format, bool countsFrom1904)
{
    constexpr double lastDay = 2'900'000;
    constexpr int reliableDigits = 15;
    if (format.shows == CellFormat::Shows::Percentage)
        return QByteArray::number(value * 100, 'g', reliableDigits) + '%';
    if (format.shows != CellFormat::Shows::Number && value >= 0 && value < lastDay)
        return format.shows == CellFormat::Shows::Time || (value > 0 && value < 1)
                   ? shownDuration(value, format)
                   : shownDay(static_cast<qint64>(value), countsFrom1904);
    if (std::abs(value) < 1e18 && value == std::trunc(value))
        return QByteArray::number(static_cast<qint64>(value))
            .rightJustified(value < 0 ? 0 : format.paddedTo, '0');
    return QByteArray::number(value, 'g', QLocale::FloatingPointShortest);
}

} // namespace podium
