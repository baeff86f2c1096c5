#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "tests/ui/document/crashchild.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QScopeGuard>

using namespace podium;
using namespace podium::test;

namespace {

// A process with a file and a data folder of its own, killed so long after its first edit.
struct Victim
{
    Victim(int lifetime, int editsBetweenSaves)
    {
        if (!savePodiumFile(file(), sheetAfterEdits(0)))
            qFatal("Cannot write %s", qPrintable(file()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(crashFileVariable, file());

        process.setProcessEnvironment(environment);
        QObject::connect(
            &process, &QProcess::readyReadStandardOutput, &process,
            [this, lifetime] { QTimer::singleShot(lifetime, &process, &QProcess::kill); },
            Qt::SingleShotConnection);
        process.start(QCoreApplication::applicationFilePath(), {QString::number(editsBetweenSaves)});
    }

    QString file() const { return home.filePath("marks.podium"); }

    QTemporaryDir home;
    QProcess process;
};

// How many edits the file holds, or -1 if it is not exactly what they made.
int editsKeptIn(const QString &path)
{
    const auto found = parsePodiumFile(bytesOf(path));
    const int edits = found ? found->title.toInt() : 0;
    return found && found->events == sheetAfterEdits(edits).events ? edits : -1;
}

// How many edits were more than a second old at the last.
int editsDue(const QByteArray &printed)
{
    const QByteArrayList times = printed.trimmed().split('\n');
    return static_cast<int>(std::ranges::count_if(
        times, [&](const QByteArray &time) { return times.last().toInt() - time.toInt() > 1'000; }));
}

} // namespace

class TestCrash : public QObject
{
    Q_OBJECT

private slots:
    void killedProcessLosesAtMostASecond();

private:
    void examine(Victim &victim);

    int m_savedByRecovery = 0;
    int m_killedAfterSaving = 0;
};

void TestCrash::examine(Victim &victim)
{
    QCOMPARE(victim.process.exitStatus(), QProcess::CrashExit);
    const auto goHome = qScopeGuard(
        [own = QCoreApplication::applicationName()] { QCoreApplication::setApplicationName(own); });
    QCoreApplication::setApplicationName(QDir(victim.home.path()).dirName());

    const int saved = editsKeptIn(victim.file());
    QVERIFY2(saved >= 0, "The file is damaged");
    const auto slot = RecoverySlot::abandoned();
    const int restored = slot ? editsKeptIn(slot->copyPath()) : saved;
    QVERIFY2(restored >= 0, "The recovery copy is damaged");
    QCOMPARE_GE(restored, saved);
    const int due = editsDue(victim.process.readAllStandardOutput());
    QCOMPARE_GE(restored, due);

    const SavedFile file = slot ? slot->origin() : SavedFile(victim.file());
    QCOMPARE(file.path(), victim.file());
    QVERIFY(!file.isOpenElsewhere());
    QVERIFY(file.previousVersion().isEmpty() || editsKeptIn(file.previousVersion()) >= 0);
    m_savedByRecovery += due > saved ? 1 : 0;
    m_killedAfterSaving += saved > 0 ? 1 : 0;
}

void TestCrash::killedProcessLosesAtMostASecond()
{
    // Those that never save are the ones that depend on the recovery copy.
    constexpr auto editsBetweenSaves = std::to_array({1, 12, 1'000'000, 1'000'000});
    QRandomGenerator random(1);
    for (int batch = 0; batch < 10 && !QTest::currentTestFailed(); ++batch) {
        std::list<Victim> victims;
        while (victims.size() < 10)
            victims.emplace_back(random.bounded(2'200), editsBetweenSaves.at(victims.size() % 4));
        for (const Victim &victim : victims)
            QTRY_COMPARE_WITH_TIMEOUT(victim.process.state(), QProcess::NotRunning, 30'000);
        for (Victim &victim : victims)
            examine(victim);
    }
    QCOMPARE_GT(m_savedByRecovery, 0);
    QCOMPARE_GT(m_killedAfterSaving, 0);
}

PODIUM_TEST(TestCrash)
#include "tst_crash.moc"
