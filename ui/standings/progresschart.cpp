#include "ui/standings/progresschart.h"

#include "core/base/tr.h"
#include "core/ranking/figuretext.h"
#include "core/rules/terms.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace podium {
namespace {

void drawCentred(QPainter &painter, QPointF centre, const QString &text)
{
    painter.drawText(QRectF(centre, centre), Qt::AlignCenter | Qt::TextDontClip, text);
}

QColor lineColour(int position)
{
    constexpr auto colours = std::to_array<QColor>({{0xD4, 0xA0, 0x17},
                                                    accent::blue,
                                                    accent::green,
                                                    accent::red,
                                                    accent::violet,
                                                    {0x1F, 0xA5, 0xA8},
                                                    {0xE5, 0x7A, 0x1F},
                                                    {0xD0, 0x5F, 0xA2}});
    return colours.at(position % colours.size());
}

} // namespace

ProgressChart::ProgressChart(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(Tr::tr("Progress chart"));
}

void ProgressChart::setTable(const Contest &contest, const Table &table, const QList<int> &selectedPositions)
{
    m_contest = contest;
    m_table = table;
    m_selected = selectedPositions;
    m_course.reset();
    m_distribution.reset();
    update();
}

void ProgressChart::paintCourse(QPainter &painter, const Course &course)
{
    const int line = fontMetrics().height();
    int nameWidth = 0;
    for (const Row &row : std::as_const(m_table.rows))
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(m_table.nameOf(row)) * 11 / 10);
    nameWidth = std::min(nameWidth, width() / 3);
    const QRectF plot = QRectF(rect()).adjusted(2 * line, line, -nameWidth - (2 * line), -3 * line);
    const auto last = static_cast<int>(course.steps.size()) - 1;
    const auto x = [&](int index) { return plot.left() + (plot.width() * index / last); };
    const auto y = [&](int place) {
        return plot.top() + (plot.height() * (place - 1) / std::max(m_table.placed - 1, 1));
    };

    painter.setPen(faintInk(palette()));
    for (int place = 1; place <= m_table.placed;
         place += 1 + (m_table.placed * line / static_cast<int>(plot.height() + line + 1)))
        drawCentred(painter, {qreal(line), y(place)}, QString::number(place));
    for (int index = 0; index <= last;
         index += 1 + (last * 2 * line / static_cast<int>(std::max(plot.width(), 1.0))))
        drawCentred(painter, {x(index), plot.bottom() + line}, QString::number(course.steps[index]));
    drawCentred(painter, {plot.center().x(), plot.bottom() + (2.2 * line)},
                course.countsMatches ? forSport(m_contest.rules().sport, Tr::tr("Matches played"),
                                                Tr::tr("Bouts fenced"), Tr::tr("Games played"))
                                     : roundTerms(m_contest.rules().sport).heading);

    // Only those who are selected get a line, or else the first few. More could not be followed.
    constexpr int mostLines = 4;
    QList<std::pair<QPolygonF, int>> lines;
    for (int position = m_table.placed - 1; position >= 0; --position) {
        const bool front = m_selected.isEmpty() ? position < mostLines : m_selected.contains(position);
        const Row &row = m_table.rows.at(position);
        painter.setPen(QPen(tint(palette(), accent::grey, 0.12F), 1));
        painter.drawLine(QPointF(plot.left(), y(position + 1)), QPointF(plot.right(), y(position + 1)));
        painter.setPen(front ? ink(palette(), lineColour(position)) : faintInk(palette()));
        painter.setFont(
            scaledFont(font(), std::clamp(plot.height() / m_table.placed / line, 0.6, 1.0), front));
        painter.drawText(QRectF(plot.right() + (line * 1.4), y(position + 1) - line, nameWidth, 2 * line),
                         Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(m_table.nameOf(row), Qt::ElideRight, nameWidth));
        if (!front)
            continue;
        QPolygonF points;
        for (int index = 0; index <= last; ++index)
            points.append({x(index), y(course.ranks[index].value(row.member, 1))});
        lines.append({points, position});
    }
    for (const auto &[points, position] : std::as_const(lines)) {
        painter.setPen(QPen(lineColour(position), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(points);
        // Those who share a place end at one point. What leads on to the label must not look like a fall.
        painter.setPen(QPen(lineColour(position), 1, Qt::DotLine));
        painter.drawLine(points.last(), {plot.right() + (line * 1.2), y(position + 1)});
    }
}

void ProgressChart::paintDistribution(QPainter &painter, const Distribution &distribution)
{
    const int line = fontMetrics().height();
    QList<std::pair<QString, double>> marks = distribution.cutOffs;
    for (const int position : std::as_const(m_selected)) {
        if (const auto value = primaryValue(m_table, m_table.rows.at(position)))
            marks.append({m_table.nameOf(m_table.rows.at(position)), *value});
    }
    const QRectF plot = QRectF(rect()).adjusted(3 * line, line * (1.5 + static_cast<qreal>(marks.size())),
                                                -1.5 * line, -3 * line);
    const auto x = [&](double value) {
        return plot.left()
               + (plot.width() * (value - distribution.lowest)
                  / (distribution.highest() - distribution.lowest));
    };
    const int most = std::ranges::max(distribution.counts);
    const auto bins = static_cast<int>(distribution.counts.size());
    for (int bin = 0; bin < bins; ++bin) {
        const qreal height = plot.height() * distribution.counts[bin] / most;
        painter.fillRect(QRectF(plot.left() + (plot.width() * bin / bins) + 1, plot.bottom() - height,
                                (plot.width() / bins) - 2, height),
                         tint(palette(), accent::blue, 0.6F));
    }
    painter.setPen(faintInk(palette()));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    drawCentred(painter, {1.5 * line, plot.top()}, QString::number(most));
    drawCentred(painter, {1.5 * line, plot.bottom()}, "0");
    for (int bin = 0; bin <= bins;
         bin += 1 + (bins * 3 * line / static_cast<int>(std::max(plot.width(), 1.0))))
        drawCentred(painter, {plot.left() + (plot.width() * bin / bins), plot.bottom() + line},
                    figureLabel(distribution.lowest + (bin * distribution.binWidth)));
    if (const Column *primary = m_table.primaryColumn())
        drawCentred(painter, {plot.center().x(), plot.bottom() + (2.2 * line)}, primary->description);

    const auto topOf = [&](int index) { return line * (0.5 + index); };
    const auto inkOf = [&](int index) {
        return ink(palette(), index < distribution.cutOffs.size() ? accent::gold.darker(130) : accent::red);
    };
    for (int index = 0; index < marks.size(); ++index) {
        const qreal at = x(marks.at(index).second);
        painter.setPen(QPen(inkOf(index), 1.5, Qt::DashLine));
        painter.drawLine(QPointF(at, topOf(index)), QPointF(at, plot.bottom()));
    }
    // The labels come last, and cover the lines that pass behind them.
    for (int index = 0; index < marks.size(); ++index) {
        const auto &[name, value] = marks.at(index);
        const QString text = Tr::tr("%1: %2").arg(name, figureLabel(roundedFigure(value, 4)));
        const qreal textWidth = fontMetrics().horizontalAdvance(text) + 4;
        const QRectF label(x(value) > textWidth + 3 ? x(value) - textWidth - 3 : x(value) + 3, topOf(index),
                           textWidth, line);
        painter.fillRect(label, palette().base());
        painter.setPen(inkOf(index));
        painter.drawText(label, Qt::AlignCenter, text);
    }
}

void ProgressChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    const auto league = m_contest.as<MatchContest>();
    if (league && !m_course)
        m_course = m_table.hasZones() || m_table.group ? courseOf(*league, m_table) : Course();
    if (!league && !m_distribution)
        m_distribution = distributionOf(m_table, m_contest.rules());

    if (m_course && m_course->steps.size() > 1) {
        paintCourse(painter, *m_course);
    } else if (m_distribution && !m_distribution->counts.isEmpty()) {
        paintDistribution(painter, *m_distribution);
    } else {
        painter.setPen(faintInk(palette()));
        painter.drawText(
            rect().adjusted(30, 30, -30, -30), Qt::AlignCenter | Qt::TextWordWrap,
            league
                ? Tr::tr(
                      "The chart shows a whole table of up to 64 entrants, once two rounds have been played.")
                : Tr::tr("The chart appears with the first marks."));
    }
}

} // namespace podium
