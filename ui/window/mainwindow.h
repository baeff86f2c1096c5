#pragma once

#include "ui/window/commands.h"

#include <QMainWindow>

namespace podium {

// The frame around the workspace: menus, tool bar, status line and title.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);

    Workspace &workspace() const { return *m_workspace; }
    QAction *action(Action action) const { return m_commands->action(action); }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeToolBar();
    void showState();

    void offerContextMenus();

    Workspace *m_workspace;
    Commands *m_commands;
};

// Opens the windows of a fresh start: one for each piece of work that a crash left, and one for `path`.
QList<MainWindow *> openFirstWindows(const QString &path);

} // namespace podium
