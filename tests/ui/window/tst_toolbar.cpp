#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"

#include <QToolBar>

using namespace podium;
using namespace podium::test;

class TestToolBar : public QObject
{
    Q_OBJECT

private slots:
    void wordsGiveWayBeforeToolsDo();
    void aTournamentFitsTheSmallestScreen();
};

void TestToolBar::wordsGiveWayBeforeToolsDo()
{
    const Desk desk(marks("Ana 1"));
    MainWindow &window = desk.window();
    const auto *bar = window.findChild<QToolBar *>();
    const auto buttonOf = [&](Action name) { return bar->widgetForAction(window.action(name)); };
    window.resize(2'000, 700);
    QTRY_VERIFY(buttonOf(Action::Open)->width() > 2 * bar->iconSize().width());

    window.resize(bar->sizeHint().width() - 60, 700);
    QTRY_VERIFY(buttonOf(Action::Open)->width() < 2 * bar->iconSize().width());
    QTRY_VERIFY(buttonOf(Action::Hall)->isVisible());

    window.resize(2'000, 700);
    QTRY_VERIFY(buttonOf(Action::Open)->width() > 2 * bar->iconSize().width());
}

void TestToolBar::aTournamentFitsTheSmallestScreen()
{
    Desk desk;
    desk.open(":/samples/festival.csv");
    QTRY_VERIFY(desk.window().minimumSizeHint().height() <= 600);
    QVERIFY(desk.window().minimumSizeHint().width() <= 1'000);
}

PODIUM_TEST(TestToolBar)
#include "tst_toolbar.moc"
