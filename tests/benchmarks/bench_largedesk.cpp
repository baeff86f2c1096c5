#include "core/base/files.h"
#include "core/editing/markedits.h"
#include "tests/benchmarks/largefiles.h"
#include "tests/support/suite.h"
#include "ui/dialogs/rulesdialog.h"
#include "ui/editors/editorview.h"
#include "ui/standings/standingsview.h"
#include "ui/window/mainwindow.h"
#include "ui/window/opening.h"
#include "ui/window/saving.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QTemporaryDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace podium;

namespace {

constexpr int million = 1'000'000;

double millisecondsFor(const std::function<void()> &step)
{
    QElapsedTimer timer;
    timer.start();
    step();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

// The time for a step and the repainting that follows it.
double millisecondsToPaint(const std::function<void()> &step)
{
    return millisecondsFor([&] {
        step();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
    });
}

// The longest that a key would have waited during `work`: the widest gap between the ticks of a fast timer.
double longestStallIn(const std::function<void()> &work)
{
    double longest = 0;
    QElapsedTimer sinceTick;
    const auto tick = [&] {
        longest = std::max(longest, static_cast<double>(sinceTick.nsecsElapsed()) / 1e6);
        sinceTick.start();
    };
    QTimer timer;
    timer.setTimerType(Qt::PreciseTimer);
    QObject::connect(&timer, &QTimer::timeout, &timer, tick);
    timer.start(1);
    sinceTick.start();
    work();
    tick();
    return longest;
}

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

void reportMilliseconds(double milliseconds)
{
    QTest::setBenchmarkResult(milliseconds, QTest::WalltimeMilliseconds);
}

void reportMedian(QList<double> milliseconds)
{
    std::ranges::sort(milliseconds);
    reportMilliseconds(milliseconds.at(milliseconds.size() / 2));
}

void press(int key)
{
    QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key));
}

} // namespace

class TestLargeDeskSpeed : public QObject
{
    Q_OBJECT

private slots:
    void init();
    void cleanup();

    void enterToFreshStandings_data() { offerSizes({million / 10, million}); }
    void enterToFreshStandings();
    void longestStallWhileTyping_data() { offerSizes({million}); }
    void longestStallWhileTyping();
    void longestStallWhileScrolling_data() { offerSizes({million}); }
    void longestStallWhileScrolling();
    void slowestKeyInFind_data() { offerSizes({million}); }
    void slowestKeyInFind();
    void longestStallWhileOpening();
    void longestStallWhileSaving();
    void longestStallWhilePreviewing_data() { offerSizes({million}); }
    void longestStallWhilePreviewing();
    void memoryForAThousandEdits();

private:
    static void offerSizes(const QList<int> &sizes);
    Workspace &workspace() const { return m_window->workspace(); }
    void openOfferedSize();
    void waitForStandings() const;
    void typeResult(int number) const;

    std::unique_ptr<MainWindow> m_window;
};

void TestLargeDeskSpeed::init()
{
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 800);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
}

void TestLargeDeskSpeed::cleanup()
{
    workspace().closeCompetition();
    m_window.reset();
}

void TestLargeDeskSpeed::offerSizes(const QList<int> &sizes)
{
    QTest::addColumn<bool>("marks");
    QTest::addColumn<int>("rows");
    QTest::addColumn<bool>("selected");
    for (const int rows : sizes) {
        for (const bool selected : {false, true}) {
            const char *remark = selected ? ", one explained" : "";
            QTest::addRow("%d pupils%s", rows, remark) << true << rows << selected;
            QTest::addRow("%d matches%s", rows, remark) << false << rows << selected;
        }
    }
}

void TestLargeDeskSpeed::openOfferedSize()
{
    QFETCH(bool, marks);
    QFETCH(int, rows);
    QFETCH(bool, selected);
    workspace().open(marks ? test::markSheetOf(rows) : test::leagueOf(rows), {}, false);
    waitForStandings();
    m_window->activateWindow();
    if (selected)
        m_window->findChild<StandingsView *>()->selectRow(2);
    idleFor(100);
}

