#pragma once

#include "ui/models/editormodel.h"

namespace podium {

// A row for each entrant and a column for each subject and judge, or for one judge's subjects. The names are
// the row headers, which never scroll away.
class MarkSheetModel final : public EditorModelOf<MarkContest>
{
    Q_OBJECT

public:
    explicit MarkSheetModel(Document &document, QObject *parent = nullptr);

    // Two columns for `sort` that are not in the table.
    static constexpr int byName = 100'000;
    static constexpr int byNumber = byName + 1;

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QModelIndex firstMissing() const override;
    QModelIndex cellAfter(const QModelIndex &cell) const override;
    QModelIndex indexOfSource(int source, int column) const override;
    int sourceColumn(const QModelIndex &cell) const override
    {
        return m_shownColumns.value(cell.column(), -1);
    }
    QString emptyText() const override;

protected:
    void takeContest(const Contest &next) override;
    QList<int> chooseRows(const Contest &next) override;
    int columnsFor(const Contest &) const override { return static_cast<int>(m_chosenColumns.size()); }
    void showChosenRows() override { m_shownColumns = m_chosenColumns; }
    void sortRows(QList<int> &chosen, int column) const override;
    QVariant cellData(Cell cell, int role) const override;
    Result<Edit> editFor(const Contest &state, Cell cell, const QString &text) const override;
    QString editLabel() const override;

private:
    QList<int> m_chosenColumns;
    QList<int> m_shownColumns;
    QStringList m_fractions; // the longest in each subject
};

} // namespace podium
