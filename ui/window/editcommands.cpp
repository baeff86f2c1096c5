#include "ui/window/editcommands.h"

#include "core/base/tr.h"
#include "core/editing/matchedits.h"
#include "core/editing/tieedits.h"
#include "core/rules/terms.h"
#include "ui/dialogs/resultdialogs.h"
#include "ui/window/commands.h"

#include <QAction>

namespace podium {
namespace {

void addUndoCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto stack = [&workspace] { return &workspace.document().undoGroup(); };
    QAction *undo =
        commands.add({Action::Undo, Tr::tr("&Undo"), QKeySequence::Undo, [=] { return stack()->canUndo(); }},
                     [=] { stack()->undo(); });
    QAction *redo = commands.add({Action::Redo, Tr::tr("&Redo"), {}, [=] { return stack()->canRedo(); }},
                                 [=] { stack()->redo(); });
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setIconText(Tr::tr("Undo"));
    redo->setIconText(Tr::tr("Redo"));
    QObject::connect(&workspace, &Workspace::opened, undo, [=, &workspace] {
        QObject::connect(stack(), &QUndoGroup::indexChanged, &workspace, &Workspace::stateChanged);
    });
    QObject::connect(&workspace, &Workspace::stateChanged, undo, [=, &workspace] {
        const QString undone = workspace.isOpen() ? stack()->undoText() : QString();
        const QString redone = workspace.isOpen() ? stack()->redoText() : QString();
        undo->setText(undone.isEmpty() ? Tr::tr("&Undo") : Tr::tr("&Undo: %1").arg(undone));
        redo->setText(redone.isEmpty() ? Tr::tr("&Redo") : Tr::tr("&Redo: %1").arg(redone));
    });
}

void submitOrSayWhyNot(Workspace &workspace, const QString &label, const Edit &edit, bool postpones)
{
    if (edit.isEmpty())
        emit workspace.reported(postpones ? Tr::tr("Only what is still to be played can be postponed.")
                                          : Tr::tr("That changes nothing."));
    workspace.document().submit(label, edit);
}

void addMatchCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto selected = [&workspace] { return workspace.editors().selectedMatches(); };
    const auto hasMatch = [&workspace] {
        return !workspace.showsTimetable() && workspace.editors().hasCurrentMatch();
    };
    const auto change = [&](Action action, const QString &text, const QKeySequence &shortcut,
                            Match (*how)(const Match &), Suits suits = forAnyMatches) {
        commands.add({action, text, shortcut, hasMatch, suits}, [=, &commands, &workspace] {
            const auto knockout = workspace.contest().as<KnockoutContest>();
            submitOrSayWhyNot(workspace, commands.action(action)->iconText(),
                              knockout
                                  ? changeLegs(bracketOf(*knockout), workspace.editors().selectedLegs(), how)
                                  : changeMatches(MatchContest(workspace.contest()), selected(), how),
                              how == postponed);
        });
    };
    change(Action::SwapScores, Tr::tr("&Swap the Scores"), Qt::CTRL | Qt::Key_T, withScoresSwapped);
    change(Action::SwapSides, Tr::tr("S&wap the Sides, with Their Scores"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
           [](const Match &match) { return match.reversed(); });
    change(Action::Postpone, Tr::tr("P&ostpone"), {}, postponed);
    const auto currentRound = [=, &workspace] {
        return MatchContest(workspace.contest()).matches().value(selected().value(0, -1)).round;
    };
    commands.add({Action::PostponeRound, Tr::tr("Postpone the Whole Rou&nd"), {}, hasMatch, forMatches},
                 [=, &workspace] {
                     const MatchContest contest(workspace.contest());
                     submitOrSayWhyNot(workspace, Tr::tr("Postpone round"),
                                       changeMatches(contest,
                                                     currentRound() > 0
                                                         ? matchingMatches(contest, {.round = currentRound()})
                                                         : selected(),
                                                     postponed),
                                       true);
                 });
    commands.add({Action::Walkover, Tr::tr("Award a &Walkover…"), {}, hasMatch, forAnyMatches},
                 [=, &commands, &workspace] {
                     if (const QList<LegRef> legs = workspace.editors().selectedLegs(); !legs.isEmpty())
                         askWalkover(commands.window(), workspace.document(), legs.first());
                     if (!selected().isEmpty())
                         askWalkover(commands.window(), workspace.document(), selected().first());
                 });
    change(Action::Void, Tr::tr("&Void: Count It for Nobody"), {}, voided, forMatches);
    commands.add({Action::RemoveMatches,
                  [](const Sport &sport) {
                      return forSport(sport, Tr::tr("&Delete the Match from the List"),
                                      Tr::tr("&Delete the Bout from the List"),
                                      Tr::tr("&Delete the Game from the List"));
                  },
                  {},
                  hasMatch,
                  forMatches},
                 [=, &workspace] {
                     workspace.document().submit(Tr::tr("Remove matches"),
                                                 selected().isEmpty() ? Edit()
                                                                      : Edit{RemoveMatches{selected()}});
                 });
}

} // namespace

void addEditCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto view = [&workspace] { return workspace.editors().view(); };
    const auto isInSight = [&workspace] { return !workspace.showsTimetable(); };
    const auto hasCells = [=, &workspace] { return isInSight() && workspace.contest().resultCount() > 0; };
    addUndoCommands(commands);
    commands.add({Action::Copy, Tr::tr("&Copy"), QKeySequence::Copy, isInSight}, [=, &commands, &workspace] {
        if (workspace.standings().tableHasFocus())
            commands.action(Action::CopyTable)->trigger();
        else
            view()->copy();
    });
    commands.add({Action::Paste, Tr::tr("&Paste"), QKeySequence::Paste, isInSight},
                 [=, &commands, &workspace] {
                     // With no cell to paste into, it can only be a whole table.
                     if (workspace.contest().entrants.size() == 0)
                         commands.action(Action::ImportClipboard)->trigger();
                     else if (!workspace.standings().tableHasFocus())
                         view()->paste();
                 });
    // The editors take Delete themselves, so that it does nothing while the standings have the keyboard.
    commands.add({Action::Clear,
                  QString(Tr::tr("C&lear the Cells") + u'\t'
                          + QKeySequence(QKeySequence::Delete).toString(QKeySequence::NativeText)),
                  {},
                  isInSight},
                 [=] { view()->fillSelection({}, Tr::tr("Clear")); });
    commands.add({Action::Find, Tr::tr("&Find"), QKeySequence::Find}, [&workspace] {
        workspace.showTimetable(false);
        workspace.editors().startFinding();
    });
    commands.add({Action::NextMissing, Tr::tr("&Go to First Missing"), Qt::CTRL | Qt::Key_G, hasCells}, [=] {
        view()->goTo(view()->editorModel()->firstMissing());
        view()->setFocus();
    });
    addMatchCommands(commands);
}

} // namespace podium
