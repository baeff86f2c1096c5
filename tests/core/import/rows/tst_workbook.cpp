#include "tests/core/import/rows/seensheet.h"
#include "tests/core/import/rows/workbooks.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

#include <QtEndian>

using namespace podium;
using namespace podium::test;

namespace {

// A row of inline strings; a text that starts with "<" is a whole cell.
QByteArray sheetRow(const QByteArrayList &cells, int number = 0)
{
    QByteArray row =
        number > 0 ? QByteArray("<row r='" + QByteArray::number(number) + "'>") : QByteArray("<row>");
    for (const QByteArray &cell : cells)
        row += cell.startsWith('<') ? cell : QByteArray("<c t='inlineStr'><is><t>" + cell + "</t></is></c>");
    return row + "</row>";
}

// Style 1 is a date, 2 a time and 3 has leading zeros.
WorkbookParts styledWorkbook(const QByteArray &rows)
{
    WorkbookParts parts = workbookOf({{"Results", rows}});
    parts["xl/styles.xml"] =
        "<styleSheet><numFmt numFmtId='164' formatCode='000'/><cellXfs><xf/><xf numFmtId='14'/>"
        "<xf numFmtId='20'/><xf numFmtId='164'/></cellXfs></styleSheet>";
    parts["xl/sharedStrings.xml"] =
        "<sst><si><r><t>A</t></r><r><t>_x006E_a</t></r><rPh><t>ah</t></rPh></si></sst>";
    return parts;
}

} // namespace

class TestWorkbook : public QObject
{
    Q_OBJECT

private slots:
    void readsMarks_data();
    void readsMarks();
    void readsSparseRowsAndPaddedIds();
    void readsDatesFromEitherEpoch();
    void namesAScoreThatBecameADateOrATime();
    void showsNumbersAsTheirFormatDoes_data();
    void showsNumbersAsTheirFormatDoes();
    void refusesAnErrorAsAName();
    void doubtsZerosThatNothingCalculated();
    void takesNoDecimalMarkFromStoredNumbers();
    void namesACellUnderNoHeader();
    void findsTheWorkbookPart();
    void passesOverASheetThatCannotBeRead();
    void choosesTheSheet();
    void refusesWhatIsNoSoundWorkbook();
    void checksTheUnpackedSize();
};

void TestWorkbook::readsMarks_data()
{
    QTest::addColumn<QString>("cell");
    QTest::addColumn<QString>("reading");
    QTest::newRow("float noise") << "<c><v>25.800000000000004</v></c>" << "Maths: Ana 25.8";
    QTest::newRow("three places") << "<c><v>1.234</v></c>" << "Maths: Ana 1.234";
    QTest::newRow("cached formula") << "<c><f>3+4</f><v>7</v></c>" << "Maths: Ana 7";
    QTest::newRow("formula that gives nothing") << "<c t='str'><f>X</f><v></v></c>" << "Maths: Ana -";
    QTest::newRow("number as text") << "7,5" << "Maths: Ana 7.5";
    QTest::newRow("formula never calculated") << "<c><f>3+4</f></c>" << "Line 2: the formula in B2 was never";
    QTest::newRow("error") << "<c t='e'><v>#DIV/0!</v></c>" << "Line 2: B2 holds the error “#DIV/0!”";
    QTest::newRow("string that is not there") << "<c t='s'><v>9</v></c>" << "Line 2: the workbook is damaged";
    QTest::newRow("past the last column")
        << "<c r='XFD2'><v>1</v></c>" << "Line 2: there are more than 4000 columns";
}

void TestWorkbook::readsMarks()
{
    QFETCH(QString, cell);
    QFETCH(QString, reading);
    const QByteArray rows = sheetRow({"Name", "Maths"}) + sheetRow({"<c t='s'><v>0</v></c>", cell.toUtf8()});
    const QString read = readingOf(zipped(styledWorkbook(rows)));
    QCOMPARE(reading.startsWith("Line") ? read.left(reading.size()) : read, reading);
}

void TestWorkbook::readsSparseRowsAndPaddedIds()
{
    const QByteArray rows = sheetRow({"ID", "Name", "Maths", "Art"}, 3)
                            + sheetRow({"<c s='3'><v>7</v></c>", "Ana", "<c r='D9'><v>5</v></c>"}, 9);
    QCOMPARE(readingOf(zipped(styledWorkbook(rows))), "Maths|Art: Ana [007] - 5");
    QVERIFY(readingOf(zipped(styledWorkbook(rows + sheetRow({"8", "Ben", "1", "5O"}, 20))))
                .startsWith("Line 20"));
}

