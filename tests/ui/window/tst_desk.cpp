#include "core/file/podiumreader.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/publish/hallwindow.h"
#include "ui/publish/reportdialog.h"
#include "ui/standings/standingsview.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>

using namespace podium;
using namespace podium::test;

namespace {

constexpr const char *resultsWithABadRow = "Home,Away,Score\nX,Y,1-0\nY,Z,lots\nZ,X,0-2\n";

Competition halfPlayed()
{
    return competitionOf(matches("A 1-0 B, B v C, C v A"));
}

Answer byExportingTo(const QString &path, bool works)
{
    return [path, works](QDialog &dialog) {
        QCOMPARE(qobject_cast<ReportDialog *>(&dialog)->exportTo(path), works);
        QCOMPARE(dialog.isVisible(), !works);
        dialog.reject();
    };
}

} // namespace

class TestDesk : public QObject
{
    Q_OBJECT

private slots:
    void correctedScoreMovesTheTitleAndUndoHandsItBack();
    void refusedEntryStaysInItsCell();
    void savingCommitsTheCellBeingTyped();
    void sampleOpens_data();
    void sampleOpens();
    void badFileChangesNothing();
    void badRowsCanBeSkipped();
    void mergeIsOneUndoStep();
    void rulesArePreviewedAndApplied();
    void pencilledResultsAreNeverSavedOrProjected();
    void ceremonyRevealsLastToFirst();
    void exportsPdfAndHtml();
    void failedExportIsReported();
    void asksBeforeDiscarding();
    void dropOpensAFile();
};

void TestDesk::correctedScoreMovesTheTitleAndUndoHandsItBack()
{
    Desk desk;
    desk.open(
        desk.write("results.csv", "Home,Away,Score\nRovers,Town,3-2\nCity,Town,1-0\nCity,Rovers,0-1\n"));
    QCOMPARE(desk.banner(), "Rovers are champions");
    pressKey(Qt::Key_Down, 2);
    typeKeys("2-1\n");
    QCOMPARE(desk.banner(), "City are champions");
    desk.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(desk.banner(), "Rovers are champions");
    desk.press(Qt::CTRL | Qt::Key_Y);
    QCOMPARE(desk.standings(), "1 City, 2 Rovers, 3 Town");
}

void TestDesk::refusedEntryStaysInItsCell()
{
    Desk desk(halfPlayed());
    typeKeys("2-x\n");
    desk.press(Qt::CTRL | Qt::Key_S);
    const auto *cell = qobject_cast<QLineEdit *>(QApplication::focusWidget());
    QVERIFY(cell != nullptr);
    QCOMPARE(cell->text(), "2-x");
    QVERIFY2(desk.view().refusal().contains("2-x"), qPrintable(desk.view().refusal()));
    QVERIFY(!desk.document().isModified());

    pressKey(Qt::Key_Backspace);
    typeKeys("1\n");
    QCOMPARE(desk.view().refusal(), "");
    QCOMPARE(figures(desk.contest(), "points"), "A 3, B 3, C 0");
    QCOMPARE(desk.view().currentIndex().row(), 2);

    typeKeys("lots\n");
    pressKey(Qt::Key_Escape);
    QCOMPARE(desk.view().refusal(), "");
    QCOMPARE(matchesOf(desk.contest())[2].status, MatchStatus::Unplayed);
}

void TestDesk::savingCommitsTheCellBeingTyped()
{
    Desk desk(halfPlayed());
    typeKeys("0-5");
    desk.press(Qt::CTRL | Qt::Key_S, {byChoosingFile(desk.path("league"))});
    const auto saved = parsePodiumFile(bytesOf(desk.path("league.podium")));
    QVERIFY(saved);
    QCOMPARE(places(soleContest(*saved)), "1 C, 2 A, 3 B");
    QVERIFY(!desk.window().isWindowModified());
}

void TestDesk::sampleOpens_data()
{
    QTest::addColumn<QString>("link");
    QTest::addColumn<QString>("title");
    QTest::newRow("league") << "A youth league in its run-in" << "Valley Youth League";
    QTest::newRow("pool") << "A fencing club's pool" << "Club night";
    QTest::newRow("marks") << "A science olympiad" << "Valley Science Olympiad";
}

void TestDesk::sampleOpens()
{
    QFETCH(QString, link);
    QFETCH(QString, title);
    const Desk desk;
    clickButton(desk.window(), link);
    QTRY_VERIFY(desk.workspace().isOpen());
    QVERIFY(desk.window().windowTitle().startsWith(title));
    QVERIFY(desk.workspace().standings().table().entered > 0);
    QTRY_VERIFY(desk.view().hasFocus());
    QVERIFY(!desk.document().isModified());
}

void TestDesk::badFileChangesNothing()
{
    Desk desk(halfPlayed());
    typeKeys("2-1\n");
    const Competition before = desk.competition();
    desk.open(desk.write("bad.csv", resultsWithABadRow), {[](QDialog &dialog) {
                  const QString problems = wordsIn(fieldOf<QWidget>(dialog, "Problems"));
                  QVERIFY2(problems.startsWith("Line 3") && problems.contains("lots"), qPrintable(problems));
                  pressKey(Qt::Key_Escape);
              }});
    QVERIFY(desk.competition() == before);
    QVERIFY(desk.document().undoGroup().canUndo());
}

void TestDesk::badRowsCanBeSkipped()
{
    Desk desk;
    desk.open(desk.write("bad.csv", resultsWithABadRow), {[](QDialog &dialog) {
                  clickButton(dialog, "Skip the rows that have errors");
                  finishImport(dialog);
              }});
    QVERIFY(desk.workspace().isOpen());
    QCOMPARE(figures(desk.contest(), "points"), "X 6, Y 0, Z 0");
    QVERIFY(desk.notice("import").contains("lots"));
}

