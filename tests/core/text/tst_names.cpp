#include "core/text/names.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace podium;

namespace {

QString looseKeyByQt(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KD)
        .toUpper()
        .toCaseFolded()
        .removeIf([](QChar character) { return !character.isLetterOrNumber() && !character.isSurrogate(); });
}

} // namespace

class TestNames : public QObject
{
    Q_OBJECT

private slots:
    void tellsEntrantsApart_data();
    void tellsEntrantsApart();
    void quickFormsAgreeWithUnicode();
    void tidies();
    void findsNearMisses();
    void ordersNumbersByValue();
};

void TestNames::tellsEntrantsApart_data()
{
    QTest::addColumn<QString>("one");
    QTest::addColumn<QString>("other");
    QTest::addColumn<bool>("same");
    QTest::newRow("case") << "Ashby Town" << "ASHBY town" << true;
    QTest::newRow("spacing") << "Ashby Town" << " Ashby\u00A0 Town " << true;
    QTest::newRow("decomposed") << "Zoé" << "Zoe\u0301" << true;
    QTest::newRow("full width") << "AFC" << "ＡＦＣ" << true;
    QTest::newRow("sharp s") << "Weiß" << "WEISS" << true;
    QTest::newRow("curly apostrophe") << "O'Neil" << "O’Neil" << true;
    QTest::newRow("padded Chinese name") << "张三" << "张　三" << true;
    QTest::newRow("accent") << "Zoé" << "Zoe" << false;
    QTest::newRow("full stop") << "Ashby Utd" << "Ashby Utd." << false;
    QTest::newRow("leading zeros") << "007" << "7" << false;
}

void TestNames::tellsEntrantsApart()
{
    QFETCH(QString, one);
    QFETCH(QString, other);
    QTEST(nameKey(one) == nameKey(other), "same");
    QByteArray buffer;
    QCOMPARE(nameKey(other.toUtf8(), buffer).toByteArray(), nameKey(other));
}

void TestNames::quickFormsAgreeWithUnicode()
{
    QStringList names;
    for (char16_t code = 1; code < 0xFFFF; ++code) {
        // Qt and utf8proc need not know the same version of Unicode.
        if (const QChar character(code);
            !character.isSurrogate() && character.unicodeVersion() <= QChar::Unicode_14_0)
            names << QString("가") + character + character + " e" + character
                  << QString("A") + character + character + " e" + character;
    }
    QRandomGenerator chance(1);
    for (const QString letters : {"AZaz@[`{09 .\t\x7F", "Aa  '-ßİΣéø’–张가ﬁ\u0301\u200B\u00A0"}) {
        for (int count = 0; count < 5'000; ++count) {
            QString &name = names.emplaceBack();
            for (int size = chance.bounded(26); size > 0; --size)
                name += chance.bounded(3) == 0 ? letters[chance.bounded(letters.size())] : QChar(u'M');
        }
    }
    QByteArray buffer;
    for (const QString &name : std::as_const(names)) {
        const QByteArray utf8 = name.toUtf8();
        QCOMPARE(tidyName(utf8, buffer).toByteArray(), tidyName(name).toUtf8());
        QCOMPARE(nameKey(utf8, buffer).toByteArray(), nameKey(name));
        QCOMPARE(looseKey(utf8, buffer).toByteArray(), looseKeyByQt(name).toUtf8());
    }
}

void TestNames::tidies()
{
    QCOMPARE(tidyName(u"\uFEFF Ana\n\tAlt\u200B "), "Ana Alt");
}

void TestNames::findsNearMisses()
{
    QCOMPARE(looseKey(u"St. Étienne"), looseKey(u"st etienne"));
    QVERIFY(looseKey(u"Team 1") != looseKey(u"Team 2"));
}

void TestNames::ordersNumbersByValue()
{
    QVERIFY(naturalLess("Group 2", "group 10"));
    QVERIFY(!naturalLess("Group 10", "Group 2"));
}

PODIUM_TEST(TestNames)
#include "tst_names.moc"
