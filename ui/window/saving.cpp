#include "ui/window/saving.h"

#include "core/base/tr.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/filedialogs.h"
#include "ui/common/messages.h"
#include "ui/window/recentfiles.h"
#include "ui/window/webpage.h"

#include <QFileInfo>

namespace podium {
namespace {

enum class Overwriting : quint8 { GiveUp, SaveElsewhere, GoAhead };

Overwriting askBeforeOverwriting(Workspace &workspace, const SavedFile &file)
{
    const QString name = QFileInfo(file.path()).fileName();
    const bool changed = file.wasChangedOutside();
    if (!changed && !file.isOpenElsewhere())
        return Overwriting::GoAhead;
    const int answer = ask(
        &workspace,
        (changed ? Tr::tr("%1 was changed by something else since you opened it.")
                 : Tr::tr("%1 is open in another window."))
            .arg(name),
        Tr::tr("Saving over it could lose what was entered there. You can save under another name, and then "
               "import one file into the other."),
        {{Tr::tr("Save As…"), QMessageBox::AcceptRole}, {Tr::tr("Overwrite"), QMessageBox::DestructiveRole}});
    return QList{Overwriting::SaveElsewhere, Overwriting::GoAhead}.value(answer, Overwriting::GiveUp);
}

// Returns whether the work was then saved elsewhere.
bool reportFailedSave(Workspace &workspace, const Problem &problem)
{
    workspace.notices().post({"save",
                              Notice::Kind::Error,
                              Tr::tr("Not saved. %1").arg(problem.toString()),
                              {{Tr::tr("Save As…"), [&workspace] { saveAs(workspace); }}}});
    return ask(&workspace,
               Tr::tr("The competition was not saved. Your work is still here, and the old file is as it "
                      "was."),
               problem.toString(), {{Tr::tr("Save As…"), QMessageBox::AcceptRole}})
               == 0
           && saveAs(workspace);
}

void noteSaved(Workspace &workspace, const SavedFile &file, int edition)
{
    workspace.file() = file;
    workspace.document().setModified(workspace.document().edition() != edition);
    rememberFile(file.path());
    for (const char *topic : {"save", "restored", "import", "elsewhere"})
        workspace.notices().dismiss(topic);
    emit workspace.saved();
    updateWebPage(workspace);
}

struct Saving
{
    SavedFile file;
    Result<void> written;
    bool isSafe = false; // known once the job has ended
};

std::shared_ptr<const Saving> startSavingInto(Workspace &workspace, const SavedFile &file)
{
    const auto saving = std::make_shared<Saving>(Saving{file});
    if (const Overwriting answer = askBeforeOverwriting(workspace, file); answer != Overwriting::GoAhead) {
        saving->isSafe = answer == Overwriting::SaveElsewhere && saveAs(workspace);
        return saving;
    }
    Recovery &recovery = workspace.recovery();
    recovery.pause();
    workspace.writing().start(
        [&recovery, saving, competition = workspace.document().official()](Progress &progress) {
            saving->written =
                unlessOutOfMemory([&] { return recovery.save(saving->file, competition, &progress); });
        },
        [&workspace, saving, edition = workspace.document().edition()](bool wasCancelled) {
            workspace.recovery().resume();
            // Cancelling may come too late, and then the file is saved.
            saving->isSafe = saving->written.has_value();
            if (saving->written)
                noteSaved(workspace, saving->file, edition);
            else if (wasCancelled)
                workspace.notices().post(
                    {"save", Notice::Kind::Warning, Tr::tr("Not saved. %1").arg(QString()).trimmed()});
            else
                saving->isSafe = reportFailedSave(workspace, saving->written.error());
        });
    return saving;
}

bool saveInto(Workspace &workspace, const SavedFile &file)
{
    const auto saving = startSavingInto(workspace, file);
    finishWriting(workspace);
    return saving->isSafe;
}

} // namespace

void startSaving(Workspace &workspace)
{
    if (workspace.file().path().isEmpty()) {
        saveAs(workspace);
        return;
    }
    workspace.writing().finish();
    startSavingInto(workspace, workspace.file());
    if (isSmall(workspace.competition()))
        workspace.writing().finish();
    else
        emit workspace.reported(Tr::tr("Saving…"));
}

void finishWriting(Workspace &workspace)
{
    workspace.writing().finishBehindDialog(&workspace, Tr::tr("Saving…"),
                                           {.isLong = isHuge(workspace.competition())});
}

bool save(Workspace &workspace)
{
    finishWriting(workspace);
    return workspace.file().path().isEmpty() ? saveAs(workspace) : saveInto(workspace, workspace.file());
}

bool saveAs(Workspace &workspace)
{
    const QString path = askSavePath(&workspace, Tr::tr("Save As"), workspace.competition().title,
                                     {Tr::tr("Podium competition (*.podium)")});
    return !path.isEmpty() && saveTo(workspace, path);
}

bool saveTo(Workspace &workspace, const QString &path)
{
    finishWriting(workspace);
    // Never over the spreadsheet that the results came from.
    const QString named = path.endsWith(".podium", Qt::CaseInsensitive) ? path : path + ".podium";
    if (named != path && QFileInfo::exists(named)
        && ask(&workspace, Tr::tr("%1 already exists.").arg(QFileInfo(named).fileName()), {},
               {{Tr::tr("Overwrite"), QMessageBox::DestructiveRole}})
               != 0)
        return false;
    const bool isSameFile = QFileInfo(named).absoluteFilePath() == workspace.file().path();
    return saveInto(workspace, isSameFile ? workspace.file() : SavedFile(named));
}

bool confirmEndOfPencilling(Workspace &workspace)
{
    Document &document = workspace.document();
    const int answer = !document.hasPencilledEdits()
                           ? 0
                           : ask(&workspace, Tr::tr("Keep what you have pencilled in?"), {},
                                 {{Tr::tr("Drop"), QMessageBox::DestructiveRole},
                                  {Tr::tr("Keep"), QMessageBox::AcceptRole}});
    if (answer >= 0)
        document.stopPencilling(answer == 1);
    return answer >= 0;
}

bool confirmClosing(Workspace &workspace)
{
    if (!workspace.isOpen())
        return true;
    finishWriting(workspace);
    const bool isTyping = !workspace.commitTyping();
    const Document &document = workspace.document();
    if (isTyping
        && ask(&workspace, Tr::tr("What you are typing has not been accepted."),
               workspace.editors().refusal(), {{Tr::tr("Drop"), QMessageBox::DestructiveRole}})
               != 0)
        return false;
    if (document.hasPencilledEdits() && !confirmEndOfPencilling(workspace))
        return false;
    if (!document.isModified())
        return true;
    const int answer =
        ask(&workspace, Tr::tr("Save the changes to “%1”?").arg(workspace.competition().title), {},
            {{Tr::tr("Save"), QMessageBox::AcceptRole}, {Tr::tr("Discard"), QMessageBox::DestructiveRole}});
    return answer == 1 || (answer == 0 && save(workspace));
}

} // namespace podium
