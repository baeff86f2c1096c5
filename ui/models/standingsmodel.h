#pragma once

#include "core/ranking/standings.h"
#include "ui/models/roles.h"

#include <QAbstractTableModel>

namespace podium {

// Shows a finished table. Given the next one it does not reset, so the selection follows its entrant and the
// view keeps its place.
class StandingsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    static constexpr int rankColumn = 0;
    static constexpr int nameColumn = 1;

    void setTable(const Table &table, const Rules &rules);
    const Table &table() const { return m_table; }
    EntrantId entrantAt(int row) const { return m_table.entrants.id(m_table.rows[row].entrant); }
    // Null for the rank and the name.
    const Column *columnAt(int column) const;

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_columnCount;
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void growTo(int rows, int columns);
    void shrinkTo(int rows, int columns);
    Tone tone(const Row &row) const;
    QString tip(int position, int column) const;
    QString noteMark(int position) const;
    bool isLevelWithAbove(int position) const;
    Qt::Alignment alignmentOf(int column) const;

    Table m_table;
    Rules m_rules;
    QStringList m_noteNumbers;
    QList<Column> m_columns; // every one after the rank, with a stand-in for the name
    QStringList m_fractions; // for each of those, its longest
    int m_rowCount = 0;
    int m_columnCount = 0;
};

} // namespace podium
