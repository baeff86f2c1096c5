#include "core/file/podiumreader.h"
#include "tests/app/desk.h"
#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

const QByteArray twoSchools =
    "Name,School,Maths\nAna,North/East,90\nBen,South,70\nCai,south,50\nDev,South,absent\n";

} // namespace

// From the judges' files to what each school is sent.
class TestLastMile : public QObject
{
    Q_OBJECT

private slots:
    void eachJudgeBringsAFile();
    void aLaterRunIsTimedLikeTheFirst();
    void everySampleSurvivesSavingAndExporting();
    void aReasonIsRecordedAndNeverPublished();
    void aPackNamesNoOtherSchoolsPupil();
    void everyoneWhoCameHasACertificate();
};

void TestLastMile::eachJudgeBringsAFile()
{
    const Desk desk;
    desk.write("Adams.csv", "Name,Idea\nMaze,7\nStill,9\n");
    desk.write("Baker.csv", "Name,Idea\nMaze,8\n");
    desk.write("adams corrected.csv", "Name,Idea\nMaze,6\n");
    desk.write("scores.csv", "Name,Idea\nStill,5\n");
    QCOMPARE(
        desk.cli(R"(import Adams.csv Baker.csv "adams corrected.csv" --rules judged -o fair.podium)").status,
        0);
    QVERIFY(desk.cli("import fair.podium scores.csv -o fair.podium")
                .err.contains("which judge's marks are these?"));
    desk.write("Sam Baker.csv", "Name,Idea\nMaze,1\n");
    QVERIFY(desk.cli(R"(import fair.podium "Sam Baker.csv" -o fair.podium)")
                .err.contains("which judge's marks are these?"));
    QCOMPARE(desk.cli("import fair.podium scores.csv --judge scores.csv=baker -o fair.podium").status, 0);
    QCOMPARE(contentOf(soleContest(parsePodiumFile(desk.read("fair.podium")).value())),
             "Idea · Adams|Idea · Baker: Maze 6 8, Still 9 5");
}

void TestLastMile::aLaterRunIsTimedLikeTheFirst()
{
    const Desk desk;
    desk.write("one.csv", "Name,Run 1\nAna,1:00.0\nBen,1:01.0\n");
    desk.write("two.csv", "Name,Run 2\nAna,55\nBen,59\n");
    desk.write("final.json",
               R"({"base": "total", "then": {"play": "marks", "carry": "100%", "subjects": ["Run 2"]}})");
    QCOMPARE(desk.cli("import one.csv two.csv -o both.podium").status, 0);
    QCOMPARE(desk.cli("champion both.podium").out, "Ana\n");
    QCOMPARE(
        desk.cli(R"(champion one.csv --rules final.json --mark "Ana/Run 2=58" --mark "Ben/Run 2=58")").out,
        "Ana\n");
}

void TestLastMile::everySampleSurvivesSavingAndExporting()
{
    const Desk desk;
    desk.write("race.csv", "Name,Time\nAna,01:02.40\nBen,59.80\nCai,58.1 DSQ\n");
    desk.write("dives.csv",
               "Name,Dive,DD,J1,J2,J3\nAna,1,2.5,7,8,7\nBen,1,2,6,6,6\nAna,2,3,5,5,5\nBen,2,2,7,7,8\n");
    const QString samples = PODIUM_SOURCE_DIR "/resources/samples/";
    for (const QString &file : QStringList{"race.csv", "dives.csv", samples + "fair.csv",
                                           samples + "series.csv", samples + "quiz.csv"}) {
        QCOMPARE(desk.cli("import \"" + file + "\" --replace -o first.podium").status, 0);
        const Contest first = soleContest(parsePodiumFile(desk.read("first.podium")).value());
        for (const QString format : {"csv", "xlsx"}) {
            QCOMPARE(desk.cli("rank first.podium --report results -o again." + format).status, 0);
            const Contest again = imported(desk.read("again." + format));
            QCOMPARE(contentOf(again), contentOf(first));
            QVERIFY(again.stage.play == first.stage.play);
        }
    }
}

void TestLastMile::aReasonIsRecordedAndNeverPublished()
{
    const Desk desk;
    desk.write("marks.csv", twoSchools);
    QCOMPARE(desk.cli(R"(import marks.csv --mark "Ben/Maths=95;page 3 was missed" -o out.podium)").status, 0);
    const HistoryEntry entry = parsePodiumFile(desk.read("out.podium")).value().history.last();
    QCOMPARE(QStringList({entry.what, entry.from, entry.to, entry.reason}),
             QStringList({"Ben, Maths", "70", "95", "page 3 was missed"}));
    QCOMPARE(desk.cli("champion out.podium").out, "Ben\n");
    QVERIFY(!desk.cli("rank out.podium --report slips").out.contains("missed"));
}

void TestLastMile::aPackNamesNoOtherSchoolsPupil()
{
    const Desk desk;
    desk.write("marks.csv", twoSchools);
    QCOMPARE(desk.cli("rank marks.csv --report packs -o all.txt").status, 2);
    QCOMPARE(desk.cli("rank marks.csv --report packs -o {school}.txt").status, 0);
    QCOMPARE(desk.files(), QStringList({"North_East.txt", "South.txt", "marks.csv"}));
    const QString south = QString(desk.read("South.txt")).simplified();
    QVERIFY(south.contains("2 Ben 70 70 3 Cai 50 50"));
    QVERIFY(south.contains("Ben: place 2 of 4."));
    QVERIFY(!south.contains("Ana") && !south.contains("North"));
    QCOMPARE(desk.cli("rank marks.csv --report packs --school south").out.simplified(), south);
}

void TestLastMile::everyoneWhoCameHasACertificate()
{
    const Desk desk;
    desk.write("marks.csv", twoSchools);
    QCOMPARE(desk.cli(R"(rank marks.csv --report participation --format csv --wording "of {school}")").out,
             "Name,Award,Wording\nAna,Participation,of North/East\nBen,Participation,of "
             "South\nCai,Participation,of south\n");
}

PODIUM_TEST(TestLastMile)
#include "tst_lastmile.moc"
