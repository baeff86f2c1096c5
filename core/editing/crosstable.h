#pragma once

#include "core/base/result.h"
#include "core/competition/grouprows.h"
#include "core/competition/resulttext.h"
#include "core/editing/edit.h"

namespace podium {

// One group's matches laid out as a square. It only points into the match list, which stays the storage.
class CrossTable
{
public:
    enum class Style : quint8 {
        Halves,      // a cell is the row's own score, as on a pool sheet
        Mirrored,    // a cell is the whole result from the row's side, and so is its mirror
        HomeAndAway, // a cell is the match in which the row was at home
    };
    struct Cell
    {
        int row = 0;
        int column = 0;
    };
    static constexpr int mostEntrants = 3'000;

    CrossTable() = default;
    // Pairs that meet more often than one square can show need further sheets, counted from 0.
    // The square is empty if the group has more than `mostEntrants`.
    CrossTable(const MatchContest &contest, GroupId group, const GroupRows &rows, int sheet = 0);
    CrossTable(const MatchContest &contest, GroupId group, int sheet = 0)
        : CrossTable(contest, group, rowsByGroup(contest).value(group.value), sheet)
    {
    }

    Style style() const { return m_style; }
    int size() const { return static_cast<int>(m_entrants.size()); }
    int sheetCount() const { return m_sheetCount; }
    // The row in the competition's entrants.
    int entrantAt(int index) const { return m_entrants[index]; }
    // The row in the competition's matches, or -1.
    int matchRowAt(Cell cell) const { return m_matchRows[(qsizetype(cell.row) * size()) + cell.column]; }
    // The match with the cell's row as its home side; a bare fixture if there is none.
    Match matchAt(const MatchContest &contest, Cell cell) const;

    // What a row comes to on this sheet, as the referee adds it up beside the grid.
    struct Record
    {
        int victories = 0;
        Decimal scored;
        Decimal received;
    };
    Record recordOf(const MatchContest &contest, int index) const;

    // For typing, and for reading.
    QString text(const MatchContest &contest, Cell cell) const;
    QString label(const MatchContest &contest, Cell cell, Spelling spelling = Spelling::Local) const;
    Result<Edit> type(const MatchContest &contest, Cell cell, const QString &text) const;

    // Takes note of a match that `type` added as the last of the list.
    void noteAdded(const MatchContest &contest, Cell cell);

private:
    void place(int home, int away, int matchRow);

    Style m_style = Style::Mirrored;
    GroupId m_group;
    int m_sheetCount = 1;
    QList<int> m_entrants;
    QList<int> m_matchRows;
};

} // namespace podium
