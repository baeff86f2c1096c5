#include "ui/models/mergelinesmodel.h"

#include "core/base/tr.h"
#include "core/competition/competition.h"
#include "ui/models/roles.h"

namespace podium {
namespace {

QVariant alignmentOfLineColumn(int column)
{
    return aligned(column == MergeLinesModel::FromColumn ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace

void MergeLinesModel::setMerge(const MergeTally &merge)
{
    beginResetModel();
    m_lines = merge.changes + merge.additions;
    m_changes = merge.changes.size();
    endResetModel();
}

int MergeLinesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_lines.size());
}

int MergeLinesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString MergeLinesModel::textAt(const QModelIndex &index) const
{
    const MergeLine &line = m_lines[index.row()];
    const bool isChange = index.row() < m_changes;
    switch (index.column()) {
    case KindColumn: return isChange ? Tr::tr("Changed", "a result") : Tr::tr("New", "a result");
    case WhatColumn: return inEvent(line.event, line.what);
    case SubjectColumn: return line.subject;
    case FromColumn: return isChange ? line.from + " →" : QString();
    default: return line.to;
    }
}

QVariant MergeLinesModel::data(const QModelIndex &index, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return textAt(index);
    case Qt::ToolTipRole: return plainTip(textAt(index));
    case Qt::TextAlignmentRole: return alignmentOfLineColumn(index.column());
    case StrongRole: return index.column() == ToColumn;
    case ToneRole:
        if (index.column() == KindColumn)
            return toVariant(index.row() < m_changes ? Tone::Asking : Tone::Leader);
        return toVariant(index.column() == WhatColumn || index.column() == ToColumn ? Tone::Plain
                                                                                    : Tone::Muted);
    default: return {};
    }
}

QVariant MergeLinesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOfLineColumn(section);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{{}, Tr::tr("Result"), Tr::tr("Subject or round"), Tr::tr("Was"), Tr::tr("Now")}.value(
        section);
}

} // namespace podium
