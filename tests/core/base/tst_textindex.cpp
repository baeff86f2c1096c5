#include "core/base/textindex.h"
#include "tests/support/suite.h"

using namespace podium;

class TestTextIndex : public QObject
{
    Q_OBJECT

private slots:
    void numbersTextsInOrderOfArrival();
    void findsARepeatedHash();
};

void TestTextIndex::numbersTextsInOrderOfArrival()
{
    const auto textOf = [](int number) { return number == 5 ? QByteArray() : QByteArray::number(number); };
    TextIndex index;
    for (int number = 0; number < 5'000; ++number) {
        QCOMPARE(index.find(textOf(number)), -1);
        const auto added = index.add(textOf(number));
        const auto again = index.add(textOf(number / 2));
        QVERIFY(added.isNew && added.number == number && !again.isNew && again.number == number / 2);
    }
    QCOMPARE(index.size(), 5'000);
}

void TestTextIndex::findsARepeatedHash()
{
    QVERIFY(!hasRepeat({}));
    // All want the same slot.
    QVERIFY(!hasRepeat({1024, 2048, 4096}));
    QVERIFY(hasRepeat({1024, 2048, 4096, 2048}));
    QVERIFY(hasRepeat({0, 7, 0}));
}

PODIUM_TEST(TestTextIndex)
#include "tst_textindex.moc"
