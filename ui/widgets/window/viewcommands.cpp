#include "ui/widgets/window/commands.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ranking/ceremony.h"
#include "core/ranking/rank.h"
#include "core/ranking/terms.h"
#include "translations/language.h"
#include "ui/widgets/dialogs/formdialog.h"
#include "ui/widgets/hallwindow.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QSpinBox>

namespace podium {
namespace {

// Asks how, and opens the hall display. It closes with the competition.
void openHallDisplay(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    Document &document = workspace.document();
    const QList<QScreen *> screens = QGuiApplication::screens();
    QStringList places;
    for (const QScreen *screen : screens)
        places.append(Tr::tr("Full screen on monitor %1 (%2×%3)")
                          .arg(places.size() + 1)
                          .arg(screen->size().width())
                          .arg(screen->size().height()));
    // The projector is the monitor that the desk is not on.
    const auto other =
        std::ranges::find_if(screens, [&](const QScreen *screen) { return screen != workspace.screen(); });

    FormDialog dialog(commands.window(), Tr::tr("Hall Display"), Tr::tr("Show"));
    const QComboBox *mode =
        dialog.addChoice(Tr::tr("Show", "what is shown"),
                         {Tr::tr("The standings, live"), Tr::tr("The ceremony: awards from last to first")});
    const QComboBox *place =
        dialog.addChoice(Tr::tr("Where"), places << Tr::tr("In a window"),
                         other == screens.end() ? 0 : static_cast<int>(other - screens.begin()));
    const QSpinBox *seconds = dialog.addNumber(Tr::tr("Seconds for each page"),
                                               QSettings().value("hall/seconds", 10).toInt(), 2, 600);
    const QSpinBox *top = dialog.addNumber(Tr::tr("Top places"), document.official().publishing.top, 0,
                                           limits::entrants, Tr::tr("All"));
    const QCheckBox *anonymous =
        dialog.addCheck(Tr::tr("Numbers in place of names"), document.official().publishing.anonymous);
    const QCheckBox *dark =
        dialog.addCheck(Tr::tr("Dark background"), QSettings().value("hall/dark", true).toBool());
    dialog.addNote(
        Tr::tr("“Top places” and “Numbers in place of names” apply to printouts and exports too. On the "
               "display, Space goes on, Backspace goes back and Esc closes it."));
    dialog.setReview([&] {
        const auto open = static_cast<int>(
            mode->currentIndex() == 1 ? ceremonyChecks(document.official(), rank(document.official())).size()
                                      : 0);
        return open == 0 ? QString()
                         : Tr::tr("Competition > Check Before the Ceremony lists %n thing(s) that could "
                                  "still affect an award.",
                                  nullptr, open);
    });
    if (dialog.exec() != QDialog::Accepted)
        return;
    QSettings().setValue("hall/seconds", seconds->value());
    QSettings().setValue("hall/dark", dark->isChecked());
    Publishing publishing = document.official().publishing;
    publishing.top = top->value();
    publishing.anonymous = anonymous->isChecked();
    if (publishing != document.official().publishing)
        document.submit(Tr::tr("Change what is published"), {SetPublishing{publishing}});

    delete document.findChild<QObject *>("hall");
    auto *hall = new HallWindow(document, {dark->isChecked(), mode->currentIndex() == 1, seconds->value()});
    hall->setAttribute(Qt::WA_DeleteOnClose);
    // A window cannot be a child of the document, so a token stands in for it.
    auto *token = new QObject(&document);
    token->setObjectName("hall");
    QObject::connect(token, &QObject::destroyed, hall, [hall] { delete hall; });
    if (QScreen *screen = screens.value(place->currentIndex()); QGuiApplication::screens().contains(screen)) {
        hall->setScreen(screen);
        hall->setGeometry(screen->geometry());
        hall->showFullScreen();
    } else {
        hall->show();
    }
}

// A submenu of alternatives, remembered under `key`.
void addSetting(QMenu *menu, const QString &key, const QList<std::pair<QString, QString>> &choices,
                const std::function<void(const QString &)> &chosen)
{
    auto *group = new QActionGroup(menu);
    for (const auto &[text, value] : choices) {
        QAction *action = group->addAction(menu->addAction(text));
        action->setObjectName(key + value);
        action->setCheckable(true);
        action->setChecked(QSettings().value(key, choices.first().second).toString() == value);
        QObject::connect(action, &QAction::triggered, menu, [key, chosen, choice = value] {
            QSettings().setValue(key, choice);
            chosen(choice);
        });
    }
}

void addZoomCommands(Commands &commands, QMenu *menu)
{
    Workspace &workspace = commands.workspace();
    const auto zoomBy = [&workspace](qreal factor) {
        const qreal zoom =
            factor > 0 ? std::clamp(QSettings().value("zoom", 1.0).toReal() * factor, 0.7, 2.5) : 1.0;
        QSettings().setValue("zoom", zoom);
        workspace.setZoom(zoom);
    };
    zoomBy(1);
    commands.add(menu, {"zoomIn", Tr::tr("Zoom &In")}, [=] { zoomBy(1.1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    commands.add(menu, {"zoomOut", Tr::tr("Zoom &Out"), QKeySequence::ZoomOut}, [=] { zoomBy(1 / 1.1); });
    commands.add(menu, {"zoomNormal", Tr::tr("&Normal Size"), Qt::CTRL | Qt::Key_0}, [=] { zoomBy(0); });
}

} // namespace

void addViewCommands(Commands &commands, QMenu *menu)
{
    using Tab = EditorPane::Tab;
    Workspace &workspace = commands.workspace();
    const auto addTab = [&](const Commands::Spec &spec, Tab tab) {
        commands.add(menu, spec, [&workspace, tab] { workspace.editors().showTab(tab); });
    };
    addTab({"showMatches", Tr::tr("&Match List"), Qt::CTRL | Qt::Key_1, {}, Kind::Matches}, Tab::Matches);
    addTab({"showMarks", Tr::tr("&Marks"), Qt::CTRL | Qt::Key_1, {}, Kind::Marks}, Tab::Marks);
    addTab({"showCrossTable", Tr::tr("&Cross-table"), Qt::CTRL | Qt::Key_2, {}, Kind::Matches},
           Tab::CrossTable);
    addTab({"showEntrants", Tr::tr("&Entrants"), Qt::CTRL | Qt::Key_3}, Tab::Entrants);
    commands.add(menu, {"showStandings", Tr::tr("&Standings"), Qt::CTRL | Qt::Key_4},
                 [&workspace] { workspace.standings().setFocus(); });
    commands.add(menu, {"onlyEntrant", Tr::tr("Only &This Entrant's Results")}, [&workspace] {
        const Entrants &entrants = workspace.competition().entrants;
        if (const int row = workspace.chosenEntrants().value(0, -1); row >= 0)
            workspace.editors().showOnly(workspace.competition().kind() == Kind::Matches
                                                 && entrants.size() <= 300
                                             ? RowFilter{.entrant = entrants.entry(row).id}
                                             : RowFilter{.text = entrants.name(row)});
    });
    QAction *allColumns = commands.add(
        menu, {"allColumns", Tr::tr("Empty &Round, Date and Group Columns"), {}, {}, Kind::Matches},
        [&] { workspace.editors().setShowsAllColumns(commands.action("allColumns")->isChecked()); });
    allColumns->setCheckable(true);
    QObject::connect(&workspace, &Workspace::opened, allColumns,
                     [allColumns] { allColumns->setChecked(false); });
    menu->addSeparator();
    addZoomCommands(commands, menu);
    menu->addSeparator();

    const auto appear = [](const QString &value) {
        setAppearance(static_cast<Appearance>(std::clamp(value.toInt(), 0, 2)));
    };
    appear(QSettings().value("appearance").toString());
    addSetting(menu->addMenu(Tr::tr("&Appearance")), "appearance",
               {{Tr::tr("As the System"), "0"}, {Tr::tr("Light"), "1"}, {Tr::tr("Dark"), "2"}}, appear);
    QList<std::pair<QString, QString>> languages = {{Tr::tr("As the System"), {}}};
    for (const QString &code : availableLanguages())
        languages.append({code == u"en" ? "English" : capitalised(QLocale(code).nativeLanguageName()), code});
    addSetting(menu->addMenu(Tr::tr("&Language")), "language", languages, [&workspace](const QString &) {
        workspace.notices().post({"language", Notice::Kind::Information,
                                  Tr::tr("The language changes the next time Podium starts.")});
    });
    menu->addSeparator();
    commands.add(menu,
                 {"hall", Tr::tr("&Hall Display…"), Qt::Key_F5,
                  [&workspace] { return !workspace.document().isPencilling(); }},
                 [&commands] { openHallDisplay(commands); });
}

} // namespace podium
