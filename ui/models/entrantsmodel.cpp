#include "ui/models/entrantsmodel.h"

#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

QString statusOf(const Entry &entry, bool isFirstStage)
{
    if (entry.presence == Presence::Exempt)
        return Tr::tr("Exempt");
    if (!entry.isIn())
        return isFirstStage ? Tr::tr("Not here") : Tr::tr("Not in this stage");
    switch (entry.withdrawal) {
    case Withdrawal::Annul: return Tr::tr("Withdrawn, annulled");
    case Withdrawal::Keep: return Tr::tr("Withdrawn");
    case Withdrawal::Forfeit: return Tr::tr("Withdrawn, forfeits");
    case Withdrawal::None: break;
    }
    return entry.guest ? Tr::tr("Guest") : QString();
}

} // namespace

EntrantsModel::EntrantsModel(Document &document, QObject *parent)
    : EditorModel(document, parent)
{
    reload();
}

QVariant EntrantsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section > statusColumn)
        return {};
    if (role == Qt::TextAlignmentRole)
        return aligned(Qt::AlignLeft);
    if (role != Qt::DisplayRole)
        return {};
    if (section >= groupColumn)
        return section == groupColumn ? groupHeading(contest().rules().sport) : Tr::tr("Status");
    return detailHeading(detailColumns.at(section), contest().rules().sport);
}

QVariant EntrantsModel::cellData(Cell cell, int role) const
{
    const Entry &entry = contest().entry(cell.source);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (cell.column >= groupColumn)
            return cell.column == groupColumn ? contest().groups().name(entry.group)
                                              : statusOf(entry, contest().before.isEmpty());
        return contest().entrants.column(detailColumns.at(cell.column)).at(cell.source);
    case ToneRole:
        return toVariant(!entry.isIn() || entry.withdrawal != Withdrawal::None || cell.column == statusColumn
                             ? Tone::Muted
                             : Tone::Plain);
    case HighlightRole: return contest().entrants.id(cell.source) == highlighted();
    case CompletionsRole: return cell.column == groupColumn ? contest().groups().names : QStringList();
    default: return {};
    }
}

Result<Edit> EntrantsModel::editFor(const Contest &state, Cell cell, const QString &text) const
{
    if (cell.column == groupColumn && state.is<KnockoutContest>())
        return failure(Tr::tr("a knockout has no groups"));
    return cell.column == groupColumn ? typeGroup(state, cell.source, text)
                                      : typeDetail(state, cell.source, detailColumns.at(cell.column), text);
}

void EntrantsModel::sortRows(QList<int> &chosen, int column) const
{
    if (column < groupColumn) {
        sortEntrants(chosen, contest(), detailColumns.at(column));
        return;
    }
    std::ranges::stable_sort(chosen, {}, [&](int row) {
        const Entry &entry = contest().entry(row);
        return column == groupColumn ? entry.group.value : (2 * int(entry.withdrawal)) + int(entry.guest);
    });
}

QString EntrantsModel::emptyText() const
{
    return contest().entrants.size() == 0 ? howToAddEntrants() : Tr::tr("Nobody fits the filter.");
}

QString EntrantsModel::editLabel() const
{
    return Tr::tr("Change entrant");
}

} // namespace podium
