#include "ui/window/entrantcommands.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/rules/terms.h"
#include "ui/common/messages.h"
#include "ui/dialogs/entrantdialogs.h"
#include "ui/window/commands.h"

#include <QAction>

namespace podium {
namespace {

void removeChosenEntrants(Commands &commands)
{
    const Contest &contest = commands.workspace().contest();
    const QList<int> rows = commands.workspace().chosenEntrants();
    QStringList names;
    for (const int row : rows.mid(0, 5))
        names.append(contest.entrants.name(row));
    const QString who = listInWords(names, rows.size());
    if (!rows.isEmpty()
        && ask(commands.window(), Tr::tr("Remove %1, with all their results?").arg(who),
               Tr::tr("To keep the results, withdraw them instead."),
               {{Tr::tr("Remove"), QMessageBox::DestructiveRole}})
               == 0)
        commands.workspace().document().submit(Tr::tr("Remove entrants"), removeEntrants(contest, rows),
                                               Tr::tr("%1 removed").arg(who));
}

void addEntrantsAndSayWhere(Commands &commands)
{
    // Everyone comes in at the first stage.
    Document &document = commands.workspace().document();
    document.showStage(document.competition().stages(document.stage().event).first());
    const Contest &contest = commands.workspace().contest();
    const int before = contest.entrants.size();
    askAddEntrants(commands.window(), commands.workspace().document());
    QStringList placed;
    for (int row = before; row < std::min(contest.entrants.size(), before + 6); ++row) {
        if (const GroupId group = contest.entry(row).group)
            placed.append(Tr::tr("%1: %2").arg(contest.entrants.name(row), groupTitle(contest, group)));
    }
    if (!placed.isEmpty())
        emit commands.workspace().reported(listInWords(placed, contest.entrants.size() - before));
}

} // namespace

void addEntrantCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto hasEntrants = [&workspace] { return workspace.contest().entrants.size() > 0; };
    const auto aboutChosen = [&](const Commands::Spec &spec, void (*askFor)(QWidget *, Document &, int)) {
        commands.add(spec, [&commands, &workspace, askFor] {
            askFor(commands.window(), workspace.document(), workspace.chosenEntrants().value(0, -1));
        });
    };
    commands
        .add({Action::AddEntrants, [](const Sport &sport) { return QString(entrantTerms(sport).add + u'…'); },
              Qt::CTRL | Qt::SHIFT | Qt::Key_N},
             [&commands] { addEntrantsAndSayWhere(commands); })
        ->setWhatsThis(Tr::tr("names, players, latecomers"));
    aboutChosen({Action::Adjust, Tr::tr("Deduct or Add &Points…"), {}, hasEntrants, forMatches},
                askAdjustment);
    aboutChosen({Action::Withdraw, Tr::tr("&Withdraw or Reinstate…"), {}, hasEntrants}, askWithdrawal);
    commands.add({Action::Decide, Tr::tr("Settle a &Tie…"), {}, hasEntrants, forTables}, [&] {
        const std::span<const Row> leaders = workspace.standings().table().leaders();
        const int leader =
            leaders.empty() || !workspace.standings().isShowingEntrants() ? -1 : leaders.front().entrant;
        askDecision(commands.window(), workspace.document(),
                    workspace.standings().selectedEntrants().value(0, leader));
    });
    aboutChosen({Action::Award, Tr::tr("&Override an Award…"), {}, hasEntrants}, askAwardOverride);
    aboutChosen({Action::Guest, Tr::tr("Make a &Guest, Without a Place…"), {}, hasEntrants}, askGuest);
    commands.add({Action::Rulings, Tr::tr("Re&view Rulings…")}, askRulings);
    commands.add({Action::MergeEntrants, Tr::tr("&Merge Two Spellings of a Name…"), {}, hasEntrants}, [&] {
        const QList<int> rows = workspace.chosenEntrants();
        askMergeEntrants(commands.window(), workspace.document(), rows.value(0, -1), rows.value(1, -1));
    });
    commands.add({Action::RemoveEntrants, Tr::tr("Remove, with All Results…"), {}, hasEntrants},
                 [&commands] { removeChosenEntrants(commands); });
}

} // namespace podium
