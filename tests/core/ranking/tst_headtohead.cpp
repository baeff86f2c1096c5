#include "tests/support/builders.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

class TestHeadToHead : public QObject
{
    Q_OBJECT

private slots:
    void cycleStaysTied();
};

void TestHeadToHead::cycleStaysTied()
{
    const auto league = matches("A 1-0 B, B 1-0 C, C 1-0 A");
    QCOMPARE(places(league, preset("uefa")), "1 A, 1 B, 1 C");
}

PODIUM_TEST(TestHeadToHead)
#include "tst_headtohead.moc"
