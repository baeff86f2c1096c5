#include "ui/window/helpcommands.h"

#include "core/base/tr.h"
#include "core/competition/resulttext.h"
#include "core/report/report.h"
#include "ui/common/messages.h"
#include "ui/window/commands.h"
#include "ui/window/commandsearch.h"
#include "ui/window/manual.h"

#include <QAction>
#include <QMenuBar>

namespace podium {
namespace {

QString examples(std::initializer_list<QStringView> results)
{
    QStringList texts;
    for (const QStringView result : results)
        texts.append(exampleResult(result));
    return texts.join(" · ");
}

QList<Section> keySections(const Commands &commands)
{
    const QList<QStringList> typing = {
        {"2-1 · 2:1 · 2 1", Tr::tr("A result. Enter moves on to the next match.")},
        {examples({u"3-2 OT", u"2-1 SO"}), Tr::tr("After overtime, or a shoot-out")},
        {"V · V4 · 3",
         Tr::tr("On a pool sheet. Enter moves to the bout's other cell, then to the next bout.")},
        {"p · " + examples({u"void", u"w/o home", u"w/o away"}), Tr::tr("Postponed, void, or a walkover")},
        {examples({u"24-17 (4-2 tries)"}), Tr::tr("Rugby, with tries")},
        {"3-1 (25-20, 22-25, 25-18, 25-21)", Tr::tr("Volleyball, with rally points")},
        {"11-7 9-11 11-5 11-3 · 7,-9,5,3",
         Tr::tr("Table tennis and the like: the games, or the points of whoever lost each")},
        {"a", Tr::tr("Absent, on a mark sheet")},
        {Tr::tr("F2 · Esc · Del"), Tr::tr("Correct the cell, give the correction up, or clear the cell")}};
    QList<QStringList> keys;
    for (const QAction *action : commands.findChildren<QAction *>()) {
        if (action->isVisible() && !action->shortcut().isEmpty())
            keys.append(
                {action->shortcut().toString(QKeySequence::NativeText), plainItemText(action->text())});
    }
    return {textSection({}, {Tr::tr("Type"), Tr::tr("Meaning")}, typing, 2),
            textSection({}, {Tr::tr("Key"), Tr::tr("Command")}, keys, 2)};
}

} // namespace

void addHelpCommands(Commands &commands)
{
    commands.add({.action = Action::FindCommand,
                  .text = Tr::tr("&Find a Command…"),
                  .shortcut = Qt::CTRL | Qt::Key_K,
                  .needsCompetition = false},
                 [&commands] {
                     if (QAction *chosen =
                             askWhichCommand(*commands.window()->findChild<QMenuBar *>(),
                                             {commands.action(Action::Undo), commands.action(Action::Redo)}))
                         chosen->trigger();
                 });
    commands.add({.action = Action::Manual, .text = Tr::tr("&Manual"), .needsCompetition = false},
                 [&commands] { showManual(commands.window()); });
    commands.add(
        {.action = Action::Keys,
         .text = Tr::tr("&Keys and Typing"),
         .shortcut = Qt::Key_F1,
         .needsCompetition = false},
        [&commands] { showSections(commands.window(), Tr::tr("Keys and Typing"), keySections(commands)); });
    commands.add({.action = Action::About, .text = Tr::tr("&About Podium"), .needsCompetition = false},
                 [&commands] {
                     QMessageBox::about(
                         commands.window(), Tr::tr("About Podium"),
                         Tr::tr("Podium %1\nA scoring desk for leagues, tournaments and mark sheets.\n\nFree "
                                "software under the MIT licence, made with Qt %2.")
                             .arg(PODIUM_VERSION, qVersion()));
                 });
}

} // namespace podium
