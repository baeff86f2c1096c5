#include "ui/models/marksheetmodel.h"

#include "core/base/tr.h"
#include "core/competition/awaitedmarks.h"
#include "core/competition/marktext.h"
#include "core/editing/markedits.h"
#include "core/ranking/figuretext.h"
#include "core/rules/markterms.h"
#include "ui/models/markcell.h"

namespace podium {
namespace {

// Among as many marks as anyone types.
QString longestFractionIn(const Subject &subject)
{
    constexpr qsizetype mostSeen = 5'000;
    QList<Mark> broken;
    for (const Mark mark : std::span(subject.marks).first(std::min(subject.marks.size(), mostSeen))) {
        if (mark.isNumber() && (!mark.number().isWhole() || mark.form().decimals > 0))
            broken.append(mark);
    }
    return longestFractionOf(broken.size(), [&](qsizetype row) { return markLabel(broken.at(row)); });
}

} // namespace

MarkSheetModel::MarkSheetModel(Document &document, QObject *parent)
    : EditorModelOf(document, parent)
{
    reload();
}

QVariant MarkSheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal) {
        const int column = m_shownColumns[section];
        const QString &judge = contest().subjects()[column].heading.judge;
        return subjectHeaderData(contest(), column, judge == filter().judge ? QString() : judge, role);
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString name = contest().entrants.name(sourceRow(section));
    const QString number = contest().entrants.column(Detail::Number).at(sourceRow(section));
    const QString text = number.isEmpty() || number == name ? name : number + "   " + name;
    return role == Qt::DisplayRole ? text : plainTip(text);
}

QVariant MarkSheetModel::cellData(Cell cell, int role) const
{
    if (role == HighlightRole)
        return contest().entrants.id(cell.source) == highlighted();
    if (role == FractionRole)
        return m_fractions.value(m_shownColumns[cell.column]);
    return markCellData(document(), contest(), cell.source, m_shownColumns[cell.column], role);
}

Result<Edit> MarkSheetModel::editFor(const Contest &state, Cell cell, const QString &text) const
{
    return typeMark(MarkContest(state), cell.source, m_shownColumns[cell.column], text);
}

void MarkSheetModel::takeContest(const Contest &next)
{
    EditorModelOf::takeContest(next);
    m_fractions.clear();
    for (const Subject &subject : contest().subjects())
        m_fractions.append(longestFractionIn(subject));
}

QList<int> MarkSheetModel::chooseRows(const Contest &next)
{
    const MarkContest sheet(next);
    m_chosenColumns.clear();
    for (int column = 0; column < sheet.subjects().size(); ++column) {
        if (filter().judge.isEmpty() || sheet.subjects()[column].heading.judge == filter().judge)
            m_chosenColumns.append(column);
    }
    QList<int> chosen = matchingEntrants(next, filter());
    chosen.removeIf([&](int row) { return !next.entry(row).isIn(); });
    return chosen;
}

void MarkSheetModel::sortRows(QList<int> &chosen, int column) const
{
    if (column >= byName)
        sortEntrants(chosen, contest(), column == byName ? Detail::Name : Detail::Number);
    else if (column < m_shownColumns.size())
        sortByMark(chosen, contest().subjects()[m_shownColumns[column]]);
}

QModelIndex MarkSheetModel::firstMissing() const
{
    const AwaitedMarks awaited(contest());
    for (int column = 0; column < columnCount(); ++column) {
        if (const auto first = std::ranges::find_if(
                rows(), [&](int row) { return awaited.lacksMark(row, m_shownColumns[column]); });
            first != rows().end())
            return index(static_cast<int>(first - rows().begin()), column);
    }
    return index(0, 0);
}

// A judge's sheet is read across, and so is a dive. Anything else is read down.
QModelIndex MarkSheetModel::cellAfter(const QModelIndex &cell) const
{
    const auto headingAt = [&](int column) { return contest().subjects()[m_shownColumns[column]].heading; };
    if (!cell.isValid() || headingAt(cell.column()).judge.isEmpty())
        return EditorModel::cellAfter(cell);
    const auto goesWithIt = [&](int column) {
        return column >= 0 && column < columnCount()
               && (!filter().judge.isEmpty() || headingAt(column).name == headingAt(cell.column()).name);
    };
    if (goesWithIt(cell.column() + 1))
        return cell.siblingAtColumn(cell.column() + 1);
    int first = cell.column();
    while (goesWithIt(first - 1))
        --first;
    return cell.row() + 1 < rowCount() ? index(cell.row() + 1, first) : cell;
}

QModelIndex MarkSheetModel::indexOfSource(int source, int column) const
{
    return EditorModel::indexOfSource(source, static_cast<int>(m_shownColumns.indexOf(column)));
}

QString MarkSheetModel::emptyText() const
{
    if (contest().entrants.size() == 0)
        return howToAddEntrants();
    if (contest().subjects().isEmpty())
        return Tr::tr("Nothing to mark yet. Choose Competition > %1, or import a marker's file.")
            .arg(subjectTerms(contest().rules().sport).add);
    return filter().missingOnly ? Tr::tr("Nothing is missing here.") : Tr::tr("Nobody fits the filter.");
}

QString MarkSheetModel::editLabel() const
{
    return Tr::tr("Change mark");
}

} // namespace podium
