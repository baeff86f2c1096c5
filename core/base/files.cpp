#include "core/base/files.h"

#include "core/base/largelist.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/system/system.h"

#include <QDir>
#include <QSaveFile>

#include <cerrno>
#include <cstring>

namespace podium {
namespace {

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
    reserveToFill(bytes, std::max(device.size(), qint64(0)) + 1);
    qint64 filled = 0;
    // A pipe has no size, and a device may have no end.
    for (qint64 wanted = bytes.capacity();; wanted = chunk) {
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
    return unlessOutOfMemory([&] { return readAll(file); }).map_error(placed);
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
    os::keepGroup(file);
    if (const auto written = unlessOutOfMemory([&] { return write(file); }); !written)
        return failure(written.error().inFile(path));
    // Qt 6.4's commit() does not notice when the last buffer fails to reach a full disk.
    if (!file.flush())
        return failure(writeFault(file).inFile(path));
    // It syncs too, but ignores a failure, and that is when a network disk reports its quota.
    if (const int error = os::sync(file); error != 0)
        return failure(writeFault(file, error).inFile(path));
    if (!file.commit())
        return failure(
            Problem{Tr::tr("cannot replace the file; if another program has it open, close it there (%1)")
                        .arg(file.errorString())}
                .inFile(path));
    return {};
}

Result<void> checkOutputPath(const QString &output, const QStringList &inputs)
{
    // Windows drops these from the end of a name, and would write to the file that is left.
    QString written = output;
    while (written.endsWith(u'.') || written.endsWith(u' '))
        written.chop(1);
    for (const QFileInfo &file : {QFileInfo(output), QFileInfo(written)}) {
        const auto isSame = [&](const QString &input) { return file.isFile() && file == QFileInfo(input); };
        if (std::ranges::any_of(inputs, isSame))
            return failure(
                {.message = Tr::tr("this would overwrite a file that was read; choose another name"),
                 .file = output});
        // The second is where a link leads.
        if (file.filePath().endsWith(".podium", Qt::CaseInsensitive)
            || file.canonicalFilePath().endsWith(".podium", Qt::CaseInsensitive))
            return failure(
                {.message = Tr::tr("only a competition is saved as a .podium file; choose another name"),
                 .file = output});
    }
    return {};
}

Result<void> writeFile(const QString &path, const QByteArray &bytes)
{
    return writeFile(path, [&](QIODevice &device) { return writeAll(device, bytes); });
}

} // namespace podium
