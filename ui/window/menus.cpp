#include "ui/window/menus.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"
#include "ui/window/competitioncommands.h"
#include "ui/window/daycommands.h"
#include "ui/window/editcommands.h"
#include "ui/window/entrantcommands.h"
#include "ui/window/eventcommands.h"
#include "ui/window/eventstrip.h"
#include "ui/window/filecommands.h"
#include "ui/window/helpcommands.h"
#include "ui/window/markcommands.h"
#include "ui/window/outputcommands.h"
#include "ui/window/stagecommands.h"
#include "ui/window/viewcommands.h"

#include <QMenuBar>

namespace podium {
namespace {

// Lines between them keep the groups apart.
using MenuGroups = QList<QList<std::variant<Action, QMenu *>>>;

void fillMenu(QMenu &menu, const Commands &commands, const MenuGroups &groups)
{
    for (const auto &group : groups) {
        menu.addSeparator();
        for (const auto &item : group)
            menu.addAction(std::visit(Overloaded{[&](Action action) { return commands.action(action); },
                                                 [](QMenu *inner) { return inner->menuAction(); }},
                                      item));
    }
}

void popUp(const Commands &commands, const MenuGroups &groups, const QPoint &where)
{
    QMenu menu(commands.window());
    fillMenu(menu, commands, groups);
    menu.exec(where);
}

} // namespace

void buildMenus(Commands &commands, QMenuBar &bar)
{
    using enum Action;
    for (const auto addCommands :
         {addFileCommands, addOutputCommands, addEditCommands, addMarkCommands, addSubjectCommands,
          addEntrantCommands, addCompetitionCommands, addEventCommands, addStageCommands, addDayCommands,
          addViewCommands, addHelpCommands})
        addCommands(commands);
    commands.hideWhileUnusable({Previous,    SincePrintout, RenameEvent,   MoveEventLeft,   MoveEventRight,
                                RemoveEvent, NextEvent,     PreviousEvent, ChangeStage,     RemoveStage,
                                SetAside,    NextStage,     PreviousStage, PlanDay,         ShowTimetable,
                                EnterCard,   PinMatch,      PushBack,      RemoveTimetable, FreezeHall,
                                BlankHall,   ClubPoints});

    // Inner menus are made first, so each knows by then whether it has anything to show.
    const auto menu = [&](const QString &title, const MenuGroups &groups) {
        auto *made = new QMenu(title, &bar);
        fillMenu(*made, commands, groups);
        QObject::connect(&commands, &Commands::updated, made, [made] {
            made->menuAction()->setVisible(std::ranges::any_of(made->actions(), [](const QAction *item) {
                return item->isVisible() && !item->isSeparator();
            }));
        });
        return made;
    };
    Workspace &workspace = commands.workspace();
    QMenu *events = menu(Tr::tr("Eve&nts"), {{AddEvent, AddEventFromFile, DuplicateEvent},
                                             {RenameEvent, MoveEventLeft, MoveEventRight, RemoveEvent}});
    QMenu *entrants = menu({}, {{AddEntrants, CheckIn, Withdraw},
                                {menu(Tr::tr("&Rulings"), {{Adjust, Decide, Award, Guest}, {Rulings}})},
                                {MergeEntrants, RemoveEntrants}});
    for (QMenu *top : {
             menu(Tr::tr("&File"), {{New, NextSeason, Open, recentFilesMenu(workspace, &bar)},
                                    {Import, ImportClipboard},
                                    {Save, SaveAs, Previous},
                                    {Print, Export},
                                    {Close, Quit}}),
             menu(Tr::tr("&Edit"), {{Undo, Redo}, {Copy, Paste, Clear}, {Find, NextMissing}}),
             menu(Tr::tr("&Results"),
                  {{EnterMarks, EnterCard, AddMatch},
                   {MarkAbsent, Joker, Correct, SwapScores, Postpone, Walkover,
                    menu(Tr::tr("Oth&er Changes"), {{SwapSides, PostponeRound, Void}, {RemoveMatches}})},
                   {Checks, SetAside, Judging, History, Pencil},
                   {Finish}}),
             entrants,
             menu(Tr::tr("&Competition"),
                  {{Details, Rules},
                   {Fixtures, Draw, AddSubject, ChangeSubject, RemoveSubject, Maxima, Judges},
                   {AddStage, ChangeStage, RemoveStage},
                   {events, menu(Tr::tr("T&imetable"), {{PlanDay, PushBack, PinMatch}, {RemoveTimetable}})}}),
             menu(Tr::tr("&Publish"),
                  {{Privacy, CeremonyCheck},
                   {Print, Export, menu(Tr::tr("Cop&y the Standings"), {{CopyTable, CopyText, CopyPicture}}),
                    SincePrintout, Publish, ClubPoints},
                   {Hall, FreezeHall, BlankHall}}),
             menu(Tr::tr("&View"),
                  {{ShowMatches, ShowTies, ShowMarks, ShowCrossTable, ShowEntrants, ShowStandings,
                    ShowTimetable},
                   {menu(Tr::tr("&Go To"), {{NextStage, PreviousStage}, {NextEvent, PreviousEvent}}),
                    OnlyEntrant, AllColumns},
                   {menu(Tr::tr("&Zoom"), {{ZoomIn, ZoomOut, ZoomNormal}}), appearanceMenu(&bar),
                    languageMenu(workspace, &bar)}}),
             menu(Tr::tr("&Help"), {{FindCommand, Manual, Keys}, {About}}),
         })
        bar.addMenu(top);

    QObject::connect(&commands, &Commands::updated, entrants, [entrants, &workspace] {
        if (workspace.isOpen())
            entrants->setTitle(entrantTerms(workspace.contest().rules().sport).menu);
    });
    QObject::connect(&workspace.eventStrip(), &EventStrip::menuRequested, events,
                     [events](const QPoint &where) { events->popup(where); });
    commands.updateActions();
}

void popUpStandingsMenu(const Commands &commands, const QPoint &where)
{
    using enum Action;
    popUp(commands,
          {{OnlyEntrant}, {Adjust, Withdraw, Award, Guest, Decide}, {CopyTable, CopyText, CopyPicture}},
          where);
}

void popUpEditorMenu(const Commands &commands, const QPoint &where)
{
    using enum Action;
    using Tab = EditorPane::Tab;
    switch (commands.workspace().editors().tab()) {
    case Tab::Entrants:
        popUp(commands,
              {{Copy, Paste}, {AddEntrants, Adjust, Withdraw, Award, Guest}, {MergeEntrants, RemoveEntrants}},
              where);
        break;
    case Tab::Entry:
    case Tab::Marks:
        popUp(commands,
              {{Copy, Paste, Clear, MarkAbsent, Joker, Correct},
               {ChangeSubject, AddSubject, RemoveSubject},
               {Withdraw, Award, Guest}},
              where);
        break;
    case Tab::Ties:
    case Tab::Matches:
    case Tab::CrossTable:
        popUp(commands,
              {{Copy, Paste, Clear},
               {SwapScores, SwapSides},
               {Postpone, PostponeRound, Walkover, Void},
               {Withdraw, Draw, AddMatch, RemoveMatches}},
              where);
        break;
    }
}

} // namespace podium
