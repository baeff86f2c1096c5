#include "core/text/decoding.h"
#include "tests/support/suite.h"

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
    QTest::addColumn<QString>("bytes"); // spelt out, since Qt on Windows cannot encode them
    QTest::newRow("German") << "windows-1252" << "Müller;1\nWeiß;2" << "4dfc6c6c65723b310a576569df3b32";
    QTest::newRow("Western mix") << "windows-1252" << "João;1\nIñaki;2\nSøren;3"
                                 << "4a6fe36f3b310a49f1616b693b320a53f872656e3b33";
    QTest::newRow("Polish") << "windows-1250" << "Imię;Punkty\nŁukasz Wiśniewski;1\nMichał Dąbrowski;2"
                            << "496d69ea3b50756e6b74790aa3756b61737a2057699c6e696577736b693b310a4d69636861b32"
                               "044b962726f77736b693b32";
    QTest::newRow("Czech") << "windows-1250" << "Dvořák;1\nČerný;2\nNěmec;3"
                           << "44766ff8e16b3b310ac865726efd3b320a4eec6d65633b33";
    QTest::newRow("Russian") << "windows-1251" << "Иван;1\nОльга;2" << "c8e2e0ed3b310aceebfce3e03b32";
    QTest::newRow("Greek") << "windows-1253" << "Νίκος;1\nΜαρία;2" << "cddfeaeff23b310acce1f1dfe13b32";
    QTest::newRow("Turkish") << "windows-1254" << "Çağrı;1\nIşık Şahin;2"
                             << "c761f072fd3b310a49fefd6b20de6168696e3b32";
    QTest::newRow("Latvian") << "windows-1257" << "Bērziņš;1\nKalniņš;2"
                             << "42e7727a69f2f03b310a4b616c6e69f2f03b32";
    QTest::newRow("Simplified Chinese")
        << "GB18030" << "姓名,语文,数学\n王伟,1,2\n刘洋,2,3\n张三,1,1\n李四,2,2"
        << "d0d5c3fb2cd3efcec42ccafdd1a70acdf5ceb02c312c320ac1f5d1f32c322c330ad5c5c8fd2c312c310ac0eecbc42c322"
           "c32";
    QTest::newRow("Traditional Chinese")
        << "Big5" << "陳大文,1\n林小明,2" << "b3afa46aa4e52c310aaa4ca470a9fa2c32";
    QTest::newRow("Japanese") << "Shift_JIS" << "なまえ,点数\n山田たろう,1\n髙橋さくら,2"
                              << "82c882dc82a62c935f90940a8e52936382bd82eb82a42c310aeee08bb482b382ad82e72c32";
    QTest::newRow("Korean") << "windows-949" << "이름,수학\n김민수,1\n이영희,2"
                            << "c0ccb8a72cbcf6c7d00ab1e8b9cebcf62c310ac0ccbfb5c8f12c32";
    QTest::newRow("UTF-8") << "UTF-8" << "Zoé,1\n张三,2" << "5a6fc3a92c310ae5bca0e4b8892c32";
    QTest::newRow("little-endian") << "UTF-16LE" << "张三\t1\n李四\t2"
                                   << "fffe205f094e090031000a004e67db5609003200";
    QTest::newRow("big-endian") << "UTF-16BE" << "Zoé,1\nBen,2"
                                << "feff005a006f00e9002c0031000a00420065006e002c0032";
}

void TestDecoding::findsTheEncodingOfATinyFile()
{
    QFETCH(QString, encoding);
    QFETCH(QString, text);
    QFETCH(QString, bytes);
    const DecodedText decoded = decodeText(QByteArray::fromHex(bytes.toLatin1())).value();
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
