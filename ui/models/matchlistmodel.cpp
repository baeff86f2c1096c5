#include "ui/models/matchlistmodel.h"

#include "core/base/tr.h"
#include "core/competition/gametext.h"
#include "core/competition/outcome.h"
#include "core/competition/resulttext.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"

#include <QLocale>

namespace podium {
namespace {

constexpr std::array matchListColumns = {MatchField::Number, MatchField::Time,   MatchField::Pitch,
                                         MatchField::Round,  MatchField::Date,   MatchField::Group,
                                         MatchField::Home,   MatchField::Result, MatchField::Away};

MatchField fieldAt(int column)
{
    return matchListColumns.at(static_cast<size_t>(column));
}

QString matchHeading(MatchField field, const Sport &sport)
{
    const auto [home, away] = sideHeadings(sport);
    switch (field) {
    case MatchField::Number: return "#";
    case MatchField::Time: return Tr::tr("Time");
    case MatchField::Pitch: return pitchHeading(sport);
    case MatchField::Round: return roundTerms(sport).heading;
    case MatchField::Date: return Tr::tr("Date");
    case MatchField::Group: return groupHeading(sport);
    case MatchField::Home: return home;
    case MatchField::Result: return Tr::tr("Score");
    case MatchField::Away: break;
    }
    return away;
}

Qt::Alignment alignmentOf(MatchField field)
{
    if (field == MatchField::Result || field == MatchField::Round)
        return Qt::AlignHCenter;
    return field == MatchField::Home || field == MatchField::Number ? Qt::AlignRight : Qt::AlignLeft;
}

bool namesSide(MatchField field)
{
    return field == MatchField::Home || field == MatchField::Away;
}

} // namespace

MatchListModel::MatchListModel(Document &document, QObject *parent)
    : EditorModelOf(document, parent)
{
    reload();
}

int MatchListModel::columnOf(MatchField field)
{
    return static_cast<int>(std::ranges::find(matchListColumns, field) - matchListColumns.begin());
}

int MatchListModel::columnsFor(const Contest &) const
{
    return matchListColumns.size();
}

QVariant MatchListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    const MatchField field = fieldAt(section);
    if (role == Qt::TextAlignmentRole)
        return aligned(alignmentOf(field));
    if (const GameRules &games = contest().rules().games;
        role == Qt::ToolTipRole && field == MatchField::Result && games.to > 0)
        return Tr::tr("Type the games, as in %1, or only how many each side won.").arg(exampleGames(games));
    if (role == Qt::ToolTipRole && field == MatchField::Result) {
        QStringList examples;
        for (const QStringView result : {u"3-2 OT", u"V4-4", u"postponed", u"void", u"w/o home", u"w/o away"})
            examples.append(exampleResult(result));
        return Tr::tr("Type 2-1, 2:1 or 2 1. Also: %1.").arg(examples.join(Tr::tr(", ")));
    }
    return role == Qt::DisplayRole ? matchHeading(field, contest().rules().sport) : QVariant();
}

QString MatchListModel::label(const Match &match, Cell cell) const
{
    const MatchField field = fieldAt(cell.column);
    if (field == MatchField::Date)
        return QLocale().toString(match.date, Tr::tr("d MMM yy"));
    if (field != MatchField::Result)
        return matchFieldText(contest(), cell.source, field);
    if (match.status == MatchStatus::Unplayed && !awaitsResult(contest(), match))
        return Tr::tr("withdrawn");
    return resultLabel(match, contest().rules());
}

Tone MatchListModel::tone(const Match &match, MatchField field) const
{
    const Outcome outcome = outcomeOf(match, contest().rules());
    if (field == MatchField::Result && outcome.fault != Fault::None)
        return Tone::Faulty;
    const auto isAnnulled = [&](const Side &side) {
        return contest().entry(contest().entrants.rowOf(side.entrant)).withdrawal == Withdrawal::Annul;
    };
    const bool counts =
        outcome.state == Outcome::State::Counted && !isAnnulled(match.home) && !isAnnulled(match.away);
    if (field == MatchField::Result)
        return counts ? Tone::Plain : Tone::Muted;
    return namesSide(field) && (counts || awaitsResult(contest(), match)) ? Tone::Plain : Tone::Muted;
}

