#include "tests/app/desk.h"
#include "tests/support/suite.h"

using namespace podium::test;

class TestExitStatus : public QObject
{
    Q_OBJECT

private slots:
    void failureChangesNothing_data();
    void failureChangesNothing();
    void anInputThatEndsInADotIsGuardedToo();
    void aFullDiskIsReported();
    void aWriteCutShortNamesItsCause();
    void aWorkbookCutShortIsNotDelivered();
    void aWarningIsNoFailure();
};

void TestExitStatus::failureChangesNothing_data()
{
    QTest::addColumn<int>("status");
    QTest::addColumn<QString>("message");
    const auto add = [](const char *command, int status, const QString &message) {
        QTest::newRow(command) << status << message;
    };
    add("rank bad.csv", 1, "bad.csv:3: ");
    add("rank bad.csv -o out.pdf", 1, "bad.csv:3: ");
    add("champion - --rules football", 1, "<stdin>:3: ");
    add("import good.csv bad.csv -o out.podium --replace", 1, "bad.csv:3: ");
    add("import good.csv -o out.podium", 1, "out.podium: this competition exists already");
    add("rank good.csv -o ./good.csv", 1, "./good.csv: this would overwrite");
    add("rank good.csv -o good.csv.", 1, "good.csv.: this would overwrite");
    add("rank good.csv --format csv -o day.podium.", 1, "day.podium.: only a competition");
    add("rank good.csv --rules good.json -o good.json", 1, "good.json: this would overwrite");
    add("rank good.csv --logo out.pdf -o out.pdf", 1, "out.pdf: this would overwrite");
    add("rank good.csv -o out.podium", 1, "out.podium: only a competition");
    add("fixtures good.csv -o good.csv", 1, "good.csv: this would overwrite");
    add("diff good.csv bad.csv", 1, "bad.csv:3: ");
    add("rank missing.csv", 1, "missing.csv: cannot open");
    add("rank good.csv --rules bad.json", 1, "bad.json");
    add("rank good.csv --adjust Nobody=-1", 1, "good.csv: --adjust: ");
    add("explain good.csv Nobody", 1, "good.csv: ");
    add("rank good.csv --report marker-list -o out.pdf", 1, "good.csv: ");
    add("rank good.csv --logo bad.json -o out.pdf", 1, "bad.json: ");
    add("rank good.csv --pages 9 -o out.pdf", 1, "out.pdf: the report has only 1 page");
    add("rank good.csv -o missing/out.pdf", 1, "missing/out.pdf: cannot write");
    add("", 2, "podium-cli: give a command");
    add("rnak good.csv", 2, "podium-cli: there is no command");
    add("rank", 2, "podium-cli: expected: podium-cli rank FILE\nTry “podium-cli rank --help”.");
    add("rank good.csv --colour", 2, "podium-cli: ");
    add("rank missing.csv --format doc", 2, "podium-cli: --format: ");
    add("rank good.csv --rules futbol", 2, "podium-cli: --rules: ");
    add("rank good.csv --adjust A", 2, "podium-cli: --adjust: ");
    add("rank good.csv --top many", 2, "podium-cli: --top: ");
    add("rank good.csv --report awards --format json", 2, "podium-cli: --report: ");
    add("rank good.csv --report results --numbers", 2, "podium-cli: --numbers: ");
    add("rank good.csv --report pool-sheet --top 1", 2, "podium-cli: --top: ");
    add("rank good.csv --pages 3-1", 2, "podium-cli: --pages: ");
    add("import good.csv", 2, "podium-cli: --output: ");
    add("rules futbol", 2, "podium-cli: there is no preset");
    add("diff - -", 2, "podium-cli: ");
}

