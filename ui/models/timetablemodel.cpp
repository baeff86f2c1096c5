#include "ui/models/timetablemodel.h"

#include "core/base/tr.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"
#include "core/text/clocktext.h"
#include "core/timetable/dayedits.h"
#include "core/timetable/planner.h"
#include "ui/models/roles.h"

#include <QMimeData>

namespace podium {
namespace {

constexpr const char *matchMimeType = "application/x-podium-match";

// The times of the matches, with empty slots in the gaps between them and a few at the end to move matches
// to.
QList<int> slotMinutes(const DayPlan &plan, const QList<int> &booked)
{
    constexpr int spareRows = 3;
    if (plan.slotMinutes == 1)
        return booked;
    QList<int> minutes;
    int next = nextStart(plan, minuteOf(plan.start));
    const auto add = [&](int minute) {
        minutes.append(minute);
        next = nextStart(plan, minute + plan.slotMinutes);
    };
    for (const int minute : booked) {
        while (next + plan.slotMinutes <= minute)
            add(next);
        add(minute);
    }
    for (int spare = 0; spare < spareRows && next < minutesInDay; ++spare)
        add(next);
    return minutes;
}

} // namespace

TimetableModel::TimetableModel(Document &document, QObject *parent)
    : QAbstractTableModel(parent)
    , m_document(document)
{
    connect(&document, &Document::dayChanged, this, &TimetableModel::reload);
    reload();
}

void TimetableModel::reload()
{
    const DayMatches &day = m_document.day();
    QMap<int, QMap<int, QList<int>>> byMinute; // and then by column
    for (const int index : day.inOrder()) {
        const DayMatch &one = day.matches[index];
        if (const auto column = static_cast<int>(day.plan.pitches.indexOf(one.booking.pitch));
            one.takesPitch() && column >= 0)
            byMinute[minuteOf(one.booking.time)][column].append(index);
    }
    QList<QTime> times;
    QHash<std::pair<int, int>, int> cells;
    for (const int minute :
         day.plan.pitches.isEmpty() ? QList<int>() : slotMinutes(day.plan, byMinute.keys())) {
        const auto row = static_cast<int>(times.size());
        times.append(timeAt(minute));
        const QMap<int, QList<int>> columns = byMinute.value(minute);
        for (auto column = columns.begin(); column != columns.end(); ++column) {
            times.resize(std::max(times.size(), row + column->size()), timeAt(minute));
            for (int depth = 0; depth < column->size(); ++depth)
                cells.insert({row + depth, column.key()}, column->at(depth));
        }
    }
    const bool isReshaped =
        times.size() != m_times.size() || day.plan.pitches.size() != m_day.plan.pitches.size();
    if (isReshaped)
        beginResetModel();
    m_day = day;
    m_times = times;
    m_cells = cells;
    m_clashes.clear();
    for (const Clash &clash : m_document.clashes()) {
        for (const int match : {clash.match, clash.other})
            m_clashes.insert(match, clash.message);
    }
    if (isReshaped) {
        endResetModel();
    } else if (!m_times.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount() - 1);
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

int TimetableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_times.size());
}

int TimetableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_day.plan.pitches.size());
}

int TimetableModel::matchAt(const QModelIndex &index) const
{
    return m_cells.value({index.row(), index.column()}, -1);
}

QModelIndex TimetableModel::indexOfMatch(int match) const
{
    const auto [row, column] = m_cells.key(match, {-1, -1});
    return index(row, column);
}

QVariant TimetableModel::data(const QModelIndex &index, int role) const
{
    const int match = matchAt(index);
    if (match < 0)
        return {};
    const DayMatch &one = m_day.matches[match];
    QStringList caption = {one.booking.number > 0 ? QString::number(one.booking.number) : QString(),
                           one.setting()};
    caption.removeAll(QString());
    const Tone usual = one.isOpen() ? Tone::Plain : Tone::Muted;
    switch (role) {
    case Qt::DisplayRole:
        return one.isOpen() ? one.sides() : QStringList{one.names[0], one.score, one.names[1]}.join("  ");
    case captionRole: return caption.join(" · ");
    case pinnedRole: return one.booking.isPinned;
    case Qt::AccessibleDescriptionRole: return (caption + m_clashes.values(match)).join(". ");
    case Qt::ToolTipRole: return plainTip((QStringList{one.title()} + m_clashes.values(match)).join(u'\n'));
    case ToneRole: return toVariant(m_clashes.contains(match) ? Tone::Faulty : usual);
    case eventRole: return m_document.competition().indexOf(one.stage.event);
    default: return {};
    }
}

QVariant TimetableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Vertical ? clockText(m_times.value(section))
                                       : pitchTitle(m_day.plan.pitches.value(section), m_day.sport);
}

Qt::ItemFlags TimetableModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Qt::ItemFlags usual =
        Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsDropEnabled;
    return matchAt(index) >= 0 ? usual | Qt::ItemIsDragEnabled : usual;
}

bool TimetableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !index.isValid() || value.toString().trimmed().isEmpty())
        return false;
    const auto match = matchNumbered(m_day, value.toString());
    if (!match)
        emit refused(capitalised(match.error().message));
    return match && moveMatchTo(*match, index);
}

bool TimetableModel::moveMatchTo(int match, const QModelIndex &cell)
{
    if (match < 0 || match >= m_day.matches.size() || !cell.isValid())
        return false;
    const auto revision = moveMatch(m_document.competition(), m_day, match, m_times[cell.row()],
                                    m_day.plan.pitches[cell.column()]);
    if (!revision) {
        emit refused(capitalised(revision.error().message));
        return false;
    }
    m_document.revise(Tr::tr("Change timetable"), *revision);
    emit moved(indexOfMatch(match));
    return true;
}

QStringList TimetableModel::mimeTypes() const
{
    return {matchMimeType};
}

QMimeData *TimetableModel::mimeData(const QModelIndexList &indexes) const
{
    auto *data = new QMimeData;
    data->setData(matchMimeType, QByteArray::number(matchAt(indexes.value(0))));
    return data;
}

bool TimetableModel::dropMimeData(const QMimeData *data, Qt::DropAction, int, int, const QModelIndex &parent)
{
    return data->hasFormat(matchMimeType) && moveMatchTo(data->data(matchMimeType).toInt(), parent);
}

} // namespace podium
