#include "ui/window/markcommands.h"

#include "core/base/tr.h"
#include "core/editing/markedits.h"
#include "core/editing/subjectedits.h"
#include "core/report/markersections.h"
#include "core/rules/markterms.h"
#include "core/rules/terms.h"
#include "ui/common/messages.h"
#include "ui/dialogs/markdialogs.h"
#include "ui/window/commands.h"

#include <QAction>

namespace podium {
namespace {

void removeCurrentSubject(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const int column = workspace.editors().currentSubject();
    const MarkContest sheet(workspace.contest());
    const QString name = sheet.subjects()[column].heading.name;
    const auto edit = removeSubject(sheet, column);
    if (!edit)
        showError(commands.window(), capitalised(edit.error().message));
    else if (ask(commands.window(), Tr::tr("Remove %1, with all its marks?").arg(name), {},
                 {{Tr::tr("Remove"), QMessageBox::DestructiveRole}})
             == 0)
        workspace.document().submit(subjectTerms(sheet.rules().sport).remove, *edit,
                                    Tr::tr("%1 removed").arg(name));
}

bool mayHaveJokers(const Contest &contest)
{
    return forMarks(contest) && !hasJudges(contest) && contest.rules().sport.subjects != SubjectWord::Race;
}

} // namespace

void addSubjectCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto isOnSubject = [&workspace] { return workspace.editors().currentSubject() >= 0; };
    const auto hasSubjects = [&workspace] { return !MarkContest(workspace.contest()).subjects().isEmpty(); };
    const auto addWorded = [&](Action action, QString SubjectTerms::*word,
                               const Commands::Condition &isUsable, const std::function<void()> &run) {
        commands.add({action,
                      [word](const Sport &sport) { return QString(subjectTerms(sport).*word + u'…'); },
                      {},
                      isUsable,
                      forMarks},
                     run);
    };
    addWorded(Action::AddSubject, &SubjectTerms::add, {},
              [&] { askSubject(commands.window(), workspace.document(), -1); });
    addWorded(Action::ChangeSubject, &SubjectTerms::change, isOnSubject, [&] {
        askSubject(commands.window(), workspace.document(), workspace.editors().currentSubject());
    });
    addWorded(Action::RemoveSubject, &SubjectTerms::remove, isOnSubject,
              [&commands] { removeCurrentSubject(commands); });
    commands.add({Action::Maxima, Tr::tr("Set Ma&xima…"), {}, hasSubjects, forMarks}, askMaxima);
    commands.add({Action::Judges, Tr::tr("&Judges…"), {}, hasSubjects, forMarks}, askJudges);
    commands.add({Action::Judging, Tr::tr("State of the Judging…"), {}, {}, hasJudges}, [&] {
        showSections(commands.window(), Tr::tr("State of the judging"),
                     judgingSections(MarkContest(workspace.contest())));
    });
}

void addMarkCommands(Commands &commands)
{
    Workspace &workspace = commands.workspace();
    const auto hasCells = [&workspace] {
        return !workspace.showsTimetable() && workspace.contest().resultCount() > 0;
    };
    const auto isOnMarks = [&workspace] {
        return !workspace.showsTimetable() && workspace.editors().currentSubject() >= 0;
    };
    const auto isOnOneMark = [=, &workspace] {
        return isOnMarks() && workspace.editors().selectedEntrants().size() == 1;
    };
    commands.add({Action::EnterMarks, Tr::tr("Enter Marks &by ID"), Qt::CTRL | Qt::Key_M, hasCells, forMarks},
                 [&workspace] { workspace.editors().startMarkEntry(); });
    commands.add(
        {Action::MarkAbsent, Tr::tr("Mark &Absent"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, isOnMarks, forMarks},
        [&workspace] { workspace.editors().view()->fillSelection("absent", Tr::tr("Mark absent")); });
    commands.add({Action::Joker, Tr::tr("Play or Take Back the &Joker"), Qt::CTRL | Qt::Key_D, isOnOneMark,
                  mayHaveJokers},
                 [&] {
                     const auto edit = toggleJoker(MarkContest(workspace.contest()),
                                                   workspace.editors().selectedEntrants().first(),
                                                   workspace.editors().currentSubject());
                     if (edit)
                         workspace.document().submit(Tr::tr("Joker"), *edit);
                     else
                         showError(commands.window(), capitalised(edit.error().message));
                 });
    commands.add({Action::Correct, Tr::tr("Correct a Mark, with a Reason…"), Qt::SHIFT | Qt::Key_F2,
                  isOnOneMark, forMarks},
                 [&] {
                     askCorrection(commands.window(), workspace.document(),
                                   workspace.editors().selectedEntrants().first(),
                                   workspace.editors().currentSubject());
                 });
}

} // namespace podium
