#include "core/system/system.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QOperatingSystemVersion>
#include <QScopeGuard>
#include <QSocketNotifier>

#include <iconv.h>
#include <sys/mman.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <cerrno>
#include <csignal>

namespace podium::os {

int sync(const QFileDevice &file)
{
    // Some file systems cannot sync at all.
    return fsync(file.handle()) != 0 && errno != EINVAL && errno != ENOTSUP && errno != ENOSYS ? errno : 0;
}

void keepGroup(const QFileDevice &file)
{
    // One who is not in that group may still save, so a refusal is no failure.
    if (const QFileInfo old(file.fileName()); old.exists())
        std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), old.groupId());
}

std::optional<Converted> toUtf8(QByteArray bytes, const QString &encoding)
{
    iconv_t converter = iconv_open("UTF-8", qPrintable(encoding));
    if (reinterpret_cast<qintptr>(converter) == -1)
        return std::nullopt;
    const auto close = qScopeGuard([converter] { iconv_close(converter); });

    constexpr qsizetype mostGrowth = 3; // as when the one byte of € becomes three
    QByteArray utf8(mostGrowth * bytes.size(), Qt::Uninitialized);
    char *from = bytes.data();
    char *to = utf8.data();
    auto unread = static_cast<size_t>(bytes.size());
    auto room = static_cast<size_t>(utf8.size());
    iconv(converter, &from, &unread, &to, &room);
    // A last letter may be held back in case an accent follows.
    iconv(converter, nullptr, nullptr, &to, &room);
    utf8.truncate(to - utf8.constData());
    return Converted{std::move(utf8), unread == 0};
}

void useByteStreams() {}

void writeText(std::FILE *stream, const QByteArray &utf8)
{
    std::fwrite(utf8.constData(), 1, utf8.size(), stream);
}

bool outputIsTerminal()
{
    return isatty(STDOUT_FILENO) != 0;
}

bool outputShowsColours()
{
    return outputIsTerminal();
}

void expectToFill([[maybe_unused]] const void *block, [[maybe_unused]] qsizetype bytes)
{
#ifdef MADV_HUGEPAGE
    constexpr size_t largePage = size_t(2) << 20U;
    auto *start = const_cast<void *>(block);
    if (auto room = static_cast<size_t>(bytes); std::align(largePage, largePage, start, room) != nullptr)
        madvise(start, room - (room % largePage), MADV_HUGEPAGE);
#endif
}

void keepFreedMemory()
{
#ifdef M_MMAP_MAX
    constexpr int mostKept = 512'000'000;
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, mostKept);
#endif
}

bool needsDisplayServer()
{
    return QOperatingSystemVersion::currentType() != QOperatingSystemVersion::MacOS;
}

void onEndingSignal(const std::function<void(int signal)> &handle)
{
    // A handler may do next to nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0)
        return;
    QObject::connect(new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp), &QSocketNotifier::activated,
                     qApp, [handle] {
                         int signal = SIGTERM;
                         std::ignore = read(ends[0], &signal, sizeof signal);
                         handle(signal);
                     });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        // Once only, so that a second signal ends a program that hangs.
        const auto before = std::signal(number, [](int signal) {
            std::signal(signal, SIG_DFL);
            std::ignore = write(ends[1], &signal, sizeof signal);
        });
        if (before == SIG_IGN) // as under nohup
            std::signal(number, SIG_IGN);
    }
}

} // namespace podium::os
