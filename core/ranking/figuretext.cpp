#include "core/ranking/figuretext.h"

#include <cmath>

namespace podium {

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

QString figureLabel(const Figure &figure, Column::Style style, int places)
{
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

QString figureLabel(const Column &column, const Row &row)
{
    return figureLabel(column.figure(row), column.style, column.places);
}

} // namespace podium
