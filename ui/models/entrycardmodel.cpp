#include "ui/models/entrycardmodel.h"

#include "core/base/tr.h"
#include "core/editing/markedits.h"
#include "ui/models/markcell.h"

#include <numeric>

namespace podium {

EntryCardModel::EntryCardModel(Document &document, QObject *parent)
    : EditorModelOf(document, parent)
{
    reload();
}

QList<int> EntryCardModel::chooseRows(const Contest &next)
{
    const QList<Subject> subjects = MarkContest(next).subjects();
    m_chosen = {judgesOf(subjects), panelsOf(subjects)};
    m_chosen.panels.removeIf([](const Panel &panel) { return !panel.isJudged; });
    for (const Panel &panel : std::as_const(m_chosen.panels)) {
        if (panel.factor >= 0 && !m_chosen.judges.contains(subjects[panel.factor].heading.judge))
            m_chosen.judges.prepend(subjects[panel.factor].heading.judge);
    }
    QList<int> rows(next.entrants.rowOf(filter().entrant) < 0 ? 0 : m_chosen.judges.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

int EntryCardModel::columnAt(Cell cell) const
{
    for (const int column : m_shown.panels.value(cell.column).allColumns()) {
        if (contest().subjects()[column].heading.judge == m_shown.judges.value(cell.source))
            return column;
    }
    return -1;
}

QVariant EntryCardModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal)
        return subjectHeaderData(contest(), m_shown.panels[section].columns.first(), {}, role);
    return role == Qt::DisplayRole ? m_shown.judges[section] : QVariant();
}

QVariant EntryCardModel::cellData(Cell cell, int role) const
{
    const int column = columnAt(cell);
    return column < 0 || entrantRow() < 0 ? QVariant()
                                          : markCellData(document(), contest(), entrantRow(), column, role);
}

Result<Edit> EntryCardModel::editFor(const Contest &state, Cell cell, const QString &text) const
{
    return typeMark(MarkContest(state), entrantRow(), columnAt(cell), text);
}

QModelIndex EntryCardModel::cellAfter(const QModelIndex &cell) const
{
    if (cell.column() + 1 < columnCount())
        return cell.siblingAtColumn(cell.column() + 1);
    return cell.row() + 1 < rowCount() ? index(cell.row() + 1, 0) : cell;
}

QString EntryCardModel::emptyText() const
{
    return howToAddEntrants();
}

QString EntryCardModel::editLabel() const
{
    return Tr::tr("Change mark");
}

} // namespace podium
