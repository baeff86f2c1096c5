#include "ui/window/opening.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/editing/merge.h"
#include "core/file/podiumreader.h"
#include "core/rules/presets.h"
#include "core/rules/terms.h"
#include "ui/common/backgroundjob.h"
#include "ui/common/messages.h"
#include "ui/dialogs/eventdialogs.h"
#include "ui/dialogs/importdialog.h"
#include "ui/dialogs/importmemory.h"
#include "ui/dialogs/mergedialog.h"
#include "ui/dialogs/newdialog.h"
#include "ui/window/recentfiles.h"
#include "ui/window/samples.h"
#include "ui/window/saving.h"

#include <QFileInfo>

namespace podium {
namespace {

void refuseFile(Workspace &workspace, const Problem &problem)
{
    showError(&workspace, Tr::tr("The file cannot be opened. It has been left as it is."),
              problem.toString());
}

// Nothing if it was cancelled or refused.
std::optional<Reading> readOrRefuse(Workspace &workspace, const ImportJob &job, Asking asking)
{
    auto reading = readWithHelp(&workspace, job, asking);
    if (!reading || reading->import.succeeded())
        return reading;
    refuseFile(workspace, reading->import.errors.first());
    return std::nullopt;
}

QString rememberedRemark()
{
    return Tr::tr("Read like the last file with this header.");
}

void sayHowItWasRead(Workspace &workspace, const Reading &reading,
                     const std::function<void()> &readDifferently)
{
    const Import import = withoutAcceptedDoubts(reading);
    QStringList parts = {readingSummary(import), Tr::tr("Rules: %1.").arg(rulesTitle(import.rulesName))};
    if (reading.job.isRemembered)
        parts.prepend(rememberedRemark());
    if (!import.warnings.isEmpty())
        parts += Tr::tr("%1.").arg(importProblemText(import.warnings.first()));
    if (import.warnings.size() > 1)
        parts += Tr::tr("%n more warning(s).", nullptr, static_cast<int>(import.warnings.size()) - 1);
    Notice notice{"import", import.warnings.isEmpty() ? Notice::Kind::Information : Notice::Kind::Warning,
                  parts.join(u' ')};
    if (import.isTable())
        notice.buttons.append({Tr::tr("Read Differently…"), readDifferently});
    workspace.notices().post(notice);
}

void openJob(Workspace &workspace, const ImportJob &job, Asking asking = Asking::IfInDoubt)
{
    const auto reading = readOrRefuse(workspace, job, asking);
    if (!reading || !confirmClosing(workspace))
        return;
    const Import &import = reading->import;
    const bool isSample = job.name.startsWith(u':');
    const bool isFile = !isSample && QFileInfo::exists(job.name);

    if (!workspace.open(isSample ? translatedSample(import.competition) : import.competition,
                        import.isPodiumFile && isFile ? SavedFile::asRead(job.name, job.bytes) : SavedFile(),
                        !isSample && !isFile))
        return;
    if (isFile) {
        rememberFile(job.name);
        workspace.document().addSource(job.name);
    }
    if (!import.isPodiumFile && !isSample)
        sayHowItWasRead(workspace, *reading,
                        [&workspace, read = reading->job] { openJob(workspace, read, Asking::Always); });
    // Asking also takes the lock, if it was this window that held it until now.
    if (workspace.file().isOpenElsewhere())
        workspace.notices().post(
            {"elsewhere", Notice::Kind::Warning,
             Tr::tr("This file is also open in another window. Changes made there will not appear here.")});
}

void addJobAsEvent(Workspace &workspace, const ImportJob &job);

// Goes on in whichever way is chosen, until the file is in or is given up.
void offerMerge(Workspace &workspace, std::optional<Reading> reading)
{
    while (reading) {
        Import import = withoutAcceptedDoubts(*reading);
        if (reading->job.isRemembered)
            import.warnings.prepend({rememberedRemark()});
        const MergeAnswer answer =
            askMerge(&workspace, workspace.document(), import, QFileInfo(reading->job.name).fileName());
        ImportJob alone = reading->job;
        alone.into.reset();
        if (answer == MergeAnswer::OpenByItself)
            openJob(workspace, alone);
        if (answer == MergeAnswer::AsNewEvent)
            addJobAsEvent(workspace, alone);
        if (answer != MergeAnswer::ReadDifferently)
            return;
        reading = readOrRefuse(workspace, reading->job, Asking::Always);
    }
}

void addReadingAsEvent(Workspace &workspace, const Reading &reading)
{
    const Competition &file = reading.import.competition;
    if (file.events.size() > 1) {
        offerMerge(workspace, reading);
        return;
    }
    Document &document = workspace.document();
    if (!askFileAsEvent(&workspace, document, file))
        return;
    Publishing publishing = document.official().publishing;
    publishing.privacy = stricterOf(publishing.privacy, file.publishing.privacy);
    document.setPublishing(publishing);
    if (reading.import.isPodiumFile)
        return;
    sayHowItWasRead(workspace, reading, [&workspace, job = reading.job, added = document.competition()] {
        const auto again = readOrRefuse(workspace, job, Asking::Always);
        if (!again)
            return;
        // The first reading gives way, unless work has been done since.
        const bool givesWay = workspace.competition() == added;
        if (givesWay)
            workspace.document().undoGroup().undo();
        addReadingAsEvent(workspace, *again);
        // There is something to redo only if adding the second was cancelled.
        if (givesWay)
            workspace.document().undoGroup().redo();
    });
}

void addJobAsEvent(Workspace &workspace, const ImportJob &job)
{
    if (const auto reading = readOrRefuse(workspace, job, Asking::IfInDoubt))
        addReadingAsEvent(workspace, *reading);
}

void mergeJob(Workspace &workspace, ImportJob job)
{
    if (!workspace.isOpen()) {
        openJob(workspace, job);
        return;
    }
    job.into = workspace.contest();
    workspace.document().addSource(job.name);
    offerMerge(workspace, readOrRefuse(workspace, job, Asking::IfInDoubt));
}

// For the program's own copies, which are wanted whatever their size.
Result<Competition> loadCopy(Workspace &workspace, const QString &path)
{
    Result<Competition> copy = outOfMemory();
    runInBackground(&workspace, readingLabel(path),
                    [&](Progress &progress) { copy = loadPodiumFile(path, &progress); },
                    {.canCancel = false});
    return copy;
}

std::optional<ImportJob> jobFor(Workspace &workspace, const QString &path)
{
    Result<QByteArray> bytes;
    if (!runInBackground(&workspace, readingLabel(path), [&](Progress &) { bytes = readFile(path); }))
        return std::nullopt;
    if (!bytes)
        refuseFile(workspace, bytes.error());
    return bytes ? std::optional(ImportJob{*bytes, path}) : std::nullopt;
}

} // namespace

void startCompetition(Workspace &workspace, const Blueprint &draft)
{
    if (const auto competition = askNewCompetition(&workspace, Tr::tr("New Competition"), draft);
        competition && confirmClosing(workspace))
        workspace.open(*competition, {}, true);
}

void startNextSeason(Workspace &workspace)
{
    if (const auto competition = askNextSeason(&workspace, workspace.document().official());
        competition && confirmClosing(workspace))
        workspace.open(*competition, {}, true);
}

void openFile(Workspace &workspace, const QString &path)
{
    // Saving first may change the very file that is about to be read.
    const bool isOpenFile =
        workspace.isOpen() && QFileInfo(path).absoluteFilePath() == workspace.file().path();
    if (isOpenFile && (workspace.document().isModified() || workspace.document().hasPencilledEdits())) {
        if (!confirmClosing(workspace))
            return;
        workspace.closeCompetition();
    }
    if (const auto job = jobFor(workspace, path))
        openJob(workspace, *job);
}

void importFileInto(Workspace &workspace, const QString &path)
{
    if (const auto job = jobFor(workspace, path))
        mergeJob(workspace, *job);
}

void importFileAsEvent(Workspace &workspace, const QString &path)
{
    if (const auto job = jobFor(workspace, path)) {
        workspace.document().addSource(path);
        addJobAsEvent(workspace, *job);
    }
}

void importText(Workspace &workspace, const QString &text)
{
    if (text.trimmed().isEmpty())
        showError(&workspace, Tr::tr("There is no text on the clipboard."),
                  Tr::tr("Copy a table with its headers, and try again."));
    else
        mergeJob(workspace, {text.toUtf8(), Tr::tr("Clipboard")});
}

void restorePreviousVersion(Workspace &workspace)
{
    finishWriting(workspace);
    auto previous = loadCopy(workspace, workspace.file().previousVersion());
    if (!previous) {
        refuseFile(workspace, previous.error());
        return;
    }
    if (!confirmClosing(workspace))
        return;
    // It is the results that are wanted back, and not the names on the web page.
    Publishing &publishing = previous->publishing;
    publishing.privacy = stricterOf(workspace.competition().publishing.privacy, publishing.privacy);
    publishing.webPage = workspace.competition().publishing.webPage;
    previous->retiredEvents.retire(workspace.competition().highestEventId());
    const SavedFile file = workspace.file();
    if (!workspace.open(*previous, file, true))
        return;
    workspace.notices().post(
        {"restored", Notice::Kind::Warning,
         Tr::tr("This is the version before the last save. The file is not changed until you save.")});
}

void restoreAbandoned(Workspace &workspace, const RecoverySlot &slot)
{
    const auto competition = loadCopy(workspace, slot.copyPath());
    if (!competition) {
        workspace.notices().post({"restored", Notice::Kind::Error,
                                  Tr::tr("Unsaved work could not be restored: %1. It has been kept as %2.")
                                      .arg(competition.error().message, slot.setAside())});
        return;
    }
    const QString when = QLocale().toString(QFileInfo(slot.copyPath()).lastModified(), QLocale::ShortFormat);
    if (!workspace.open(*competition, slot.origin(), true, slot)) {
        workspace.notices().post(
            {"restored", Notice::Kind::Warning,
             Tr::tr("Unsaved work is waiting. It is restored the next time Podium starts.")});
        return;
    }
    for (const QString &source : slot.sources())
        workspace.document().addSource(source);
    const auto discard = [&workspace, revision = competition->revision()] {
        const bool hasNewWork = workspace.competition().revision() != revision;
        if (hasNewWork
            && ask(&workspace, Tr::tr("Discard what you have entered since then, too?"), {},
                   {{Tr::tr("Discard"), QMessageBox::DestructiveRole}})
                   != 0)
            return;
        const QString path = workspace.file().path();
        workspace.closeCompetition();
        if (QFileInfo::exists(path))
            openFile(workspace, path);
    };
    workspace.notices().post(
        {"restored",
         Notice::Kind::Warning,
         Tr::tr("Podium did not close properly. Your unsaved work from %1 has been restored.").arg(when),
         {{Tr::tr("Discard It"), discard}}});
}

} // namespace podium
