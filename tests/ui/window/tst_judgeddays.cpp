#include "tests/support/builders.h"
#include "tests/support/readings.h"
#include "tests/support/shorthand.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/publish/hallwindow.h"
#include "ui/publish/reportdialog.h"
#include "ui/window/startpage.h"

#include <QComboBox>
#include <QDir>
#include <QSpinBox>

using namespace podium;
using namespace podium::test;

namespace {

// The keys go on from the box of rules.
void startFromCard(Desk &desk, const QString &card, const QString &names, const QString &keys)
{
    desk.run([&] { clickButton(desk.workspace().startPage(), card); }, {[&](QDialog &) {
                 typeKeys("Title\t");
                 pasteText(names);
                 typeKeys("\t\t" + keys);
                 pressKey(Qt::CTRL | Qt::Key_Return);
             }});
}

void chooseInBox(const Desk &desk, const QString &name, const QString &text)
{
    fieldOf<QComboBox>(desk.workspace().editors(), name).setCurrentText(text);
    desk.view().setFocus();
}

} // namespace

// A fair, a series and a quiz, through the window.
class TestJudgedDays : public QObject
{
    Q_OBJECT

private slots:
    void aFairIsTypedByJudgeAndByEntry();
    void aSeriesCountsItsBest();
    void aQuizIsRevealedAfterEachRound();
    void eachSchoolsPackIsAFileOfItsOwn();
};

void TestJudgedDays::aFairIsTypedByJudgeAndByEntry()
{
    Desk desk;
    startFromCard(desk, "Judged", "Maze\nStill", "Idea, Talk\tAdams, Baker, Chen\t2");
    chooseInBox(desk, "Judge", "Baker");
    typeKeys("7\n6\n9\n9\n");
    desk.workspace().editors().showTab(EditorPane::Tab::Entry);
    chooseInBox(desk, "Entrant", "Still");
    typeKeys("8\n7\n");
    QCOMPARE(contentOf(desk.contest()), "Idea · Adams|Idea · Baker|Idea · Chen|Talk · Adams|Talk · "
                                        "Baker|Talk · Chen: Maze - 7 - - 6 -, Still 8 9 - 7 9 -");
    QCOMPARE(verdict(desk.contest()), "leading");

    desk.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(figures(desk.contest(), "total"), "Still 17.5, Maze 13");
}

void TestJudgedDays::aSeriesCountsItsBest()
{
    Desk desk;
    startFromCard(desk, "Series", "Tern\nSkua", "3\t2");
    pasteText("1\t1\tDNF\n2\t2\t1");
    QCOMPARE(figures(desk.contest(), "total"), "Tern 20, Skua 18");
    desk.choose(Action::Rules, {[](QDialog &dialog) {
                    fieldOf<QSpinBox>(dialog, "Count only the best").setValue(0);
                    dialog.accept();
                }});
    QCOMPARE(desk.standings(), "1 Skua, 2 Tern");
}

void TestJudgedDays::aQuizIsRevealedAfterEachRound()
{
    Desk desk;
    startFromCard(desk, "Quiz", "Owls\nBats\nCats", "2");
    desk.press(Qt::CTRL | Qt::Key_D);
    typeKeys("4\n7\n7\n");
    QCOMPARE(figures(desk.contest(), "total"), "Owls 8, Bats 7, Cats 7");
    HallWindow hall(desk.document(), {.mode = HallWindow::Mode::LatestRound});
    QStringList steps;
    for (int press = 0; press < 4; ++press) {
        steps += hall.shownNames().join(u'+');
        QTest::keyClick(&hall, Qt::Key_Space);
    }
    QCOMPARE(steps, QStringList({"", "Bats+Cats", "Owls+Bats+Cats", "Owls+Bats+Cats"}));
    desk.view().goTo(desk.view().model()->index(0, 1));
    pasteText("1\n5\n9");
    QTRY_COMPARE(hall.shownNames(), QStringList());

    desk.choose(Action::Correct, {byTyping("3\tmisread\n")});
    QCOMPARE(desk.competition().history.last().reason, "misread");
}

void TestJudgedDays::eachSchoolsPackIsAFileOfItsOwn()
{
    Desk desk(imported("Name,School,Maths\nAna,North,90\nBen,South,70\n"));
    desk.choose(Action::Export, {[&](QDialog &dialog) {
                    fieldOf<QComboBox>(dialog, "Report").setCurrentText("A pack for each school");
                    QVERIFY(dynamic_cast<ReportDialog &>(dialog).exportTo(desk.path("packs.html")));
                }});
    QCOMPARE(QDir(desk.path("packs")).entryList(QDir::Files), QStringList({"North.html", "South.html"}));
    QVERIFY(bytesOf(desk.path("packs/South.html")).contains("Ben"));
    QVERIFY(!bytesOf(desk.path("packs/South.html")).contains("Ana"));
}

PODIUM_TEST(TestJudgedDays)
#include "tst_judgeddays.moc"
