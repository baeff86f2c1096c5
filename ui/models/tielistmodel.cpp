#include "ui/models/tielistmodel.h"

#include "core/base/tr.h"
#include "core/competition/resulttext.h"
#include "core/editing/bookingedits.h"
#include "core/editing/tieedits.h"
#include "core/rules/dayterms.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

Qt::Alignment tieAlignment(int column)
{
    if (column == TieListModel::scoreColumn)
        return Qt::AlignHCenter;
    return column == TieListModel::homeColumn || column == TieListModel::numberColumn ? Qt::AlignRight
                                                                                      : Qt::AlignLeft;
}

std::optional<BookingField> bookingFieldIn(int column)
{
    if (column != TieListModel::timeColumn && column != TieListModel::pitchColumn)
        return std::nullopt;
    return column == TieListModel::timeColumn ? BookingField::Time : BookingField::Pitch;
}

// 0 or 1 for a column that names a side, and otherwise -1.
int sideIn(int column)
{
    return static_cast<int>(QList{TieListModel::homeColumn, TieListModel::awayColumn}.indexOf(column));
}

} // namespace

TieListModel::TieListModel(Document &document, QObject *parent)
    : EditorModel(document, parent)
{
    reload();
}

void TieListModel::takeContest(const Contest &next)
{
    m_bracket = bracketOf(KnockoutContest(next));
    m_legs = m_bracket.legsInOrder();
}

// A result can call for a deciding match, or make one needless.
bool TieListModel::needsNewRows(const Edit &) const
{
    return bracketOf(KnockoutContest(document().contest())).legsInOrder() != m_legs;
}

QList<int> TieListModel::chooseRows(const Contest &next)
{
    const Bracket bracket = bracketOf(KnockoutContest(next));
    const QList<LegRef> legs = bracket.legsInOrder();
    const MatchSearch search(next.entrants, filter().text);
    QList<int> chosen;
    for (int source = 0; source < legs.size(); ++source) {
        const Tie &tie = bracket.ties[legs[source].tie];
        if (search.finds(next.entrants.rowOf(tie.sides[0].entrant), next.entrants.rowOf(tie.sides[1].entrant))
            && (!filter().missingOnly || bracket.awaitsResult(legs[source])))
            chosen.append(source);
    }
    return chosen;
}

int TieListModel::sourceOfTie(int tie) const
{
    int found = -1;
    for (int source = 0; source < m_legs.size(); ++source) {
        if (m_legs[source].tie == tie && (found < 0 || !m_bracket.awaitsResult(m_legs[found])))
            found = source;
    }
    return found;
}

QVariant TieListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    const auto [home, away] = sideHeadings(contest().rules().sport);
    if (role == Qt::ToolTipRole && sideIn(section) >= 0)
        return Tr::tr("Type another name here to change the draw.");
    if (role == Qt::TextAlignmentRole)
        return aligned(tieAlignment(section));
    return role == Qt::DisplayRole ? QStringList{"#",
                                                 Tr::tr("Time"),
                                                 pitchHeading(contest().rules().sport),
                                                 Tr::tr("Round", "of a knockout"),
                                                 home,
                                                 Tr::tr("Score"),
                                                 away}
                                         .value(section)
                                   : QVariant();
}

QString TieListModel::textOf(Cell cell, bool forTyping) const
{
    const LegRef leg = m_legs[cell.source];
    if (cell.column == numberColumn)
        return QString::number(m_bracket.numberOf(leg));
    if (const auto field = bookingFieldIn(cell.column))
        return bookingFieldText(m_bracket.bookingOf(leg), *field);
    if (cell.column == roundColumn)
        return legTitle(m_bracket, leg);
    if (cell.column != scoreColumn)
        return sideTitle(m_bracket, m_bracket.sidesOf(leg).at(sideIn(cell.column)));
    const Match match = forTyping ? m_bracket.matchOf(leg) : matchAsCounted(m_bracket, leg);
    return forTyping || match.status != MatchStatus::Played
               ? resultText(match, contest().rules().sport, Spelling::Local)
               : resultLabel(match, m_bracket.contest.rules());
}

