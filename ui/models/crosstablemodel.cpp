#include "ui/models/crosstablemodel.h"

#include "core/base/tr.h"
#include "core/competition/outcome.h"
#include "core/rules/terms.h"
#include "core/text/localnumber.h"

#include <numeric>

namespace podium {

namespace {

// They stand beside a pool's grid, as on the paper that it is checked against.
constexpr std::array poolFigures = {Measure::Wins, Measure::Scored, Measure::Conceded, Measure::Difference};

} // namespace

CrossTableModel::CrossTableModel(Document &document, QObject *parent)
    : EditorModelOf(document, parent)
{
    reload();
}

void CrossTableModel::setSheet(int sheet)
{
    if (std::exchange(m_sheet, sheet) != sheet)
        reload();
}

QList<int> CrossTableModel::chooseRows(const Contest &next)
{
    const QList<GroupId> groups = next.groupsInUse();
    m_group = groups.contains(filter().group) ? filter().group : groups.value(0);
    m_chosenSquare = CrossTable(MatchContest(next), m_group, m_sheet);
    QList<int> all(m_chosenSquare.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

int CrossTableModel::columnsFor(const Contest &next) const
{
    const bool isPool = next.rules().sport.usesBoutOrder && m_chosenSquare.size() > 0
                        && m_chosenSquare.style() == CrossTable::Style::Halves;
    return m_chosenSquare.size() + (isPool ? static_cast<int>(poolFigures.size()) : 0);
}

QVariant CrossTableModel::figureData(Cell cell, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return aligned(Qt::AlignHCenter);
    const Measure measure = poolFigures.at(cell.column - m_square.size());
    if (role == StrongRole)
        return measure == Measure::Wins;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const CrossTable::Record record = m_square.recordOf(contest(), cell.source);
    switch (measure) {
    case Measure::Wins: return QString::number(record.victories);
    case Measure::Scored: return localised(record.scored);
    case Measure::Conceded: return localised(record.received);
    default:
        return QString((record.scored > record.received ? "+" : "")
                       + localised(record.scored - record.received));
    }
}

// A new score leaves the square as it is; anything else may change who is in it.
bool CrossTableModel::needsNewRows(const Edit &edit) const
{
    return !std::ranges::all_of(edit, [&](const Change &change) {
        const auto isSameFixture = [&](const Placed<Match> &placed) {
            return contest().matches().value(placed.row).withResultOf(placed.value) == placed.value;
        };
        const auto *set = std::get_if<SetMatches>(&change);
        return set != nullptr && std::ranges::all_of(set->matches, isSameFixture);
    });
}

QVariant CrossTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && section >= m_square.size()
        && section < std::min<qsizetype>(columnCount(), m_square.size() + std::ssize(poolFigures))) {
        const Term term = termFor(poolFigures.at(section - m_square.size()), contest().rules().sport);
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
            return capitalised(term.phrase);
        return role == Qt::DisplayRole ? term.heading : QVariant();
    }
    if (section < 0 || section >= std::min(rowCount(), m_square.size()))
        return {};
    const QString name = contest().entrants.name(m_square.entrantAt(section));
    const QString number = QString::number(section + 1);
    switch (role) {
    case Qt::DisplayRole:
        return orientation == Qt::Horizontal
                   ? number
                   : number.rightJustified(QString::number(rowCount()).size(), u'\u2007') + "  " + name;
    case Qt::ToolTipRole: return plainTip(name);
    case Qt::AccessibleTextRole: return name;
    default: return {};
    }
}

Tone CrossTableModel::tone(const Match &match) const
{
    const Outcome outcome = outcomeOf(match, contest().rules());
    const auto isAnnulled = [&](const Side &side) {
        return contest().entry(contest().entrants.rowOf(side.entrant)).withdrawal == Withdrawal::Annul;
    };
    if (isAnnulled(match.home) || isAnnulled(match.away))
        return Tone::Muted;
    // Half a bout is how every bout starts, so only the cell that is still empty is marked.
    if (outcome.fault != Fault::None)
        return outcome.fault == Fault::HalfResult && !match.home.isBlank() ? Tone::Plain : Tone::Faulty;
    if (outcome.state != Outcome::State::Counted)
        return Tone::Muted;
    if (outcome.winner == Winner::Draw)
        return Tone::Plain;
    return outcome.winner == Winner::Home ? Tone::Win : Tone::Loss;
}

QVariant CrossTableModel::cellData(Cell cell, int role) const
{
    if (cell.source >= m_square.size() || cell.column >= m_square.size() + std::ssize(poolFigures))
        return {};
    if (cell.column >= m_square.size())
        return figureData(cell, role);
    if (cell.source == cell.column)
        return role == ToneRole ? toVariant(Tone::Shaded) : QVariant();
    const CrossTable::Cell place{cell.source, cell.column};
    const Match match = m_square.matchAt(contest(), place);
    const int row = m_square.matchRowAt(place);
    switch (role) {
    case Qt::DisplayRole:
        return match.status == MatchStatus::Unplayed && !awaitsResult(contest(), match)
                   ? "×"
                   : m_square.label(contest(), place);
    case Qt::EditRole: return m_square.text(contest(), place);
    case Qt::TextAlignmentRole: return aligned(Qt::AlignHCenter);
    case Qt::AccessibleDescriptionRole: return matchName(contest(), match);
    case Qt::ToolTipRole:
        return plainTip(
            (matchName(contest(), match) + u'\n' + capitalised(faultText(match, contest().rules())))
                .trimmed());
    case ToneRole: return toVariant(tone(match));
    case HighlightRole:
        return match.home.entrant == highlighted()
               || (m_square.style() == CrossTable::Style::HomeAndAway && match.involves(highlighted()));
    case PencilledRole:
        return document().isPencilling() && row >= 0
               && MatchContest(document().officialContest()).matches().value(row) != contest().matches()[row];
    default: return {};
    }
}

Result<Edit> CrossTableModel::editFor(const Contest &state, Cell cell, const QString &text) const
{
    return m_square.type(MatchContest(state), {cell.source, cell.column}, text);
}

void CrossTableModel::noteApplied(const Contest &state, Cell cell, const Edit &edit)
{
    if (edit.isEmpty()) // the paste was given up
        m_square = CrossTable(MatchContest(state), m_group, m_sheet);
    else if (reshapes(edit))
        m_square.noteAdded(MatchContest(state), {cell.source, cell.column});
}

QList<int> CrossTableModel::matchRows(const QItemSelection &selection) const
{
    QList<int> found;
    for (const QModelIndex &cell : selection.indexes())
        found.append(cell.column() < m_square.size() ? m_square.matchRowAt({cell.row(), cell.column()}) : -1);
    found.removeAll(-1);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

QModelIndex CrossTableModel::indexOfMatch(int matchRow) const
{
    QModelIndex found;
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < rowCount(); ++column) {
            if (m_square.matchRowAt({row, column}) == matchRow && (!found.isValid() || isBlank(row, column)))
                found = index(row, column);
        }
    }
    return found;
}

