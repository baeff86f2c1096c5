#include "tests/app/desk.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonValue>

using namespace podium::test;

namespace {

constexpr const char *smallLeague = "Home,Away,Score\nRovers,City,2-0\nCity,Albion,1-0\nAlbion,Rovers,1-0\n";

} // namespace

class TestCommands : public QObject
{
    Q_OBJECT

private slots:
    void classicProblems_data();
    void classicProblems();
    void rankPrintsPlainTextAndNamesTheRules();
    void theExtensionChoosesTheFormat();
    void rulingsChangeTheChampion();
    void aTitleWonEarlyIsTheSameEverywhere();
    void privacyFlags();
    void aMistypedColumnGetsAWarning();
    void earlyAwardsGetAWarning();
    void importMergesAndKeepsRulings();
    void aPresetIsAValidRulesFile();
    void fixturesPairEveryoneAndCanBeRanked();
    void explainNamesWhatDecided();
    void diffListsPlacesAndResults();
    void helpAndVersion();
};

void TestCommands::classicProblems_data()
{
    QTest::addColumn<QString>("command");
    QTest::addColumn<QByteArray>("input");
    QTest::addColumn<QString>("answer");
    const QString football = "champion - --rules football";
    const QString science = "rank - --rules science --format order";
    QTest::newRow("points") << football << QByteArray("3\n0 0 9\n1 0 1\n0 0 0\n") << "2\n";
    QTest::newRow("difference") << football << QByteArray("3\n0 1 0\n0 0 1\n4 0 0\n") << "3\n";
    QTest::newRow("goals scored do not count")
        << football << QByteArray("3\n0 3 0\n3 0 1\n0 1 0\n") << "play-offs\n";
    QTest::newRow("one team") << football << QByteArray("1\n0\n") << "1\n";
    QTest::newRow("most wins") << "champion - --rules most-wins" << QByteArray("3\n0 5 4\n0 0 4\n5 5 0\n")
                               << "3\n";
    // 1 has by far the highest total, from one subject; 2 is just ahead in the other seven.
    QTest::newRow("normalised") << science << QByteArray("2\n100 5 5 5 5 5 5 5\n0 6 6 6 6 6 6 6\n")
                                << "2\n1\n";
    QTest::newRow("then total") << science << QByteArray("2\n6 0 5 5 5 5 5 5\n5 90 5 5 5 5 5 5\n")
                                << "2\n1\n";
    QTest::newRow("then number") << science << QByteArray("2\n5 6 5 5 5 5 5 5\n6 5 5 5 5 5 5 5\n")
                                 << "1\n2\n";
}

void TestCommands::classicProblems()
{
    QFETCH(QString, command);
    QFETCH(QByteArray, input);
    QFETCH(QString, answer);
    const Ran ran = Desk().cli(command, input);
    QCOMPARE(ran.err, "");
    QCOMPARE(ran.out, answer);
    QCOMPARE(ran.status, 0);
}

void TestCommands::rankPrintsPlainTextAndNamesTheRules()
{
    const Ran ran = Desk().cli("rank -", smallLeague);
    QCOMPARE(ran.status, 0);
    QVERIFY2(ran.out.contains("Rovers are champions") && ran.out.contains("Rules: Football."),
             qPrintable(ran.out));
    QVERIFY(!ran.out.contains(u'\x1b'));
}

void TestCommands::theExtensionChoosesTheFormat()
{
    const Desk desk;
    const QList<std::pair<QString, QByteArray>> beginnings = {{"a.csv", "\xEF\xBB\xBFRank,Name,"},
                                                              {"a.json", "{\"title\""},
                                                              {"a.html", "<!DOCTYPE html>"},
                                                              {"a.xlsx", "PK"},
                                                              {"a.PDF", "%PDF"},
                                                              {"a.png", "\x89PNG"},
                                                              {"a.txt", "Standings"}};
    for (const auto &[name, beginning] : beginnings) {
        QCOMPARE(desk.cli("rank - -o " + name, smallLeague).status, 0);
        QCOMPARE(desk.read(name).left(beginning.size()), beginning);
    }
    QCOMPARE(desk.cli("rank - --format order -o a.csv", smallLeague).status, 0);
    QCOMPARE(desk.read("a.csv"), "Rovers\nAlbion\nCity\n");
}

void TestCommands::rulingsChangeTheChampion()
{
    const Desk desk;
    QCOMPARE(desk.cli("champion -", smallLeague).out, "Rovers\n");
    QCOMPARE(desk.cli("champion - --adjust Rovers=-1", smallLeague).out, "Albion\n");
    QCOMPARE(desk.cli("champion - --withdraw Rovers=annul", smallLeague).out, "City\n");
    QCOMPARE(desk.cli("champion - --legs 2", smallLeague).out, "undecided\n");
    QCOMPARE(desk.cli("champion - --legs 2 --final", smallLeague).out, "Rovers\n");
    const QByteArray level = "Home,Away,Score\nA,B,1-1\n";
    QCOMPARE(desk.cli("champion -", level).out, "play-offs\n");
    QCOMPARE(desk.cli("champion - --decide B>A", level).out, "B\n");
}

