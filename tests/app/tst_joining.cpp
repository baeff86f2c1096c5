#include "core/file/podiumreader.h"
#include "tests/app/desk.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

// In day.podium Castle lead U10 and Weir lead U12. Desk A makes Mill win U10, and desk B makes Castle win
// U12.
void splitTheDay(const Desk &desk)
{
    desk.write("ten.csv", "Home,Away,Score\nCastle,Mill,1-0\n");
    desk.write("twelve.csv", "Home,Away,Score\nCastle,Weir,0-2\n");
    desk.write("fix.csv", "Home,Away,Score\nCastle,Mill,0-1\n");
    for (const char *command :
         {"import ten.csv --event U10 --title Cup -o day.podium",
          "import day.podium twelve.csv --new-event U12 -o day.podium",
          "import day.podium fix.csv --event U10 -o A.podium",
          "import day.podium --event U12 --adjust Weir=-4 --rules uefa --final -o B.podium"})
        QCOMPARE(desk.cli(command).status, 0);
}

// The champions of what the import makes, or else its refusal.
QString championsAfter(const Desk &desk, const QString &files)
{
    const Ran ran = desk.cli("import " + files + " --replace -o all.podium");
    return ran.status == 0 ? desk.cli("champion all.podium").out.simplified() : ran.err;
}

} // namespace

// Importing one saved competition into another.
class TestJoining : public QObject
{
    Q_OBJECT

private slots:
    void anEventOfAnotherNameIsAdded();
    void eachEventComesFromTheDeskThatChangedIt();
    void desksCanJoinAgainLater();
    void anEventChangedAtBothDesksIsAskedAbout();
    void mergingKeepsBothDesksCorrections_data();
    void mergingKeepsBothDesksCorrections();
    void aMarkClearedAtTheOtherDeskIsPointedOut();
    void strangersThatDisagreeAreAskedAbout();
    void theEventFlagTakesOnlyThatEvent();
    void aTitleDoesNotClashWithAnEventThatArrives();
    void anEventNamedAtTheOtherDeskIsNotAddedTwice();
    void aNewEventNeedsAName();
};

void TestJoining::anEventOfAnotherNameIsAdded()
{
    const Desk desk;
    splitTheDay(desk);
    desk.cli("import ten.csv --event U10 -o one.podium");
    desk.cli("import fix.csv --event U12 -o two.podium");
    QCOMPARE(championsAfter(desk, "one.podium two.podium"), "U10 Castle U12 Mill");
}

void TestJoining::eachEventComesFromTheDeskThatChangedIt()
{
    const Desk desk;
    splitTheDay(desk);
    QCOMPARE(championsAfter(desk, "B.podium A.podium"), "U10 Mill U12 Castle");
    QCOMPARE(championsAfter(desk, "A.podium B.podium"), "U10 Mill U12 Castle");
    QVERIFY(parsePodiumFile(desk.read("all.podium"))->events.last()
            == parsePodiumFile(desk.read("B.podium"))->events.last());
}

void TestJoining::desksCanJoinAgainLater()
{
    const Desk desk;
    splitTheDay(desk);
    desk.cli("import A.podium B.podium -o A.podium");
    desk.cli("import B.podium --event U12 --adjust Castle=-9 -o B.podium");
    QCOMPARE(championsAfter(desk, "A.podium B.podium"), "U10 Mill U12 Weir");
    QCOMPARE(championsAfter(desk, "A.podium day.podium"), "U10 Mill U12 Castle");
}

void TestJoining::anEventChangedAtBothDesksIsAskedAbout()
{
    const Desk desk;
    splitTheDay(desk);
    desk.cli("import B.podium --event U10 --adjust Castle=-9 -o B.podium");
    desk.cli("import A.podium --event U10 --adjust Mill=-1 -o A.podium");
    QVERIFY(championsAfter(desk, "A.podium B.podium")
                .contains("U10: changed both here and in the file (--join 'U10=take'"));
    QVERIFY(!desk.files().contains("all.podium"));
    QCOMPARE(championsAfter(desk, "A.podium B.podium --join U10=merge"), "U10 Mill U12 Castle");
    QCOMPARE(championsAfter(desk, "A.podium B.podium --join keep"), "U10 Mill U12 Castle");
    QCOMPARE(championsAfter(desk, "A.podium B.podium --join U10=take"), "U10 Mill U12 Castle");
    QVERIFY(desk.cli("rank all.podium --event U10 --format csv").out.contains("-6"));
    QCOMPARE(desk.cli("import A.podium B.podium --join both -o x.podium").status, 2);
}

