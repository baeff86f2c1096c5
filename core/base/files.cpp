#include "core/base/files.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>

namespace podium {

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
    // A disk that fills up takes a part without complaint; only the next attempt gives the reason.
    while (!bytes.isEmpty()) {
        const qint64 written = device.write(bytes.data(), bytes.size());
        if (written <= 0)
            return failure(Tr::tr("cannot write the file: %1").arg(device.errorString()));
        bytes = bytes.sliced(written);
    }
    return {};
}

Result<void> writeFile(const QString &path, const std::function<Result<void>(QIODevice &)> &write)
{
    QSaveFile file(path);
    const auto refusal = [&] {
        return failure(
            {.message = Tr::tr("cannot write the file: %1").arg(file.errorString()), .file = path});
    };
    if (!file.open(QIODevice::WriteOnly))
        return refusal();
    if (const auto written = write(file); !written)
        return failure(written.error().inFile(path));
    // Qt 6.4's commit() does not notice when the last buffer fails to reach a full disk.
    if (!file.flush() || !file.commit())
        return refusal();
    return {};
}

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFile(path, [&](QIODevice &device) { return writeAll(device, bytes); });
}

} // namespace podium
