#include "ui/window/daycommands.h"

#include "core/base/tr.h"
#include "core/timetable/dayedits.h"
#include "ui/dialogs/daydialogs.h"
#include "ui/editors/cardbar.h"
#include "ui/editors/timetablepane.h"
#include "ui/window/commands.h"
#include "ui/window/eventstrip.h"

#include <QAction>

namespace podium {

void addDayCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto isPlanned = [&workspace] { return !workspace.document().day().matches.isEmpty(); };
    QAction *plan = commands.add({Action::PlanDay,
                                  Tr::tr("&Plan the Day…"),
                                  {},
                                  [&workspace] { return matchCount(workspace.competition()) > 0; }},
                                 [&] {
                                     if (askPlanDay(commands.window(), workspace.document()))
                                         workspace.showTimetable(true);
                                 });
    QAction *show = commands.add({Action::ShowTimetable, Tr::tr("T&imetable"), Qt::Key_F6, isPlanned},
                                 [&workspace] { workspace.showTimetable(!workspace.showsTimetable()); });
    commands.tickWhile(Action::ShowTimetable, [&workspace] { return workspace.showsTimetable(); });
    workspace.eventStrip().setTimetableAction(show);
    commands.add({Action::EnterCard, Tr::tr("Enter a &Referee's Card"), Qt::CTRL | Qt::Key_J, isPlanned},
                 [&workspace] { workspace.cards().start(); });

    QAction *pin = commands.add(
        {Action::PinMatch, Tr::tr("P&in or Unpin"), Qt::CTRL | Qt::Key_L,
         [&workspace] {
             return workspace.showsTimetable() && workspace.timetable().view().currentMatch() >= 0;
         }},
        [&workspace] {
            Document &document = workspace.document();
            document.revise(Tr::tr("Pin or unpin"), togglePin(document.competition(), document.day(),
                                                              workspace.timetable().view().currentMatch()));
        });
    QAction *push = commands.add({Action::PushBack, Tr::tr("Push &Back…"), {}, isPlanned}, askPushBack);
    push->setWhatsThis(Tr::tr("late, delay"));
    commands.add({Action::RemoveTimetable, Tr::tr("Remove the Timetable…"), {}, isPlanned},
                 askRemoveTimetable);
    workspace.setTimetableActions({plan, push, pin});
}

} // namespace podium