Tone TieListModel::toneOf(Cell cell) const
{
    const LegRef leg = m_legs[cell.source];
    const TieOutcome &outcome = m_bracket.ties[leg.tie].outcome;
    if (cell.column == scoreColumn)
        return !outcome.fault.isEmpty() && outcome.faultyLeg == leg.leg ? Tone::Faulty : Tone::Plain;
    const int side = sideIn(cell.column);
    return side >= 0 && m_bracket.sidesOf(leg).at(side).entrant ? Tone::Plain : Tone::Muted;
}

QVariant TieListModel::cellData(Cell cell, int role) const
{
    const LegRef leg = m_legs[cell.source];
    const Tie &tie = m_bracket.ties[leg.tie];
    const int side = sideIn(cell.column);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return textOf(cell, role == Qt::EditRole);
    case Qt::TextAlignmentRole: return aligned(tieAlignment(cell.column));
    case Qt::AccessibleDescriptionRole:
        return Tr::tr("%1 v %2").arg(textOf({cell.source, homeColumn}, false),
                                     textOf({cell.source, awayColumn}, false));
    case Qt::ToolTipRole:
        return cell.column == scoreColumn ? plainTip(capitalised(tie.outcome.fault)) : QString();
    case ToneRole: return toVariant(toneOf(cell));
    case HighlightRole: return tie.involves(highlighted());
    case PencilledRole:
        return cell.column == scoreColumn && document().isPencilling()
               && !m_bracket.matchOf(leg).isStillToPlay()
               && !KnockoutContest(document().officialContest())
                       .play()
                       .legs.contains({tie.round, leg.leg + 1, m_bracket.matchOf(leg)});
    case StrongRole:
        return side >= 0 && tie.winner.entrant
               && m_bracket.sidesOf(leg).at(side).entrant == tie.winner.entrant
               && leg.leg + 1 == tie.legCount;
    default: return {};
    }
}

Result<Edit> TieListModel::editFor(const Contest &state, Cell cell, const QString &text) const
{
    // In a paste the rows above may have filled this one's sides. When a block is cleared they have emptied
    // them.
    const Bracket now = bracketOf(KnockoutContest(state));
    const LegRef leg = m_legs[cell.source];
    if (const auto field = bookingFieldIn(cell.column))
        return typeBookingField(state, now.keyOf(leg), *field, text);
    if (cell.column != scoreColumn)
        return typeTieSide(now, leg, sideIn(cell.column), text);
    return text.trimmed().isEmpty() ? clearLeg(now.contest, m_bracket, leg) : typeLegResult(now, leg, text);
}

bool TieListModel::canBePlayed(int source) const
{
    return m_bracket.ties[m_legs[source].tie].isReady() && m_bracket.awaitsResult(m_legs[source]);
}

QModelIndex TieListModel::firstMissing() const
{
    const auto first = std::ranges::find_if(rows(), [this](int source) { return canBePlayed(source); });
    return index(first == rows().end() ? 0 : static_cast<int>(first - rows().begin()), scoreColumn);
}

QModelIndex TieListModel::cellAfter(const QModelIndex &cell) const
{
    // Steps over a tie that a withdrawal has decided.
    for (int row = cell.row() + 1; row < rowCount(); ++row) {
        const LegRef leg = m_legs[sourceRow(row)];
        if (m_bracket.awaitsResult(leg) || !m_bracket.matchOf(leg).isStillToPlay())
            return cell.siblingAtRow(row);
    }
    return cell;
}

QModelIndex TieListModel::cellForKey(const QModelIndex &cell, QChar key) const
{
    const bool startsScore = cell.column() < homeColumn || key.isDigit();
    return startsScore && !bookingFieldIn(cell.column()) ? cell.siblingAtColumn(scoreColumn) : cell;
}

QString TieListModel::emptyText() const
{
    return m_legs.isEmpty() ? Tr::tr("No draw yet. It is made as soon as there are two entrants.")
                            : Tr::tr("No match fits the filter.");
}

QString TieListModel::editLabel() const
{
    return Tr::tr("Change match");
}

} // namespace podium