void TestDesk::mergeIsOneUndoStep()
{
    Desk desk(halfPlayed());
    const QString file = desk.write("more.csv", "Home,Away,Score\nA,B,1-0\nB,C,0-2\nC,A,3-0\n");
    desk.press(Qt::CTRL | Qt::Key_I,
               {byChoosingFile(file), byClicking("Import", "2 new, 0 changed, 1 the same")});
    QCOMPARE(desk.standings(), "1 C, 2 A, 3 B");
    desk.press(Qt::CTRL | Qt::Key_Z);
    QVERIFY(desk.competition() == halfPlayed());
}

void TestDesk::rulesArePreviewedAndApplied()
{
    Desk desk(matches("A 1-0 B, A 0-3 C, B 0-0 C, B 0-0 D"));
    const QString before = desk.standings();
    QString previewed;
    const auto raiseTheDraw = [&](const QString &button) -> Answer {
        return [&, button](QDialog &dialog) {
            fieldOf<QLineEdit>(dialog, "Draw").setText("2.5");
            const StandingsModel &preview = dialog.findChild<StandingsView *>()->standingsModel();
            QTRY_VERIFY(places(preview.table()) != before);
            previewed = places(preview.table());
            clickButton(dialog, button);
        };
    };
    desk.press(Qt::CTRL | Qt::Key_R, {raiseTheDraw("Cancel")});
    QCOMPARE(previewed, "1 C, 2 B, 3 A, 4 D");
    QCOMPARE(desk.standings(), before);
    desk.press(Qt::CTRL | Qt::Key_R, {raiseTheDraw("OK")});
    QCOMPARE(desk.standings(), previewed);
}

void TestDesk::pencilledResultsAreNeverSavedOrProjected()
{
    Desk desk(halfPlayed());
    const HallWindow hall(desk.document(), {});
    desk.choose(Action::Pencil);
    typeKeys("0-5\n");
    QVERIFY(desk.banner().startsWith("What if: C"));
    QVERIFY(!desk.window().action(Action::Print)->isEnabled());
    desk.press(Qt::CTRL | Qt::Key_S, {byChoosingFile(desk.path("league.podium"))});
    QVERIFY(parsePodiumFile(bytesOf(desk.path("league.podium"))).value().events == halfPlayed().events);
    QCOMPARE(hall.shownNames().first(), "A");
    QCOMPARE(HallWindow(desk.document(), {}).shownNames().first(), "A");

    desk.choose(Action::Pencil, {byClicking("Keep")});
    QTRY_COMPARE(hall.shownNames().first(), "C");
    QVERIFY(desk.document().isModified());
}

void TestDesk::ceremonyRevealsLastToFirst()
{
    const Document document(competitionOf(marks("A 70, B 90, C 80")));
    HallWindow hall(document, {.mode = HallWindow::Mode::Ceremony});
    QVERIFY(hall.shownNames().isEmpty());
    for (const char *name : {"A", "C", "", "B", "B"}) {
        QTest::keyClick(&hall, Qt::Key_Space);
        QCOMPARE(hall.shownNames().join(u' '), name);
    }
    QTest::keyClick(&hall, Qt::Key_Backspace);
    QTest::keyClick(&hall, Qt::Key_Backspace);
    QCOMPARE(hall.shownNames(), QStringList("C"));
}

void TestDesk::exportsPdfAndHtml()
{
    Desk desk(matches("Rovers 1-0 City"));
    desk.press(Qt::CTRL | Qt::Key_E, {byExportingTo(desk.path("table.html"), true)});
    QVERIFY(bytesOf(desk.path("table.html")).contains("Rovers"));
    desk.press(Qt::CTRL | Qt::Key_P, {byExportingTo(desk.path("table.pdf"), true)});
    QVERIFY(bytesOf(desk.path("table.pdf")).startsWith("%PDF"));
    QVERIFY(bytesOf(desk.path("table.pdf")).trimmed().endsWith("%%EOF"));
    QVERIFY(desk.window().action(Action::SincePrintout)->isEnabled());
}

void TestDesk::failedExportIsReported()
{
    Desk desk(halfPlayed());
    desk.press(Qt::CTRL | Qt::Key_E,
               {byExportingTo(desk.path("missing/table.pdf"), false), byClicking("OK", "cannot write")});
    QVERIFY(!desk.window().action(Action::SincePrintout)->isEnabled());
}

void TestDesk::asksBeforeDiscarding()
{
    Desk desk(halfPlayed());
    typeKeys("2-1");
    desk.run([&] { desk.window().close(); }, {byClicking("Cancel", "Save the changes")});
    QVERIFY(desk.window().isVisible());
    desk.press(Qt::CTRL | Qt::Key_W, {byClicking("Save"), byClicking("Cancel")});
    QVERIFY(desk.workspace().isOpen());
    QCOMPARE(matchesOf(desk.contest())[1].status, MatchStatus::Played);
    desk.press(Qt::CTRL | Qt::Key_W, {byClicking("Discard")});
    QVERIFY(!desk.workspace().isOpen());
    QVERIFY(!RecoverySlot::abandoned());
}

void TestDesk::dropOpensAFile()
{
    const Desk desk;
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(desk.write("marks.csv", "Name,Maths\nA,1\nB,2\n"))});
    const std::conditional_t<(QT_VERSION < QT_VERSION_CHECK(6, 12, 0)), QPoint, QPointF> where(9, 9);
    QDragEnterEvent enter(where, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&desk.window(), &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop(where, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&desk.window(), &drop);
    QTRY_VERIFY(desk.workspace().isOpen());
    QCOMPARE(desk.standings(), "1 B, 2 A");
}

PODIUM_TEST(TestDesk)
#include "tst_desk.moc"
