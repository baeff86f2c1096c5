#include "core/base/result.h"

#include "core/base/tr.h"

namespace podium {

QString Problem::toString() const
{
    if (file.isEmpty())
        return line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(line), message) : message;
    if (line > 0)
        return QString("%1:%2: %3").arg(file, QString::number(line), message);
    return QString("%1: %2").arg(file, message);
}

Problem Problem::inFile(const QString &name) const
{
    Problem placed = *this;
    if (placed.file.isEmpty())
        placed.file = name;
    return placed;
}

tl::unexpected<Problem> outOfMemory()
{
    return failure(Tr::tr("there is not enough memory for this"));
}

QString quoted(QStringView text)
{
    constexpr qsizetype longest = 60;
    QString shown = text.left(longest).toString();
    for (QChar &character : shown) {
        if (character.category() == QChar::Other_Control)
            character = u' ';
    }
    if (text.size() > longest)
        shown += u'…';
    return Tr::tr("“%1”").arg(shown);
}

} // namespace podium
