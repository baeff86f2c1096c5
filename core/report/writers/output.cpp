#include "core/report/writers/output.h"

#include "core/base/files.h"
#include "core/base/largelist.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/ranking/refiner.h"

#include <numeric>
#include <span>

namespace podium {
namespace {

// A stretch of rows as text. Figures are stored in entry order, so spelling rows in rank order would miss the
// cache at nearly every cell. They are spelt in entry order instead, and only whole lines change places.
struct Slab
{
    std::vector<QByteArray> texts;     // one for each thread
    std::vector<QByteArrayView> lines; // in those, by row
};

// What lies scattered in memory is fetched in batches, so that the processor waits for many places at once.
constexpr qsizetype batch = 64;

void warmRows(const LongTable &table, qsizetype first, std::span<const int> rows)
{
    for (const int row : rows)
        table.storedAt(first + row);
}

void warmLines(std::span<const QByteArrayView> lines)
{
    for (const QByteArrayView line : lines) {
        __builtin_prefetch(line.begin());
        __builtin_prefetch(line.end());
    }
}

Slab slabOf(const LongTable &table, qsizetype first, qsizetype count)
{
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    // Negated, since sortByKey puts the highest first.
    std::vector<qint64> positions(count, 1);
    if (table.storedAt) {
        std::ranges::transform(order, positions.begin(),
                               [&](int row) { return -table.storedAt(first + row); });
        sortByKey(order, positions);
    }
    const int threads = threadsFor(count);
    Slab slab{std::vector<QByteArray>(threads), std::vector<QByteArrayView>(count)};
    inParallel(threads, [&](int thread) {
        const qsizetype begin = count * thread / threads;
        const qsizetype end = count * (thread + 1) / threads;
        QByteArray &text = slab.texts[thread];
        reserveToFill(text, (end - begin) * table.rowBytes);
        std::vector<qsizetype> starts = {0};
        for (qsizetype at = begin; at < end; ++at) {
            if (table.storedAt && (at - begin) % batch == 0)
                warmRows(table, first, std::span(order).subspan(at, std::min(batch, end - at)));
            table.append(text, first + order[at], static_cast<int>(-positions[at]));
            starts.push_back(text.size());
        }
        for (qsizetype at = 0; at < end - begin; ++at)
            slab.lines[order[begin + at]] = {text.constData() + starts[at],
                                             text.constData() + starts[at + 1]};
    });
    return slab;
}

} // namespace

void Output::writeRows(const LongTable &table)
{
    constexpr qsizetype slabBytes = 100'000'000;
    const qsizetype slabRows = (slabBytes / std::max<qsizetype>(table.rowBytes, 96)) + 1;
    for (qsizetype row = 0; row < table.rows;) {
        const Slab slab = slabOf(table, row, std::min(slabRows, table.rows - row));
        for (qsizetype at = 0; at < std::ssize(slab.lines); at += batch) {
            const auto lines =
                std::span(slab.lines).subspan(at, std::min(batch, std::ssize(slab.lines) - at));
            warmLines(lines);
            for (const QByteArrayView line : lines)
                m_bytes.append(line);
            if (row += std::ssize(lines); !rowDone(row, table.rows))
                return;
        }
    }
}

bool Output::flush(qsizetype row, qsizetype rows)
{
    if (m_written)
        m_written = writeAll(m_device, m_bytes);
    m_bytes.resize(0);
    if (m_written && m_progress != nullptr && !m_progress->report(row, rows))
        m_written = failure(Tr::tr("cancelled"));
    return m_written.has_value();
}

Result<void> Output::finish()
{
    flush(1, 1);
    return m_written;
}

} // namespace podium
