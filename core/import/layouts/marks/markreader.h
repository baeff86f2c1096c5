#pragma once

#include "core/import/importrows.h"

namespace podium {

// Reads the cells of a file's mark columns. A number such as 1,234 is read as the rest of the file shows it
// must be, and is refused where that is really in doubt.
class MarkReader
{
public:
    explicit MarkReader(ImportRows &rows)
        : m_rows(rows)
        , m_steps(rows.options().steps())
    {
    }

    Result<Mark> read(int column)
    {
        if (m_rows.plan().timed.contains(column))
            return readTime(column);
        const OptionalDecimal number = m_rows.number(column);
        return number ? Mark(*number) : readOther(column);
    }

    // Then a column's later marks must be out of the same.
    bool hasMetMaxima() const { return !m_outOf.isEmpty(); }
    // Nothing for a cell that holds anything else, or for the column -1.
    OptionalDecimal numberIn(int column)
    {
        const Mark mark = read(column).value_or(Mark());
        return mark.isNumber() ? mark.number() : OptionalDecimal();
    }

private:
    Result<Mark> readOther(int column)
    {
        bool mayBeGrouped = false;
        const QByteArrayView cell = m_rows.cell(column);
        if (const OptionalDecimal number = plainNumber(cell, mayBeGrouped, m_point);
            number && (!mayBeGrouped || m_isSettled))
            return Mark(*number);
        return cell.isEmpty() ? Mark() : readSlowly(column);
    }

    struct Evidence
    {
        std::optional<DecimalMark> proven;
        std::vector<bool>
            hasHundreds; // for each column: a bare 100 to 999, beside which 1.234 may be a thousand
    };

    Result<Mark> readSlowly(int column);
    Result<Mark> readTime(int column);
    Result<Mark> readWord(const QString &text, int column, const Problem &asNumber);
    Result<QStringView> withoutMaximum(QStringView text, int column);
    Result<DecimalMark> markFor(QStringView text, int column);
    const Evidence &evidence();

    ImportRows &m_rows;
    MarkSteps m_steps;
    char m_point = '.';
    bool m_isSettled = false;

    std::optional<Evidence> m_evidence;
    QHash<QByteArray, Mark> m_words;
    QHash<int, int> m_outOf; // for each column that has marks such as 12/20
};

} // namespace podium
