#pragma once

#include "core/report/report.h"

#include <QFont>
#include <QHash>

namespace podium {

// Lengths on a page are in tenths of a point, so that fonts can have whole pixel sizes whatever the printer.
constexpr qreal unitsPerPoint = 10;

// A font that remembers the widths of texts, since shaping is slow and marks repeat.
class MeasuredFont
{
public:
    explicit MeasuredFont(const QFont &font);

    const QFont &font() const { return m_font; }
    qreal size() const { return m_font.pixelSize(); }
    qreal width(const QString &text) const;

private:
    QFont m_font;
    mutable QHash<QString, qreal> m_widths;
};

// The text styles of a table, at one size.
struct TableFonts
{
    explicit TableFonts(qreal points);
    const MeasuredFont &ofCell(const ReportColumn &column, const RowLook &look) const;

    MeasuredFont body;
    MeasuredFont strong;
    MeasuredFont heading;
    MeasuredFont mark;
    qreal padding;
};

QFont pageFont(qreal points, QFont::Weight weight = QFont::Normal);
// Wrapped at word boundaries where there are any.
qreal textHeight(const QString &text, const QFont &font, qreal width);

// Columns that go side by side on a page. A table too wide for it is split into several of these, and each
// repeats the columns that name the rows.
struct Band
{
    QList<int> columns;
    QList<qreal> widths;
    qreal headerHeight = 0;
};

// How one section's table fits a page's width.
class TableLayout
{
public:
    // Measures the columns; `fit` then places them.
    explicit TableLayout(const Section &section);

    // How much the table would have to shrink to fit: 1 or more if it need not.
    qreal scaleFor(qreal width) const;
    // The rows are set larger and more airily if they then still fit in `spareHeight`.
    void fit(qreal width, qreal spareHeight);

    const QList<Band> &bands() const { return m_bands; }
    const TableFonts &fonts() const { return m_fonts; }
    qreal rowHeight(const Band &band, qsizetype row) const;
    // The room in a name's cell that the cup and the footnote marks take.
    qreal ornamentWidth(const RowLook &look) const;
    // The room in front of a column's text for a medal, and behind a number to bring its units into line.
    qreal medalWidth(int column) const;
    qreal indentOf(int column, const QString &text, const MeasuredFont &font) const;

private:
    qreal chooseScale(qreal width, qreal spareHeight) const;
    void splitIntoBands(qreal width);
    Band spread(QList<int> columns, qreal width) const;

    const Section *m_section;
    TableFonts m_fonts;
    QList<qreal> m_wanted;   // for each column, with nothing wrapped
    QList<qreal> m_least;    // with long texts and headings wrapped
    QStringList m_fractions; // for each column, its longest
    QList<Band> m_bands;
    qreal m_scale = 1;
    qreal m_lineHeight = 0;
};

} // namespace podium
