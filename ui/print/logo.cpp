#include "ui/print/logo.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QImageReader>

namespace podium {

Result<QByteArray> readLogo(const QString &path)
{
    constexpr int largestSide = 600;
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull())
        return failure(
            {.message = Tr::tr("cannot read the picture: %1").arg(reader.errorString()), .file = path});
    if (std::max(image.width(), image.height()) > largestSide)
        image = image.scaled(largestSide, largestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    image.save(&png, "PNG");
    return png.data();
}

} // namespace podium
