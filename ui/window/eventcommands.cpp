#include "ui/window/eventcommands.h"

#include "core/base/tr.h"
#include "core/editing/eventedits.h"
#include "ui/common/filedialogs.h"
#include "ui/dialogs/eventdialogs.h"
#include "ui/window/commands.h"
#include "ui/window/eventstrip.h"
#include "ui/window/opening.h"

#include <QAction>

namespace podium {

void addEventCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto isReal = [&workspace] { return !workspace.document().isPencilling(); };
    const auto count = [&workspace] { return static_cast<int>(workspace.competition().events.size()); };
    const auto index = [&workspace] {
        return workspace.competition().indexOf(workspace.document().stage().event);
    };
    const auto hasSeveral = [=] { return isReal() && count() > 1; };

    const auto moveTo = [&workspace](int place) {
        Document &document = workspace.document();
        document.revise(Tr::tr("Move event"),
                        moveEvent(document.competition(), document.stage().event, place));
    };
    const auto turn = [=, &workspace](int by) {
        workspace.document().showStage(
            stageUnderWay(workspace.competition().events[(index() + by + count()) % count()]));
    };

    commands.add({Action::AddEvent, Tr::tr("&Add Event…"), {}, isReal}, askAddEvent);
    commands.add({Action::AddEventFromFile, Tr::tr("Add Event from a &File…"), {}, isReal}, [&workspace] {
        for (const QString &path : askOpenPaths(&workspace, Tr::tr("Add Event"), readableFiles()))
            importFileAsEvent(workspace, path);
    });
    commands.add({Action::DuplicateEvent, Tr::tr("&Duplicate Event…"), {}, isReal}, askDuplicateEvent);
    commands.add({Action::RenameEvent, Tr::tr("Re&name Event…"), {}, hasSeveral}, askRenameEvent);
    commands.add(
        {Action::MoveEventLeft, Tr::tr("Move Event &Left"), {}, [=] { return isReal() && index() > 0; }},
        [=] { moveTo(index() - 1); });
    commands.add({Action::MoveEventRight,
                  Tr::tr("Move Event &Right"),
                  {},
                  [=] { return isReal() && index() + 1 < count(); }},
                 [=] { moveTo(index() + 1); });
    commands.add({Action::RemoveEvent, Tr::tr("Remove Event…"), {}, hasSeveral}, askRemoveEvent);
    commands.add(
        {Action::NextEvent, Tr::tr("Next &Event"), Qt::CTRL | Qt::Key_PageDown, [=] { return count() > 1; }},
        [=] { turn(1); });
    commands.add({Action::PreviousEvent, Tr::tr("Pre&vious Event"), Qt::CTRL | Qt::Key_PageUp,
                  [=] { return count() > 1; }},
                 [=] { turn(-1); });

    const EventStrip *strip = &workspace.eventStrip();
    QObject::connect(strip, &EventStrip::addRequested, commands.action(Action::AddEvent), &QAction::trigger);
    QObject::connect(strip, &EventStrip::renameRequested, commands.action(Action::RenameEvent),
                     &QAction::trigger);

    QObject::connect(strip, &EventStrip::moved, &workspace, [=, &workspace](int place) {
        if (isReal())
            moveTo(place);
        emit workspace.stateChanged();
    });
}

} // namespace podium
