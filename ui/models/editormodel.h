#pragma once

#include "core/editing/rowchoice.h"
#include "ui/document/document.h"
#include "ui/models/roles.h"

#include <QAbstractTableModel>
#include <QItemSelection>

namespace podium {

// What the four editors share. A model changes nothing itself: it turns text into an edit, and hears of the
// change from the document like everyone else. Its rows are chosen again only when it is asked to or when
// rows come or go, so nothing moves under the cursor.
class EditorModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    int rowCount(const QModelIndex &parent = {}) const final;
    int columnCount(const QModelIndex &parent = {}) const final;
    QVariant data(const QModelIndex &index, int role) const final;
    Qt::ItemFlags flags(const QModelIndex &index) const final;
    bool setData(const QModelIndex &index, const QVariant &value, int role) final;
    // A column of -1 goes back to the order of entry.
    void sort(int column, Qt::SortOrder order) final;

    // As setData, but says why not.
    Result<void> type(const QModelIndex &index, const QString &text);
    // Each is one edit, or none at all. One value pasted over a selection fills it.
    Result<void> paste(const QItemSelection &selection, const QString &block);
    Result<void> fill(const QItemSelection &selection, const QString &text, const QString &label);
    QString copy(const QItemSelection &selection) const;

    const RowFilter &filter() const { return m_filter; }
    void setFilter(const RowFilter &filter);
    void setHighlighted(EntrantId entrant);

    // Between this model's rows and those of the competition's matches or entrants.
    int sourceRow(int row) const { return m_rows[row]; }
    QList<int> sourceRows(const QItemSelection &selection) const;
    virtual QModelIndex indexOfSource(int source, int column) const;
    // The competition's own column for a cell, where the model shows only some.
    virtual int sourceColumn(const QModelIndex &cell) const { return cell.column(); }

    // Where the cursor goes: on opening, after Enter, and when this key is pressed on this cell.
    virtual QModelIndex firstMissing() const { return index(0, 0); }
    virtual QModelIndex cellAfter(const QModelIndex &cell) const;
    virtual QModelIndex cellForKey(const QModelIndex &cell, QChar) const { return cell; }
    virtual QString emptyText() const = 0;

protected:
    // What an editor says while there are no entrants.
    QString howToAddEntrants() const;

    struct Cell
    {
        int source = 0;
        int column = 0;
    };

    EditorModel(Document &document, QObject *parent);
    // Takes the document's present state. A subclass's constructor ends with this.
    void reload(bool chooseAgain = true);

    const Document &document() const { return m_document; }
    const Contest &contest() const { return m_contest; }
    EntrantId highlighted() const { return m_highlighted; }
    const QList<int> &rows() const { return m_rows; }

    virtual void takeContest(const Contest &) {}
    // These two are given the contest that is about to be shown.
    virtual QList<int> chooseRows(const Contest &next) = 0;
    virtual int columnsFor(const Contest &next) const = 0;
    // What `chooseRows` prepared takes effect only now, since views may read the old cells until then.
    virtual void showChosenRows() {}
    virtual bool needsNewRows(const Edit &edit) const { return reshapes(edit); }
    virtual void sortRows(QList<int> &, int) const {}

    virtual QVariant cellData(Cell cell, int role) const = 0;
    virtual bool isEditable(Cell) const { return true; }
    // Any further columns are worked out, and a pasted result that lands there would be lost.
    virtual int enteredColumns() const { return columnCount(); }
    // Whether Delete empties it when it lies in a larger selection.
    virtual bool isResult(Cell cell) const { return isEditable(cell); }
    virtual Result<Edit> editFor(const Contest &state, Cell cell, const QString &text) const = 0;
    // In a paste, after each cell's edit has been applied to `state`.
    virtual void noteApplied(const Contest &, Cell, const Edit &) {}
    virtual QString editLabel() const = 0;

private:
    Result<void> typeAll(const QList<std::pair<QModelIndex, QString>> &entries, const QString &label);
    void emitAllChanged();

    Document &m_document;
    Contest m_contest;
    QList<int> m_rows;
    int m_columns = 0;
    RowFilter m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    EntrantId m_highlighted;
};

// An editor for one kind of play.
template <typename Typed>
class EditorModelOf : public EditorModel
{
protected:
    using EditorModel::EditorModel;

    const Typed &contest() const { return m_typed; }
    void takeContest(const Contest &next) override { m_typed = Typed(next); }

private:
    Typed m_typed;
};

} // namespace podium
