#include "core/editing/rulings.h"
#include "tests/support/festival.h"
#include "tests/support/suite.h"
#include "tests/ui/desk.h"
#include "ui/editors/cardbar.h"
#include "ui/editors/timetablepane.h"
#include "ui/models/roles.h"
#include "ui/publish/hallwindow.h"

#include <QLineEdit>
#include <QMimeData>

using namespace podium;
using namespace podium::test;

namespace {

Competition twoAgeGroups()
{
    return planned(festival(2, 8, 2), {.pitches = {"1", "2", "3"}, .restMinutes = 15});
}

DayMatch numbered(const Desk &desk, int number)
{
    const DayMatches &day = desk.document().day();
    return day.matches.at(matchNumbered(day, QString::number(number)).value());
}

// The team that was entered first wins.
void typeCard(const Desk &desk, int number)
{
    const DayMatch one = numbered(desk, number);
    if (one.isOpen())
        typeKeys(QString("%1\n%2\n")
                     .arg(number)
                     .arg(one.match.home.entrant < one.match.away.entrant ? "1-0" : "0-1"));
}

} // namespace

class TestRunning : public QObject
{
    Q_OBJECT

private slots:
    void festivalWithALateStartAndATeamMissing();
    void longDayThatCannotFitStaysInItsDialog();
    void matchMovesByKeysAndByDropping();
    void refusedCardStaysInItsBar();
    void hallIsFrozenAndBlanked();
};

void TestRunning::festivalWithALateStartAndATeamMissing()
{
    Desk desk(festival(2, 8, 2));
    QVERIFY(!desk.workspace().cards().isVisible());
    desk.choose(Action::PlanDay, {[](QDialog &dialog) {
                    fieldOf<QLineEdit>(dialog, "Pitches").setText("3");
                    QTRY_VERIFY(wordsIn(dialog).contains("30 to play, from 09:00 to 11:45"));
                    dialog.accept();
                }});
    QVERIFY(desk.workspace().showsTimetable());
    desk.choose(Action::PushBack, {byClicking("Push Back", "from 09:10")});
    QCOMPARE(slotOf(desk.competition(), 1), "09:10 1");

    desk.document().submit("Withdraw",
                           rulingEdit(desk.contest(), {RulingKind::Withdraw, "T8=forfeit"}).value());
    desk.choose(Action::PlanDay, {byClicking("Plan", "27 to play, from 09:10")});
    QVERIFY(desk.document().clashes().isEmpty());

    desk.choose(Action::EnterCard);
    for (int number = 1; number <= 30; ++number)
        typeCard(desk, number);
    QVERIFY(std::ranges::none_of(desk.document().day().matches, &DayMatch::isOpen));
    HallWindow hall(desk.document(), {.mode = HallWindow::Mode::Ceremony, .event = {2}});
    for (const QString names : {"T3 T4", "T2", "", "T1"}) {
        QTest::keyClick(&hall, Qt::Key_Space);
        QCOMPARE(hall.shownNames().join(u' '), names);
    }
}

void TestRunning::longDayThatCannotFitStaysInItsDialog()
{
    Desk desk(festival(3, 28, 4));
    const auto tryOnePitchFirst = [](QDialog &dialog) {
        fieldOf<QLineEdit>(dialog, "Pitches").setText("1");
        dialog.accept();
        QVERIFY(dialog.isVisible());
        QVERIFY2(wordsIn(dialog).contains("cannot be over by"), qPrintable(wordsIn(dialog)));
        fieldOf<QLineEdit>(dialog, "Pitches").setText("12");
        QTRY_VERIFY_WITH_TIMEOUT(wordsIn(dialog).contains("273 to play"), 120'000); // slow under a sanitizer
        dialog.accept();
    };
    desk.choose(Action::PlanDay, {tryOnePitchFirst});
    QCOMPARE(desk.competition().day.pitches.size(), 12);
    QCOMPARE(desk.competition().revision(), 1);
}

void TestRunning::matchMovesByKeysAndByDropping()
{
    Desk desk(twoAgeGroups());
    desk.choose(Action::ShowTimetable);
    QVERIFY(!desk.window().action(Action::Clear)->isEnabled());
    TimetableView &view = desk.workspace().timetable().view();
    QTest::keyClick(&view, Qt::Key_Right, Qt::AltModifier);
    QCOMPARE(slotOf(desk.competition(), 1), "09:00 2");
    QCOMPARE(slotOf(desk.competition(), 2), "09:00 1");
    desk.choose(Action::PinMatch);
    QVERIFY(numbered(desk, 1).booking.isPinned);

    TimetableModel &model = view.timetable();
    const std::unique_ptr<QMimeData> dragged(model.mimeData({model.index(0, 0)}));
    const QModelIndex end = model.index(model.rowCount() - 1, 0);
    QVERIFY(model.dropMimeData(dragged.get(), Qt::CopyAction, -1, -1, end));
    QVERIFY(desk.document().clashes().first().message.contains("depends on No. 2"));
    QCOMPARE(toneOf(view.currentIndex().data(ToneRole)), Tone::Faulty);
    for (int step = 0; step < 3; ++step)
        desk.choose(Action::Undo);
    QVERIFY(desk.competition() == twoAgeGroups());
}

void TestRunning::refusedCardStaysInItsBar()
{
    Desk desk(twoAgeGroups());
    CardBar &cards = desk.workspace().cards();
    desk.choose(Action::EnterCard);
    typeKeys("99\n");
    QVERIFY(cards.message().startsWith("Nothing in the timetable has the number"));
    typeKeys("30\n1-0\n");
    QVERIFY(cards.message().contains("not yet known"));
    QVERIFY(!desk.workspace().commitTyping());
    pressKey(Qt::Key_Escape);
    typeKeys("3 4-2");
    QVERIFY(desk.workspace().commitTyping());
    QCOMPARE(numbered(desk, 3).score, "4–2");
    QVERIFY(desk.document().stage() == numbered(desk, 3).stage);

    // Going on to another match does not take the score along.
    typeKeys("4\n5-0");
    cards.start(matchNumbered(desk.document().day(), "7").value());
    QVERIFY(desk.workspace().commitTyping());
    QCOMPARE(numbered(desk, 4).score, "5–0");
    QCOMPARE(numbered(desk, 7).score, "");
}

void TestRunning::hallIsFrozenAndBlanked()
{
    Document document(twoAgeGroups());
    HallWindow hall(document, {.pages = {.tables = false, .brackets = false, .nowAndNext = false}});
    const auto play = [&](int match) {
        document.revise("Score",
                        typeScore(document.competition(), document.day().matches[match], "1-0").value());
    };
    play(5);
    QTRY_COMPARE(hall.shownNames().size(), 1);
    hall.setFrozen(true);
    play(0);
    document.setPublishing({.privacy = {.anonymous = true}});
    QTRY_VERIFY(hall.shownNames().join(u' ').startsWith("No. "));
    QCOMPARE(hall.shownNames().size(), 1);
    hall.setFrozen(false);
    QCOMPARE(hall.shownNames().first().simplified(), "No. 1 1–0 No. 8");
    QTest::keyClick(&hall, Qt::Key_B);
    QVERIFY(hall.shownNames().isEmpty());
}

PODIUM_TEST(TestRunning)
#include "tst_running.moc"
