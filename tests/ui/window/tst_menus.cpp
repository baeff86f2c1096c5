#include "core/schedule/blueprint.h"
#include "tests/support/builders.h"
#include "tests/support/festival.h"
#include "tests/support/suite.h"
#include "tests/support/tournaments.h"
#include "tests/ui/desk.h"
#include "translations/language.h"
#include "ui/common/formdialog.h"
#include "ui/publish/reportdialog.h"
#include "ui/window/commands.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTranslator>

using namespace podium;
using namespace podium::test;

namespace {

// Gives each field a value that makes a change, and accepts. It is left open if the values are refused.
void fillInAndAccept(FormDialog &dialog, const Entrants &entrants)
{
    const QHash<QString, QString> texts = {{"Title", "Other"},
                                           {"Points", "-2"},
                                           {"Score", "5-1"},
                                           {"Name", "Art"},
                                           {"For all", "50"},
                                           {"Mark", "3"},
                                           {"The present event's name", "U10"},
                                           {"The new event's name", "U14"}};
    for (QLineEdit *line : dialog.findChildren<QLineEdit *>()) {
        if (texts.contains(line->accessibleName()))
            line->setText(texts[line->accessibleName()]);
    }
    for (QPlainTextEdit *lines : dialog.findChildren<QPlainTextEdit *>())
        lines->setPlainText("Newcomer\nLatecomer");
    for (QSpinBox *number : dialog.findChildren<QSpinBox *>()) {
        // These sheets have too few subjects to spare any.
        if (!number->accessibleName().contains(u"drop", Qt::CaseInsensitive))
            number->stepUp();
    }
    // The first entrant, and then the last.
    int row = 0;
    for (QComboBox *box : dialog.findChildren<QComboBox *>()) {
        if (box->accessibleName() == u"Award")
            box->setCurrentText("Cup");
        else if (box->isEditable() && entrants.size() > 0)
            box->setCurrentText(entrants.name(std::exchange(row, entrants.size() - 1)));
    }
    for (const QListWidget *list : dialog.findChildren<QListWidget *>()) {
        if (list->accessibleName() == u"Rulings" && list->count() > 0)
            list->item(0)->setCheckState(Qt::Unchecked);
    }
    dialog.accept();
}

void answerAsAUserWould(QDialog &dialog, const Entrants &entrants)
{
    if (auto *form = qobject_cast<FormDialog *>(&dialog))
        fillInAndAccept(*form, entrants);
    for (QPushButton *button : qobject_cast<QMessageBox *>(&dialog) != nullptr
                                   ? dialog.findChildren<QPushButton *>()
                                   : QList<QPushButton *>()) {
        if (button->text() == u"Remove" || button->text() == u"Make the Change")
            button->click();
    }
}

// "Competition > Rules", for each item that can be seen.
QStringList pathsIn(const QWidget &menu, const QString &above = {})
{
    QStringList paths;
    for (const QAction *item : menu.actions()) {
        if (!item->isVisible() || item->isSeparator())
            continue;
        const QString path = above + plainItemText(item->text());
        paths += item->menu() == nullptr ? QStringList{path}
                                         : QStringList{path} + pathsIn(*item->menu(), path + " > ");
    }
    return paths;
}

// The items of any one menu that have the same underlined letter.
QStringList sharedLettersIn(const QWidget &menu)
{
    QStringList shared;
    QHash<QKeySequence, QString> owners;
    for (const QAction *item : menu.actions()) {
        if (!item->isVisible())
            continue;
        const QKeySequence key = QKeySequence::mnemonic(item->text());
        if (!key.isEmpty() && owners.contains(key))
            shared += owners[key] + " | " + item->text();
        owners.insert(key, item->text());
        if (item->menu() != nullptr)
            shared += sharedLettersIn(*item->menu());
    }
    return shared;
}

} // namespace

