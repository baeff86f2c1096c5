#include "tests/core/io/readings.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

// Columns that few files have, and columns that the user points out.
class TestImportColumns : public QObject
{
    Q_OBJECT

private slots:
    void reads_data();
    void reads();
    void refuses_data();
    void refuses();
    void triesAndBonusGoToTheirSides();
    void overtimeColumnSaysHowAMatchEnded();
    void penaltiesFollowTheOrderOfTheSides();
    void guestsTakeNoPlace();
    void missingColumnIsNamed();
    void contestMatrixMustSuitTheRules();
};

void TestImportColumns::reads_data()
{
    addReadingColumns();
    QTest::newRow("postponed by its status")
        << "Home,Away,Score,Status\nAsh,Elm,1-0,\nElm,Ash,,Postponed" << "Ash 1-0 Elm, Elm postponed Ash"
        << "";
    QTest::newRow("postponed in both score columns")
        << "Home,Away,Home score,Away score\nAsh,Elm,1,0\nElm,Ash,P,P" << "Ash 1-0 Elm, Elm postponed Ash"
        << "";
    QTest::newRow("thousands in quotes")
        << "Name,Score\nAna,\"1,234\"\nBen,987" << "Score: Ana 1234, Ben 987" << "thousands";
    QTest::newRow("three places after a comma")
        << "Name;Maths\nAna;1,234\nBen;2" << "Maths: Ana 1.234, Ben 2" << "";
    QTest::newRow("a computed third")
        << "Name,Maths\nAna,66.6666666667\nBen,2" << "Maths: Ana 66.666667, Ben 2" << "rounded";
    QTest::newRow("one ID for two names")
        << "ID,Name,Maths\n07,Ana,1\n07,Ben,2" << "Maths: Ana [07] 1, Ben [07] 2" << "same ID";
}

void TestImportColumns::reads()
{
    checkReading();
}

void TestImportColumns::refuses_data()
{
    addRefusalColumns();
    QTest::newRow("neither guest nor not")
        << "Name,Guest,Maths\nAna,yes,1\nBen,no,2\nCai,perhaps,3" << 4 << "neither yes nor no";
    QTest::newRow("a mark for no subject")
        << "Name,Subject,Mark\nAna,Maths,1\nAna,Art,2\nBen,Maths,3\nBen,,4" << 5 << "subject is missing";
}

void TestImportColumns::refuses()
{
    checkRefusal();
}

void TestImportColumns::triesAndBonusGoToTheirSides()
{
    const ImportOptions options{.roles = {{Role::AwayCount, "W"},
                                          {Role::HomeCount, "X"},
                                          {Role::HomeBonus, "Y"},
                                          {Role::AwayBonus, "Z"}},
                                .rules = preset("rugby")};
    const QByteArray start = "Home,Away,Score,W,X,Y,Z\nAsh,Elm,24-17,";
    QCOMPARE(readingOf(start + "2,4,1,0", options), "Ash 24-17 (4-2 tries) (1-0 bonus) Elm");
    QVERIFY(readingOf(start + "2.5,4,1,0", options).contains("whole number"));
    QVERIFY(readingOf(start + "2,4,100,0", options).contains("whole number"));
}

void TestImportColumns::overtimeColumnSaysHowAMatchEnded()
{
    QCOMPARE(readingOf("Home,Away,Score,X\nAsh,Elm,3-2,yes\nElm,Oak,2-1,SO\nOak,Ash,1-0,no",
                       {.roles = {{Role::Overtime, "X"}}}),
             "Ash 3-2 OT Elm, Elm 2-1 SO Oak, Oak 1-0 Ash");
}

void TestImportColumns::penaltiesFollowTheOrderOfTheSides()
{
    const ImportOptions options{.rules = rulesFrom(R"({"base": "football", "draws": false})")};
    QCOMPARE(places(imported("Home,Away,Score,Pens,Pens\nAsh,Elm,1-1,4,3", options)), "1 Ash, 2 Elm");
    QCOMPARE(places(imported("Away,Home,Score,Pens,Pens\nAsh,Elm,1-1,4,3", options)), "1 Ash, 2 Elm");
}

void TestImportColumns::guestsTakeNoPlace()
{
    QCOMPARE(places(imported("Name,Guest,Maths\nAna,yes,9\nBen,no,5\nCai,,3")), "1 Ben, 2 Cai, - Ana");
}

void TestImportColumns::missingColumnIsNamed()
{
    const QByteArray sheet = "Name,Maths\nAna,7\nBen,8";
    QVERIFY(readingOf(sheet, {.roles = {{Role::Mark, "Art"}}}).endsWith("Name, Maths"));
    QVERIFY(readingOf(sheet, {.layout = Layout::LongMarks}).contains("subject=HEADER"));
}

void TestImportColumns::contestMatrixMustSuitTheRules()
{
    const ImportOptions options{.rules = preset("fencing")};
    QVERIFY(readingOf("2\n0 5\n3 1", options).contains("diagonal"));
    QVERIFY(readingOf("2\n0 3\n3 0", options).contains("no draw"));
}

PODIUM_TEST(TestImportColumns)
#include "tst_importcolumns.moc"
