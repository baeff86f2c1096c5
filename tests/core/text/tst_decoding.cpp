#include "core/text/decoding.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace podium;

class TestDecoding : public QObject
{
    Q_OBJECT

private slots:
    void findsTheEncodingOfATinyFile_data();
    void findsTheEncodingOfATinyFile();
    void dropsTheByteOrderMark();
    void refusesDamagedUtf8AtItsLine();
    void takesAnOverride();
    void knowsEveryEncodingThatItOffers();
};

void TestDecoding::findsTheEncodingOfATinyFile_data()
{
    QTest::addColumn<QString>("encoding");
    QTest::addColumn<QString>("text");
    QTest::newRow("German") << "windows-1252" << "Müller;1\nWeiß;2";
    QTest::newRow("Western mix") << "windows-1252" << "João;1\nIñaki;2\nSøren;3";
    QTest::newRow("Polish") << "windows-1250" << "Imię;Punkty\nŁukasz Wiśniewski;1\nMichał Dąbrowski;2";
    QTest::newRow("Czech") << "windows-1250" << "Dvořák;1\nČerný;2\nNěmec;3";
    QTest::newRow("Russian") << "windows-1251" << "Иван;1\nОльга;2";
    QTest::newRow("Greek") << "windows-1253" << "Νίκος;1\nΜαρία;2";
    QTest::newRow("Turkish") << "windows-1254" << "Çağrı;1\nIşık Şahin;2";
    QTest::newRow("Latvian") << "windows-1257" << "Bērziņš;1\nKalniņš;2";
    QTest::newRow("Simplified Chinese")
        << "GB18030" << "姓名,语文,数学\n王伟,1,2\n刘洋,2,3\n张三,1,1\n李四,2,2";
    QTest::newRow("Traditional Chinese") << "Big5" << "陳大文,1\n林小明,2";
    QTest::newRow("Japanese") << "Shift_JIS" << "なまえ,点数\n山田たろう,1\n髙橋さくら,2";
    QTest::newRow("Korean") << "windows-949" << "이름,수학\n김민수,1\n이영희,2";
    QTest::newRow("UTF-8") << "UTF-8" << "Zoé,1\n张三,2";
    QTest::newRow("little-endian") << "UTF-16LE" << "张三\t1\n李四\t2";
    QTest::newRow("big-endian") << "UTF-16BE" << "Zoé,1\nBen,2";
}

void TestDecoding::findsTheEncodingOfATinyFile()
{
    QFETCH(QString, encoding);
    QFETCH(QString, text);
    QStringEncoder encoder(qPrintable(encoding), encoding.startsWith("UTF-16")
                                                     ? QStringEncoder::Flag::WriteBom
                                                     : QStringEncoder::Flag::Default);
    const DecodedText decoded = decodeText(encoder(text)).value();
    QCOMPARE(QString::fromUtf8(decoded.utf8), text);
    QCOMPARE(decoded.guessed, !encoding.startsWith("UTF"));
}

void TestDecoding::dropsTheByteOrderMark()
{
    QCOMPARE(decodeText("\xEF\xBB\xBFZ").value().utf8, "Z");
    QCOMPARE(decodeText(QByteArray("\xFF\xFEZ\0", 4)).value().utf8, "Z");
}

void TestDecoding::refusesDamagedUtf8AtItsLine()
{
    const auto decoded = decodeText("张三丰,1\n李四光,2\n\xE7\x8E");
    QVERIFY(!decoded);
    QCOMPARE(decoded.error().line, 3);
}

void TestDecoding::takesAnOverride()
{
    QCOMPARE(decodeText("Gy\xF5z\xF5", "windows-1250").value().utf8, "Győző");
    QCOMPARE(decodeText(QByteArray("Z\0o\0\xE9\0", 6), "UTF-16LE").value().utf8, "Zoé");
    QCOMPARE(decodeText("\x80\x80", "windows-1252").value().utf8, "€€");
    QCOMPARE(decodeText("Lan", "windows-1258").value().utf8, "Lan");
    QVERIFY(decodeText("Ana", "no-such").error().message.contains("not known"));
}

void TestDecoding::knowsEveryEncodingThatItOffers()
{
    for (const QString &encoding : commonEncodings())
        QVERIFY2(decodeText("Zo", encoding), qPrintable(encoding));
}

PODIUM_TEST(TestDecoding)
#include "tst_decoding.moc"
