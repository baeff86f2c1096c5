#include "ui/window/webpage.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/report/reports.h"
#include "core/report/writers/htmlwriter.h"
#include "ui/common/filedialogs.h"
#include "ui/common/messages.h"
#include "ui/print/printing.h"
#include "ui/publish/privacydialog.h"
#include "ui/window/saving.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace podium {
namespace {

// What this computer knows of one competition's page.
class PageSettings : private QSettings
{
public:
    explicit PageSettings(const Competition &competition)
    {
        beginGroup("web-pages/" + competition.publishing.webPage.toString(QUuid::Id128));
    }

    QString path() const { return value("path").toString(); }
    void setPath(const QString &path) { setValue("path", path); }
    void forget() { remove(QString()); }

    // The file whose saves update it. A copy of that file has the same token, and must not take the page over
    // unasked.
    bool isKeptByAnother(const QString &file) const
    {
        return keeper() != file && QFileInfo::exists(keeper());
    }
    QString keeper() const { return value("file").toString(); }
    void setKeeper(const QString &file) { setValue("file", file); }

    // None for all of them.
    EventId event() const { return {value("event").toInt()}; }
    void setEvent(EventId event) { setValue("event", event.value); }

    // What the page was last allowed to show.
    Privacy allowed() const
    {
        return {value("top").toInt(), value("anonymous").toBool(), value("hidden").toStringList()};
    }
    void allow(const Privacy &privacy)
    {
        setValue("top", privacy.top);
        setValue("anonymous", privacy.anonymous);
        setValue("hidden", privacy.hiddenColumns);
    }

    // Ids only rise, so the newest event that was agreed to stands for all that were.
    EventId newestAllowedEvent() const { return {value("newest-event", 1).toInt()}; }
    void allowEventsUpTo(EventId newest) { setValue("newest-event", newest.value); }
};

// The names of those that the page would show, though they were added after it was agreed to.
QStringList unagreedEvents(const Competition &competition, const PageSettings &page)
{
    QStringList names;
    for (const Event &event : competition.events) {
        if (!page.event() && event.id > page.newestAllowedEvent())
            names.append(event.name);
    }
    return names;
}

void holdWebPage(Workspace &workspace, const QString &reason)
{
    const Privacy asked = workspace.competition().publishing.privacy;
    const auto goAhead = [&workspace, asked, newest = workspace.document().official().highestEventId()] {
        finishWriting(workspace);
        PageSettings(workspace.competition()).allow(asked);
        PageSettings(workspace.competition()).allowEventsUpTo(newest);
        PageSettings(workspace.competition()).setKeeper(workspace.file().path());
        updateWebPage(workspace);
        finishWriting(workspace);
    };
    const Competition &official = workspace.document().official();
    QStringList sentences = {reason, privacySummary(asked)};
    if (const QStringList events = unagreedEvents(official, PageSettings(official)); !events.isEmpty())
        sentences.insert(1, Tr::tr("Not on it yet: %1.").arg(events.join(Tr::tr(", "))));
    workspace.notices().post(
        {"publish", Notice::Kind::Warning, sentences.join(u' '), {{Tr::tr("Update It Anyway"), goAhead}}});
}

} // namespace

QString webPageOf(const Competition &competition)
{
    return competition.publishing.webPage.isNull() ? QString() : PageSettings(competition).path();
}

bool startWebPage(Workspace &workspace)
{
    Document &document = workspace.document();
    const QString path = askSavePath(&workspace, Tr::tr("Web Page to Keep Up to Date"),
                                     document.official().title, {Tr::tr("Web page (*.html)")});
    if (path.isEmpty())
        return false;
    const auto usable = formatOfPath(path) == Format::Html ? checkOutputPath(path, document.sources())
                                                           : failure(Tr::tr("The name must end in .html."));
    if (!usable) {
        showError(&workspace, Tr::tr("That did not work, and nothing was replaced."),
                  usable.error().toString());
        return false;
    }
    EventId event;
    if (!askPrivacy(&workspace, document, Tr::tr("Publish"), &event))
        return false;
    // A new token, so that a copy of the file made earlier keeps a page of its own.
    Publishing publishing = document.official().publishing;
    publishing.webPage = QUuid::createUuid();
    document.setPublishing(publishing);
    PageSettings page(document.official());
    page.setPath(path);
    page.setEvent(event);
    page.allow(publishing.privacy);
    page.allowEventsUpTo(document.official().highestEventId());
    return true;
}

void stopWebPage(Workspace &workspace)
{
    if (PageSettings page(workspace.competition()); !page.isKeptByAnother(workspace.file().path()))
        page.forget();
    Publishing publishing = workspace.competition().publishing;
    publishing.webPage = QUuid();
    workspace.document().setPublishing(publishing);
    workspace.notices().dismiss("publish");
}

void updateWebPage(Workspace &workspace)
{
    const Competition competition = workspace.document().official();
    const QString path = webPageOf(competition);
    workspace.notices().dismiss("publish");
    if (path.isEmpty())
        return;
    PageSettings page(competition);
    if (page.isKeptByAnother(workspace.file().path())) {
        holdWebPage(workspace, Tr::tr("The web page was not updated, because it follows %1.")
                                   .arg(QFileInfo(page.keeper()).fileName()));
        return;
    }
    if (revealsMore(competition.publishing.privacy, page.allowed())
        || !unagreedEvents(competition, page).isEmpty()) {
        holdWebPage(workspace,
                    Tr::tr("The web page was not updated, because it would show more than before."));
        return;
    }
    page.allow(competition.publishing.privacy);
    page.setKeeper(workspace.file().path());

    const EventId event = page.event();
    const auto written =
        std::make_shared<Result<void>>(checkOutputPath(path, workspace.document().sources()));
    if (event && competition.indexOf(event) < 0)
        *written = failure(Tr::tr("Its event has been removed."));
    const auto write = [=](Progress &progress) {
        *written = written
                       ->and_then([&] {
                           return unlessOutOfMemory([&] {
                               return makeReport(competition, {.event = event,
                                                               .date = QDate::currentDate(),
                                                               .time = QTime::currentTime()});
                           });
                       })
                       .and_then([&](const Report &report) {
                           return writeFile(path, [&](QIODevice &device) {
                               return writeHtmlPage(device, report, &progress);
                           });
                       });
    };
    workspace.writing().start(write, [&workspace, written, path](bool) {
        if (*written)
            emit workspace.reported(Tr::tr("Written to %1.").arg(QDir::toNativeSeparators(path)));
        else
            workspace.notices().post(
                {"publish", Notice::Kind::Error,
                 Tr::tr("The web page was not updated. %1").arg(written->error().toString())});
    });
}

} // namespace podium