bool CrossTableModel::isBlank(int row, int column) const
{
    return row != column && m_square.text(contest(), {row, column}).isEmpty()
           && awaitsResult(contest(), m_square.matchAt(contest(), {row, column}));
}

// The first match in the list's order that has an empty cell, which on a pool sheet is the next bout.
QModelIndex CrossTableModel::firstMissing() const
{
    QModelIndex best = index(0, std::min(1, columnCount() - 1));
    qint64 earliest = std::numeric_limits<qint64>::max();
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < rowCount(); ++column) {
            const int match = m_square.matchRowAt({row, column});
            const bool isHome =
                match >= 0
                && contest().matches()[match].home.entrant == contest().entrants.id(m_square.entrantAt(row));
            const qint64 order =
                match < 0 ? std::numeric_limits<int>::max() : (2 * qint64(match)) + (isHome ? 0 : 1);
            if (order < earliest && isBlank(row, column)) {
                earliest = order;
                best = index(row, column);
            }
        }
    }
    return best;
}

QModelIndex CrossTableModel::cellAfter(const QModelIndex &cell) const
{
    if (cell.column() >= m_square.size())
        return firstMissing();
    if (m_square.style() == CrossTable::Style::Halves) {
        if (isBlank(cell.column(), cell.row()))
            return index(cell.column(), cell.row());
        const QModelIndex next = firstMissing();
        return isBlank(next.row(), next.column()) ? next : cell;
    }
    const int size = rowCount();
    int next = (cell.row() * size) + cell.column() + 1;
    next += next / size == next % size ? 1 : 0;
    return next < size * size ? index(next / size, next % size) : cell;
}

QString CrossTableModel::emptyText() const
{
    if (contest().entrants.size() > CrossTable::mostEntrants)
        return Tr::tr("There are too many entrants for a cross-table. Use the list.");
    return howToAddEntrants();
}

QString CrossTableModel::editLabel() const
{
    return Tr::tr("Change result");
}

} // namespace podium
