#include "core/file/podiumreader.h"
#include "tests/app/desk.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

// The command line decides as the window does, and loses nothing on the way.
class TestOneRoad : public QObject
{
    Q_OBJECT

private slots:
    void rulingsGivenAsFlagsAreInTheHistory();
    void aSavedCompetitionKeepsItsOwnWhereverItStands();
    void legsApplyBeforeMergingAndComparing();
    void everyCommandGivesTheSameWarnings();
    void unknownBareIdsAreLeftOutUnlessAskedFor();
    void privacyIsSavedAndOverriddenForOneRun();
};

void TestOneRoad::rulingsGivenAsFlagsAreInTheHistory()
{
    const Desk desk;
    desk.write("in.csv", "Home,Away,Score\nA,B,1-0\n");
    QCOMPARE(desk.cli("import in.csv -o one.podium").status, 0);
    QCOMPARE(desk.cli("import one.podium --adjust A=-4 --rules uefa -o one.podium").status, 0);
    const Competition saved = parsePodiumFile(desk.read("one.podium")).value();
    QCOMPARE(saved.revision(), 2);
    QCOMPARE(saved.history.last().what, "adjust A=-4");
    QCOMPARE(soleContest(saved).rules().name, "uefa");
    QCOMPARE(desk.cli("rank one.podium --rules total").status, 1);
}

void TestOneRoad::aSavedCompetitionKeepsItsOwnWhereverItStands()
{
    const Desk desk;
    desk.write("season.csv", "Home,Away,Score\nA,B,1-0\nB,C,\n");
    desk.write("week.csv", "Home,Away,Score\nA,B,0-9\nB,C,2-0\n");
    QCOMPARE(
        desk.cli("import season.csv --title Spring --rules uefa --numbers --adjust C=-1 -o season.podium")
            .status,
        0);
    QCOMPARE(desk.cli("import week.csv season.podium -o all.podium").status, 0);
    const Competition all = parsePodiumFile(desk.read("all.podium")).value();
    QCOMPARE(all.title + u' ' + soleContest(all).rules().name, "Spring uefa");
    QVERIFY(all.publishing.privacy.anonymous);
    QCOMPARE(figures(soleContest(all), "points"), "A 3, B 3, C -1");

    QCOMPARE(desk.cli("import week.csv -o open.podium").status, 0);
    QCOMPARE(desk.cli("import open.podium season.podium --join merge -o open.podium").status, 0);
    QVERIFY(parsePodiumFile(desk.read("open.podium"))->publishing.privacy.anonymous);
    QCOMPARE(desk.cli("import week.csv -o season.podium --replace").status, 0);
    QCOMPARE(parsePodiumFile(desk.read("season.podium"))->title, "week");
}

void TestOneRoad::legsApplyBeforeMergingAndComparing()
{
    const Desk desk;
    desk.write("one.csv", "Home,Away,Score\nA,B,2-0\n");
    desk.write("other.csv", "Home,Away,Score\nB,A,0-2\n");
    QCOMPARE(desk.cli("import one.csv other.csv --legs 1 -o all.podium").status, 0);
    QCOMPARE(matchesOf(soleContest(parsePodiumFile(desk.read("all.podium")).value())).size(), 1);
    QCOMPARE(desk.cli("diff one.csv other.csv --legs 1").out, desk.cli("diff one.csv one.csv").out);
}

void TestOneRoad::everyCommandGivesTheSameWarnings()
{
    const Desk desk;
    desk.write("in.csv", "Name,Art,Maths\nAna,10,5\nBen,4,9\n");
    desk.write("rules.json", R"({"base": "total", "weights": [1, 3]})");
    const QString flags = " --rules rules.json --decide Ana>Ben";
    const QString warnings = desk.cli("champion in.csv" + flags).err;
    QCOMPARE(warnings.count("warning"), 2);
    for (const char *command :
         {"rank in.csv", "rank in.csv --by subject", "explain in.csv Ana", "import in.csv -o out.podium"})
        QCOMPARE(desk.cli(command + flags).err, warnings);
}

void TestOneRoad::unknownBareIdsAreLeftOutUnlessAskedFor()
{
    const Desk desk;
    desk.write("roster.csv", "ID,Name\n1,Ana\n2,Ben\n");
    desk.write("maths.csv", "ID,Maths\n1,5\n22,9\n");
    QVERIFY(desk.cli("import roster.csv maths.csv -o one.podium").err.contains("left out as unknown: 22"));
    QVERIFY(desk.cli("import roster.csv maths.csv --add-unknown -o two.podium")
                .err.contains("added as new entrants: 22"));
}

void TestOneRoad::privacyIsSavedAndOverriddenForOneRun()
{
    const Desk desk;
    desk.write("in.csv", "Name,School,Maths\nAna,North,5\nBen,South,4\n");
    QCOMPARE(desk.cli("import in.csv --numbers --top 1 --hide Club -o in.podium").err, "");
    QCOMPARE(desk.cli("rank in.podium --format csv").out, "Rank,Name,Total,Maths\n1,No. 1,5,5\n");
    QCOMPARE(desk.cli("rank in.podium --format csv --names --top 0 --all-columns").out,
             desk.cli("rank in.csv --format csv").out);
    QCOMPARE(desk.cli("rank in.podium --report certificates --names --format csv --wording Bravo").out,
             "Name,Award,Wording\nAna,First place,Bravo\nBen,Second place,Bravo\n");
}

PODIUM_TEST(TestOneRoad)
#include "tst_oneroad.moc"