void TestCommands::aTitleWonEarlyIsTheSameEverywhere()
{
    const Desk desk;
    const QByteArray league = "Home,Away,Score\nA,B,1-0\nA,C,1-0\nB,C,\n";
    QCOMPARE(desk.cli("champion -", league).out, "A\n");
    QVERIFY(desk.cli("rank -", league).out.contains("A are champions"));
    const auto json = QJsonDocument::fromJson(desk.cli("rank - --format json", league).out.toUtf8());
    QCOMPARE(json["tables"][0]["verdict"].toString(), "champion");
}

void TestCommands::privacyFlags()
{
    const Desk desk;
    QCOMPARE(desk.cli("rank - --format order --top 2", smallLeague).out, "Rovers\nAlbion\n");
    QCOMPARE(desk.cli("rank - --format order --numbers", smallLeague).out, "No. 1\nNo. 3\nNo. 2\n");
}

void TestCommands::aMistypedColumnGetsAWarning()
{
    const Ran ran = Desk().cli("rank - --format csv --hide maths --hide Art", "Name,Maths,Music\nAna,1,2\n");
    QCOMPARE(ran.out, "Rank,Name,Total,Music\n1,Ana,3,2\n");
    QVERIFY2(ran.err.contains("warning: --hide: “Art”") && !ran.err.contains("“maths”"), qPrintable(ran.err));
}

void TestCommands::earlyAwardsGetAWarning()
{
    const Desk desk;
    QCOMPARE(desk.cli("rank - --report awards", "Name,Maths,Music\nAna,1,2\nBen,2,2\n").err, "");
    const Ran ran = desk.cli("rank - --report awards", "Name,Maths,Music\nAna,1,2\nBen,2,\n");
    QCOMPARE(ran.status, 0);
    QVERIFY2(ran.err.startsWith("<stdin>: warning: "), qPrintable(ran.err));
}

void TestCommands::importMergesAndKeepsRulings()
{
    const Desk desk;
    desk.write("maths.csv", "Name,Maths\nAna,5\nBen,6\nCai,9\n");
    desk.write("music.csv", "Name,Music\nBen,1\nAna,4\nCai,9\n");
    QCOMPARE(desk.cli("import maths.csv music.csv --guest Cai -o quiz.podium").status, 0);
    QCOMPARE(desk.cli("rank quiz.podium --format csv").out,
             "Rank,Name,Total,Maths,Music\n1,Ana,9,5,4\n2,Ben,7,6,1\n,Cai,18,9,9\n");
}

void TestCommands::aPresetIsAValidRulesFile()
{
    const Desk desk;
    QVERIFY(desk.cli("rules").out.contains("\nmost-wins "));
    desk.write("own.json", desk.cli("rules most-wins").out.toUtf8());
    QCOMPARE(desk.cli("champion - --rules own.json", smallLeague).out, "play-offs\n");
}

void TestCommands::fixturesPairEveryoneAndCanBeRanked()
{
    const Desk desk;
    const Ran ran = desk.cli("fixtures - --legs 2", "Ana\nBen\nCai\n");
    QVERIFY(ran.out.startsWith("Round,Home,Away,Score\n"));
    QCOMPARE(ran.out.count(u'\n'), 7);
    for (const char *pair : {"Ana,Ben", "Ben,Ana", "Ana,Cai", "Cai,Ana", "Ben,Cai", "Cai,Ben"})
        QCOMPARE(ran.out.count(pair), 1);
    QCOMPARE(desk.cli("champion -", ran.out.toUtf8()).out, "undecided\n");
}

void TestCommands::explainNamesWhatDecided()
{
    const Ran ran = Desk().cli("explain - City Rovers", smallLeague);
    QCOMPARE(ran.status, 0);
    QVERIFY2(ran.out.simplified().contains("Rovers are ahead on goal difference, +1 to -1"),
             qPrintable(ran.out));
}

void TestCommands::diffListsPlacesAndResults()
{
    const Desk desk;
    desk.write("old.csv", smallLeague);
    const QString changes =
        desk.cli("diff old.csv -", QByteArray(smallLeague).replace("2-0", "0-2")).out.simplified();
    QVERIFY2(changes.contains("City 3 1") && changes.contains("Rovers v City 2"), qPrintable(changes));
    QCOMPARE(desk.cli("diff old.csv old.csv").out, "No place changes.\n");
}

void TestCommands::helpAndVersion()
{
    const Desk desk;
    QCOMPARE(desk.cli("--version").out, "podium-cli " PODIUM_VERSION "\n");
    const QString overview = desk.cli("--help").out;
    for (const QString command : {"rank", "champion", "import", "rules", "fixtures", "explain", "diff"}) {
        QVERIFY(overview.contains("podium-cli " + command));
        const Ran help = desk.cli(command + " --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.startsWith("Usage: podium-cli " + command));
        QCOMPARE(desk.cli("help " + command).out, help.out);
    }
}

PODIUM_TEST(TestCommands)
#include "tst_commands.moc"
