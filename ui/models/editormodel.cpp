#include "ui/models/editormodel.h"

#include "core/base/tr.h"
#include "core/rules/terms.h"

#include <QRect>

namespace podium {
namespace {

// A block of marks becomes one change, not one for each cell.
void appendChanges(Edit &edit, const Edit &more)
{
    for (const Change &change : more) {
        auto *last = edit.isEmpty() ? nullptr : std::get_if<SetMarks>(&edit.last());
        if (const auto *marks = std::get_if<SetMarks>(&change); marks != nullptr && last != nullptr)
            last->cells += marks->cells;
        else
            edit.append(change);
    }
}

QRect boundsOf(const QItemSelection &selection)
{
    QRect bounds;
    for (const QItemSelectionRange &range : selection)
        bounds |= QRect(range.left(), range.top(), range.width(), range.height());
    return bounds;
}

} // namespace

QString EditorModel::howToAddEntrants() const
{
    const EntrantTerms terms = entrantTerms(m_document.contest().rules().sport);
    return Tr::tr("First the names: choose %1 > %2, or import a list.").arg(terms.all, terms.add);
}

EditorModel::EditorModel(Document &document, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    connect(&document, &Document::changed, this, [this](const Edit &edit) { reload(needsNewRows(edit)); });
    connect(&document, &Document::pencillingChanged, this, &EditorModel::emitAllChanged);
}

void EditorModel::reload(bool chooseAgain)
{
    const Contest next = m_document.contest();
    QList<int> chosen = chooseAgain ? chooseRows(next) : m_rows;
    const int columns = columnsFor(next);
    const bool resets = chosen.size() != m_rows.size() || columns != m_columns;
    if (resets)
        beginResetModel();
    m_contest = next;
    takeContest(next);
    m_columns = columns;
    if (chooseAgain)
        showChosenRows();
    if (chooseAgain && m_sortColumn >= 0) {
        sortRows(chosen, m_sortColumn);
        if (m_sortOrder == Qt::DescendingOrder)
            std::ranges::reverse(chosen);
    }
    m_rows = chosen;
    if (resets)
        endResetModel();
    else
        emitAllChanged();
}

// Views repaint only what they show, so this is as cheap as naming the cells.
void EditorModel::emitAllChanged()
{
    if (m_columns > 0)
        emit headerDataChanged(Qt::Horizontal, 0, m_columns - 1);
    if (m_columns > 0 && !m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, m_columns - 1));
}

int EditorModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int EditorModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant EditorModel::data(const QModelIndex &index, int role) const
{
    return index.isValid() ? cellData({m_rows[index.row()], index.column()}, role) : QVariant();
}

Qt::ItemFlags EditorModel::flags(const QModelIndex &index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    return flags.setFlag(Qt::ItemIsEditable,
                         index.isValid() && isEditable({m_rows[index.row()], index.column()}));
}

bool EditorModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    return role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) && type(index, value.toString());
}

Result<void> EditorModel::type(const QModelIndex &index, const QString &text)
{
    return editFor(m_contest, {m_rows.at(index.row()), index.column()}, text).map([&](const Edit &edit) {
        m_document.submit(editLabel(), edit);
    });
}

Result<void> EditorModel::typeAll(const QList<std::pair<QModelIndex, QString>> &entries, const QString &label)
{
    Contest state = m_contest;
    Edit all;
    for (const auto &[index, text] : entries) {
        const Cell cell{m_rows.at(index.row()), index.column()};
        const auto edit = isEditable(cell) ? editFor(state, cell, text) : Edit();
        if (!edit) {
            noteApplied(m_contest, cell, {});
            const int line = index.row() - entries.first().first.row() + 1;
            return failure(entries.size() > 1 ? Tr::tr("Nothing was changed. Row %1: %2")
                                                    .arg(QString::number(line), edit.error().message)
                                              : edit.error().message);
        }
        applyEdit(state, *edit);
        if (!edit->isEmpty())
            noteApplied(state, cell, *edit);
        appendChanges(all, *edit);
    }
    m_document.submit(label, all);
    return {};
}

Result<void> EditorModel::fill(const QItemSelection &selection, const QString &text, const QString &label)
{
    const bool isOneColumn = boundsOf(selection).width() == 1;
    QList<std::pair<QModelIndex, QString>> entries;
    for (const QItemSelectionRange &range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column) {
                if (isOneColumn || isResult({m_rows.at(row), column}))
                    entries.append({index(row, column), text});
            }
        }
    }
    return typeAll(entries, label);
}

Result<void> EditorModel::paste(const QItemSelection &selection, const QString &block)
{
    const QList<QStringList> cells = cellsOfBlock(block);
    if (selection.isEmpty() || block.isEmpty())
        return {};
    if (cells.size() == 1 && cells.first().size() == 1)
        return fill(selection, cells.first().first(), Tr::tr("Paste"));
    const QPoint corner = boundsOf(selection).topLeft();
    QList<std::pair<QModelIndex, QString>> entries;
    for (int row = 0; row < cells.size(); ++row) {
        for (int column = 0; column < cells[row].size(); ++column) {
            const QModelIndex target = index(corner.y() + row, corner.x() + column);
            if (target.isValid() && target.column() < enteredColumns())
                entries.append({target, cells[row][column]});
            else if (!cells[row][column].trimmed().isEmpty()
                     && cells[row][column] != target.data().toString())
                return failure(Tr::tr("Nothing was changed: the block reaches past the edge of the table. "
                                      "For a table with names, use File > Import from Clipboard."));
        }
    }
    return typeAll(entries, Tr::tr("Paste"));
}

QString EditorModel::copy(const QItemSelection &selection) const
{
    const QRect bounds = boundsOf(selection);
    QList<QStringList> cells(bounds.height(), QStringList(bounds.width()));
    for (const QItemSelectionRange &range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column)
                cells[row - bounds.top()][column - bounds.left()] =
                    cellData({m_rows[row], column}, Qt::EditRole).toString();
        }
    }
    return blockOfCells(cells);
}

void EditorModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    reload();
}

void EditorModel::setFilter(const RowFilter &filter)
{
    m_filter = filter;
    reload();
}

void EditorModel::setHighlighted(EntrantId entrant)
{
    if (std::exchange(m_highlighted, entrant) != entrant)
        emitAllChanged();
}

QList<int> EditorModel::sourceRows(const QItemSelection &selection) const
{
    QList<int> sources;
    for (const QItemSelectionRange &range : selection)
        sources += m_rows.sliced(range.top(), range.height());
    std::ranges::sort(sources);
    sources.erase(std::unique(sources.begin(), sources.end()), sources.end());
    return sources;
}

QModelIndex EditorModel::indexOfSource(int source, int column) const
{
    return index(static_cast<int>(m_rows.indexOf(source)), column);
}

QModelIndex EditorModel::cellAfter(const QModelIndex &cell) const
{
    return cell.row() + 1 < rowCount() ? cell.siblingAtRow(cell.row() + 1) : cell;
}

} // namespace podium