class TestMenus : public QObject
{
    Q_OBJECT

private slots:
    void everyCommandFitsASmallScreenAndCanBeTakenBack_data();
    void everyCommandFitsASmallScreenAndCanBeTakenBack();
    void showOnlyWhatTheCompetitionCanUseInItsOwnWords();
    void noTwoItemsShareALetter_data();
    void noTwoItemsShareALetter();
    void aCommandIsFoundByAFewOfItsLetters();
    void askingForACommandAgainDoesNotUndoIt();
    void theTitleCanBeChangedWhilePrinting();
    void aNewSubjectStartsWithoutAName();
    void aRoundCalledTieBreakIsNotAdded();
    void oneEnterMakesTheChosenEntrantAGuest();
    void enterThatCompletesANameDoesNoMore();
    void dialogSaysWhatItWouldLeaveToCheck();
    void certificatesWarnOfMissingMarks();
};

void TestMenus::everyCommandFitsASmallScreenAndCanBeTakenBack_data()
{
    QTest::addColumn<Competition>("competition");
    QTest::addColumn<QList<Action>>("editing"); // whose dialogs must make an edit
    const QList<Action> always = {Action::Details, Action::Rules, Action::AddEntrants, Action::AddEvent,
                                  Action::DuplicateEvent};
    const QList<Action> withEntrants =
        always + QList{Action::Withdraw, Action::Award, Action::Guest, Action::RemoveEntrants};
    const MatchContest league = ruled(matches("A 1-0 B, B 1-0 C, C 1-0 A, A v D"), {"adjust D=-1"});
    const MarkContest sheet = marks("Ana 7 9, Ben 9 7, Cai absent -", preset("total"));

    QTest::newRow("league") << competitionOf(league)
                            << withEntrants + QList{Action::Adjust,       Action::Decide,   Action::Rulings,
                                                    Action::AddMatch,     Action::Fixtures, Action::Walkover,
                                                    Action::MergeEntrants};
    QTest::newRow("pool") << competitionOf(matches("A V-2 B, B V-3 C, C v A", preset("fencing")))
                          << withEntrants;
    QTest::newRow("marks") << competitionOf(sheet)
                           << withEntrants
                                  + QList{Action::AddSubject, Action::ChangeSubject, Action::Maxima,
                                          Action::RemoveSubject};
    QTest::newRow("two events") << withEvents({{"U10", league}, {"U12", sheet}})
                                << withEntrants + QList{Action::RenameEvent, Action::RemoveEvent};
    for (const int stage : {0, 1}) {
        Day day(8, 2, R"({"base": "football", "then": {"qualify": {"each-group": 2}}})");
        for (int played = 0; played < 2 * stage; ++played)
            day.playOut(played);
        QTest::addRow("tournament at stage %d", stage)
            << day.competition() << QList{Action::AddEntrants, Action::DuplicateEvent, Action::Withdraw};
    }
    for (const char *rules : {"football", "fencing", "total"})
        QTest::addRow("empty %s", rules)
            << competitionOf(newContest({.rules = preset(rules)}).value(), "Empty") << always;
}

