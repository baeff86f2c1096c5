#include "ui/window/commands.h"

#include <QAction>
#include <QRegularExpression>

namespace podium {

Commands::Commands(Workspace &workspace, QObject *parent)
    : QObject(parent)
    , m_workspace(workspace)
{
    connect(&workspace, &Workspace::stateChanged, this, &Commands::updateActions);
}

QAction *Commands::add(const Spec &spec, const std::function<void()> &run)
{
    auto *made = new QAction(this);
    if (const auto *text = std::get_if<QString>(&spec.text)) {
        made->setText(*text);
        made->setIconText(plainItemText(*text));
    }
    made->setShortcut(spec.shortcut);
    m_commands.insert(spec.action, {made, spec});
    connect(made, &QAction::triggered, this, [this, run] {
        if (m_workspace.commitTyping())
            run();
        emit m_workspace.stateChanged();
    });
    return made;
}

QAction *Commands::add(const Spec &spec, void (*askFor)(QWidget *, Document &))
{
    return add(spec, [this, askFor] { askFor(window(), m_workspace.document()); });
}

void Commands::tickWhile(Action action, const Condition &isOn)
{
    m_commands[action].action->setCheckable(true);
    m_commands[action].isOn = isOn;
}

void Commands::hideWhileUnusable(const QList<Action> &actions)
{
    for (const Action action : actions)
        m_commands[action].hides = true;
}

void Commands::updateActions()
{
    const bool isOpen = m_workspace.isOpen();
    for (const auto &[made, spec, isOn, hides] : std::as_const(m_commands)) {
        const bool suits =
            isOpen && (spec.suits == nullptr || std::invoke(spec.suits, m_workspace.contest()));
        const bool isUsable = !spec.needsCompetition || (suits && (!spec.isUsable || spec.isUsable()));
        made->setVisible(isUsable || (suits && !hides));
        made->setEnabled(isUsable);
        if (isOn)
            made->setChecked(suits && isOn());
        if (const auto *wording = std::get_if<Wording>(&spec.text); wording != nullptr && suits) {
            made->setText((*wording)(m_workspace.contest().rules().sport));
            made->setIconText(plainItemText(made->text()));
        }
    }
    emit updated();
}

QString plainItemText(QString text)
{
    // Chinese puts the mnemonic in brackets after the word.
    static const QRegularExpression marks(R"(…|\(&\w\)|&(?!&)|\t.*)");
    return text.remove(marks);
}

} // namespace podium
