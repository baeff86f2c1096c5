#include "ui/common/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QProxyStyle>
#include <QStyle>
#include <QStyleOption>
#include <QTableView>

namespace podium {
namespace {

// A drawing in black lines takes the colour of the text.
class InkedIconEngine : public QIconEngine
{
public:
    InkedIconEngine(QString path, bool isInked)
        : m_path(std::move(path))
        , m_isInked(isInked)
    {
    }

    QIconEngine *clone() const override { return new InkedIconEngine(m_path, m_isInked); }
    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        if (m_scaled.size() != size)
            m_scaled = QPixmap(m_path).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        QPixmap picture = m_scaled;
        if (m_isInked && !picture.isNull()) {
            QPainter painter(&picture);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(picture.rect(),
                             QGuiApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled
                                                                                      : QPalette::Active,
                                                              QPalette::WindowText));
        }
        return picture;
    }

private:
    QString m_path;
    bool m_isInked;
    QPixmap m_scaled;
};

// A style without its button icons, which clash with ours, and without what does not show on a dark ground.
class PlainStyle : public QProxyStyle
{
public:
    using QProxyStyle::QProxyStyle;

    // A heading then stands over its numbers, whose padding is the same.
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override
    {
        if (metric == PM_HeaderMargin && widget != nullptr)
            return widget->fontMetrics().height() / 3;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *answer) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element != PE_IndicatorCheckBox && element != PE_PanelMenu && element != PE_FrameMenu)
            || option->palette.base().color().lightness() > 128)
            return;
        painter->save();
        painter->setPen(tint(option->palette, accent::grey, element == PE_IndicatorCheckBox ? 0.9F : 0.5F));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }
};

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text)
{
    QPalette palette(
        mixed(window, base.lightness() > 128 ? base : text, base.lightness() > 128 ? 0.3F : 0.06F), window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(window, text, 0.4F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.035F));
    palette.setColor(QPalette::PlaceholderText, mixed(base, text, 0.5F));
    palette.setColor(QPalette::Highlight, QColor(0x2F, 0x6F, 0xC4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, mixed(accent::blue, text, 0.25F));
    return palette;
}

} // namespace

void setAppearance(Appearance appearance)
{
    static const QPalette systemPalette = QApplication::palette();
    static const QString systemStyle = QApplication::style()->name();
    // Native styles ignore a palette that is not the system's.
    static QString applied;
    if (const QString wanted = appearance == Appearance::System ? systemStyle : "fusion";
        std::exchange(applied, wanted) != wanted)
        QApplication::setStyle(new PlainStyle(wanted));
    if (appearance == Appearance::System)
        QApplication::setPalette(systemPalette);
    else if (appearance == Appearance::Dark)
        QApplication::setPalette(paletteOf({0x2A, 0x2E, 0x35}, {0x1B, 0x1E, 0x23}, {0xE6, 0xE9, 0xEE}));
    else
        QApplication::setPalette(paletteOf({0xEF, 0xF0, 0xF2}, Qt::white, {0x1C, 0x21, 0x28}));
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor tint(const QPalette &palette, const QColor &colour, float share)
{
    return mixed(palette.color(QPalette::Active, QPalette::Base), colour, share);
}

QColor ink(const QPalette &palette, const QColor &colour)
{
    return mixed(colour, palette.color(QPalette::Active, QPalette::Text), 0.3F);
}

QColor faintInk(const QPalette &palette)
{
    return tint(palette, palette.color(QPalette::Active, QPalette::Text), 0.62F);
}

QIcon icon(const QString &name)
{
    return QIcon(new InkedIconEngine(":/icons/" + name + ".png", name != u"podium"));
}

QLabel *plainLabel(const QString &text, bool wraps)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    label->setText(text);
    return label;
}

QFont scaledFont(QFont font, qreal factor, bool bold)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&");
}

void styleTable(QTableView &view)
{
    const int line = view.fontMetrics().height();
    view.setWordWrap(false);
    view.setGridStyle(Qt::NoPen); // the delegate draws it, since the style's own vanishes on a dark ground
    view.setCornerButtonEnabled(false);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setMinimumSectionSize(line);
    // Measuring rows takes seconds when there are very many.
    view.verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    view.verticalHeader()->setMinimumSectionSize(line);
    if (const int height = (line * 3 / 2) + 1; view.verticalHeader()->defaultSectionSize() != height)
        view.verticalHeader()->setDefaultSectionSize(height);
}

} // namespace podium