void TestMenus::everyCommandFitsASmallScreenAndCanBeTakenBack()
{
    QFETCH(Competition, competition);
    QFETCH(QList<Action>, editing);
    QGuiApplication::clipboard()->setText("2");
    Desk desk(competition);
    const auto actions = [&](const QList<Action> &which) {
        QList<QAction *> found;
        for (const Action action : which)
            found.append(desk.window().action(action));
        return found;
    };
    const QList<QAction *> leaving = actions({Action::Close, Action::Quit});
    // What these do is not for undo to take back.
    const QList<QAction *> declined =
        actions({Action::New, Action::NextSeason, Action::Privacy, Action::Hall});
    const QAction *current = nullptr;
    desk.answerAnyDialog([&](QDialog &dialog) {
        const QSize least = dialog.minimumSizeHint();
        if (!declined.contains(current))
            answerAsAUserWould(dialog, desk.contest().entrants);
        if (dialog.isVisible())
            dialog.reject();
        QVERIFY2(least.width() <= 1024 && least.height() <= 660, qPrintable(dialog.windowTitle()));
    });

    QList<QAction *> idle = actions(editing);
    for (QAction *action : desk.window().findChild<Commands *>()->findChildren<QAction *>()) {
        if (!action->isEnabled() || leaving.contains(action) || action == desk.window().action(Action::Redo))
            continue;
        current = action;
        desk.run([&] { action->trigger(); });
        desk.document().stopPencilling(false);
        const Competition changed = desk.competition();
        if (changed.events != competition.events || changed.title != competition.title)
            idle.removeAll(action);

        QUndoStack &undo = *desk.document().undoGroup().activeStack();
        const int made = undo.index();
        undo.setIndex(0);
        QVERIFY2(desk.competition() == competition, qPrintable(action->text()));
        undo.setIndex(made);
        QVERIFY2(desk.competition() == changed, qPrintable(action->text()));
        undo.setIndex(0);
        desk.document().showStage(stageUnderWay(competition.events.first()));
        desk.run([&] { desk.workspace().editors().showOnly({}); });
    }
    QVERIFY2(idle.isEmpty(), qPrintable(idle.isEmpty() ? QString() : idle.first()->text() + " made no edit"));
}

void TestMenus::showOnlyWhatTheCompetitionCanUseInItsOwnWords()
{
    const auto menusOf = [](const Desk &desk) { return pathsIn(*desk.window().menuBar()).join(u'\n'); };
    const QString atStart = menusOf(Desk());
    QVERIFY(atStart.contains("File > Open") && !atStart.contains("Save") && !atStart.contains("Competition"));
    const QString league = menusOf(Desk(matches("A 1-0 B")));
    QVERIFY(league.contains("Teams > Add Teams") && league.contains("Results > Add a Match"));
    for (const char *absent : {"Subject", "Joker", "Rename Event", "Next Stage", "Push Back", "Freeze"})
        QVERIFY2(!league.contains(absent), absent);
    const QString pool = menusOf(Desk(matches("A V-2 B", preset("fencing"))));
    QVERIFY(pool.contains("Fencers > Check In and Draw Pools") && !pool.contains("Match")
            && !pool.contains("Team"));
}

void TestMenus::noTwoItemsShareALetter_data()
{
    QTest::addColumn<QString>("language");
    for (const char *language : {"en", "de", "fr", "zh_CN"})
        QTest::newRow(language) << language;
}

void TestMenus::noTwoItemsShareALetter()
{
    QFETCH(QString, language);
    const auto restore = qScopeGuard([locale = QLocale()] {
        qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>());
        QLocale::setDefault(locale);
        installLanguage("en");
    });
    installLanguage(language);
    QStringList shared;
    for (const Competition &competition :
         {planned(festival(3, 8, 2), {.pitches = {"1"}}), competitionOf(matches("A 1-0 B")),
          competitionOf(matches("A V-2 B", preset("fencing"))),
          competitionOf(matches("A 1-0 B", preset("chess"))), competitionOf(marks("Ana 9", preset("quiz"))),
          competitionOf(marks("Ana 9", preset("judged")))}) {
        Desk desk(competition);
        for (const StageRef stage : competition.stages()) {
            desk.document().showStage(stage);
            shared += sharedLettersIn(*desk.window().menuBar());
        }
    }
    shared.removeDuplicates();
    QVERIFY2(shared.isEmpty(), qPrintable(shared.join(u'\n')));
}

void TestMenus::aCommandIsFoundByAFewOfItsLetters()
{
    Desk desk(matches("Ash 1-0 Birch, Ash v Cedar"));
    desk.press(Qt::CTRL | Qt::Key_K, {byTyping("FINISH\n"), byClicking("OK", "final as it stands")});
    QVERIFY(desk.contest().rulings().isFinal && desk.window().action(Action::Finish)->isChecked());
    desk.press(Qt::CTRL | Qt::Key_K, {[](QDialog &dialog) {
                   typeKeys("zebra\n");
                   QVERIFY(dialog.isVisible());
                   dialog.reject();
               }});
    desk.press(Qt::CTRL | Qt::Key_K, {byTyping("certif\n"), byClicking("Close", "Report")});
}

