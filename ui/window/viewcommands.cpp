#include "ui/window/viewcommands.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "translations/language.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/publish/halldialog.h"
#include "ui/publish/hallwindow.h"
#include "ui/window/commands.h"

#include <QActionGroup>
#include <QMenu>

namespace podium {
namespace {

// A submenu of alternatives, which is remembered.
QMenu *withSetting(QMenu *menu, Preference<QString> preference,
                   const QList<std::pair<QString, QString>> &choices,
                   const std::function<void(const QString &)> &chosen)
{
    auto *group = new QActionGroup(menu);
    for (const auto &[text, value] : choices) {
        QAction *action = group->addAction(menu->addAction(text));
        action->setObjectName(preference.key + value);
        action->setCheckable(true);
        action->setChecked(preference.value(choices.first().second) == value);
        QObject::connect(action, &QAction::triggered, menu, [preference, chosen, choice = value] {
            preference.set(choice);
            chosen(choice);
        });
    }
    return menu;
}

void addZoomCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto zoomBy = [&workspace](qreal factor) {
        const qreal zoom = factor > 0 ? std::clamp(preferences::zoom.value(1.0) * factor, 0.7, 2.5) : 1.0;
        preferences::zoom.set(zoom);
        workspace.setZoom(zoom);
    };
    zoomBy(1);
    commands.add({Action::ZoomIn, Tr::tr("Zoom &In")}, [=] { zoomBy(1.1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    commands.add({Action::ZoomOut, Tr::tr("Zoom &Out"), QKeySequence::ZoomOut}, [=] { zoomBy(1 / 1.1); });
    commands.add({Action::ZoomNormal, Tr::tr("&Normal Size"), Qt::CTRL | Qt::Key_0}, [=] { zoomBy(0); });
}

} // namespace

QMenu *appearanceMenu(QWidget *parent)
{
    const auto appear = [](const QString &value) {
        static const QHash<QString, Appearance> stored = {{"1", Appearance::Light}, {"2", Appearance::Dark}};
        setAppearance(stored.value(value, Appearance::System));
    };
    appear(preferences::appearance.value());
    return withSetting(new QMenu(Tr::tr("&Appearance"), parent), preferences::appearance,
                       {{Tr::tr("As the System"), "0"}, {Tr::tr("Light"), "1"}, {Tr::tr("Dark"), "2"}},
                       appear);
}

QMenu *languageMenu(Workspace &workspace, QWidget *parent)
{
    QList<std::pair<QString, QString>> languages = {{Tr::tr("As the System"), {}}};
    for (const QString &code : availableLanguages())
        languages.append({code == u"en" ? "English" : capitalised(QLocale(code).nativeLanguageName()), code});
    return withSetting(new QMenu(Tr::tr("&Language"), parent), preferences::language, languages,
                       [&workspace](const QString &) {
                           workspace.notices().post(
                               {"language", Notice::Kind::Information,
                                Tr::tr("The language changes the next time Podium starts.")});
                       });
}

void addViewCommands(Commands &commands)
{
    using Tab = EditorPane::Tab;
    Workspace &workspace = commands.workspace();
    const auto addTab = [&](const Commands::Spec &spec, Tab tab) {
        commands.add(spec, [&workspace, tab] { workspace.editors().showTab(tab); });
    };
    addTab({Action::ShowMatches, matchesHeading, Qt::CTRL | Qt::Key_1, {}, forMatches}, Tab::Matches);
    addTab({Action::ShowTies, matchesHeading, Qt::CTRL | Qt::Key_1, {}, forKnockouts}, Tab::Ties);
    addTab({Action::ShowMarks, Tr::tr("&Marks"), Qt::CTRL | Qt::Key_1, {}, forMarks}, Tab::Marks);
    addTab({Action::ShowCrossTable, Tr::tr("&Cross-table"), Qt::CTRL | Qt::Key_2, {}, forMatches},
           Tab::CrossTable);
    addTab({Action::ShowEntrants, [](const Sport &sport) { return entrantTerms(sport).all; },
            Qt::CTRL | Qt::Key_3},
           Tab::Entrants);
    commands.add({Action::ShowStandings, Tr::tr("&Standings"), Qt::CTRL | Qt::Key_4},
                 [&workspace] { workspace.standings().setFocus(); });
    commands.add({Action::OnlyEntrant, Tr::tr("Show Only &Their Results")}, [&workspace] {
        const Entrants &entrants = workspace.contest().entrants;
        if (const int row = workspace.chosenEntrants().value(0, -1); row >= 0)
            workspace.editors().showOnly(workspace.contest().is<MatchContest>() && entrants.size() <= 300
                                             ? RowFilter{.entrant = entrants.id(row)}
                                             : RowFilter{.text = entrants.name(row)});
    });
    QAction *allColumns = commands.add(
        {Action::AllColumns, Tr::tr("Columns for &Round, Date and Group"), {}, {}, forMatches},
        [&] { workspace.editors().setShowsAllColumns(commands.action(Action::AllColumns)->isChecked()); });
    allColumns->setCheckable(true);
    QObject::connect(&workspace, &Workspace::deskBuilt, allColumns,
                     [allColumns] { allColumns->setChecked(false); });
    addZoomCommands(commands);

    commands.add({Action::Hall, Tr::tr("&Hall Display…"), Qt::Key_F5,
                  [&workspace] {
                      return !workspace.document().isPencilling()
                             && (workspace.contest().entrants.size() > 0
                                 || workspace.competition().events.size() > 1);
                  }},
                 [&] {
                     openHallDisplay(commands.window(), workspace.document());
                     if (const HallWindow *hall = hallDisplayOf(workspace.document())) {
                         QObject::connect(hall, &HallWindow::stateChanged, &workspace,
                                          &Workspace::stateChanged, Qt::UniqueConnection);
                         QObject::connect(hall, &QObject::destroyed, &workspace, &Workspace::stateChanged,
                                          Qt::QueuedConnection);
                     }
                 });
    const auto hall = [&workspace] {
        return workspace.isOpen() ? hallDisplayOf(workspace.document()) : nullptr;
    };
    const auto addSwitch = [&](Action action, const QString &text, bool (HallWindow::*is)() const,
                               void (HallWindow::*set)(bool)) {
        commands.add({action, text, {}, [=] { return hall() != nullptr; }}, [=] {
            if (HallWindow *shown = hall())
                (shown->*set)(!(shown->*is)());
        });
        commands.tickWhile(action, [=] { return hall() != nullptr && (hall()->*is)(); });
    };
    addSwitch(Action::FreezeHall, Tr::tr("Freeze the Hall Display"), &HallWindow::isFrozen,
              &HallWindow::setFrozen);
    addSwitch(Action::BlankHall, Tr::tr("Blank the Hall Display"), &HallWindow::isBlank,
              &HallWindow::setBlank);
}

} // namespace podium
