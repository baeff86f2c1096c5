#include "core/import/chunks.h"

namespace podium {

QList<Cuts> cutsFor(const ImportRows &rows)
{
    constexpr qsizetype tailBytes = 32'768;
    constexpr qsizetype usualRowBytes = 32;
    const QByteArray &text = rows.source().text;
    const int threads = threadsFor(text.size() / usualRowBytes);
    // A merged cell speaks for the rows below it, wherever the cuts are.
    if (threads < 2 || !rows.coversWholeFile() || !rows.plan().merged.isEmpty() || rows.isOwnExport())
        return {};
    QList<Cuts> turns(1 + (text.size() / (threads * mostChunkBytes)));
    const qsizetype chunks = turns.size() * threads;
    RowPlace place;
    for (qsizetype chunk = 1; chunk <= chunks; ++chunk) {
        const qsizetype offset = text.indexOf('\n', (text.size() - tailBytes) * chunk / chunks) + 1;
        if (offset <= place.offset)
            return {};
        place = {offset,
                 place.line + linesIn(QByteArrayView(text).sliced(place.offset, offset - place.offset))};
        turns[(chunk - 1) / threads].append(place);
    }
    // The limits are those of the whole file, and no chunk would notice them.
    const bool isWithinLimits = qint64(place.line) * rows.plan().roles.size() <= limits::markCells
                                && place.line + tailBytes < limits::rows;
    return isWithinLimits ? turns : QList<Cuts>();
}

} // namespace podium
