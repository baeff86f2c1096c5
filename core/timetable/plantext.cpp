#include "core/timetable/plantext.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/text/clocktext.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {

QStringList numberedPitches(int count)
{
    QStringList pitches;
    while (pitches.size() < count)
        pitches.append(QString::number(pitches.size() + 1));
    return pitches;
}

Result<QStringList> parsePitches(const QString &text)
{
    static const QRegularExpression comma("[,;，、]");
    bool isCount = false;
    const int count = text.toInt(&isCount);
    QStringList pitches = isCount ? numberedPitches(std::min(count, limits::pitches + 1)) : text.split(comma);
    for (QString &pitch : pitches)
        pitch = tidyName(pitch);
    pitches.removeAll(QString());
    if (pitches.isEmpty() || pitches.size() > limits::pitches || pitches.removeDuplicates() > 0)
        return failure(Tr::tr("give their number, from 1 to %1, or different names with commas between")
                           .arg(limits::pitches));
    return pitches;
}

QString pitchesText(const QStringList &pitches)
{
    if (pitches == numberedPitches(static_cast<int>(pitches.size())))
        return QString::number(pitches.size());
    // The comma keeps a single pitch that is called 3 from being three.
    return pitches.size() == 1 && pitches.first().toInt() > 0 ? pitches.first() + u',' : pitches.join(", ");
}

Result<QList<Break>> parseBreaks(const QString &text)
{
    static const QRegularExpression comma("[,;，、]");
    static const QRegularExpression dash("[-–—]");
    QList<Break> breaks;
    for (const QString &part : text.trimmed().split(comma, Qt::SkipEmptyParts)) {
        const Break &pause = breaks.emplaceBack(
            Break{parseClock(part.section(dash, 0, 0)), parseClock(part.section(dash, 1))});
        if (!pause.from.isValid() || !pause.until.isValid() || pause.until <= pause.from)
            return failure(Tr::tr("%1 is not a break; type it as 12:00-12:45").arg(quoted(part.trimmed())));
    }
    return breaks;
}

QString breaksText(const QList<Break> &breaks)
{
    QStringList parts;
    for (const Break &pause : breaks)
        parts.append(clockText(pause.from) + u'–' + clockText(pause.until));
    return parts.join(", ");
}

} // namespace podium
