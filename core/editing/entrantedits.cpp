#include "core/editing/entrantedits.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/editing/tieedits.h"
#include "core/text/names.h"

#include <QHash>
#include <QSet>

namespace podium {
namespace {

// Two entrants may share a name only when an ID or a club tells them apart.
QByteArray identityOf(const Entrant &entrant)
{
    return nameKey(entrant[Detail::Name]) + '\n' + nameKey(entrant[Detail::Number]) + '\n'
           + nameKey(entrant[Detail::Club]);
}

Result<void> checkDistinct(const Entrants &entrants, const Entrant &entrant, Detail changed)
{
    const auto isOther = [&](int row) { return entrants.id(row) != entrant.id; };
    if (changed == Detail::Number && !entrant[Detail::Number].isEmpty()) {
        for (const int row : entrants.rowsWith(Detail::Number, entrant[Detail::Number])) {
            if (isOther(row))
                return failure(Tr::tr("%1 already has the ID %2")
                                   .arg(entrants.name(row), quoted(entrant[Detail::Number])));
        }
    }
    for (const int row : entrants.rowsWith(Detail::Name, entrant[Detail::Name])) {
        if (isOther(row) && identityOf(entrants.at(row)) == identityOf(entrant))
            return failure(Tr::tr("there is already an entrant called %1").arg(quoted(entrants.name(row))));
    }
    return {};
}

// What could tell a namesake from the others, best first. The last always does.
QStringList distinctionsOf(const Entrants &entrants, int row)
{
    QStringList distinctions = {entrants.column(Detail::Number).at(row),
                                entrants.column(Detail::Club).at(row), QString("#%1").arg(row + 1)};
    distinctions.removeAll(QString());
    return distinctions;
}

QList<int> distinguishedBy(const Entrants &entrants, QList<int> namesakes, const QString &distinction)
{
    namesakes.removeIf(
        [&](int row) { return !distinctionsOf(entrants, row).contains(distinction, Qt::CaseInsensitive); });
    return namesakes;
}

QList<int> rowsReferredTo(const Entrants &entrants, const QString &reference)
{
    QList<int> rows;
    // Both the name and the club may hold brackets of their own.
    for (qsizetype at = reference.indexOf(" ("); at > 0 && rows.isEmpty() && reference.endsWith(u')');
         at = reference.indexOf(" (", at + 1))
        rows = distinguishedBy(entrants, entrants.rowsWith(Detail::Name, reference.first(at)),
                               reference.sliced(at + 2).chopped(1));
    return rows;
}

QString referenceAmong(const Entrants &entrants, const QList<int> &namesakes, int row)
{
    constexpr qsizetype mostCompared = 100;
    if (namesakes.size() < 2)
        return entrants.name(row);
    QStringList distinctions = distinctionsOf(entrants, row);
    while (distinctions.size() > 1
           && (namesakes.size() > mostCompared
               || distinguishedBy(entrants, namesakes, distinctions.first()).size() > 1))
        distinctions.removeFirst();
    return QString("%1 (%2)").arg(entrants.name(row), distinctions.first());
}

template <typename Function>
Edit changeEntrant(const Contest &contest, int row, Function change)
{
    const Entrant old = contest.entrantAt(row);
    Entrant entrant = old;
    change(entrant);
    return entrant == old ? Edit() : Edit{SetEntrants{{{row, entrant}}}};
}

Edit clearResultsOf(const MarkContest &sheet, const QList<int> &rows)
{
    SetMarks marks;
    for (const int row : rows) {
        for (int column = 0; column < sheet.subjects().size(); ++column)
            marks.cells.append({row, column, Mark()});
    }
    return {marks};
}

Edit clearResultsOf(const MatchContest &league, const QList<int> &rows)
{
    const auto isGoing = [&](const Side &side) {
        return std::ranges::binary_search(rows, league.entrants.rowOf(side.entrant));
    };
    RemoveMatches matches;
    for (int row = 0; row < league.matches().size(); ++row) {
        if (isGoing(league.matches()[row].home) || isGoing(league.matches()[row].away))
            matches.rows.append(row);
    }
    return {matches};
}

Edit clearResultsOf(const KnockoutContest &contest, const QList<int> &rows)
{
    return setKnockout(contest, withoutEntrants(contest.play(), [&](EntrantId id) {
                           return std::ranges::binary_search(rows, contest.entrants.rowOf(id));
                       }));
}

// A match belongs to a group only while both its sides do.
Edit regroupMatches(const MatchContest &league, EntrantId entrant, GroupId group)
{
    SetMatches moved;
    for (int row = 0; row < league.matches().size(); ++row) {
        Match match = league.matches()[row];
        if (!match.involves(entrant) || match.group == group)
            continue;
        const EntrantId opponent = match.home.entrant == entrant ? match.away.entrant : match.home.entrant;
        match.group = league.entry(league.entrants.rowOf(opponent)).group == group ? group : GroupId();
        moved.matches.append({row, match});
    }
    return {moved};
}

} // namespace

Result<int> findEntrant(const Entrants &entrants, const QString &nameOrNumber)
{
    QList<int> rows = entrants.rowsWith(Detail::Name, nameOrNumber);
    if (rows.isEmpty() && !nameOrNumber.trimmed().isEmpty())
        rows = entrants.rowsWith(Detail::Number, nameOrNumber);
    if (rows.isEmpty())
        rows = rowsReferredTo(entrants, nameOrNumber.trimmed());
    if (rows.isEmpty())
        return failure(Tr::tr("there is no entrant called %1").arg(quoted(nameOrNumber)));
    if (rows.size() > 1)
        return failure(
            Tr::tr("several entrants are called %1; give the ID instead").arg(quoted(nameOrNumber)));
    return rows.first();
}

QStringList referencesTo(const Entrants &entrants, const QList<int> &rows)
{
    QHash<QByteArray, QList<int>> bearers;
    for (const int row : rows)
        bearers.insert(nameKey(entrants.name(row)), {});
    QByteArray buffer;
    for (int row = 0; row < entrants.size() && !rows.isEmpty(); ++row) {
        const QByteArrayView key = nameKey(entrants.column(Detail::Name).utf8(row), buffer);
        if (const auto found = bearers.find(QByteArray::fromRawData(key.data(), key.size()));
            found != bearers.end())
            found->append(row);
    }
    QStringList references;
    for (const int row : rows)
        references.append(referenceAmong(entrants, bearers.value(nameKey(entrants.name(row))), row));
    return references;
}

Result<int> findEntrantByScript(const Entrants &entrants, const QString &numberOrName)
{
    const QString who = numberOrName.trimmed();
    QList<int> numbered = who.isEmpty() ? QList<int>() : entrants.rowsWith(Detail::Number, who);
    // Nobody wants to type the zeros of 0007 six hundred times.
    const qsizetype width = entrants.column(Detail::Number).utf8(0).size();
    if (numbered.isEmpty() && !who.isEmpty())
        numbered = entrants.rowsWith(Detail::Number, who.rightJustified(width, u'0'));
    if (numbered.size() == 1)
        return numbered.first();
    return findEntrant(entrants, who).map_error([&](const Problem &problem) {
        return entrants.rowsWith(Detail::Name, who).isEmpty()
                   ? Problem{Tr::tr("nobody has the ID or name %1").arg(quoted(who))}
                   : problem;
    });
}

QString entrantLines(const QList<Entrant> &entrants)
{
    QStringList lines;
    for (const Entrant &entrant : entrants) {
        const QStringList cells = {entrant[Detail::Name], entrant[Detail::Club], entrant[Detail::Number],
                                   entrant[Detail::Category]};
        lines.append(cells.join(u'\t').trimmed());
    }
    return lines.join(u'\n');
}

Result<QList<Entrant>> parseEntrants(const QString &lines, ListedDetails details)
{
    QList<Entrant> entrants;
    QSet<QByteArray> seen;
    int line = 0;
    for (const QString &text : QString(lines).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n')) {
        ++line;
        const QStringList cells = text.trimmed().split(u'\t');
        Entrant entrant;
        entrant[Detail::Name] = tidyName(cells.first());
        entrant[Detail::Club] = tidyName(cells.value(1));
        if (entrant[Detail::Name].isEmpty())
            continue;
        if (details == ListedDetails::All) {
            entrant[Detail::Number] = tidyName(cells.value(2));
            entrant[Detail::Category] = tidyName(cells.value(3));
        }
        const QByteArray identity = identityOf(entrant);
        if (seen.contains(identity))
            return failure(Tr::tr("%1 is in the list twice").arg(quoted(entrant[Detail::Name])), line);
        seen.insert(identity);
        entrants.append(entrant);
    }
    return entrants;
}

Result<Edit> addEntrants(const Contest &contest, const QList<Entrant> &entrants)
{
    if (contest.entrants.size() + entrants.size() > limits::entrants)
        return failure(Tr::tr("a competition can have at most %1 entrants").arg(limits::entrants));
    InsertEntrants change;
    int row = contest.entrants.size();
    EntrantId id = contest.nextEntrantId();
    for (Entrant entrant : entrants) {
        entrant.id = std::exchange(id, id.next());
        if (const auto distinct = checkDistinct(contest.entrants, entrant, Detail::Number); !distinct)
            return failure(distinct.error());
        change.entrants.append({row++, entrant});
    }
    return entrants.isEmpty() ? Edit() : Edit{change};
}

Edit clearEntrants(const Contest &contest, const QList<int> &rows)
{
    const auto isGoing = [&](EntrantId id) {
        return std::ranges::binary_search(rows, contest.entrants.rowOf(id));
    };
    const Edit edit = changeRulings(contest, [&](Rulings &rulings) {
        rulings.adjustments.removeIf(
            [&](const Adjustment &adjustment) { return isGoing(adjustment.entrant); });
        rulings.awardOverrides.removeIf([&](const AwardOverride &award) { return isGoing(award.entrant); });
        rulings.aliases.removeIf([&](const Alias &alias) { return isGoing(alias.entrant); });
        rulings.decisions.removeIf(
            [&](const Decision &decision) { return std::ranges::any_of(decision.order, isGoing); });
    });
    return edit + contest.visit([&](const auto &typed) { return clearResultsOf(typed, rows); });
}

Edit removeEntrants(const Contest &contest, const QList<int> &rows)
{
    return rows.isEmpty() ? Edit() : clearEntrants(contest, rows) + Edit{RemoveEntrants{rows}};
}

Result<Edit> typeDetail(const Contest &contest, int row, Detail detail, const QString &text)
{
    Entrant entrant = contest.entrantAt(row);
    entrant[detail] = tidyName(text);
    if (entrant[Detail::Name].isEmpty())
        return failure(Tr::tr("an entrant needs a name"));
    if (const auto distinct = checkDistinct(contest.entrants, entrant, detail); !distinct)
        return failure(distinct.error());
    return changeEntrant(contest, row, [&](Entrant &old) { old = entrant; });
}

Result<Edit> typeGroup(const Contest &contest, int row, const QString &text)
{
    Groups groups = contest.groups();
    const GroupId group = groups.named(text);
    if (const auto fits = groups.checkCount(); !fits)
        return failure(fits.error());
    if (group == contest.entry(row).group)
        return Edit();
    const auto league = contest.as<MatchContest>();
    return setGroups(contest, groups)
           + changeEntrant(contest, row, [&](Entrant &entrant) { entrant.entry.group = group; })
           + (league ? regroupMatches(*league, contest.entrants.id(row), group) : Edit());
}

Edit setGuest(const Contest &contest, int row, bool guest)
{
    return changeEntrant(contest, row, [guest](Entrant &entrant) { entrant.entry.guest = guest; });
}

Edit setWithdrawal(const Contest &contest, int row, Withdrawal withdrawal)
{
    return changeEntrant(contest, row,
                         [withdrawal](Entrant &entrant) { entrant.entry.withdrawal = withdrawal; });
}

Edit overrideAward(const Contest &contest, int row, const std::optional<QString> &award)
{
    const EntrantId id = contest.entrants.id(row);
    return changeRulings(contest, [&](Rulings &rulings) {
        rulings.awardOverrides.removeIf([id](const AwardOverride &old) { return old.entrant == id; });
        if (award)
            rulings.awardOverrides.append({id, tidyName(*award)});
    });
}

} // namespace podium