void TestJoining::mergingKeepsBothDesksCorrections_data()
{
    QTest::addColumn<QByteArray>("header");
    QTest::addColumn<QByteArrayList>("rows"); // two as they were, then each as one desk corrects it
    QTest::newRow("marks") << QByteArray("Name,Maths\n")
                           << QByteArrayList{"Ana,4\n", "Ben,6\n", "Ana,5\n", "Ben,3\n"};
    QTest::newRow("league") << QByteArray("Home,Away,Score\n")
                            << QByteArrayList{"A,B,1-0\n", "B,C,2-0\n", "A,B,1-1\n", "B,C,0-2\n"};
    QTest::newRow("knockout") << QByteArray("Round,Home,Away,Score\n")
                              << QByteArrayList{"Semi-final,A,B,1-0\n", "Semi-final,C,D,2-0\n",
                                                "Semi-final,A,B,3-0\n", "Semi-final,C,D,4-0\n"};
}

void TestJoining::mergingKeepsBothDesksCorrections()
{
    QFETCH(QByteArray, header);
    QFETCH(QByteArrayList, rows);
    const Desk desk;
    desk.write("day.csv", header + rows[0] + rows[1]);
    desk.write("a.csv", header + rows[2]);
    desk.write("b.csv", header + rows[3]);
    for (const char *command :
         {"import day.csv -o day.podium", "import day.podium a.csv -o A.podium",
          "import day.podium b.csv -o B.podium", "import day.podium a.csv b.csv -o right.podium",
          "import A.podium B.podium --join merge -o AB.podium",
          "import B.podium A.podium --join merge -o BA.podium"})
        QCOMPARE(desk.cli(command).status, 0);
    const auto resultsIn = [&](const QString &file) {
        return desk.cli("rank " + file + " --report results --format csv").out;
    };
    QVERIFY(resultsIn("right.podium") != resultsIn("A.podium"));
    QCOMPARE(resultsIn("AB.podium"), resultsIn("right.podium"));
    QCOMPARE(resultsIn("BA.podium"), resultsIn("right.podium"));
    QCOMPARE(desk.cli("import A.podium day.podium --join =merge -o back.podium").status, 0);
    QCOMPARE(resultsIn("back.podium"), resultsIn("day.podium"));
}

void TestJoining::aMarkClearedAtTheOtherDeskIsPointedOut()
{
    const Desk desk;
    desk.write("day.csv", "Name,Maths\nAna,4\nBen,6\n");
    desk.cli("import day.csv -o day.podium");
    desk.cli("import day.podium --mark Ana/Maths=5 -o A.podium");
    desk.cli("import day.podium --mark Ben/Maths= -o B.podium");
    const Ran ran = desk.cli("import A.podium B.podium --join merge -o AB.podium");
    QVERIFY2(ran.err.contains("“Ben, Maths” was cleared in the file"), qPrintable(ran.err));
    QCOMPARE(desk.cli("champion AB.podium").out, "Ben\n");
}

void TestJoining::strangersThatDisagreeAreAskedAbout()
{
    const Desk desk;
    splitTheDay(desk);
    desk.write("return.csv", "Home,Away,Score\nMill,Castle,5-0\n");
    for (const QString name : {"ten", "fix", "return"})
        desk.cli(QString("import %1.csv -o %1.podium").arg(name));
    QVERIFY(championsAfter(desk, "ten.podium fix.podium").contains("--join 'merge'"));
    QCOMPARE(championsAfter(desk, "ten.podium return.podium"), "Mill");
}

void TestJoining::theEventFlagTakesOnlyThatEvent()
{
    const Desk desk;
    splitTheDay(desk);
    desk.cli("import A.podium B.podium -o both.podium");
    QCOMPARE(championsAfter(desk, "day.podium both.podium --event U12"), "U10 Castle U12 Castle");
    desk.cli("import day.podium ten.csv --new-event U8 -o three.podium");
    QVERIFY(championsAfter(desk, "three.podium both.podium --event U8").contains("choose from U10, U12"));
}

void TestJoining::aTitleDoesNotClashWithAnEventThatArrives()
{
    const Desk desk;
    splitTheDay(desk);
    desk.cli("import fix.csv --title U12 -o t.podium");
    QCOMPARE(championsAfter(desk, "t.podium day.podium"), "First event Mill U10 Castle U12 Weir");
}

void TestJoining::anEventNamedAtTheOtherDeskIsNotAddedTwice()
{
    const Desk desk;
    splitTheDay(desk);
    desk.cli("import ten.csv --title Cup -o one.podium");
    desk.cli("import one.podium twelve.csv --new-event U12 -o two.podium");
    desk.cli("import one.podium fix.csv -o one.podium");
    QCOMPARE(championsAfter(desk, "one.podium two.podium"), "Cup Mill U12 Weir");
}

void TestJoining::aNewEventNeedsAName()
{
    const Desk desk;
    splitTheDay(desk);
    for (const QString flag : {"--new-event=", R"(--new-event " ")"}) {
        const Ran ran = desk.cli("import day.podium fix.csv -o new.podium " + flag);
        QVERIFY2(ran.status == 2 && ran.err.contains("an event needs a name"), qPrintable(ran.err));
    }
}

PODIUM_TEST(TestJoining)
#include "tst_joining.moc"