QVariant MatchListModel::cellData(Cell cell, int role) const
{
    const Match &match = contest().matches()[cell.source];
    const MatchField field = fieldAt(cell.column);
    switch (role) {
    case Qt::DisplayRole: return label(match, cell);
    case Qt::EditRole: return matchFieldText(contest(), cell.source, field);
    case Qt::TextAlignmentRole: return aligned(alignmentOf(field));
    case Qt::AccessibleDescriptionRole: return matchName(contest(), match);
    case Qt::ToolTipRole:
        return field == MatchField::Result ? plainTip(capitalised(faultText(match, contest().rules())))
                                           : QString();
    case ToneRole: return toVariant(tone(match, field));
    case HighlightRole: return highlighted() && match.involves(highlighted());
    case PencilledRole:
        return field == MatchField::Result
               && MatchContest(document().officialContest()).matches().value(cell.source) != match
               && document().isPencilling();
    case StrongRole:
        return namesSide(field)
               && outcomeOf(match, contest().rules()).winner
                      == (field == MatchField::Home ? Winner::Home : Winner::Away);
    case CompletionsRole: {
        QStringList names;
        for (int row = 0; namesSide(field) && row < std::min(contest().entrants.size(), 5'000); ++row)
            names.append(contest().entrants.name(row));
        return field == MatchField::Group ? contest().groups().names : names;
    }
    default: return {};
    }
}

Result<Edit> MatchListModel::editFor(const Contest &state, Cell cell, const QString &text) const
{
    return typeMatchField(MatchContest(state), cell.source, fieldAt(cell.column), text);
}

void MatchListModel::sortRows(QList<int> &chosen, int column) const
{
    sortMatches(chosen, contest(), fieldAt(column));
}

QModelIndex MatchListModel::firstMissing() const
{
    // A postponed match is not the one that is about to be entered, unless there is no other.
    const auto awaits = [&](int row) { return awaitsResult(contest(), contest().matches()[row]); };
    auto first = std::ranges::find_if(rows(), [&](int row) {
        return awaits(row) && contest().matches()[row].status != MatchStatus::Postponed;
    });
    first = first != rows().end() ? first : std::ranges::find_if(rows(), awaits);
    return index(first == rows().end() ? 0 : static_cast<int>(first - rows().begin()),
                 columnOf(MatchField::Result));
}

QModelIndex MatchListModel::cellAfter(const QModelIndex &cell) const
{
    // Steps over the fixtures of one who has withdrawn.
    for (int row = cell.row() + 1; row < rowCount(); ++row) {
        const Match &match = contest().matches()[sourceRow(row)];
        if (match.status != MatchStatus::Unplayed || awaitsResult(contest(), match))
            return cell.siblingAtRow(row);
    }
    return cell;
}

// A digit typed on a side's name is the start of the score.
QModelIndex MatchListModel::cellForKey(const QModelIndex &cell, QChar key) const
{
    return key.isDigit() && cell.isValid() && namesSide(fieldAt(cell.column()))
               ? cell.siblingAtColumn(columnOf(MatchField::Result))
               : cell;
}

QString MatchListModel::emptyText() const
{
    if (!contest().matches().isEmpty())
        return Tr::tr("No match fits the filter.");
    return contest().entrants.size() < 2
               ? howToAddEntrants()
               : Tr::tr("No matches yet. Choose Competition > Make Fixtures, or type results into the "
                        "cross-table.");
}

QString MatchListModel::editLabel() const
{
    return Tr::tr("Change match");
}

} // namespace podium
