#include "core/import/rows/csv.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

#include <QHash>
#include <QtEndian>

#include <bit>

namespace podium {
namespace {

QByteArrayView trimmed(const char *begin, const char *end)
{
    // Control characters go too: files from DOS end in one.
    while (begin != end && static_cast<uchar>(*begin) <= ' ')
        ++begin;
    while (begin != end && static_cast<uchar>(end[-1]) <= ' ')
        --end;
    return {begin, end};
}

// Sets the top bit of the first of eight bytes that equals `wanted`, and perhaps of some after it.
quint64 marksOn(quint64 bytes, char wanted)
{
    constexpr quint64 ones = 0x0101010101010101;
    const quint64 differences = bytes ^ (ones * static_cast<uchar>(wanted));
    return (differences - ones) & ~differences & (ones << 7U);
}

} // namespace

int linesIn(QByteArrayView text)
{
    // Qt's own count is many times slower. The compiler vectorises this, and best where the sum fits a byte.
    constexpr qsizetype stretch = 240;
    int lines = 0;
    for (qsizetype first = 0; first < text.size(); first += stretch) {
        quint8 few = 0;
        for (const char byte : text.sliced(first, std::min(stretch, text.size() - first)))
            few += byte == '\n' ? 1 : 0;
        lines += few;
    }
    return lines;
}

CsvReader::CsvReader(QByteArray text, char delimiter)
    : m_text(std::move(text))
    , m_at(m_text.constData())
    , m_end(m_at + m_text.size())
    , m_delimiter(delimiter)
{
}

void CsvReader::moveTo(RowPlace place)
{
    m_at = m_text.constData() + place.offset;
    m_nextLine = place.line;
}

void CsvReader::keepColumns(int columns)
{
    while (std::cmp_greater(m_cells.size(), columns) || (!m_cells.empty() && m_cells.back().isEmpty()))
        m_cells.pop_back();
}

bool CsvReader::refuse(const QString &message)
{
    m_problem = Problem{.message = message, .line = m_line, .column = static_cast<int>(m_cells.size())};
    m_at = m_end;
    return false;
}

inline const char *CsvReader::pastSpaces(const char *at) const
{
    while (at != m_end && *at == ' ' && m_delimiter != ' ')
        ++at;
    return at;
}

inline CsvReader::Cell CsvReader::plainCell(const char *at) const
{
    const char *begin = at;
    // Eight bytes at a time: a loop over each would be mispredicted at the end of nearly every cell.
    for (; m_end - at >= 8; at += 8) {
        const auto bytes = qFromLittleEndian<quint64>(at);
        if (const quint64 ends = marksOn(bytes, m_delimiter) | marksOn(bytes, '\n') | marksOn(bytes, '\r')) {
            at += std::countr_zero(ends) / 8;
            return {trimmed(begin, at), at};
        }
    }
    while (!endsCell(at))
        ++at;
    return {trimmed(begin, at), at};
}

CsvReader::Cell CsvReader::quotedCell(const char *at)
{
    const char *begin = at + 1;
    const char *close = std::find(begin, m_end, '"');
    bool hasEscapes = false;
    for (; m_end - close > 1 && close[1] == '"'; close = std::find(close + 2, m_end, '"'))
        hasEscapes = true;
    if (close == m_end) {
        refuse(Tr::tr("a quotation mark opens a cell here and is never closed"));
        return {{}, m_end};
    }
    // More text after the closing mark means that the marks were part of it, as in "Big" Joe.
    if (!endsCell(pastSpaces(close + 1)))
        return plainCell(at);

    for (const char *inside = begin; inside != close; ++inside)
        m_nextLine += *inside == '\n' || (*inside == '\r' && inside[1] != '\n') ? 1 : 0;
    const QByteArrayView content = trimmed(begin, close);
    return {hasEscapes ? m_unescaped.emplace_back(content.toByteArray().replace("\"\"", "\"")) : content,
            pastSpaces(close + 1)};
}

bool CsvReader::next()
{
    m_cells.clear();
    if (!m_unescaped.empty())
        m_unescaped.clear();
    if (m_at == m_end)
        return false;
    m_line = m_nextLine;
    size_t filled = 0;
    const char *at = m_at;
    for (m_width = 1;; ++m_width, ++at) {
        at = pastSpaces(at);
        const auto [text, end] = at != m_end && *at == '"' ? quotedCell(at) : plainCell(at);
        at = end;
        if (text.size() > limits::cellBytes)
            return refuse(
                Tr::tr("a cell is longer than %1 bytes, which is the limit; is a quotation mark missing?")
                    .arg(limits::cellBytes));
        if (m_width <= limits::columns)
            m_cells.emplace_back(text.data(), text.size());
        else if (!text.isEmpty())
            return refuse(Tr::tr("there are more than %1 columns, which is the limit").arg(limits::columns));
        filled = text.isEmpty() ? filled : m_cells.size();
        if (at == m_end || *at != m_delimiter)
            break;
    }
    m_at = at;
    m_cells.resize(filled);
    if (m_at != m_end)
        m_at += m_end - m_at > 1 && m_at[0] == '\r' && m_at[1] == '\n' ? 2 : 1;
    ++m_nextLine;
    if (filled > 0 && ++m_rows > limits::rows)
        return refuse(Tr::tr("there are more than %1 rows, which is the limit").arg(limits::rows));
    return !m_problem;
}

char guessDelimiter(const QByteArray &text)
{
    constexpr int rowsSeen = 60;
    char best = ',';
    int bestScore = 0;
    // The comma comes last and so loses a draw: it is also found in numbers and in names.
    for (const char delimiter : {'\t', ';', '|', ','}) {
        CsvReader reader(text, delimiter);
        QHash<int, int> rowsOfWidth;
        int split = 0;
        int rows = 0;
        while (rows < rowsSeen && reader.next()) {
            rows += reader.cells().empty() ? 0 : 1;
            if (reader.width() > 1 && !reader.cells().empty()) {
                ++split;
                ++rowsOfWidth[reader.width()];
            }
        }
        // One "Smith, Jo" in a list of names does not make it a table.
        if (delimiter == ',' && bestScore == 0 && split > 0 && split * 3 < rows && !reader.problem())
            return '\t';
        if (const int score = split == 0 ? 0 : split + std::ranges::max(rowsOfWidth.values());
            score > bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

} // namespace podium