void TestWorkbook::readsDatesFromEitherEpoch()
{
    WorkbookParts parts = styledWorkbook(sheetRow({"Date", "Home", "Away"})
                                         + sheetRow({"<c s='1'><v>45542.6</v></c>", "Ash", "Elm"}));
    QCOMPARE(readingOf(zipped(parts)), "Ash v Elm [2024-09-07]");
    parts["xl/workbook.xml"].replace("<sheets>", "<workbookPr date1904='1'/><sheets>");
    QCOMPARE(readingOf(zipped(parts)), "Ash v Elm [2028-09-08]");
}

void TestWorkbook::namesAScoreThatBecameADateOrATime()
{
    const auto withScore = [](const QByteArray &cell) {
        return readingOf(
            zipped(styledWorkbook(sheetRow({"Home", "Away", "Score"}) + sheetRow({"Ash", "Elm", cell}))));
    };
    QVERIFY(withScore("<c s='1'><v>45293</v></c>").contains("is a date"));
    QVERIFY(withScore("<c s='2'><v>0.084027777</v></c>").contains("is a time"));
}

void TestWorkbook::showsNumbersAsTheirFormatDoes_data()
{
    QTest::addColumn<int>("id");
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("stored");
    QTest::addColumn<QString>("seen");
    QTest::newRow("whole number") << 0 << "" << "1.0" << "1";
    QTest::newRow("exponent") << 0 << "" << "1.0E7" << "10000000";
    QTest::newRow("percentage") << 10 << "" << "0.07" << "7%";
    QTest::newRow("own percentage") << 164 << "0.0%;[Red]-0.0%" << "0.955" << "95.5%";
    QTest::newRow("percent sign as text") << 164 << "0\\%" << "95" << "95";
    QTest::newRow("East Asian date") << 36 << "" << "45000" << "2023-03-15";
    QTest::newRow("Korean date") << 34 << "" << "45000" << "2023-03-15";
    QTest::newRow("Chinese time") << 55 << "" << "0.5" << "12:00:00";
    QTest::newRow("Thai date") << 71 << "" << "45000" << "2023-03-15";
    QTest::newRow("month") << 164 << "mmmm" << "45000" << "2023-03-15";
    QTest::newRow("before the false leap day") << 14 << "" << "1" << "1900-01-01";
    QTest::newRow("hundredths") << 47 << "" << "0.000723958333" << "1:02.55";
}

void TestWorkbook::showsNumbersAsTheirFormatDoes()
{
    QFETCH(int, id);
    QFETCH(QString, code);
    QFETCH(QString, stored);
    WorkbookParts parts = workbookOf({{"A", sheetRow({"<c><v>" + stored.toUtf8() + "</v></c>"})}});
    parts["xl/styles.xml"] = QString("<styleSheet><numFmt numFmtId='164' formatCode='%2'/>"
                                     "<cellXfs><xf numFmtId='%1'/></cellXfs></styleSheet>")
                                 .arg(QString::number(id), code)
                                 .toUtf8();
    QTEST(seenIn(zipped(parts)), "seen");
}

void TestWorkbook::refusesAnErrorAsAName()
{
    const QByteArray error = "<c t='e'><v>#N/A</v></c>";
    const QByteArray book =
        zipped(styledWorkbook(sheetRow({"Home", "Away", "Score"}) + sheetRow({"Ash", "Elm", "1-0"})
                              + sheetRow({"Oak", error, "2-0"})));
    QVERIFY(readingOf(book).startsWith("Line 3: B3 holds the error “#N/A”"));
    QCOMPARE(readingOf(book, {.skipBadRows = true}), "Ash 1-0 Elm");
}

void TestWorkbook::doubtsZerosThatNothingCalculated()
{
    const auto seen = [](const QByteArray &second, const QByteArray &settings) {
        WorkbookParts parts = styledWorkbook(sheetRow({"<c><f>X</f><v>0</v></c>", second}));
        parts["xl/workbook.xml"].replace("</sheets>", QByteArray("</sheets>" + settings));
        return seenIn(zipped(parts));
    };
    const QByteArray asks = "<calcPr fullCalcOnLoad='1'/>";
    QCOMPARE(seen("a", asks), "#UNCALCULATED,a ! the formula in A1 was never calculated");
    QCOMPARE(seen("a", {}), "0,a");
    QCOMPARE(seen("<c><f>X</f><v>7</v></c>", asks), "0,7");
    WorkbookParts parts = workbookOf({{"A", sheetRow({"<c><f>X</f><v>0</v></c>"})}});
    parts.last().replace("</worksheet>", "<sheetCalcPr fullCalcOnLoad='true'/></worksheet>");
    QVERIFY(seenIn(zipped(parts)).startsWith("#UNCALCULATED"));
}

