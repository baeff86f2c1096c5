#include "core/file/podiumreader.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/common/backgroundjob.h"
#include "ui/window/saving.h"

#include <QApplication>
#include <QSemaphore>

using namespace podium;
using namespace podium::test;

namespace {

// Runs a job that lasts until its dialog is up and has been given these keys.
bool runAndPress(const Desk &desk, const QList<Qt::Key> &keys, bool canCancel)
{
    QSemaphore done;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        QWidget *dialog = QApplication::activeModalWidget();
        if (dialog == nullptr)
            return;
        watch.stop();
        for (const Qt::Key key : keys)
            QTest::keyClick(dialog->focusWidget() != nullptr ? dialog->focusWidget() : dialog, key);
        done.release();
    });
    watch.start(5);
    return runInBackground(&desk.workspace(), "Working", [&](Progress &) { done.acquire(); }, {canCancel});
}

} // namespace

class TestBackgroundJob : public QObject
{
    Q_OBJECT

private slots:
    void onlyEscapeCancelsAndOnlyWhatCanBeCancelled();
    void aCalculationNeedNotBeWaitedFor();
    void runningOutOfMemoryIsAMessage();
    void whatIsTypedDuringALongSaveIsKeptAndStillUnsaved();
};

void TestBackgroundJob::onlyEscapeCancelsAndOnlyWhatCanBeCancelled()
{
    const Desk desk(marks("Ana 1"));
    QVERIFY(runAndPress(desk, {Qt::Key_2, Qt::Key_Return, Qt::Key_Space}, true));
    QVERIFY(runAndPress(desk, {Qt::Key_Escape}, false));
    QVERIFY(!runAndPress(desk, {Qt::Key_Escape}, true));
}

void TestBackgroundJob::aCalculationNeedNotBeWaitedFor()
{
    const Desk desk(marks("Ana 1"));
    QCOMPARE(rankInBackground(&desk.workspace(), [] { return 7; }), 7);
    const auto gate = std::make_shared<QSemaphore>();
    QTimer watch;
    connect(&watch, &QTimer::timeout, &watch, [] {
        if (QWidget *dialog = QApplication::activeModalWidget())
            QTest::keyClick(dialog, Qt::Key_Escape);
    });
    watch.start(5);
    const auto answer = rankInBackground(&desk.workspace(), [gate] { return gate->tryAcquire(1, 60'000); });
    gate->release();
    QVERIFY(!answer);
}

void TestBackgroundJob::runningOutOfMemoryIsAMessage()
{
    Desk desk(marks("Ana 1"));
    desk.run([&] { QVERIFY(!rankInBackground(&desk.workspace(), []() -> int { throw std::bad_alloc(); })); },
             {byClicking("OK", "There is not enough memory for this")});
    QVERIFY(desk.workspace().isOpen());
}

void TestBackgroundJob::whatIsTypedDuringALongSaveIsKeptAndStillUnsaved()
{
    QByteArray csv = "Name,Maths\nAna,\n";
    for (int pupil = 1; pupil <= 3'000; ++pupil)
        csv += "P" + QByteArray::number(pupil) + ",1\n";
    Desk desk(imported(csv));
    const QString path = desk.path("large.podium");
    desk.run([&] { QVERIFY(saveTo(desk.workspace(), path)); });
    const auto savedMark = [&] {
        return subjectsOf(soleContest(loadPodiumFile(path).value())).first().marks.first();
    };

    startSaving(desk.workspace());
    QVERIFY(desk.workspace().writing().isRunning());
    desk.document().submit("Mark", {SetMarks{{{0, 0, Decimal::whole(21)}}}});
    QTRY_VERIFY(!desk.workspace().writing().isRunning());
    QVERIFY(savedMark().isUnmarked() && desk.document().isModified());

    startSaving(desk.workspace());
    QTRY_VERIFY(!desk.document().isModified());
    QCOMPARE(savedMark(), Mark(Decimal::whole(21)));
}

PODIUM_TEST(TestBackgroundJob)
#include "tst_backgroundjob.moc"
