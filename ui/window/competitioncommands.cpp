#include "ui/window/competitioncommands.h"

#include "core/base/tr.h"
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
#include "ui/window/saving.h"

#include <QAction>

namespace podium {
namespace {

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

void addReviewCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();

    commands.add({Action::Pencil, Tr::tr("What &If"), Qt::CTRL | Qt::SHIFT | Qt::Key_W}, [&] {
        if (workspace.document().isPencilling())
            confirmEndOfPencilling(workspace);
        else
            workspace.document().startPencilling();
    });
    commands.tickWhile(Action::Pencil, [&workspace] { return workspace.document().isPencilling(); });
    commands.add({Action::Checks, Tr::tr("Things to &Check…"), Qt::Key_F7}, [&] {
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
    commands.add({Action::CeremonyCheck, Tr::tr("Ready for the &Awards?"), Qt::SHIFT | Qt::Key_F7,
                  [&workspace] {
                      return !workspace.document().isPencilling() && workspace.contest().entrants.size() > 0;
                  }},
                 [&] {
                     if (const auto checks =
                             rankInBackground(&workspace, [competition = workspace.competition()] {
                                 return ceremonyChecks(competition);
                             }))
                         goThrough(commands, Tr::tr("Ready for the Awards?"), *checks,
                                   Tr::tr("Nothing is open that could affect an award."));
                 });
    commands.add(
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
    commands.add({Action::History, Tr::tr("&History…"), Qt::CTRL | Qt::Key_H,
                  [&workspace] { return !workspace.competition().history.isEmpty(); }},
                 [&] {
                     showSections(commands.window(), Tr::tr("History"),
                                  {historySection(workspace.document().official())});
                 });
}

} // namespace

void addCompetitionCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();

    const auto hasTwo = [&workspace] { return workspace.contest().entrants.size() > 1; };
    commands.add({Action::Details, Tr::tr("&Title and Details…")}, askDetails);
    commands.add({Action::Rules, Tr::tr("&Rules…"), Qt::CTRL | Qt::Key_R},
                 [](QWidget *parent, Document &document) { RulesDialog(parent, document).ask(); });
    commands.action(Action::Rules)
        ->setWhatsThis(Tr::tr("points, tie-breaks, medals, promotion, weights, discards"));
    commands.add({Action::Finish,
                  [](const Sport &sport) {
                      return sport.words == Words::Marks ? Tr::tr("&Finished: Nothing More Will Be Marked")
                                                         : Tr::tr("&Finished: Nothing More Will Be Played");
                  },
                  {},
                  hasTwo,
                  forTables},
                 askFinish);
    commands.tickWhile(Action::Finish, [&workspace] { return workspace.contest().rulings().isFinal; });
    commands.add({Action::AddMatch,
                  [](const Sport &sport) {
                      return forSport(sport, Tr::tr("Add a &Match…"), Tr::tr("Add a &Bout…"),
                                      Tr::tr("Add a &Game…"));
                  },
                  Qt::CTRL | Qt::SHIFT | Qt::Key_M, hasTwo, forMatches},
                 askAddMatch);
    commands.add({Action::Fixtures,
                  [](const Sport &sport) {
                      return forSport(sport, Tr::tr("Make &Fixtures…"), Tr::tr("Make the &Bout Order…"),
                                      Tr::tr("Make the &Pairings…"));
                  },
                  {},
                  hasTwo,
                  forMatches},
                 askFixtures);

    addReviewCommands(commands);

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
