#pragma once

#include "core/base/parallel.h"
#include "core/import/importrows.h"

#include <deque>

namespace podium {

// A chunk's rows are held twice until it is taken over, so a large file is read in several turns.
constexpr qsizetype mostChunkBytes = 3'000'000;

// Where the chunks of one turn end: one for each core.
using Cuts = QList<RowPlace>;

// The turns of a file, cut at the starts of lines. A small file has none. The last cut leaves a short tail,
// since that is where totals stand, and they are known by all the rows above.
QList<Cuts> cutsFor(const ImportRows &rows);

// Reads on to the last cut. Other readers of its kind convert the later chunks while `reader` is at the
// first, and it takes over each one's work in turn. It reads a chunk itself if that met anything out of the
// ordinary, such as a heading, a warning or a cut inside a quoted cell, so the outcome never depends on the
// cuts.
template <typename Reader, typename... Arguments>
void readTurn(Reader &reader, ImportRows &rows, const Cuts &cuts, const Arguments &...arguments)
{
    std::deque<ImportRows> chunks;
    for (qsizetype cut = 1; cut < cuts.size(); ++cut)
        chunks.push_back(rows.chunk(cuts[cut - 1], cuts[cut]));
    std::deque<std::optional<Reader>> helpers(chunks.size());
    rows.stopAt(cuts.first().offset);
    inParallel(static_cast<int>(cuts.size()), [&](int chunk) {
        (chunk == 0 ? reader : helpers[chunk - 1].emplace(chunks[chunk - 1], arguments...)).readRows();
    });
    for (qsizetype cut = 1; cut < cuts.size(); ++cut) {
        std::optional<Reader> &helper = helpers[cut - 1];
        const ImportRows &chunk = chunks[cut - 1];
        rows.stopAt(cuts[cut].offset);
        if (helper && rows.place() == cuts[cut - 1] && chunk.place() == cuts[cut] && chunk.errors().isEmpty()
            && chunk.warnings().isEmpty() && reader.takeOver(*helper))
            rows.moveTo(cuts[cut]);
        helper.reset();
        reader.readRows();
    }
}

// Reads all the rows into `reader`, on every core.
template <typename Reader, typename... Arguments>
void readInChunks(Reader &reader, ImportRows &rows, const Arguments &...arguments)
{
    for (const Cuts &cuts : cutsFor(rows))
        readTurn(reader, rows, cuts, arguments...);
    rows.stopAt(rows.source().text.size());
    reader.readRows();
}

} // namespace podium
