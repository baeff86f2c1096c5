#include "ui/window/stagecommands.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "ui/dialogs/drawdialogs.h"
#include "ui/dialogs/stagedialogs.h"
#include "ui/window/commands.h"
#include "ui/window/eventstrip.h"

#include <QAction>

namespace podium {

void addStageCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();

    const auto isOfTournament = [&workspace] { return workspace.contest().isOfTournament(); };
    const auto isLastOfSeveral = [&workspace] {
        return !workspace.contest().before.isEmpty() && workspace.contest().after.isEmpty();
    };
    const auto turn = [&workspace](int by) {
        Document &document = workspace.document();
        document.showStage(
            document.competition().stages(document.stage().event).at(document.contest().before.size() + by));
    };

    commands.add({Action::AddStage, Tr::tr("&Add a Knockout or Another Stage…")}, askAddStage);
    commands.add({Action::ChangeStage, Tr::tr("&Change This Stage…"), {}, isOfTournament}, askChangeStage);
    commands.add({Action::RemoveStage, Tr::tr("Remove This Stage…"), {}, isLastOfSeveral}, askRemoveStage);
    commands.add({Action::CheckIn,
                  [](const Sport &sport) {
                      return forGroups(sport, Tr::tr("Check &In and Draw Groups…"),
                                       Tr::tr("Check &In and Draw Pools…"));
                  },
                  {},
                  [&workspace] {
                      const Contest &contest = workspace.contest();
                      return contest.entrants.size() > 0 && isSmall(contest)
                             && (contest.before.isEmpty() || !contest.is<KnockoutContest>());
                  }},
                 askCheckIn);
    commands.add({Action::Draw,
                  Tr::tr("&Draw the Bracket…"),
                  {},
                  [&workspace] { return workspace.contest().resultCount() > 0; },
                  forKnockouts},
                 askDraw);
    commands.add({Action::SetAside,
                  Tr::tr("Results That Are Set Asi&de…"),
                  {},
                  [&workspace] {
                      return std::ranges::count(workspace.document().ranked().checks, Check::About::SetAside,
                                                &Check::about)
                             > 0;
                  }},
                 askSetAside);
    commands.add({Action::NextStage, Tr::tr("Ne&xt Stage"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown,
                  [&workspace] { return !workspace.contest().after.isEmpty(); }},
                 [=] { turn(1); });
    commands.add({Action::PreviousStage, Tr::tr("&Previous Stage"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp,
                  [&workspace] { return !workspace.contest().before.isEmpty(); }},
                 [=] { turn(-1); });
    QObject::connect(&workspace.eventStrip(), &EventStrip::stageOpened, commands.action(Action::ChangeStage),
                     &QAction::trigger);
}

} // namespace podium