void TestExitStatus::failureChangesNothing()
{
    QFETCH(int, status);
    QFETCH(QString, message);
    const QMap<QString, QByteArray> files = {{"bad.csv", "Home,Away,Score\nA,B,1-0\nB,C,two\nC,A,0-0\n"},
                                             {"bad.json", R"({"base": "football", "oder": []})"},
                                             {"good.csv", "Home,Away,Score\nA,B,1-0\n"},
                                             {"good.json", R"({"base": "football"})"},
                                             {"out.pdf", "last week's"},
                                             {"out.podium", "last week's"}};
    const Desk desk;
    for (auto file = files.begin(); file != files.end(); ++file)
        desk.write(file.key(), *file);

    const Ran ran = desk.cli(QTest::currentDataTag(), "2\n0 1\n0\n");
    QCOMPARE(ran.err.left(message.size()), message);
    QCOMPARE(ran.status, status);
    QCOMPARE(ran.out, "");
    QCOMPARE(desk.files(), files.keys());
    for (auto file = files.begin(); file != files.end(); ++file)
        QCOMPARE(desk.read(file.key()), *file);
}

void TestExitStatus::anInputThatEndsInADotIsGuardedToo()
{
    if (isWindows)
        QSKIP("This system has no such names");
    const Desk desk;
    desk.write("marks.csv", "Name,Maths\nAna,1\n");
    desk.write("marks.csv.", "Name,Maths\nBen,2\n");
    QCOMPARE(desk.cli("rank marks.csv. --format csv -o marks.csv.").status, 1);
    QCOMPARE(desk.read("marks.csv."), "Name,Maths\nBen,2\n");
}

void TestExitStatus::aFullDiskIsReported()
{
    if (!QFile::exists("/dev/full"))
        QSKIP("This system has no /dev/full");
    const Ran ran = Desk().cli("rank - -o /dev/full", "Name,Maths\nAna,1\n");
    QCOMPARE(ran.status, 1);
    QVERIFY2(ran.err.startsWith("/dev/full: cannot write"), qPrintable(ran.err));
}

void TestExitStatus::aWriteCutShortNamesItsCause()
{
    if (isWindows)
        QSKIP("This system has no shell to limit a file's size");
    const Desk desk;
    desk.write("out.podium", "old");
    desk.write("limited.sh", "trap '' XFSZ; ulimit -f 2; exec '" PODIUM_BIN_DIR
                             "/podium-cli' import - --replace -o out.podium");
    QByteArray csv = "Name,Maths\n";
    for (int pupil = 0; pupil < 5'000; ++pupil)
        csv += "Pupil " + QByteArray::number(pupil) + ",1\n";
    const Ran ran = desk.run("/bin/sh", "limited.sh", csv);
    QCOMPARE(ran.status, 1);
    QVERIFY2(ran.err.contains("out.podium: cannot write the file: File too large"), qPrintable(ran.err));
    QCOMPARE(desk.read("out.podium"), "old");
}

// The limit lets the packed workbook through, but not the temporary file of its sheet.
void TestExitStatus::aWorkbookCutShortIsNotDelivered()
{
    if (isWindows)
        QSKIP("This system has no shell to limit a file's size");
    const Desk desk;
    desk.write("limited.sh",
               "trap '' XFSZ; ulimit -f 200; exec '" PODIUM_BIN_DIR "/podium-cli' rank - -o out.xlsx");
    QByteArray csv = "Name,Maths\n";
    for (int pupil = 0; pupil < 2'000; ++pupil)
        csv += "Pupil " + QByteArray::number(pupil) + ",1\n";
    const Ran ran = desk.run("/bin/sh", "limited.sh", csv);
    QCOMPARE(ran.status, 1);
    QVERIFY2(ran.err.contains("temporary files"), qPrintable(ran.err));
    QCOMPARE(desk.files(), QStringList{"limited.sh"});
}

void TestExitStatus::aWarningIsNoFailure()
{
    const Ran ran =
        Desk().cli("champion - --skip-bad-rows --final", "Home,Away,Score\nA,B,1-0\nB,C,two\nC,A,0-1\n");
    QCOMPARE(ran.status, 0);
    QCOMPARE(ran.out, "A\n");
    QVERIFY2(ran.err.contains("<stdin>:3: warning: "), qPrintable(ran.err));
}

PODIUM_TEST(TestExitStatus)
#include "tst_exitstatus.moc"
