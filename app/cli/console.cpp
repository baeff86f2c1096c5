#include "app/cli/console.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/system/system.h"

#include <QBuffer>
#include <QFile>
#include <QFileInfo>

#include <cstdio>

namespace podium::cli {
namespace {

// The message, and then each remedy as the flags that would bring it about.
QString withFlags(const Problem &problem)
{
    QStringList remedies;
    for (const Remedy &remedy : problem.remedies) {
        QStringList flags;
        for (const Override &given : remedy.overrides) {
            const bool needsQuotes = given.value.contains(u' ');
            flags.append(QString(needsQuotes ? "--%1 '%2'" : "--%1 %2")
                             .arg(idOf(settingIds, given.setting),
                                  given.isOpen() ? given.value + (given.value.isEmpty() ? "NAME" : "HEADER")
                                                 : given.value));
        }
        remedies.append(Tr::tr("%1: %2").arg(remedy.title, flags.join(u' ')));
    }
    return remedies.isEmpty() ? problem.message : problem.message + " (" + remedies.join("; ") + u')';
}

} // namespace

Exit deliver(const QString &path, const std::function<Result<void>(QIODevice &)> &write)
{
    const bool isStandard = path.isEmpty() || path == u"-";
    // A device or a pipe cannot be replaced by renaming, and must not be.
    const bool isStream =
        isStandard || (QFileInfo::exists(path) && !QFileInfo(path).isFile() && !QFileInfo(path).isDir());
    Result<void> written;
    if (isStandard && os::outputIsTerminal()) {
        QBuffer text;
        text.open(QIODevice::WriteOnly);
        written = write(text).map([&] { os::writeText(stdout, text.data()); });
    } else if (isStream) {
        QFile stream(path);
        const auto refusal = [&] {
            return failure(Tr::tr("cannot write the file: %1").arg(stream.errorString()));
        };
        const bool opened =
            isStandard ? stream.open(stdout, QIODevice::WriteOnly) : stream.open(QIODevice::WriteOnly);
        written = (opened ? write(stream) : refusal()).and_then([&] {
            return stream.flush() ? Result<void>() : refusal();
        });
    } else {
        written = writeFile(path, write);
    }
    return written ? Exit::Done : complain(written.error().inFile(isStandard ? "<stdout>" : path));
}

Exit print(const QString &text)
{
    return deliver({}, [&](QIODevice &device) { return writeAll(device, text.toUtf8()); });
}

void tell(const QString &line)
{
    os::writeText(stderr, QString(line + u'\n').toUtf8());
}

Exit complain(const Problem &problem)
{
    tell(Problem{withFlags(problem), problem.file, problem.line}.inFile("podium-cli").toString());
    return Exit::BadInput;
}

Exit complainOfUsage(const QString &message)
{
    tell("podium-cli: " + message);
    return Exit::BadUsage;
}

void warn(const Problem &problem)
{
    tell(Problem{Tr::tr("warning: %1").arg(withFlags(problem)), problem.file, problem.line}.toString());
}

bool wantsColour()
{
    return os::outputShowsColours() && qEnvironmentVariableIsEmpty("NO_COLOR")
           && qEnvironmentVariable("TERM") != u"dumb";
}

} // namespace podium::cli
