#include "core/base/files.h"
#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "core/import/chunks.h"
#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>
#include <QThreadPool>

using namespace podium;
using namespace podium::test;

namespace {

constexpr int manyPupils = 30'000;
constexpr int chunkedRows = 28'000;

// Their names end in a letter, as real ones do. Pupil n has n % 50 and 7.
QByteArray manyPupilsCsv(const QByteArray &lineEnd = "\n")
{
    QByteArray csv = "Name,Maths,Latin" + lineEnd;
    for (int pupil = 0; pupil < manyPupils; ++pupil)
        csv +=
            "\"Zoë, " + QByteArray::number(pupil) + "b\"," + QByteArray::number(pupil % 50) + ",7" + lineEnd;
    return csv;
}

} // namespace

// Files long enough for their columns to be sized on several threads, and for progress to be reported.
class TestLargeFiles : public QObject
{
    Q_OBJECT

private slots:
    void everyMarkReachesItsRow_data();
    void everyMarkReachesItsRow();
    void theLastRowIsJudgedLikeTheFirst_data();
    void theLastRowIsJudgedLikeTheFirst();
    void chunksGiveWhatOnePassGives_data();
    void chunksGiveWhatOnePassGives();
    void cancellingChangesNothing();
};

void TestLargeFiles::everyMarkReachesItsRow_data()
{
    QTest::addColumn<QByteArray>("lineEnd");
    QTest::newRow("line feeds") << QByteArray("\n");
    QTest::newRow("returns, which give no count of the rows beforehand") << QByteArray("\r");
}

void TestLargeFiles::everyMarkReachesItsRow()
{
    QFETCH(QByteArray, lineEnd);
    const Contest sheet = imported(manyPupilsCsv(lineEnd));
    QCOMPARE(subjectsOf(sheet).last().marks, QList<Mark>(manyPupils, Decimal::whole(7)));
    for (int row = 0; row < manyPupils; ++row) {
        QCOMPARE(sheet.entrants.name(row), QString("Zoë, %1b").arg(row));
        QCOMPARE(subjectsOf(sheet).first().marks[row], Mark(Decimal::whole(row % 50)));
    }
}

void TestLargeFiles::theLastRowIsJudgedLikeTheFirst_data()
{
    QTest::addColumn<QString>("row");
    QTest::addColumn<QString>("remark");
    QTest::newRow("a footer") << "Class average,1,2" << "is not counted as an entrant";
    QTest::newRow("a footer known by its figures")
        << "Total of all in 2026,735000,210000" << "is not counted as an entrant";
    QTest::newRow("someone again") << "\"ZOË, 3B\",3,7" << "is listed again";
    QTest::newRow("someone again, with another mark") << "\"Zoë, 3b\",4,7" << "already has 3";
    QTest::newRow("a slip") << "Ana,7O,7" << "is not a number";
}

void TestLargeFiles::theLastRowIsJudgedLikeTheFirst()
{
    QFETCH(QString, row);
    QFETCH(QString, remark);
    const Import import = importBytes(manyPupilsCsv() + row.toUtf8(), "many.csv", {});
    const QList<Problem> problems = import.errors + import.warnings;
    QVERIFY2(problems.value(0).message.contains(remark), qPrintable(listOf(problems)));
    QCOMPARE(problems.first().line, manyPupils + 2);
    QCOMPARE(soleContest(import.competition).entrants.size(), manyPupils);
}

void TestLargeFiles::chunksGiveWhatOnePassGives_data()
{
    QTest::addColumn<QString>("header");
    QTest::addColumn<QString>("row");
    QTest::addColumn<QString>("oddRow");
    const QString sheet = "Name,Group,Maths,Latin,Total";
    const QString pupil = "Pupil %1,G%2,%3,0,%3";
    const QString list = "Round,Date,Group,Home,Away,Score";
    const QString match = "%1,2026-01-1%2,G%2,Home %2%3,Away %2%3,%3-1";
    QTest::newRow("marks") << sheet << pupil << "Ana,G7,1,1,3";
    QTest::newRow("a slip") << sheet << pupil << "Ana,G1,7O,1,2";
    QTest::newRow("someone again") << sheet << pupil << "PUPIL 1,g0,1,0,1";
    QTest::newRow("a cell of many lines")
        << sheet << pupil << u'"' + QString("Ana,G1,1,1,2\n").repeated(2000) + "\",G1,1,1,2";
    QTest::newRow("matches") << list << match << "3,25/12/2026,G9,HOME 11,Newcomer,V-3";
    QTest::newRow("a heading") << "Home,Away,Score" << "Home %1,Away %2,%3-1" << "Round 2";

    const qsizetype padding = 5 * mostChunkBytes / chunkedRows;
    const QString spaces(padding, u' ');
    QTest::newRow("marks in three turns") << sheet << "Pupil %1" + spaces + ",G%2,%3,0,%3" << "Ana,G1,7O,1,2";
    QTest::newRow("matches in three turns") << list << match + spaces << "3,25/12/2026,G9,HOME 11,New,V-3";
    QTest::newRow("turns that end within a cell")
        << sheet << "\"Pupil %1\n" + spaces + "\nb\",G%2,%3,0,%3" << "Ana,G1,1,1,2";
}

void TestLargeFiles::chunksGiveWhatOnePassGives()
{
    QFETCH(QString, header);
    QFETCH(QString, row);
    QFETCH(QString, oddRow);
    constexpr int rows = chunkedRows;
    QStringList lines = {header};
    for (int number = 1; number <= rows; ++number)
        lines.append(number == rows * 52 / 100
                         ? oddRow
                         : row.arg(number).arg(number * 4 / (rows + 1)).arg(number % 5));
    const QByteArray file = lines.join(u'\n').toUtf8();
    const auto readOn = [&](int cores) {
        const int before = QThreadPool::globalInstance()->maxThreadCount();
        QThreadPool::globalInstance()->setMaxThreadCount(cores);
        Import import = importBytes(file, {});
        QThreadPool::globalInstance()->setMaxThreadCount(before);
        return import;
    };
    const Import whole = readOn(1);
    const Import cut = readOn(2);
    QVERIFY(!whole.competition.events.isEmpty());
    QVERIFY(cut.competition == whole.competition);
    QCOMPARE(listOf(cut.errors + cut.warnings), listOf(whole.errors + whole.warnings));
}

void TestLargeFiles::cancellingChangesNothing()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("many.podium");
    const Competition sheet = competitionOf(imported(manyPupilsCsv()));
    Progress watched;
    QVERIFY(savePodiumFile(path, sheet, &watched));
    QVERIFY(watched.percent() > 90);

    Progress cancelled;
    cancelled.cancel();
    QVERIFY(!savePodiumFile(path, competitionOf(marks("Ana 1")), &cancelled));
    QVERIFY(loadPodiumFile(path) == sheet);
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files), {"many.podium"});
    QCOMPARE(loadPodiumFile(path, &cancelled).error().message, "cancelled");
    QCOMPARE(importBytes(manyPupilsCsv(), "many.csv", {}, &cancelled).errors.value(0).message, "cancelled");
}

PODIUM_TEST(TestLargeFiles)
#include "tst_largefiles.moc"