void TestLargeDeskSpeed::waitForStandings() const
{
    while (workspace().document().isRanking())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

// One that is not there already, without its Enter.
void TestLargeDeskSpeed::typeResult(int number) const
{
    const bool marks = workspace().contest().is<MarkContest>();
    for (const QChar key : QString(marks ? "%1.5" : "7-%1").arg(number % 7)) {
        press(key.unicode());
        idleFor(30);
    }
}

void TestLargeDeskSpeed::enterToFreshStandings()
{
    constexpr int edits = 21;
    openOfferedSize();
    QList<double> times;
    while (times.size() < edits) {
        typeResult(static_cast<int>(times.size()));
        times += millisecondsToPaint([this] {
            bool isRanked = false;
            const QObject listener;
            connect(&workspace().document(), &Document::standingsChanged, &listener,
                    [&] { isRanked = true; });
            press(Qt::Key_Return);
            while (!isRanked)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        });
        waitForStandings();
    }
    QCOMPARE(workspace().competition().revision(), edits);
    reportMedian(times);
}

// A quick typist does not wait for the standings, and the recovery copy is being written all the while.
void TestLargeDeskSpeed::longestStallWhileTyping()
{
    constexpr int edits = 40;
    openOfferedSize();
    reportMilliseconds(longestStallIn([this] {
        for (int edit = 0; edit < edits; ++edit) {
            typeResult(edit);
            press(Qt::Key_Return);
            idleFor(30);
        }
        waitForStandings();
    }));
    QCOMPARE(workspace().competition().revision(), edits);
}

void TestLargeDeskSpeed::longestStallWhileScrolling()
{
    constexpr int steps = 50;
    openOfferedSize();
    const QList<QTableView *> views = {workspace().editors().view(), m_window->findChild<StandingsView *>()};
    reportMilliseconds(longestStallIn([&] {
        for (QTableView *view : views) {
            view->setFocus();
            for (int step = 1; step <= steps; ++step) {
                press(Qt::Key_PageDown);
                idleFor(5);
                view->verticalScrollBar()->setValue(view->verticalScrollBar()->maximum() / steps * step);
                idleFor(5);
            }
        }
    }));
}

// Typing narrows a million rows down to a few, and deleting brings them back.
void TestLargeDeskSpeed::slowestKeyInFind()
{
    openOfferedSize();
    const QAbstractItemModel *model = workspace().editors().view()->model();
    workspace().editors().startFinding();
    QList<double> times;
    const QByteArray text = workspace().contest().entrants.name(777).toUpper().toLatin1();
    for (const char key : text)
        times += millisecondsToPaint([key] { press(key); });
    QVERIFY(model->rowCount() > 0 && model->rowCount() < million / 2);
    for (qsizetype key = 0; key < text.size(); ++key)
        times += millisecondsToPaint([] { press(Qt::Key_Backspace); });
    QCOMPARE(model->rowCount(), million);
    reportMilliseconds(std::ranges::max(times));
}

void TestLargeDeskSpeed::longestStallWhileOpening()
{
    const QTemporaryDir folder;
    QVERIFY(writeFile(folder.filePath("marks.csv"), test::markSheetCsv(million)));
    reportMilliseconds(longestStallIn([&] {
        openFile(workspace(), folder.filePath("marks.csv"));
        waitForStandings();
    }));
    QCOMPARE(workspace().contest().entrants.size(), million);
}

void TestLargeDeskSpeed::longestStallWhileSaving()
{
    const QTemporaryDir folder;
    workspace().open(test::markSheetOf(million), {}, false);
    waitForStandings();
    idleFor(100);
    reportMilliseconds(
        longestStallIn([&] { QVERIFY(saveTo(workspace(), folder.filePath("marks.podium"))); }));
}

// From opening the Rules dialog until it has worked out what would move.
void TestLargeDeskSpeed::longestStallWhilePreviewing()
{
    openOfferedSize();
    reportMilliseconds(longestStallIn([this] {
        RulesDialog dialog(m_window.get(), workspace().document());
        connect(&dialog, &EditDialog::previewed, &dialog, &QDialog::reject, Qt::QueuedConnection);
        dialog.ask();
    }));
}

void TestLargeDeskSpeed::memoryForAThousandEdits()
{
#ifdef __GLIBC__
    workspace().open(test::markSheetOf(million), {}, false);
    Document &document = workspace().document();
    const auto bytesAfterEdits = [&](int first, int end) {
        for (int row = first; row < end; ++row)
            document.submit("Mark",
                            typeMark(MarkContest(document.contest()), row, row % 8, "0.5").value_or(Edit()));
        waitForStandings();
        idleFor(3'000); // for the recovery copy to let its snapshot go
        const auto heap = mallinfo2();
        return static_cast<qreal>(heap.uordblks + heap.hblkhd);
    };
    const qreal before = bytesAfterEdits(0, 8);
    QTest::setBenchmarkResult(bytesAfterEdits(8, 1'008) - before, QTest::BytesAllocated);
    QCOMPARE(document.competition().revision(), 1'008);
#else
    QSKIP("Only the GNU C library is asked for its heap's size");
#endif
}

PODIUM_TEST(TestLargeDeskSpeed)
#include "bench_largedesk.moc"
