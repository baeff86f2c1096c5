#include "ui/standings/banner.h"

#include "core/base/tr.h"
#include "core/report/report.h"
#include "ui/common/theme.h"
#include "ui/print/trophies.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace podium {

Banner::Banner(QWidget *parent)
    : QWidget(parent)
    , m_headline(plainLabel())
    , m_detail(plainLabel())
    , m_decide(new QPushButton(Tr::tr("Record…")))
{
    m_decide->setToolTip(Tr::tr("Record the play-off, the drawing of lots or the fair-play decision"));
    auto *layout = new QGridLayout(this);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_headline, 0, 0);
    layout->addWidget(m_detail, 1, 0);
    layout->addWidget(m_decide, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    connect(m_decide, &QPushButton::clicked, this, &Banner::decisionRequested);
    applyFont();
}

void Banner::applyFont()
{
    const int line = fontMetrics().height();
    m_headline->setFont(scaledFont(font(), 1.4, true));
    layout()->setContentsMargins(line * 7 / 2, line / 2, line / 2, line / 2);
}

void Banner::showTable(const Table &table, const Rules &rules, bool hypothetical)
{
    const Headline headline = headlineOf(table, rules);
    const bool needsPlayOff = table.isHeldUp || (table.verdict == Verdict::Tied && table.decidesTitle);
    m_headline->setText(keptInOrder(hypothetical ? Tr::tr("What if: %1").arg(headline.text) : headline.text));
    m_detail->setText(keptInOrder(headline.detail));
    m_decide->setVisible(needsPlayOff);
    setAccessibleName(m_headline->text());

    m_showsCup = table.verdict == Verdict::Champion && table.decidesTitle;
    if (needsPlayOff)
        std::tie(m_accent, m_icon) = std::pair(accent::red, icon("level"));
    else if (table.verdict == Verdict::NoResults)
        std::tie(m_accent, m_icon) = std::pair(accent::grey, icon("clock"));
    else
        std::tie(m_accent, m_icon) = std::pair(m_showsCup ? accent::gold : accent::green, icon("flag"));
    if (hypothetical)
        m_accent = accent::violet;
    update();
}

QString Banner::text() const
{
    return m_headline->text();
}

void Banner::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tint(palette(), m_accent, m_showsCup ? 0.9F : 0.45F));
    painter.setBrush(tint(palette(), m_accent, m_showsCup ? 0.32F : 0.13F));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const int line = fontMetrics().height();
    const QRect emblem(line * 3 / 4, (height() / 2) - line, 2 * line, 2 * line);
    if (m_showsCup)
        painter.fillPath(cupPath(emblem), ink(palette(), m_accent.darker(120)));
    else
        m_icon.paint(&painter, emblem.adjusted(2, 2, -2, -2));
}

void Banner::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        applyFont();
}

} // namespace podium
