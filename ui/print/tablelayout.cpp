#include "ui/print/tablelayout.h"

#include "core/ranking/figuretext.h"
#include "core/report/writers/textwriter.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QTextLayout>

#include <numeric>

namespace podium {
namespace {

constexpr qreal usualPoints = 10.5;
constexpr qreal mostScale = 1.3;
constexpr qreal leastScale = 0.66; // a table that needs less is split, and set at the next size
constexpr qreal splitScale = 0.8;
constexpr int digitsBeforeWrapping = 24;

qreal sumOf(const QList<qreal> &widths)
{
    return std::accumulate(widths.begin(), widths.end(), qreal(0));
}

// Shaping text is slow, so a long table's words are measured only when they are the longest so far; one that
// turns out wider is wrapped. Numbers must not wrap, and are all measured, as if their digits were noughts.
qreal widestCell(const Section &section, const ReportColumn &column, const MeasuredFont &font,
                 const QString &fraction)
{
    constexpr qsizetype measuredInFull = 2'000;
    qreal widest = 0;
    int longest = 0;
    for (qsizetype row = 0; row < section.rowCount && column.figure; ++row) {
        QString text = column.label(row);
        const bool isNumeric = column.align == ReportColumn::Align::End && !column.isName;
        if (isNumeric) {
            text += fraction.mid(fractionOf(text).size());
            std::ranges::replace_if(text, [](QChar letter) { return letter.isDigit(); }, u'0');
        }
        const int length = displayWidth(text);
        if (isNumeric || length > longest || (row < measuredInFull && length * 2 >= longest))
            widest = std::max(widest, font.width(text));
        longest = std::max(longest, length);
    }
    return widest;
}

QString longestFraction(const Section &section, const ReportColumn &column)
{
    const bool isNumeric = column.figure && column.align == ReportColumn::Align::End && !column.isName;
    return longestFractionOf(isNumeric ? section.rowCount : 0,
                             [&](qsizetype row) { return column.label(row); });
}

bool isWrittenIn(const Section &section)
{
    return std::ranges::any_of(section.columns,
                               [](const ReportColumn &column) { return column.writeIn > 0; });
}

} // namespace

QFont pageFont(qreal points, QFont::Weight weight)
{
    QFont font(QGuiApplication::font().families());
    font.setPixelSize(qRound(points * unitsPerPoint));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

qreal textHeight(const QString &text, const QFont &font, qreal width)
{
    const QFontMetricsF metrics(font);
    if (text.isEmpty())
        return 0;
    if (metrics.horizontalAdvance(text) <= width)
        return metrics.height();
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        height += line.height() + metrics.leading();
    }
    layout.endLayout();
    return height;
}

MeasuredFont::MeasuredFont(const QFont &font)
    : m_font(font)
{
}

qreal MeasuredFont::width(const QString &text) const
{
    constexpr qsizetype mostRemembered = 50'000;
    if (const auto known = m_widths.constFind(text); known != m_widths.cend())
        return *known;
    const qreal measured = QFontMetricsF(m_font).horizontalAdvance(text);
    if (m_widths.size() < mostRemembered)
        m_widths.insert(text, measured);
    return measured;
}

TableFonts::TableFonts(qreal points)
    : body(pageFont(points))
    , strong(pageFont(points, QFont::Bold))
    , heading(pageFont(points * 0.86, QFont::Bold))
    , mark(pageFont(points * 0.68))
    , padding(points * unitsPerPoint * 0.45)
{
}

const MeasuredFont &TableFonts::ofCell(const ReportColumn &column, const RowLook &look) const
{
    return look.champion || column.isStrong || (look.leader && column.isName) ? strong : body;
}

TableLayout::TableLayout(const Section &section)
    : m_section(&section)
    , m_fonts(usualPoints)
{
    const MeasuredFont &strong = m_fonts.strong;
    const MeasuredFont &heading = m_fonts.heading;
    const qreal digit = strong.width("0");
    for (const ReportColumn &column : section.columns) {
        m_fractions.append(longestFraction(section, column));
        const qreal ornaments =
            column.isName && !section.ruled ? 4 * digit : medalWidth(static_cast<int>(m_wanted.size()));
        const qreal cells = std::max(widestCell(section, column, strong, m_fractions.last()) + ornaments,
                                     std::max(column.writeIn, 1) * digit);
        qreal longestWord = 0;
        for (const QString &word : column.heading.split(u' '))
            longestWord = std::max(longestWord, heading.width(word));
        const qreal wrapAt = digitsBeforeWrapping * digit;
        m_wanted.append(std::max(cells, heading.width(column.heading)) + (2 * m_fonts.padding) + 2);
        m_least.append(std::min(std::max(cells, longestWord), wrapAt) + (2 * m_fonts.padding) + 2);
    }
}

qreal TableLayout::scaleFor(qreal width) const
{
    return m_least.isEmpty() ? 1 : width / sumOf(m_least);
}

// Each column gets its least width, then what it wants, and the names and the gaps share what is left.
Band TableLayout::spread(QList<int> columns, qreal width) const
{
    Band band{.columns = std::move(columns)};
    QList<qreal> lacking;
    QList<qreal> shares;
    QList<qsizetype> names;
    for (const int column : std::as_const(band.columns)) {
        const ReportColumn &shown = m_section->columns[column];
        if (shown.isName)
            names.append(band.widths.size());
        band.widths.append(m_least[column] * m_scale);
        lacking.append((m_wanted[column] - m_least[column]) * m_scale);
        const qreal unlessName = shown.namesRow ? 0.2 : 1;
        shares.append(shown.isName && !m_section->ruled ? 6 : unlessName);
    }
    // The two names of a fixture take all that is left and halve it, so every round's columns line up.
    const bool isFixture = names.size() == 2;
    for (qsizetype at = 0; at < shares.size() && isFixture; ++at)
        shares[at] = names.contains(at) ? 1 : 0;
    const qreal granted = std::clamp(width - sumOf(band.widths), qreal(0), sumOf(lacking));
    const qreal spare = width - sumOf(band.widths) - granted;
    for (qsizetype at = 0; at < band.widths.size(); ++at) {
        band.widths[at] +=
            (granted > 0 ? granted * lacking[at] / sumOf(lacking) : 0) + (spare * shares[at] / sumOf(shares));
        const qreal height = textHeight(m_section->columns[band.columns[at]].heading, m_fonts.heading.font(),
                                        band.widths[at] - (2 * m_fonts.padding));
        band.headerHeight = std::max(band.headerHeight, height + (1.4 * m_fonts.padding));
    }
    if (isFixture)
        band.widths[names[0]] = band.widths[names[1]] = (band.widths[names[0]] + band.widths[names[1]]) / 2;
    return band;
}

qreal TableLayout::chooseScale(qreal width, qreal spareHeight) const
{
    const qreal fitting = scaleFor(width);
    if (fitting < leastScale)
        return splitScale;
    if (fitting <= 1 || m_wanted.isEmpty() || isWrittenIn(*m_section))
        return std::min(fitting, 1.0);
    const qreal usualHeight = static_cast<qreal>(m_section->rowCount + 1) * 1.9 * usualPoints * unitsPerPoint;
    return std::clamp(std::min(0.95 * width / sumOf(m_wanted), spareHeight / usualHeight), 1.0, mostScale);
}

void TableLayout::fit(qreal width, qreal spareHeight)
{
    m_scale = chooseScale(width, spareHeight);
    // Font sizes are rounded, so shrink a little more than is needed.
    m_fonts = TableFonts(std::floor(usualPoints * m_scale * unitsPerPoint) / unitsPerPoint);
    const qreal size = m_fonts.body.size();
    const qreal roomy = spareHeight / static_cast<qreal>(m_section->rowCount + 1);
    m_lineHeight = isWrittenIn(*m_section) ? 2.3 * usualPoints * unitsPerPoint
                                           : std::clamp(roomy, 1.62 * size, 2.3 * size);
    splitIntoBands(width);
}

void TableLayout::splitIntoBands(qreal width)
{
    const bool isSplit = scaleFor(width) < leastScale;
    QList<int> naming;
    QList<int> others;
    qreal namingWidth = 0;
    qreal othersWidth = 0;
    for (int column = 0; column < m_least.size(); ++column) {
        const bool repeats = m_section->columns[column].namesRow && isSplit;
        (repeats ? naming : others).append(column);
        (repeats ? namingWidth : othersWidth) += m_least[column] * m_scale;
    }
    // Bands of about equal width read better than full ones and a stub.
    const qreal room = std::max(width - namingWidth, width / 4);
    const qreal target = othersWidth / std::ceil((othersWidth / room) - 1e-6);
    m_bands.clear();
    QList<int> current;
    qreal used = 0;
    for (const int column : std::as_const(others)) {
        if (isSplit && !current.isEmpty() && (used + (m_least[column] * m_scale) > room || used >= target)) {
            m_bands.append(spread(naming + std::exchange(current, {}), width));
            used = 0;
        }
        current.append(column);
        used += m_least[column] * m_scale;
    }
    if (!current.isEmpty())
        m_bands.append(spread(naming + current, width));
}

qreal TableLayout::ornamentWidth(const RowLook &look) const
{
    return (look.champion ? m_fonts.body.size() * 1.4 : 0)
           + (look.marks.isEmpty() ? 0 : m_fonts.mark.width(look.marks + u' '));
}

qreal TableLayout::medalWidth(int column) const
{
    return m_section->columns[column].showsMedal() ? m_fonts.body.size() * 1.5 : 0;
}

qreal TableLayout::indentOf(int column, const QString &text, const MeasuredFont &font) const
{
    return m_fractions[column].isEmpty()
               ? 0
               : std::max(font.width(m_fractions[column]) - font.width(fractionOf(text).toString()), 0.0);
}

qreal TableLayout::rowHeight(const Band &band, qsizetype row) const
{
    qreal height = m_lineHeight;
    for (qsizetype at = 0; at < band.columns.size(); ++at) {
        const ReportColumn &column = m_section->columns[band.columns[at]];
        if (column.align == ReportColumn::Align::End && !column.isName)
            continue;
        const QString text = column.label(row);
        // Nothing this short can need a second line.
        if (static_cast<qreal>(text.size() + 3) * m_fonts.body.size() < band.widths[at])
            continue;
        const RowLook look = m_section->look(row);
        const qreal room = band.widths[at] - (2 * m_fonts.padding)
                           - (column.isName ? ornamentWidth(look) : medalWidth(band.columns[at]));
        if (const MeasuredFont &font = m_fonts.ofCell(column, look); font.width(text) > room)
            height = std::max(height, textHeight(text, font.font(), room) + m_fonts.padding);
    }
    return height;
}

} // namespace podium
