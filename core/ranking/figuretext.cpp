#include "core/ranking/figuretext.h"

#include "core/competition/marktext.h"

#include <cmath>

namespace podium {
namespace {

QString bracketedIf(bool isDropped, const QString &text)
{
    return isDropped ? u'(' + (text.isEmpty() ? QString("–") : text) + u')' : text;
}

} // namespace

Decimal roundedFigure(double figure, int places)
{
    constexpr double most = 9e12;
    constexpr auto steps = std::to_array<qint64>({1'000'000, 100'000, 10'000, 1'000, 100, 10, 1});
    const qint64 step = steps.at(places < 0 ? Decimal::places : places);
    // The nudge is far below a millionth and far above the noise, so a true half always rounds away from
    // zero.
    const double size = (std::min(std::abs(figure), most) * Decimal::scale) + 1e-5;
    const qint64 rounded = qRound64(size / static_cast<double>(step)) * step;
    return Decimal::fromMillionths(figure < 0 ? -rounded : rounded);
}

OptionalDecimal numberOf(const Figure &figure)
{
    if (const auto *number = std::get_if<Decimal>(&figure))
        return *number;
    if (const auto *shown = std::get_if<ShownMark>(&figure); shown != nullptr && shown->mark.isNumber())
        return shown->mark.number()
               + (shown->mark.code() == MarkCode::Joker ? shown->mark.number() : Decimal());
    const auto *quotient = std::get_if<double>(&figure);
    return quotient != nullptr && std::isfinite(*quotient) ? roundedFigure(*quotient, -1) : OptionalDecimal();
}

QString shownMarkText(const ShownMark &shown)
{
    return bracketedIf(shown.isDropped, shown.mark.isAbsent() ? markLabel(shown.mark) : markText(shown.mark));
}

QString figureLabel(const Figure &figure, Column::Style style, int places)
{
    if (const auto *shown = std::get_if<ShownMark>(&figure)) {
        const Mark mark = shown->mark;
        const TimeForm rounded{.decimals = static_cast<quint8>(std::max(places, 0))};
        return bracketedIf(
            shown->isDropped,
            markLabel(shown->isQuotient
                          ? Mark(mark.code(), roundedFigure(mark.number().toDouble(), places), rounded)
                          : mark));
    }
    if (const auto *word = std::get_if<QString>(&figure))
        return *word;
    if (const auto *number = std::get_if<Decimal>(&figure)) {
        const bool withPlus = style == Column::Style::Signed && *number > Decimal();
        return (withPlus ? "+" : "") + localised(*number);
    }
    const auto *quotient = std::get_if<double>(&figure);
    if (quotient == nullptr)
        return {};
    if (std::isinf(*quotient))
        return "∞";
    QString text = roundedFigure(*quotient, places).toString();
    if (places > 0) {
        text += text.contains(u'.') ? "" : ".";
        text = text.leftJustified(text.indexOf(u'.') + 1 + places, u'0');
    }
    return localised(text);
}

QStringView fractionOf(QStringView label)
{
    const auto isDigit = [](QChar character) { return character.isDigit(); };
    if (label.isEmpty() || !std::ranges::any_of(label, isDigit)
        || std::ranges::any_of(label, [](QChar character) { return character.isLetter(); }))
        return {};
    const qsizetype point = std::max(label.lastIndexOf(u'.'), label.lastIndexOf(u','));
    return point >= 0 ? label.sliced(point) : label.last(label.endsWith(u')') ? 1 : 0);
}

QString longestFractionOf(qsizetype rows, const std::function<QString(qsizetype row)> &label)
{
    constexpr qsizetype mostSeen = 50;
    QString longest;
    for (qsizetype row = 0; row < std::min(rows, mostSeen); ++row) {
        if (const QString text = label(row); fractionOf(text).size() > longest.size())
            longest = fractionOf(text).toString();
    }
    return longest;
}

QString figureLabel(const Column &column, const Row &row)
{
    return figureLabel(column.figure(row), column.style, column.places);
}

} // namespace podium
