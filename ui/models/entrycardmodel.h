#pragma once

#include "ui/models/editormodel.h"

namespace podium {

// All the marks of the entrant whom the filter names: a row for each judge, and a column for each subject.
class EntryCardModel final : public EditorModelOf<MarkContest>
{
    Q_OBJECT

public:
    explicit EntryCardModel(Document &document, QObject *parent = nullptr);

    // -1 if there is none.
    int entrantRow() const { return contest().entrants.rowOf(filter().entrant); }
    // -1 where the judge does not mark that subject.
    int sourceColumn(const QModelIndex &cell) const override { return columnAt({cell.row(), cell.column()}); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QModelIndex cellAfter(const QModelIndex &cell) const override;
    QString emptyText() const override;

protected:
    QList<int> chooseRows(const Contest &next) override;
    int columnsFor(const Contest &) const override { return static_cast<int>(m_chosen.panels.size()); }
    void showChosenRows() override { m_shown = m_chosen; }
    bool needsNewRows(const Edit &) const override { return true; }
    QVariant cellData(Cell cell, int role) const override;
    bool isEditable(Cell cell) const override { return columnAt(cell) >= 0; }
    Result<Edit> editFor(const Contest &state, Cell cell, const QString &text) const override;
    QString editLabel() const override;

private:
    struct Grid
    {
        QStringList judges; // and first the difficulty, if there is one
        QList<Panel> panels;
    };

    int columnAt(Cell cell) const;

    Grid m_chosen;
    Grid m_shown;
};

} // namespace podium
