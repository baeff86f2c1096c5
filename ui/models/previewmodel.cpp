#include "ui/models/previewmodel.h"

namespace podium {

void PreviewModel::setImport(const Import &import)
{
    beginResetModel();
    m_rows = import.sample;
    m_plan = import.plan;
    m_problems.clear();
    for (const Problem &problem : import.errors)
        m_problems.insert(problem.line, problem);
    m_columns = 0;
    for (const SampleRow &row : std::as_const(m_rows))
        m_columns = std::max(m_columns, static_cast<int>(row.cells.size()));
    endResetModel();
}

QModelIndex PreviewModel::indexOf(const Problem &problem) const
{
    const auto row = std::ranges::find(m_rows, problem.line, &SampleRow::line);
    return index(static_cast<int>(row - m_rows.begin()), std::max(problem.column, 0));
}

QString PreviewModel::problemAt(const QModelIndex &index) const
{
    for (const Problem &problem : m_problems.values(m_rows[index.row()].line)) {
        if (problem.column < 0 || problem.column == index.column())
            return problem.message;
    }
    return {};
}

QVariant PreviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const SampleRow &row = m_rows[index.row()];
    const bool isLeftOut = m_plan.layout != Layout::ContestText
                           && (m_plan.roles.value(index.column()) == Role::Ignore
                               || (row.line < m_plan.firstLine && row.line != m_plan.headerLine));
    switch (role) {
    case Qt::DisplayRole: return row.cells.value(index.column());
    case Qt::ToolTipRole: return plainTip(problemAt(index));
    case StrongRole: return row.line == m_plan.headerLine;
    case ToneRole:
        if (!problemAt(index).isEmpty())
            return toVariant(Tone::Faulty);
        return toVariant(isLeftOut ? Tone::Muted : Tone::Plain);
    default: return {};
    }
}

QVariant PreviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && orientation == Qt::Horizontal)
        return aligned(Qt::AlignLeft);
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return m_rows.value(section).line;
    return section >= 0 && section < m_plan.roles.size() ? roleTitle(m_plan.roles[section]) + " ▾"
                                                         : QString();
}

} // namespace podium