void TestMenus::askingForACommandAgainDoesNotUndoIt()
{
    Desk desk(festival(1, 8, 2));
    for (int time = 1; time <= 2; ++time)
        desk.press(Qt::CTRL | Qt::Key_K, {byTyping("plan the day\n"), byClicking("Plan", "to play")});
    QVERIFY(hasTimetable(desk.competition()));
    desk.press(Qt::CTRL | Qt::Key_K, {byTyping("undo\n")});
    QVERIFY(desk.document().undoGroup().canRedo());
}

void TestMenus::theTitleCanBeChangedWhilePrinting()
{
    Desk desk(marks("Ana 9, Ben 5"));
    const QString before = desk.competition().title;
    desk.choose(Action::Export, {[&](QDialog &dialog) {
                    fieldOf<QLineEdit>(dialog, "Title").setText("Spring Cup");
                    QVERIFY(qobject_cast<ReportDialog *>(&dialog)->exportTo(desk.path("table.txt")));
                }});
    QVERIFY(bytesOf(desk.path("table.txt")).startsWith("Spring Cup"));
    QCOMPARE(desk.competition().title, "Spring Cup");
    desk.choose(Action::Undo);
    QCOMPARE(desk.competition().title, before);
}

void TestMenus::aNewSubjectStartsWithoutAName()
{
    Desk desk(marks("Ana 9"));
    desk.choose(Action::AddSubject, {[](QDialog &dialog) {
                    QCOMPARE(fieldOf<QLineEdit>(dialog, "Name").text(), "");
                    dialog.reject();
                }});
}

void TestMenus::aRoundCalledTieBreakIsNotAdded()
{
    Desk desk(marks("Owls 9", preset("quiz")));
    desk.choose(Action::AddSubject, {byTyping("Tie-break\n")});
    desk.choose(Action::AddSubject, {byTyping("Penalty kicks\n")});
    QCOMPARE(subjectsOf(desk.contest()).at(1).heading.use, SubjectUse::Guess);
    QCOMPARE(subjectsOf(desk.contest()).at(2).heading.use, SubjectUse::Marks);
}

void TestMenus::oneEnterMakesTheChosenEntrantAGuest()
{
    Desk desk(marks("Ana 9, Ben 5"));
    desk.choose(Action::Guest, {[](QDialog &dialog) {
                    typeKeys("\n");
                    QTRY_VERIFY(!dialog.isVisible());
                }});
    QCOMPARE(desk.standings(), "1 Ben, - Ana");
    QCOMPARE(desk.competition().history.last().what, "Ana: Guest");
}

void TestMenus::enterThatCompletesANameDoesNoMore()
{
    Desk desk(matches("Ash 1-0 Birch"));
    desk.choose(Action::AddMatch, {[](QDialog &dialog) {
                    typeKeys("Bi\n\tAs\n");
                    QCoreApplication::processEvents();
                    QVERIFY(dialog.isVisible());
                    typeKeys("\t3-0\n");
                }});
    QCOMPARE(desk.standings(), "1 Birch, 2 Ash");
}

void TestMenus::dialogSaysWhatItWouldLeaveToCheck()
{
    Desk desk(marks("Ana 100"));
    desk.choose(Action::Maxima, {[](QDialog &dialog) {
                    typeKeys("90");
                    QTRY_VERIFY(
                        wordsIn(dialog).contains("To check afterwards: Ana: 100 is more than the maximum"));
                    dialog.reject();
                }});
}

void TestMenus::certificatesWarnOfMissingMarks()
{
    Desk desk(marks("Ana 9, Ben -"));
    desk.choose(Action::Print, {[](QDialog &dialog) {
                    fieldOf<QComboBox>(dialog, "Report").setCurrentText("Certificates");
                    QTRY_VERIFY(wordsIn(dialog).contains("could still affect an award"));
                    dialog.reject();
                }});
}

PODIUM_TEST(TestMenus)
#include "tst_menus.moc"