void TestWorkbook::takesNoDecimalMarkFromStoredNumbers()
{
    const QByteArray rows = sheetRow({"Name", "Vault"}) + sheetRow({"Ana", "<c><v>14.2</v></c>"})
                            + sheetRow({"Ben", "<c><v>13.966</v></c>"}) + sheetRow({"Cai", "13,125"});
    QVERIFY(readingOf(zipped(styledWorkbook(rows))).startsWith("Line 4: “13,125” could be"));
    QCOMPARE(readingOf(zipped(styledWorkbook(rows + sheetRow({"Dan", "12,5"})))),
             "Vault: Ana 14.2, Ben 13.966, Cai 13.125, Dan 12.5");
}

void TestWorkbook::namesACellUnderNoHeader()
{
    const QByteArray rows = sheetRow({"Name", "Maths"}) + sheetRow({"Ana", "7"}) + sheetRow({"Ben", "8", "5"})
                            + sheetRow({"Cai", "9"});
    QVERIFY(readingOf(zipped(styledWorkbook(rows))).startsWith("Line 3: “5” stands under no header"));
}

void TestWorkbook::findsTheWorkbookPart()
{
    const WorkbookParts usual = styledWorkbook(sheetRow({"<c t='s'><v>0</v></c>", "<c s='3'><v>7</v></c>"}));
    WorkbookParts moved;
    for (const auto &[path, content] : usual.asKeyValueRange())
        moved[QByteArray(path).replace("xl/", "").replace("workbook", "book")] = content;
    moved["_rels/.rels"].replace("xl/workbook", "/book");
    QCOMPARE(seenIn(zipped(moved)), "Ana,007");
}

void TestWorkbook::passesOverASheetThatCannotBeRead()
{
    const std::pair<QByteArray, QByteArray> wide("Wide", sheetRow({"<c r='XFD1'><v>1</v></c>"}));
    const Import import = importBytes(
        zipped(workbookOf({wide, {"Marks", sheetRow({"Name", "Maths"}) + sheetRow({"Ana", "7"})}})), {});
    QCOMPARE(contentOf(import), "Maths: Ana 7");
    QVERIFY(listOf(import.warnings).contains("“Wide” cannot be read"));
    QVERIFY(readingOf(zipped(workbookOf({{"Cover", sheetRow({"Hello"})}, wide}))).contains("4000 columns"));
}

void TestWorkbook::choosesTheSheet()
{
    const std::pair<QByteArray, QByteArray> cover("Cover",
                                                  sheetRow({"Exported today"}) + sheetRow({"On 2024-09-07"}));
    const QByteArray marks = sheetRow({"Name", "Maths"});
    const QByteArray book = zipped(workbookOf(
        {cover, {"Spring", marks + sheetRow({"Ana", "7"})}, {"Autumn", marks + sheetRow({"Ben", "8"})}}));
    QCOMPARE(readingOf(book), "Maths: Ana 7");
    QVERIFY(listOf(importBytes(book, {}).warnings).contains("Autumn"));
    QCOMPARE(readingOf(book, {.sheet = "autumn"}), "Maths: Ben 8");
    QCOMPARE(readingOf(book, {.sheet = "3"}), "Maths: Ben 8");
    QVERIFY(readingOf(book, {.sheet = "Winter"}).endsWith("Cover, Spring, Autumn"));
    QCOMPARE(readingOf(zipped(workbookOf({cover, {"Entries", sheetRow({"Name"}) + sheetRow({"Ana"})}}))),
             "Ana");
}

void TestWorkbook::refusesWhatIsNoSoundWorkbook()
{
    WorkbookParts parts = styledWorkbook(sheetRow({"Ana"}));
    QVERIFY(readingOf(zipped(parts).chopped(30)).contains("damaged"));
    parts["xl/sharedStrings.xml"] = "<!DOCTYPE sst [<!ENTITY a 'aaaa'>]><sst/>";
    QVERIFY(readingOf(zipped(parts)).contains("damaged"));
    QVERIFY(readingOf(zipped({{"word/document.xml", "<a/>"}})).contains("not an XLSX"));
    QVERIFY(readingOf(zipped(styledWorkbook(sheetRow({"Ana"}, 2'000'000'000)))).contains("limit"));
}

void TestWorkbook::checksTheUnpackedSize()
{
    // The size that the first entry of the zip file's directory claims.
    const auto claiming = [](quint32 size) {
        QByteArray bytes =
            zipped({{"xl/_rels/workbook.xml.rels", QByteArray(9000, ' ')}, {"xl/workbook.xml", "<a/>"}});
        qToLittleEndian(size, bytes.data() + bytes.indexOf("PK\x01\x02") + 24);
        return readingOf(bytes);
    };
    QVERIFY(claiming(2'000'000'000).contains("unpacks to more than"));
    QVERIFY(claiming(10).contains("damaged"));
}

PODIUM_TEST(TestWorkbook)
#include "tst_workbook.moc"
