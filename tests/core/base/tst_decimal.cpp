#include "core/base/decimal.h"
#include "tests/support/suite.h"

using namespace podium;

class TestDecimal : public QObject
{
    Q_OBJECT

private slots:
    void spellsItselfShortly();
};

void TestDecimal::spellsItselfShortly()
{
    QCOMPARE(Decimal::whole(7).toString(), "7");
    QCOMPARE(Decimal::fromMillionths(-250'000).toString(), "-0.25");
    QCOMPARE(Decimal::fromMillionths(1).toString(), "0.000001");
}

PODIUM_TEST(TestDecimal)
#include "tst_decimal.moc"
