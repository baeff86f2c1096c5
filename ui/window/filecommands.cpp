#include "ui/window/filecommands.h"

#include "core/base/tr.h"
#include "core/rules/presets.h"
#include "core/rules/stagejson.h"
#include "ui/common/filedialogs.h"
#include "ui/common/theme.h"
#include "ui/publish/privacydialog.h"
#include "ui/window/commands.h"
#include "ui/window/opening.h"
#include "ui/window/recentfiles.h"
#include "ui/window/saving.h"
#include "ui/window/startpage.h"
#include "ui/window/webpage.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMenu>

namespace podium {
namespace {

void startFromPreset(Workspace &workspace, const QString &name)
{
    // Leagues mostly play home and away.
    Blueprint draft{.rules = preset(name == u"tournament" ? "football" : name),
                    .groups = 0,
                    .legs = name == u"football" ? 2 : 1};
    if (name == u"tournament" || name == u"fencing")
        draft.later = {{.play = usualKnockout(*draft.rules.as<MatchRules>()),
                        .intake = {.eachGroup = name == u"fencing" ? 0 : 2}}};
    startCompetition(workspace, draft);
}

void chooseAndOpen(Workspace &workspace, QString path)
{
    path = path.isEmpty() ? askOpenPath(&workspace, Tr::tr("Open"), readableFiles()) : path;
    if (!path.isEmpty())
        openFile(workspace, path);
}

void addOpeningCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto always = [](Action action, const QString &text, const QKeySequence &shortcut) {
        return Commands::Spec{
            .action = action, .text = text, .shortcut = shortcut, .needsCompetition = false};
    };
    commands.add(always(Action::New, Tr::tr("&New…"), QKeySequence::New),
                 [&workspace] { startFromPreset(workspace, "football"); });
    commands.add({Action::NextSeason, Tr::tr("Ne&xt Season…")}, [&workspace] { startNextSeason(workspace); });
    commands.add(always(Action::Open, Tr::tr("&Open…"), QKeySequence::Open),
                 [&workspace] { chooseAndOpen(workspace, {}); });
    QAction *import = commands.add(
        always(Action::Import, Tr::tr("&Import Results or Names…"), Qt::CTRL | Qt::Key_I), [&workspace] {
            for (const QString &path :
                 askOpenPaths(&workspace, Tr::tr("Import", "a window's title"), readableFiles()))
                importFileInto(workspace, path);
        });
    import->setIconText(Tr::tr("Import"));
    import->setToolTip(Tr::tr("Add the results or names in a file to this competition"));
    commands.action(Action::Open)->setToolTip(Tr::tr("Open another competition, or start one from a file"));
    commands.add(
        always(Action::ImportClipboard, Tr::tr("Import from Clip&board…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V),
        [&workspace] { importText(workspace, QApplication::clipboard()->text()); });
    QObject::connect(&workspace.startPage(), &StartPage::newRequested, &workspace,
                     [&workspace](const QString &name) { startFromPreset(workspace, name); });
    QObject::connect(&workspace.startPage(), &StartPage::openRequested, &workspace,
                     [&workspace](const QString &path) { chooseAndOpen(workspace, path); });
}

} // namespace

QMenu *recentFilesMenu(Workspace &workspace, QWidget *parent)
{
    auto *menu = new QMenu(Tr::tr("Open &Recent"), parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace] {
        menu->clear();
        for (const QString &path : recentFiles())
            menu->addAction(withoutMnemonics(QFileInfo(path).fileName()), &workspace,
                            [&workspace, path] { openFile(workspace, path); });
        if (menu->isEmpty())
            menu->addAction(Tr::tr("None"))->setEnabled(false);
    });
    return menu;
}

void addFileCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    addOpeningCommands(commands);
    commands.add({Action::Save, Tr::tr("&Save"), QKeySequence::Save},
                 [&workspace] { startSaving(workspace); });
    commands.add({Action::SaveAs, Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                 [&workspace] { saveAs(workspace); });
    commands.add({Action::Previous,
                  Tr::tr("Restore the Pre&vious Saved Version"),
                  {},
                  [&workspace] { return !workspace.file().path().isEmpty(); }},
                 [&workspace] {
                     if (workspace.file().previousVersion().isEmpty())
                         emit workspace.reported(Tr::tr("This computer has no earlier version of the file."));
                     else
                         restorePreviousVersion(workspace);
                 });
    commands.add({Action::Privacy, Tr::tr("Privacy…")},
                 [&workspace] { askPrivacy(&workspace, workspace.document()); });

    commands.add({Action::Publish, Tr::tr("Update a &Web Page on Every Save…")}, [&workspace] {
        if (!webPageOf(workspace.competition()).isEmpty())
            stopWebPage(workspace);
        else if ((!workspace.file().path().isEmpty() || saveAs(workspace)) && startWebPage(workspace))
            save(workspace);
    });
    commands.tickWhile(Action::Publish,
                       [&workspace] { return !webPageOf(workspace.competition()).isEmpty(); });
    commands.add({Action::Close, Tr::tr("&Close"), Qt::CTRL | Qt::Key_W}, [&workspace] {
        if (confirmClosing(workspace))
            workspace.closeCompetition();
    });
    commands
        .add({.action = Action::Quit,
              .text = Tr::tr("&Quit"),
              .shortcut = Qt::CTRL | Qt::Key_Q,
              .needsCompetition = false},
             QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
}

} // namespace podium
