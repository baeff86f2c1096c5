#include "core/base/files.h"
#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/window/saving.h"
#include "ui/window/termination.h"

#include <QComboBox>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>

using namespace podium;
using namespace podium::test;

namespace {

QString savedLeague(const QString &path, const QString &results = "A 1-0 B, B v C, C v A")
{
    if (!savePodiumFile(path, competitionOf(matches(results))))
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QString placesInFile(const QString &path)
{
    const auto competition = parsePodiumFile(bytesOf(path));
    return competition ? places(soleContest(*competition)) : competition.error().message;
}

QString recoveryCopy()
{
    return QDir(dataFolder("recovery")).entryInfoList({"*.podium"}).value(0).filePath();
}

// Destroys a window without closing it, which leaves what a crash leaves.
void abandonAnEditOf(const QString &path)
{
    MainWindow window;
    window.workspace().open(competitionOf(matches("A 1-0 B, B v C, C v A")), SavedFile(path), false);
    EditorModel &model = *window.workspace().editors().view()->editorModel();
    QVERIFY(model.type(model.firstMissing(), "0-5"));
}

} // namespace

class TestSafety : public QObject
{
    Q_OBJECT

private slots:
    void untitledWorkIsCopiedWithinASecondUntilSaved();
    void nextStartRestoresWithABarAndNoQuestion();
    void unreadableRecoveryCopyIsSetAside();
    void aCopyThatASaveOvertookIsNotRestored();
    void aCopyIsOfferedWhateverItsDeadLockSays();
    void copiesAreForTheirUserAlone();
    void terminationKeepsAHalfTypedCell();
    void aMarkWaitingInTheBarIsSaved();
    void enterNeverDropsPencilledWork();
    void typingPastTheLastRowOverwritesNothing();
    void typingGoesToThePoolThatWasChosen();
    void failedSaveIsLoudAndKeepsEverything();
    void previousVersionCanBeRestored();
    void outsideChangeIsNoticed();
    void secondWindowIsNoticed();
    void staleLockNeverBlocks();
    void reopeningAfterKeepingPencilledWorkShowsIt();
    void unusableFileIsRefusedAndUntouched_data();
    void unusableFileIsRefusedAndUntouched();
};

void TestSafety::untitledWorkIsCopiedWithinASecondUntilSaved()
{
    Desk desk(matches("A 1-0 B, B v C, C v A"));
    typeKeys("0-5\n");
    QVERIFY(QTest::qWaitFor([] { return !recoveryCopy().isEmpty(); }, 1'000));
    QCOMPARE(placesInFile(recoveryCopy()), "1 C, 2 A, 3 B");
    QVERIFY(!RecoverySlot::abandoned());
    desk.press(Qt::CTRL | Qt::Key_S, {byChoosingFile(desk.path("league.podium"))});
    QTRY_COMPARE(recoveryCopy(), "");
}

void TestSafety::nextStartRestoresWithABarAndNoQuestion()
{
    const QTemporaryDir folder;
    const QString file = savedLeague(folder.filePath("league.podium"));
    abandonAnEditOf(file);
    const QList<MainWindow *> windows = openFirstWindows(file);
    QCOMPARE(windows.size(), 1);
    const Desk desk(windows.first());
    QCOMPARE(desk.standings(), "1 C, 2 A, 3 B");
    QVERIFY(desk.notice("restored").contains("has been restored"));
    QVERIFY(desk.window().isWindowModified());
    QCOMPARE(desk.workspace().file().path(), file);

    clickButton(desk.window(), "Discard It");
    QTRY_VERIFY(desk.workspace().isOpen() && !desk.document().isModified());
    QCOMPARE(desk.standings(), placesInFile(file));
    QCOMPARE(recoveryCopy(), "");
}

void TestSafety::unreadableRecoveryCopyIsSetAside()
{
    const QTemporaryDir folder;
    abandonAnEditOf(savedLeague(folder.filePath("league.podium")));
    QVERIFY(QFile::resize(recoveryCopy(), 50));
    const Desk desk(openFirstWindows({}).first());
    QVERIFY(desk.notice("restored").contains("could not be restored"));
    QCOMPARE(recoveryCopy(), "");
    QCOMPARE(QDir(dataFolder("recovery")).entryList({"*.unreadable"}).size(), 1);
}

void TestSafety::aCopyThatASaveOvertookIsNotRestored()
{
    const QTemporaryDir folder;
    const QString file = savedLeague(folder.filePath("league.podium"));
    abandonAnEditOf(file);
    // As a kill leaves it: first before the save has landed, and then after.
    const auto beginSave = [&] {
        return writeFile(recoveryCopy().chopped(6) + "saving", fingerprintOf(file) + '\n' + file.toUtf8());
    };
    QVERIFY(beginSave());
    QVERIFY(RecoverySlot::abandoned());
    QVERIFY(beginSave());
    savedLeague(file, "A 1-0 B, B 0-5 C, C 1-1 A");
    QVERIFY(!RecoverySlot::abandoned());
    QCOMPARE(recoveryCopy(), "");
}

void TestSafety::aCopyIsOfferedWhateverItsDeadLockSays()
{
    const QTemporaryDir folder;
    abandonAnEditOf(savedLeague(folder.filePath("league.podium")));
    for (const QByteArray &lock :
         {QByteArray(), QByteArray("1\npodium\nanother-host\n0123456789abcdef0123456789abcdef\n\n")}) {
        QVERIFY(writeFile(recoveryCopy().chopped(6) + "lock", lock));
        QVERIFY(RecoverySlot::abandoned());
    }
    RecoverySlot::abandoned()->clear();
}

void TestSafety::copiesAreForTheirUserAlone()
{
    if (isWindows)
        QSKIP("Windows guards the user's folder with access lists, which Qt's permissions do not show");
    const QTemporaryDir folder;
    abandonAnEditOf(savedLeague(folder.filePath("league.podium")));
    const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther | QFile::ExeGroup | QFile::ExeOther;
    for (const QString &path : {recoveryCopy(), dataFolder("recovery"), dataFolder("previous")})
        QVERIFY2(QFile::exists(path) && !(QFile::permissions(path) & others), qPrintable(path));
    RecoverySlot::abandoned()->clear();
}

void TestSafety::terminationKeepsAHalfTypedCell()
{
    if (isWindows)
        QSKIP("Windows ends a program without a signal");
    const Desk desk(matches("A 1-0 B, B v C, C v A"));
    typeKeys("0-5");
    static QString keptWhenEnding;
    keepWorkOnTermination([](int) { keptWhenEnding = placesInFile(recoveryCopy()); });
    QCOMPARE(std::raise(SIGTERM), 0);
    QTRY_COMPARE(keptWhenEnding, "1 C, 2 A, 3 B");
}

void TestSafety::aMarkWaitingInTheBarIsSaved()
{
    Desk desk(marks("Ana 5, Ben -, Cai -"));
    desk.press(Qt::CTRL | Qt::Key_M);
    typeKeys("Ben\n7");
    desk.press(Qt::CTRL | Qt::Key_S, {byChoosingFile(desk.path("marks.podium"))});
    QCOMPARE(placesInFile(desk.path("marks.podium")), "1 Ben, 2 Ana, 3 Cai");

    typeKeys("Cai\n9o");
    desk.run([&] { desk.window().close(); }, {byClicking("Cancel", "is not a number")});
    pressKey(Qt::Key_Escape);
    typeKeys("Cai 9");
    desk.run([&] { confirmClosing(desk.workspace()); }, {byClicking("Save")});
    QCOMPARE(placesInFile(desk.path("marks.podium")), "1 Cai, 2 Ben, 3 Ana");
}

void TestSafety::enterNeverDropsPencilledWork()
{
    Desk desk(matches("A 1-0 B, B v C, C v A"));
    desk.choose(Action::Pencil);
    typeKeys("0-5\n");
    desk.choose(Action::Pencil, {byTyping("\n")});
    QCOMPARE(places(desk.document().officialContest()), "1 C, 2 A, 3 B");
}

void TestSafety::typingPastTheLastRowOverwritesNothing()
{
    for (const Contest &competition : QList<Contest>{matches("A 1-0 B, B v C"), marks("A 1, B -")}) {
        const Desk desk(competition);
        const bool isLeague = competition.is<MatchContest>();
        typeKeys(isLeague ? "3-0\n" : "3\n");
        const Competition entered = desk.document().official();
        typeKeys(isLeague ? "0-7" : "7");
        QVERIFY(desk.view().refusal().contains("the last one"));
        typeKeys(isLeague ? "\n0-7\n" : "\n7\n");
        QVERIFY(desk.competition() == entered);
        pressKey(Qt::Key_Escape);
        typeKeys(isLeague ? "0-7\n" : "7\n");
        QCOMPARE(desk.competition().revision(), 2);
    }
}

void TestSafety::typingGoesToThePoolThatWasChosen()
{
    const Desk desk(imported("Pool,Home,Away,Score\n1,A,B,\n2,C,D,\n", {.rules = preset("fencing")}));
    fieldOf<QComboBox>(desk.window(), "Group").setFocus();
    pressKey(Qt::Key_Down);
    typeKeys("V\n3\n");
    QCOMPARE(matchesOf(desk.contest()).last().away.score.valueOr({}), Decimal::whole(3));
}

void TestSafety::failedSaveIsLoudAndKeepsEverything()
{
    Desk desk;
    QVERIFY(QDir().mkdir(desk.path("stick")));
    const QByteArray old = bytesOf(savedLeague(desk.path("stick/league.podium")));
    desk.open(desk.path("stick/league.podium"));
    typeKeys("0-5\n");
    QVERIFY(QDir().rename(desk.path("stick"), desk.path("pulled out")));
    desk.press(Qt::CTRL | Qt::Key_S, {byClicking("Cancel", "was not saved")});
    QVERIFY(desk.notice("save").startsWith("Not saved"));
    QVERIFY(desk.window().isWindowModified());
    QCOMPARE(bytesOf(desk.path("pulled out/league.podium")), old);

    desk.press(Qt::CTRL | Qt::Key_S, {byClicking("Save As…"), byChoosingFile(desk.path("rescued.podium"))});
    QCOMPARE(placesInFile(desk.path("rescued.podium")), "1 C, 2 A, 3 B");
    QCOMPARE(desk.notice("save"), "");
}

void TestSafety::previousVersionCanBeRestored()
{
    Desk desk;
    const QString file = savedLeague(desk.path("league.podium"));
    desk.open(file);
    const QString before = desk.standings();
    typeKeys("0-5\n");
    desk.press(Qt::CTRL | Qt::Key_S);
    desk.press(Qt::CTRL | Qt::Key_S);
    desk.choose(Action::Previous);
    QCOMPARE(desk.standings(), before);
    QCOMPARE(placesInFile(file), "1 C, 2 A, 3 B");
    desk.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(placesInFile(file), before);
}

void TestSafety::outsideChangeIsNoticed()
{
    Desk desk;
    const QString file = savedLeague(desk.path("league.podium"));
    desk.open(file);
    typeKeys("0-5\n");
    savedLeague(file, "X 1-0 Y");
    desk.press(Qt::CTRL | Qt::Key_S, {byClicking("Cancel", "changed by something else")});
    QCOMPARE(placesInFile(file), "1 X, 2 Y");
    desk.press(Qt::CTRL | Qt::Key_S, {byClicking("Overwrite")});
    QCOMPARE(placesInFile(file), "1 C, 2 A, 3 B");
}

void TestSafety::secondWindowIsNoticed()
{
    Desk first;
    const QString file = savedLeague(first.path("league.podium"));
    const QByteArray old = bytesOf(file);
    first.open(file);
    Desk second;
    second.open(file);
    QVERIFY(second.notice("elsewhere").contains("another window"));
    typeKeys("0-5\n");
    second.press(Qt::CTRL | Qt::Key_S, {byClicking("Cancel", "open in another window")});
    QCOMPARE(bytesOf(file), old);

    first.press(Qt::CTRL | Qt::Key_W);
    second.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(placesInFile(file), "1 C, 2 A, 3 B");
}

void TestSafety::staleLockNeverBlocks()
{
    Desk desk;
    const QString file = savedLeague(desk.path("league.podium"));
    // A copy of a real lock, in the name of a process that has ended.
    const QString lock = dataFolder("locks") + u'/' + SavedFile(file).key();
    QByteArrayList lines = [&, held = SavedFile(file)] { return bytesOf(lock).split('\n'); }();
    QVERIFY(lines.size() > 1);
    QProcess ended;
    ended.start(QCoreApplication::applicationFilePath(), {"safety", "-functions"});
    QVERIFY(ended.waitForStarted());
    lines.first() = QByteArray::number(ended.processId());
    QVERIFY(ended.waitForFinished());
    QVERIFY(QFile::copy(desk.write("lock", lines.join('\n')), lock));

    desk.open(file);
    QCOMPARE(desk.notice("elsewhere"), "");
    typeKeys("0-5\n");
    desk.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(placesInFile(file), "1 C, 2 A, 3 B");
}

void TestSafety::reopeningAfterKeepingPencilledWorkShowsIt()
{
    Desk desk;
    const QString file = savedLeague(desk.path("league.podium"));
    desk.open(file);
    desk.choose(Action::Pencil);
    typeKeys("0-5\n");
    desk.open(file, {byClicking("Keep"), byClicking("Save")});
    QCOMPARE(placesInFile(file), "1 C, 2 A, 3 B");
    QCOMPARE(desk.standings(), "1 C, 2 A, 3 B");
}

void TestSafety::unusableFileIsRefusedAndUntouched_data()
{
    const QTemporaryDir folder;
    const QByteArray whole = bytesOf(savedLeague(folder.filePath("league.podium")));
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("cause");
    QTest::newRow("cut short") << whole.first(whole.size() / 2) << "damaged";
    QTest::newRow("newer")
        << QString(whole).replace(QRegularExpression(R"("version": ?\d+)"), R"("version": 99)").toUtf8()
        << "newer Podium";
}

void TestSafety::unusableFileIsRefusedAndUntouched()
{
    QFETCH(QByteArray, bytes);
    QFETCH(QString, cause);
    Desk desk(matches("X 1-0 Y"));
    const QString file = desk.write("league.podium", bytes);
    desk.open(file, {byClicking("OK", cause)});
    QCOMPARE(desk.standings(), "1 X, 2 Y");
    QCOMPARE(bytesOf(file), bytes);
}

PODIUM_TEST(TestSafety)
#include "tst_safety.moc"
