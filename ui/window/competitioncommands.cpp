#include "ui/window/competitioncommands.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/explain/allchecks.h"
#include "core/explain/ceremony.h"
#include "core/ranking/clubpoints.h"
#include "core/report/answersections.h"
#include "core/report/reports.h"
#include "core/report/standingssections.h"
#include "core/rules/terms.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/messages.h"
#include "ui/dialogs/checksdialog.h"
#include "ui/dialogs/entrantdialogs.h"
#include "ui/dialogs/markdialogs.h"
#include "ui/dialogs/resultdialogs.h"
#include "ui/dialogs/rulesdialog.h"
#include "ui/editors/timetablepane.h"
#include "ui/window/commands.h"
#include "ui/window/daycommands.h"
#include "ui/window/eventcommands.h"
#include "ui/window/markcommands.h"
#include "ui/window/saving.h"
#include "ui/window/stagecommands.h"

#include <QMenu>

namespace podium {
namespace {

void removeChosenEntrants(Commands &commands)
{
    const Contest &contest = commands.workspace().contest();
    const QList<int> rows = commands.workspace().chosenEntrants();
    QStringList names;
    for (const int row : rows.mid(0, 5))
        names.append(contest.entrants.name(row));
    const QString who = listInWords(names, rows.size());
    if (!rows.isEmpty()
        && ask(commands.window(), Tr::tr("Remove %1, with all their results?").arg(who),
               Tr::tr("To keep the results, withdraw them instead."),
               {{Tr::tr("Remove"), QMessageBox::DestructiveRole}})
               == 0)
        commands.workspace().document().submit(Tr::tr("Remove entrants"), removeEntrants(contest, rows),
                                               Tr::tr("%1 removed").arg(who));
}

void addEntrantsAndSayWhere(Commands &commands)
{
    // Everyone comes in at the first stage.
    Document &document = commands.workspace().document();
    document.showStage(document.competition().stages(document.stage().event).first());
    const Contest &contest = commands.workspace().contest();
    const int before = contest.entrants.size();
    askAddEntrants(commands.window(), commands.workspace().document());
    QStringList placed;
    for (int row = before; row < std::min(contest.entrants.size(), before + 6); ++row) {
        if (const GroupId group = contest.entry(row).group)
            placed.append(Tr::tr("%1: %2").arg(contest.entrants.name(row), groupTitle(contest, group)));
    }
    if (!placed.isEmpty())
        emit commands.workspace().reported(listInWords(placed, contest.entrants.size() - before));
}

void addEntrantCommands(Commands &commands, QMenu *menu)
{
    Workspace &workspace = commands.workspace();
    const auto hasEntrants = [&workspace] { return workspace.contest().entrants.size() > 0; };
    const auto aboutChosen = [&](const Commands::Spec &spec, void (*askFor)(QWidget *, Document &, int)) {
        commands.add(menu, spec, [&commands, &workspace, askFor] {
            askFor(commands.window(), workspace.document(), workspace.chosenEntrants().value(0, -1));
        });
    };
    aboutChosen({Action::Adjust, Tr::tr("Adjust &Points…"), {}, hasEntrants, forMatches}, askAdjustment);
    aboutChosen({Action::Withdraw, Tr::tr("&Withdraw or Reinstate…"), {}, hasEntrants}, askWithdrawal);
    commands.add(menu, {Action::Decide, Tr::tr("Settle a &Tie…"), {}, hasEntrants, forTables}, [&] {
        const std::span<const Row> leaders = workspace.standings().table().leaders();
        const int leader =
            leaders.empty() || !workspace.standings().isShowingEntrants() ? -1 : leaders.front().entrant;
        askDecision(commands.window(), workspace.document(),
                    workspace.standings().selectedEntrants().value(0, leader));
    });
    aboutChosen({Action::Award, Tr::tr("&Override an Award…"), {}, hasEntrants}, askAwardOverride);
    aboutChosen({Action::Guest, Tr::tr("&Guest or Not…"), {}, hasEntrants}, askGuest);
    commands.add(menu, {Action::Rulings, Tr::tr("Re&view Rulings…")},
                 [&] { askRulings(commands.window(), workspace.document()); });
    menu->addSeparator();
    commands.add(menu, {Action::MergeEntrants, Tr::tr("Merge Two Entrants…"), {}, hasEntrants}, [&] {
        const QList<int> rows = workspace.chosenEntrants();
        askMergeEntrants(commands.window(), workspace.document(), rows.value(0, -1), rows.value(1, -1));
    });
    commands.add(menu, {Action::RemoveEntrants, Tr::tr("Remove Entrants…"), {}, hasEntrants},
                 [&commands] { removeChosenEntrants(commands); });
}

void goThrough(Commands &commands, const QString &title, const QList<StageCheck> &checks,
               const QString &ifNone)
{
    Workspace &workspace = commands.workspace();
    const auto chosen = askWhichCheck(commands.window(), title, checks, ifNone);
    if (!chosen)
        return;
    workspace.document().showStage(chosen->stage);
    const Check &check = chosen->check;
    const Rulings &rulings = workspace.contest().rulings();
    workspace.showTimetable(check.about == Check::About::Timetable);
    if (check.about == Check::About::Timetable)
        workspace.timetable().goTo(check.row);
    else if (check.otherRow >= 0)
        askMergeEntrants(commands.window(), workspace.document(), check.otherRow, check.row);
    else if (check.about == Check::About::SetAside)
        commands.action(Action::SetAside)->trigger();
    else if (check.about == Check::About::Settings)
        commands
            .action(rulings.decisions.isEmpty() && rulings.adjustments.isEmpty() ? Action::Details
                                                                                 : Action::Rulings)
            ->trigger();
    else
        workspace.editors().goTo(check);
}

void addReviewCommands(Commands &commands, QMenu *menu)
{
    Workspace &workspace = commands.workspace();
    QAction *pencil =
        commands.add(menu, {Action::Pencil, Tr::tr("What &If"), Qt::CTRL | Qt::SHIFT | Qt::Key_W}, [&] {
            if (workspace.document().isPencilling())
                confirmEndOfPencilling(workspace);
            else
                workspace.document().startPencilling();
        });
    pencil->setCheckable(true);
    QObject::connect(&workspace, &Workspace::stateChanged, pencil, [pencil, &workspace] {
        pencil->setChecked(workspace.isOpen() && workspace.document().isPencilling());
    });
    commands.add(menu, {Action::Checks, Tr::tr("Things to &Check…"), Qt::Key_F7}, [&] {
        QList<StageCheck> checks;
        const Competition &competition = workspace.competition();
        for (const StageRef stage : competition.stages(workspace.document().stage().event)) {
            const Contest contest = competition.contest(stage);
            const auto found = rankInBackground(&workspace, [contest] { return allChecks(contest); });
            if (!found)
                return;
            for (Check check : *found) {
                check.message = inEvent(
                    stage == workspace.document().stage() ? QString() : contest.stage.name, check.message);
                checks.append({stage, check});
            }
        }
        for (const Clash &clash : workspace.document().clashes())
            checks.append(
                {workspace.document().stage(), {clash.message, Check::About::Timetable, clash.match}});
        goThrough(commands, Tr::tr("Things to Check"), checks, Tr::tr("There is nothing to check."));
    });
    commands.add(menu,
                 {Action::CeremonyCheck, Tr::tr("Check Before the Ceremony…"), Qt::SHIFT | Qt::Key_F7,
                  [&workspace] {
                      return !workspace.document().isPencilling() && workspace.contest().entrants.size() > 0;
                  }},
                 [&] {
                     if (const auto checks =
                             rankInBackground(&workspace, [competition = workspace.competition()] {
                                 return ceremonyChecks(competition);
                             }))
                         goThrough(commands, Tr::tr("Before the Ceremony"), *checks,
                                   Tr::tr("Nothing is open that could affect an award."));
                 });
    commands.add(
        menu,
        {Action::ClubPoints,
         Tr::tr("Club or House Points…"),
         {},
         [&workspace] { return paysClubPoints(workspace.competition()); },
         [](const Contest &contest) { return !contest.entrants.column(Detail::Club).isBlank(); }},
        [&] {
            if (const auto points = rankInBackground(&workspace, [competition = workspace.competition()] {
                    return clubStandings(competition);
                }))
                showSections(commands.window(), Tr::tr("Club or house points"), standingsSections(*points));
        });
    commands.add(menu,
                 {Action::History, Tr::tr("&History…"), Qt::CTRL | Qt::Key_H,
                  [&workspace] { return !workspace.competition().history.isEmpty(); }},
                 [&] {
                     showSections(commands.window(), Tr::tr("History"),
                                  {historySection(workspace.document().official())});
                 });
}

} // namespace

void addCompetitionCommands(Commands &commands, QMenu *menu)
{
    Workspace &workspace = commands.workspace();
    const auto plain = [&](const Commands::Spec &spec, void (*askFor)(QWidget *, Document &)) {
        commands.add(menu, spec,
                     [&commands, &workspace, askFor] { askFor(commands.window(), workspace.document()); });
    };
    const auto hasTwo = [&workspace] { return workspace.contest().entrants.size() > 1; };
    plain({Action::Details, Tr::tr("&Details…")}, askDetails);
    plain({Action::Rules, Tr::tr("&Rules…"), Qt::CTRL | Qt::Key_R},
          [](QWidget *parent, Document &document) { RulesDialog(parent, document).ask(); });
    addEventCommands(commands, menu->addMenu(Tr::tr("Eve&nts")));
    addStageCommands(commands, menu->addMenu(Tr::tr("St&ages")));
    addDayCommands(commands, menu->addMenu(Tr::tr("T&imetable")));
    menu->addSeparator();
    commands.add(menu, {Action::AddEntrants, Tr::tr("Add &Entrants…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                 [&commands] { addEntrantsAndSayWhere(commands); });
    plain({Action::AddMatch, Tr::tr("Add &Match…"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, hasTwo, forMatches},
          askAddMatch);
    plain({Action::Fixtures, Tr::tr("Make &Fixtures…"), {}, hasTwo, forMatches}, askFixtures);
    addSubjectCommands(commands, menu);
    menu->addSeparator();
    addEntrantCommands(commands, menu);
    menu->addSeparator();
    addReviewCommands(commands, menu);

    QObject::connect(&workspace, &Workspace::deskBuilt, &commands, [&] {
        QObject::connect(&workspace.standings(), &StandingsPane::decisionRequested,
                         commands.action(Action::Decide), &QAction::trigger);
        QObject::connect(&workspace.editors(), &EditorPane::subjectOpened, &commands, [&](int column) {
            if (workspace.commitTyping())
                askSubject(commands.window(), workspace.document(), column);
        });
    });
}

} // namespace podium
