#include "ui/window/startpage.h"

#include "core/base/tr.h"
#include "ui/common/theme.h"
#include "ui/models/roles.h"
#include "ui/window/recentfiles.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace podium {
namespace {

// With a description it is a large card, and without one a line in a list.
class StartButton : public QAbstractButton
{
public:
    StartButton(const QString &title, const QString &description, const QIcon &picture)
        : m_title(title)
        , m_description(description)
    {
        setText(withoutMnemonics(title));
        setIcon(picture);
        setAccessibleDescription(description);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    QSize sizeHint() const override
    {
        return fontMetrics().height()
               * (m_description.isEmpty() ? QSizeF(10, 1.7) : QSizeF(10, 7.8)).toSize();
    }

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const bool isCard = !m_description.isEmpty();
        const int line = fontMetrics().height();
        painter.setPen(hasFocus() ? QPen(palette().highlight(), 2)
                                  : QPen(tint(palette(), accent::grey, isCard ? 0.4F : 0), isCard ? 1 : 0,
                                         isCard ? Qt::SolidLine : Qt::NoPen));
        painter.setBrush(tint(palette(), accent::blue, underMouse() ? 0.1F : 0));
        if (isCard || underMouse() || hasFocus())
            painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        if (!isCard) {
            painter.setPen(ink(palette(), accent::blue));
            painter.drawText(rect().adjusted(line / 2, 0, 0, 0), Qt::AlignVCenter,
                             fontMetrics().elidedText(m_title, Qt::ElideMiddle, width() - line));
            return;
        }
        icon().paint(&painter, QRect((width() / 2) - line, line * 3 / 4, line * 2, line * 2));
        painter.setPen(faintInk(palette()));
        painter.drawText(rect().adjusted(line / 2, line * 19 / 4, -line / 2, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap, m_description);
        painter.setPen(palette().text().color());
        painter.setFont(scaledFont(font(), 1.25, true));
        painter.drawText(QRect(0, line * 3, width(), line * 2), Qt::AlignHCenter, m_title);
    }

private:
    QString m_title;
    QString m_description;
};

QVBoxLayout *listUnder(const QString &heading, QHBoxLayout &lists)
{
    auto *list = new QVBoxLayout;
    QLabel *label = plainLabel(heading);
    label->setFont(scaledFont(label->font(), 1.1, true));
    label->setIndent(label->fontMetrics().height() / 2);
    list->addWidget(label);
    list->setSpacing(0);
    list->setAlignment(Qt::AlignTop);
    lists.addLayout(list, 1);
    return list;
}

} // namespace

StartPage::StartPage(QWidget *parent)
    : QWidget(parent)

{
    const int line = fontMetrics().height();
    auto *column = new QWidget;
    column->setMaximumWidth(line * 52);
    auto *layout = new QVBoxLayout(column);
    layout->setSpacing(line);
    auto *logo = new QLabel;
    logo->setPixmap(icon("podium").pixmap(QSize(line * 4, line * 4), devicePixelRatio()));
    QLabel *title = plainLabel("Podium");
    title->setFont(scaledFont(font(), 2.4, true));
    auto *heading = new QGridLayout;
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(title, 0, 1);
    heading->addWidget(plainLabel(Tr::tr("Type or import the results. The standings follow.")), 1, 1);
    heading->setColumnStretch(1, 1);

    constexpr int cardsAcross = 4;
    auto *cards = new QGridLayout;
    const auto addCard = [&](const QString &name, const QString &description, const char *picture,
                             const QString &preset) {
        auto *card = new StartButton(name, description, icon(picture));
        connect(card, &QAbstractButton::clicked, this,
                [this, preset] { preset.isEmpty() ? emit openRequested({}) : emit newRequested(preset); });
        cards->addWidget(card, cards->count() / cardsAcross, cards->count() % cardsAcross);
        if (focusProxy() == nullptr)
            setFocusProxy(card);
    };
    addCard(Tr::tr("League"), Tr::tr("Fixtures, points and goal difference"), "league", "football");
    addCard(Tr::tr("Tournament"), Tr::tr("Groups, a knockout, or both"), "bracket", "tournament");
    addCard(Tr::tr("Fencing"), Tr::tr("Pools and the direct elimination"), "fencing", "fencing");
    addCard(Tr::tr("Marks", "a kind of competition"), Tr::tr("Subjects, weights and medals"), "marks",
            "total");
    addCard(Tr::tr("Judged"), Tr::tr("A fair or a show, with a panel of judges"), "judges", "judged");
    addCard(Tr::tr("Series", "of races or rounds"), Tr::tr("Races, points by place and discards"), "series",
            "series");
    addCard(Tr::tr("Quiz"), Tr::tr("Rounds, jokers and a tie-break"), "quiz", "quiz");
    addCard(Tr::tr("Open a file"), Tr::tr("Or drop one here: Podium, CSV or a workbook"), "open", {});

    auto *lists = new QHBoxLayout;
    m_recent = listUnder(Tr::tr("Recent files"), *lists);
    QVBoxLayout *samples = listUnder(Tr::tr("Samples"), *lists);
    QVBoxLayout *moreSamples = listUnder({}, *lists);
    samples->addWidget(link(Tr::tr("A youth league in its run-in"), ":/samples/league.csv"));
    samples->addWidget(link(Tr::tr("A festival at its semi-finals"), ":/samples/festival.csv"));
    samples->addWidget(link(Tr::tr("A fencing club's pool"), ":/samples/pool.csv"));
    samples->addWidget(link(Tr::tr("A whole fencing evening"), ":/samples/evening.xml"));
    moreSamples->addWidget(link(Tr::tr("A science olympiad"), ":/samples/science.csv"));
    moreSamples->addWidget(link(Tr::tr("A science fair with four judges"), ":/samples/fair.csv"));
    moreSamples->addWidget(link(Tr::tr("A dinghy series with a discard"), ":/samples/series.csv"));
    moreSamples->addWidget(link(Tr::tr("A quiz night before its last round"), ":/samples/quiz.csv"));

    layout->addStretch(2);
    layout->addLayout(heading);
    layout->addLayout(cards);
    layout->addLayout(lists);
    layout->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);
}

QWidget *StartPage::link(const QString &text, const QString &path)
{
    auto *button = new StartButton(text, {}, {});
    if (!path.startsWith(u':'))
        button->setToolTip(plainTip(path));
    connect(
        button, &QAbstractButton::clicked, this, [this, path] { emit openRequested(path); },
        Qt::QueuedConnection);
    return button;
}

void StartPage::showEvent(QShowEvent *)
{
    while (m_recent->count() > 1)
        delete m_recent->itemAt(1)->widget();
    for (const QString &path : recentFiles().mid(0, 5))
        m_recent->addWidget(link(QFileInfo(path).fileName(), path));
    if (m_recent->count() == 1) {
        QLabel *none = plainLabel(Tr::tr("None yet"));
        none->setEnabled(false);
        none->setMargin(fontMetrics().height() / 2);
        m_recent->addWidget(none);
    }
}

} // namespace podium
