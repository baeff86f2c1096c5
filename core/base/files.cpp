#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <cstring>
#include <future>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace podium {
namespace {

// Saving ends by waiting for the disk. This keeps the disk busy while a long file is still being made, so
// that little is left to wait for. Gives the first error, or 0.
int syncUntil([[maybe_unused]] int handle, [[maybe_unused]] const std::future<void> &done)
{
#ifdef Q_OS_UNIX
    while (done.wait_for(std::chrono::milliseconds(30)) == std::future_status::timeout) {
        if (fsync(handle) != 0)
            return errno == EIO || errno == ENOSPC ? errno : 0; // some file systems cannot sync at all
    }
#endif
    return 0;
}

// The system's reason if there is one, and otherwise the device's.
Problem writeFault(const QIODevice &device, int error = 0)
{
    return {Tr::tr("cannot write the file: %1")
                .arg(error != 0 ? QString::fromLocal8Bit(std::strerror(error)) : device.errorString())};
}

} // namespace

Result<QByteArray> readAll(QIODevice &device)
{
    constexpr qint64 chunk = 1 << 20;
    const auto tooLarge = [] {
        return failure(
            Tr::tr("the file is larger than %1 MB, which is the limit").arg(limits::fileBytes / 1'000'000));
    };
    if (!device.isSequential() && device.size() > limits::fileBytes)
        return tooLarge();
    QByteArray bytes;
    qint64 filled = 0;
    // A pipe has no size, and a device may have no end.
    for (qint64 wanted = std::max(device.size(), qint64(0)) + 1;; wanted = chunk) {
        if (filled == bytes.size())
            bytes.resize(filled + wanted);
        const qint64 count = device.read(bytes.data() + filled, bytes.size() - filled);
        if (count < 0)
            return failure(Tr::tr("cannot read the file: %1").arg(device.errorString()));
        filled += count;
        if (filled > limits::fileBytes)
            return tooLarge();
        if (count == 0)
            break;
    }
    bytes.truncate(filled);
    return bytes;
}

Result<QByteArray> readFile(const QString &path)
{
    const auto placed = [&](const Problem &problem) { return problem.inFile(path); };
    if (QFileInfo(path).isDir())
        return failure(placed({Tr::tr("this is a folder, not a file")}));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(placed({Tr::tr("cannot open the file: %1").arg(file.errorString())}));
    return readAll(file).map_error(placed);
}

Result<void> writeAll(QIODevice &device, QByteArrayView bytes)
{
    errno = 0;
    if (device.write(bytes.data(), bytes.size()) == bytes.size())
        return {};
    // A disk that fills up takes a part, and Qt then keeps no reason.
    return failure(writeFault(device, errno));
}

Result<void> writeFile(const QString &path, const std::function<Result<void>(QIODevice &)> &write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return failure(writeFault(file).inFile(path));
    std::future<int> syncing;
    std::promise<void> done;
    syncing = std::async(std::launch::async, syncUntil, file.handle(), done.get_future());
    const auto written = write(file);
    done.set_value();
    const int syncError = syncing.get();
    if (!written)
        return failure(written.error().inFile(path));
    // Qt 6.4's commit() does not notice when the last buffer fails to reach a full disk.
    if (syncError != 0 || !file.flush() || !file.commit())
        return failure(writeFault(file, syncError).inFile(path));
    return {};
}

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFile(path, [&](QIODevice &device) { return writeAll(device, bytes); });
}

} // namespace podium
