#include "core/report/output.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/ranking/refiner.h"

#include <numeric>

namespace podium {
namespace {

// A stretch of rows as text. Going down a million standings in order would jump about in memory for every
// cell, which takes five times as long as all the rest. So the rows are spelt out in the order in which their
// figures are stored, and only the finished lines are put in their places.
class Slab
{
public:
    void spell(qsizetype first, qsizetype count, const std::function<int(qsizetype)> &storedAt,
               const Output::RowWriter &writeRow)
    {
        m_order.resize(count);
        std::iota(m_order.begin(), m_order.end(), 0);
        if (storedAt) {
            m_keys.resize(count);
            std::ranges::transform(m_order, m_keys.begin(), [&](int row) { return -storedAt(first + row); });
            sortByKey(m_order, m_keys);
        }
        m_lines.resize(count);
        m_starts.resize(count + 1);
        m_shuffled.resize(0);
        for (qsizetype at = 0; at < count; ++at) {
            if (storedAt && at % together == 0) {
                for (qsizetype next = at; next < std::min(at + together, count); ++next)
                    storedAt(first + m_order[next]);
            }
            const qsizetype start = m_shuffled.size();
            writeRow(m_shuffled, first + m_order[at]);
            m_starts[at] = start;
        }
        m_starts[count] = m_shuffled.size();
        for (qsizetype at = 0; at < count; ++at)
            m_lines[m_order[at]] = {m_shuffled.constData() + m_starts[at], m_starts[at + 1] - m_starts[at]};
    }

    // Hands the lines over in order, a piece at a time, for as long as `take` wants more.
    template <typename Take>
    bool pour(QByteArray &piece, Take take) const
    {
        constexpr size_t linesAtOnce = 1'024;
        for (size_t first = 0; first < m_lines.size(); first += linesAtOnce) {
            const auto lines =
                std::span(m_lines).subspan(first, std::min(linesAtOnce, m_lines.size() - first));
            qsizetype size = 0;
            for (const QByteArrayView line : lines)
                size += line.size();
            piece.resize(piece.size() + size);
            char *end = piece.data() + piece.size() - size;
            for (const QByteArrayView line : lines)
                end = std::ranges::copy(line, end).out;
            if (!take())
                return false;
        }
        return true;
    }

private:
    // Rows that are asked for in one go come from memory side by side, and are at hand when they are spelt.
    static constexpr qsizetype together = 64;

    std::vector<int> m_order;
    std::vector<qint64> m_keys;
    std::vector<qsizetype> m_starts;
    std::vector<QByteArrayView> m_lines;
    QByteArray m_shuffled;
};

} // namespace

void Output::writeRows(qsizetype rows, qsizetype columns, const std::function<int(qsizetype)> &storedAt,
                       const RowWriter &writeRow)
{
    constexpr qsizetype cellsInSlab = 1'500'000;
    const qsizetype slabRows = std::max<qsizetype>(cellsInSlab / std::max<qsizetype>(columns, 8), 1);
    // The two threads take slabs in turn, and each waits for the slab before its own to have been written.
    std::array<Slab, 2> slabs;
    std::array<std::shared_future<bool>, 2> written;
    for (qsizetype first = 0, turn = 0; first < rows; first += slabRows, turn = 1 - turn) {
        if (written.at(turn).valid() && !written.at(turn).get())
            break;
        written.at(turn) =
            startBeside(rows > slabRows ? cellsInSlab : 0,
                        [&, first, &slab = slabs.at(turn), before = written.at(1 - turn)]() mutable {
                            slab.spell(first, std::min(slabRows, rows - first), storedAt, writeRow);
                            return (!before.valid() || std::exchange(before, {}).get())
                                   && slab.pour(m_bytes, [&] { return rowDone(first, rows); });
                        });
    }
    for (const std::shared_future<bool> &slab : written) {
        if (slab.valid())
            slab.wait();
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
