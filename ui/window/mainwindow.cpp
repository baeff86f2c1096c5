#include "ui/window/mainwindow.h"

#include "core/base/tr.h"
#include "core/rules/presets.h"
#include "core/system/system.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/models/roles.h"
#include "ui/window/menus.h"
#include "ui/window/opening.h"
#include "ui/window/saving.h"
#include "ui/window/startpage.h"
#include "ui/window/statusline.h"
#include "ui/window/toolbar.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

namespace podium {

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_workspace(new Workspace)
    , m_commands(new Commands(*m_workspace, this))
{
    os::keepFreedMemory(); // an edit copies a list of results, while the ranking still reads the old one
    setWindowIcon(icon("podium"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_workspace);
    buildMenus(*m_commands, *menuBar());
    makeToolBar();
    setStatusBar(new StatusLine(*m_commands));

    connect(m_workspace, &Workspace::stateChanged, this, &MainWindow::showState);
    connect(m_workspace, &Workspace::deskBuilt, this, &MainWindow::offerContextMenus);
    if (!restoreGeometry(preferences::windowLayout.value()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(8, 40))); // room for the frame
    showState();
    m_workspace->startPage().setFocus();
}

void MainWindow::makeToolBar()
{
    auto *bar = new ToolBar(Tr::tr("Tools"));
    addToolBar(bar);
    // The start page has all that can be done without a competition.
    bar->hide();
    connect(m_workspace, &Workspace::stateChanged, bar,
            [this, bar] { bar->setVisible(m_workspace->isOpen()); });
    const auto add = [&](const QList<std::pair<Action, const char *>> &tools, bool areFamiliar) {
        for (const auto &[which, iconName] : tools) {
            QAction *tool = action(which);
            tool->setIcon(icon(iconName));
            tool->setIconVisibleInMenu(false);
            bar->addTool(tool, areFamiliar);
        }
    };
    add({{Action::New, "new"}, {Action::Open, "open"}, {Action::Save, "save"}}, true);
    bar->addSeparator();
    add({{Action::Import, "import"}, {Action::Print, "print"}, {Action::Export, "export"}}, false);
    bar->addSeparator();
    add({{Action::Undo, "undo"}, {Action::Redo, "redo"}}, true);
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add({{Action::Pencil, "pencil"}, {Action::Rules, "rules"}, {Action::Hall, "hall"}}, false);
}

void MainWindow::showState()
{
    const bool isOpen = m_workspace->isOpen();
    const QString rules = isOpen ? rulesTitle(m_workspace->contest().rules().name) : QString();
    action(Action::Rules)
        ->setIconText(
            isOpen ? Tr::tr("Rules: %1")
                         .arg(fontMetrics().elidedText(rules, Qt::ElideRight, fontMetrics().height() * 8))
                   : Tr::tr("Rules"));
    action(Action::Rules)->setToolTip(Tr::tr("Rules"));
    const QString file = isOpen ? QFileInfo(m_workspace->file().path()).fileName() : QString();
    const QString title =
        isOpen ? m_workspace->competition().title + (file.isEmpty() ? QString() : " (" + file + u')')
               : QString();
    setWindowTitle(isOpen ? QString(title).replace("[*]", "[*][*]") + "[*] — Podium" : "Podium[*]");
    setWindowModified(isOpen && m_workspace->document().isModified());
}

// Queued, since a command in the menu may put another desk in place of the one that asks for it.
void MainWindow::offerContextMenus()
{
    connect(
        &m_workspace->standings(), &StandingsPane::menuRequested, this,
        [this](const QPoint &where) { popUpStandingsMenu(*m_commands, where); }, Qt::QueuedConnection);
    connect(
        &m_workspace->editors(), &EditorPane::menuRequested, this,
        [this](const QPoint &where) { popUpEditorMenu(*m_commands, where); }, Qt::QueuedConnection);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (!confirmClosing(*m_workspace)) {
        event->ignore();
        return;
    }
    preferences::windowLayout.set(saveGeometry());
    m_workspace->closeCompetition();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    // Later, so that the file manager is not kept waiting on a dialog.
    QTimer::singleShot(0, this, [this, urls = event->mimeData()->urls()] {
        for (const QUrl &url : urls) {
            if (!url.isLocalFile() || !m_workspace->commitTyping())
                continue;
            if (url.path().endsWith(".podium", Qt::CaseInsensitive))
                openFile(*m_workspace, url.toLocalFile());
            else
                importFileInto(*m_workspace, url.toLocalFile());
        }
    });
}

QList<MainWindow *> openFirstWindows(const QString &path)
{
    constexpr qsizetype mostRestored = 8; // the rest wait for a later start
    QList<MainWindow *> windows;
    const auto addWindow = [&]() -> Workspace & {
        MainWindow *window = windows.emplaceBack(new MainWindow);
        window->setAttribute(Qt::WA_DeleteOnClose);
        return window->workspace();
    };
    bool isRestored = false;
    QList<RecoverySlot> taken; // so that one whose restoring is cancelled is not found again
    while (windows.size() < mostRestored) {
        const auto slot = RecoverySlot::abandoned();
        if (!slot)
            break;
        Workspace &workspace = addWindow();
        restoreAbandoned(workspace, taken.emplaceBack(*slot));
        isRestored = isRestored
                     || (workspace.isOpen() && workspace.file().path() == QFileInfo(path).absoluteFilePath());
    }
    if (path.isEmpty() ? windows.isEmpty() : !isRestored) {
        Workspace &workspace = addWindow();
        if (!path.isEmpty())
            openFile(workspace, path);
    }
    for (MainWindow *window : std::as_const(windows))
        window->show();
    return windows;
}

} // namespace podium
