#include "core/editing/matchedits.h"
#include "core/report/reports.h"
#include "core/schedule/blueprint.h"
#include "core/timetable/plantext.h"
#include "tests/benchmarks/largefiles.h"
#include "tests/support/builders.h"
#include "tests/support/festival.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"
#include "ui/print/printing.h"
#include "ui/window/mainwindow.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QRandomGenerator>

using namespace podium;

namespace {

Competition twentyTeamLeague()
{
    Blueprint blueprint{.rules = preset("premier-league"), .legs = 2};
    for (int team = 1; team <= 20; ++team)
        blueprint.entrants.append({.details = {QString("Team %1").arg(team)}});
    return competitionOf(newContest(blueprint).value());
}

// Types every result of the stage that is under way, and reports a percentile of the times from Enter to a
// repaint.
void timeTyping(const Competition &competition, int results, const std::function<QString()> &nextResult)
{
    QFETCH(int, percentile);
    MainWindow window;
    window.workspace().open(competition, {}, false);
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    QList<qint64> times;
    while (times.size() < results) {
        for (const QChar key : nextResult())
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        QCoreApplication::processEvents();
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QCoreApplication::processEvents();
        times.append(timer.nsecsElapsed());
        QTest::qWait(5);
    }
    QVERIFY(rank(window.workspace().contest()).tables.first().finished);
    std::ranges::sort(times);
    QTest::setBenchmarkResult(static_cast<qreal>(times.at((times.size() - 1) * percentile / 100)) / 1e6,
                              QTest::WalltimeMilliseconds);
    window.workspace().closeCompetition();
}

} // namespace

class TestDeskSpeed : public QObject
{
    Q_OBJECT

private slots:
    void enterToRepaintThroughASeason_data();
    void enterToRepaintThroughASeason();
    void enterToRepaintedBracket_data() { enterToRepaintThroughASeason_data(); }
    void enterToRepaintedBracket();
    void planFiveHundredMatches();
    void pdf_data();
    void pdf();
};

void TestDeskSpeed::enterToRepaintThroughASeason_data()
{
    QTest::addColumn<int>("percentile");
    QTest::newRow("median") << 50;
    QTest::newRow("slowest") << 100;
}

// All 380 results are typed while the outlook's search runs beside the typing.
void TestDeskSpeed::enterToRepaintThroughASeason()
{
    QRandomGenerator chance(1);
    timeTyping(twentyTeamLeague(), 380,
               [&] { return QString("%1-%2").arg(chance.bounded(4)).arg(chance.bounded(3)); });
}

// 256 fencers have been through 37 pools.
void TestDeskSpeed::enterToRepaintedBracket()
{
    test::Day day(256, 37, R"({"base": "fencing", "then": {}})");
    day.playOut(0, "5-3");
    QRandomGenerator chance(1);
    timeTyping(day.competition(), 255, [&] { return QString(chance.bounded(2) == 0 ? "15-9" : "12-15"); });
}

// Six events of four groups of seven, each with a knockout of eight: 546 matches.
void TestDeskSpeed::planFiveHundredMatches()
{
    const Competition competition = test::festival(6, 28, 4);
    const DayPlan plan{.pitches = parsePitches("8").value(), .slotMinutes = 10, .restMinutes = 10};
    QBENCHMARK
    {
        QVERIFY(planDay(competition, {plan}));
    }
}

void TestDeskSpeed::pdf_data()
{
    QTest::addColumn<int>("pupils");
    QTest::newRow("10,000 rows") << 10'000;
    QTest::newRow("20,000 rows") << 20'000;
}

void TestDeskSpeed::pdf()
{
    QFETCH(int, pupils);
    const auto report = makeReport(test::markSheetOf(pupils), {});
    QVERIFY(report.has_value());
    QBENCHMARK_ONCE
    {
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        QVERIFY(writePdf(file, *report, {}).has_value());
    }
}

PODIUM_TEST(TestDeskSpeed)
#include "bench_desk.moc"
