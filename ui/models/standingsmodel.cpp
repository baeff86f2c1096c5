#include "ui/models/standingsmodel.h"

#include "core/base/tr.h"
#include "core/explain/ceremony.h"
#include "core/explain/headline.h"
#include "core/ranking/figuretext.h"
#include "core/ranking/notes.h"
#include "core/report/report.h"
#include "core/report/standingssections.h"

namespace podium {

void StandingsModel::growTo(int rows, int columns)
{
    if (rows > m_rowCount) {
        beginInsertRows({}, m_rowCount, rows - 1);
        m_rowCount = rows;
        endInsertRows();
    }
    if (columns > m_columnCount) {
        beginInsertColumns({}, m_columnCount, columns - 1);
        m_columnCount = columns;
        endInsertColumns();
    }
}

void StandingsModel::shrinkTo(int rows, int columns)
{
    if (rows < m_rowCount) {
        beginRemoveRows({}, rows, m_rowCount - 1);
        m_rowCount = rows;
        endRemoveRows();
    }
    if (columns < m_columnCount) {
        beginRemoveColumns({}, columns, m_columnCount - 1);
        m_columnCount = columns;
        endRemoveColumns();
    }
}

void StandingsModel::setTable(const Table &table, const Rules &rules)
{
    QList<Column> columns = table.columns;
    columns.removeIf([](const Column &column) { return column.shown == Column::Shown::Nowhere; });
    const auto rows = static_cast<int>(table.rows.size());
    const int width = static_cast<int>(columns.size()) + nameColumn + 1;
    growTo(rows, width);

    // A layout change costs the view time for every row, so it is made only if something is selected.
    const bool moves = !persistentIndexList().isEmpty();
    if (moves)
        emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    QHash<int, int> moved;
    for (const QModelIndex &old : before) {
        if (!moved.contains(old.row()))
            moved.insert(old.row(), old.row() < m_table.rows.size() && moved.size() < 100
                                        ? table.positionOf(entrantAt(old.row()))
                                        : -1);
        after.append(index(moved[old.row()], old.column()));
    }
    m_table = table;
    m_rules = rules;
    m_noteNumbers = noteNumbers(table);
    m_columns = columns;
    m_fractions.clear();
    for (const Column &column : std::as_const(columns)) {
        const bool isNumeric = column.style == Column::Style::Number || column.style == Column::Style::Signed;
        m_fractions.append(longestFractionOf(
            isNumeric ? rows : 0, [&](qsizetype row) { return figureLabel(column, table.rows[row]); }));
    }
    changePersistentIndexList(before, after);
    if (moves)
        emit layoutChanged({}, VerticalSortHint);

    shrinkTo(rows, width);
    emit headerDataChanged(Qt::Horizontal, 0, width - 1);
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, width - 1));
}

const Column *StandingsModel::columnAt(int column) const
{
    const int at = column - nameColumn - 1;
    return at >= 0 && at < m_columns.size() ? &m_columns[at] : nullptr;
}

Tone StandingsModel::tone(const Row &row) const
{
    if (row.rank == 0)
        return Tone::Muted;
    if (m_table.shownRank(row) != 1)
        return Tone::Plain;
    return m_table.verdict == Verdict::Champion && m_table.decidesTitle ? Tone::Champion : Tone::Leader;
}

bool StandingsModel::isLevelWithAbove(int position) const
{
    if (position < 1 || position >= m_table.placed || m_table.verdict == Verdict::NoResults)
        return false;
    return isTieBreak(m_table.rows[position].cut) || m_table.rows[position].cut.isLevel();
}

QString StandingsModel::noteMark(int position) const
{
    constexpr QStringView raisedDigits = u"⁰¹²³⁴⁵⁶⁷⁸⁹";
    QString numbers = noteNumbersOf(m_table, m_noteNumbers, m_table.rows[position].entrant).join(u'˒');
    for (QChar &character : numbers)
        character = character.isDigit() ? raisedDigits[character.digitValue()] : character;
    return numbers;
}

QString StandingsModel::tip(int position, int column) const
{
    const Row &row = m_table.rows[position];
    if (const Column *shown = columnAt(column); shown != nullptr && !shown->isPrimary)
        return shown->style == Column::Style::Text || shown->style == Column::Style::Badge
                   ? figureLabel(*shown, row)
                   : QString();
    QStringList lines = {m_table.nameOf(row)};
    if (const int zone = zoneOf(m_table, m_rules, position); zone >= 0)
        lines += m_rules.zones[zone].name;
    if (isLevelWithAbove(position + 1) && isTieBreak(m_table.rows[position + 1].cut))
        lines +=
            Tr::tr("Ahead of the next on %1.").arg(cutPhrase(m_table, m_table.rows[position + 1], m_rules));
    for (const int note : m_table.notesOfEntrant.values(row.entrant))
        lines += m_table.notes[note];
    return lines.join(u'\n');
}

Qt::Alignment StandingsModel::alignmentOf(int column) const
{
    const Column *shown = columnAt(column);
    if (shown == nullptr)
        return column == nameColumn ? Qt::AlignLeft : Qt::AlignRight;
    if (shown->style == Column::Style::Number || shown->style == Column::Style::Signed)
        return Qt::AlignRight;
    return shown->style == Column::Style::Text ? Qt::AlignLeft : Qt::AlignHCenter;
}

QVariant StandingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= m_table.rows.size())
        return {};
    const Row &row = m_table.rows[index.row()];
    const Column *column = columnAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == rankColumn)
            return m_table.shownRank(row) > 0 ? QString::number(row.rank) : QString("–");
        if (index.column() == nameColumn)
            return m_table.nameOf(row);
        return column == nullptr ? QString() : figureLabel(*column, row);
    case Qt::TextAlignmentRole: return aligned(alignmentOf(index.column()));
    case Qt::ToolTipRole: return plainTip(tip(index.row(), index.column()));
    case Qt::AccessibleDescriptionRole: return tone(row) == Tone::Champion ? Tr::tr("Champion") : QString();
    case ToneRole: return toVariant(tone(row));
    case StrongRole: return tone(row) == Tone::Champion || (column != nullptr && column->isPrimary);
    case StyleRole: return static_cast<int>(column == nullptr ? Column::Style::Text : column->style);
    case NoteMarkRole: return index.column() == nameColumn ? noteMark(index.row()) : QString();
    case MedalRole:
        if (column == nullptr || column->id != u"award")
            return {};
        return medalNamed(m_table.awardOf(row));
    case LevelAboveRole:
    case LevelBelowRole:
        return column != nullptr && column->isPrimary
               && isLevelWithAbove(index.row() + (role == LevelBelowRole ? 1 : 0));
    case FractionRole: return m_fractions.value(index.column() - nameColumn - 1);
    case ZoneColourRole:
        if (const int zone = index.column() == rankColumn ? zoneOf(m_table, m_rules, index.row()) : -1;
            zone >= 0)
            return zoneColour(m_rules.zones, zone);
        return {};
    default: return {};
    }
}

QVariant StandingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    const Column *column = columnAt(section);
    const QString heading = section == rankColumn ? "#" : m_table.nameHeading;
    const QString description = section == rankColumn ? Tr::tr("Place") : m_table.nameHeading;
    switch (role) {
    case Qt::DisplayRole: return column == nullptr ? heading : column->heading;
    case Qt::ToolTipRole: return plainTip(column == nullptr ? description : column->description);
    case Qt::AccessibleTextRole: return column == nullptr ? description : column->description;
    case Qt::TextAlignmentRole: return aligned(alignmentOf(section));
    default: return {};
    }
}

} // namespace podium
