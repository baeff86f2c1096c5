#pragma once

#include "ui/window/action.h"
#include "ui/window/workspace.h"

#include <QKeySequence>

namespace podium {

// For a command that only one kind of play has.
using Suits = bool (*)(const Contest &);
constexpr Suits forMatches = [](const Contest &contest) { return contest.is<MatchContest>(); };
constexpr Suits forKnockouts = [](const Contest &contest) { return contest.is<KnockoutContest>(); };
constexpr Suits forAnyMatches = [](const Contest &contest) { return !contest.is<MarkContest>(); };
constexpr Suits forTables = [](const Contest &contest) { return !contest.is<KnockoutContest>(); };
constexpr Suits forMarks = [](const Contest &contest) { return contest.is<MarkContest>(); };

// Makes the window's actions, and keeps each shown and enabled only while it can be used. menus.cpp says
// where they stand.
class Commands : public QObject
{
    Q_OBJECT

public:
    using Condition = std::function<bool()>;
    using Wording = std::function<QString(const Sport &)>;

    struct Spec
    {
        Action action;
        std::variant<QString, Wording> text;
        QKeySequence shortcut;
        Condition isUsable; // asked only while a competition is open, which is then enough if there is none
        Suits suits = nullptr;
        bool needsCompetition = true;
    };

    explicit Commands(Workspace &workspace, QObject *parent = nullptr);

    // The cell that is being typed is committed first; if it is refused, the command waits.
    QAction *add(const Spec &spec, const std::function<void()> &run);
    // For one that only opens a dialog about the document.
    QAction *add(const Spec &spec, void (*askFor)(QWidget *, Document &));
    // Gives it a tick, which shows a state of the open competition.
    void tickWhile(Action action, const Condition &isOn);
    // In place of being grey, as suits what most competitions never have.
    void hideWhileUnusable(const QList<Action> &actions);

    QAction *action(Action action) const { return m_commands.value(action).action; }
    Workspace &workspace() const { return m_workspace; }
    QWidget *window() const { return m_workspace.window(); }
    void updateActions();

signals:
    void updated();

private:
    struct Command
    {
        QAction *action = nullptr;
        Spec spec;
        Condition isOn;
        bool hides = false;
    };

    Workspace &m_workspace;
    QMap<Action, Command> m_commands;
};

// A menu item's text without its mnemonic and its dots.
QString plainItemText(QString text);

} // namespace podium
