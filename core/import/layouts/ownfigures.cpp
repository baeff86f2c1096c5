#include "core/import/layouts/ownfigures.h"

#include "core/base/tr.h"
#include "core/import/proposal.h"
#include "core/ranking/rank.h"
#include "core/rules/rulesfit.h"

namespace podium {

OwnFigures::OwnFigures(ImportRows &rows)
    : m_rows(rows)
    , m_total(rows.column(Role::Total))
    , m_place(rows.options().checksRulesFit ? rows.column(Role::Place) : -1)
{
}

void OwnFigures::takeRow(int entrant, OptionalDecimal total)
{
    const OptionalDecimal plain = m_rows.number(m_place);
    const int place = plain ? static_cast<int>(plain.valueOr({}).wholePart()) : placeIn(m_rows.text(m_place));
    m_stated.push_back({entrant, m_rows.line(), place, total});
}

void OwnFigures::takeOver(const OwnFigures &later, int entrantsBefore)
{
    for (const Stated &stated : later.m_stated)
        m_stated.emplace_back(stated).entrant += entrantsBefore;
}

void OwnFigures::checkSums(const MarkContest &sheet)
{
    const bool isUpsideDown = m_rows.plan().wins == Wins::Lowest;
    std::optional<Problem> first;
    int others = 0;
    for (const Stated &stated : m_stated) {
        Decimal sum;
        for (const Subject &subject : sheet.subjects()) {
            const Mark mark = subject.marks[stated.entrant];
            const Decimal number = mark.isNumber() ? mark.number() : Decimal();
            const bool countsAgainst =
                subject.heading.lowerIsBetter || subject.heading.use == SubjectUse::Penalty;
            sum += countsAgainst == isUpsideDown ? number : -number;
            sum += mark.code() == MarkCode::Joker ? number : Decimal();
        }
        // A total may have been rounded to one decimal place.
        if (!stated.total || std::abs((*stated.total - sum).toDouble()) < 0.051)
            continue;
        if (first) {
            ++others;
            continue;
        }
        first = Problem{.message =
                            Tr::tr("%1 has %2 in %3, but the marks add up to %4, which is what counts")
                                .arg(quoted(sheet.entrants.name(stated.entrant)), (*stated.total).toString(),
                                     quoted(m_rows.plan().columnName(m_total)), sum.toString()),
                        .line = stated.line,
                        .column = m_total,
                        .remedies = {roleRemedy(Role::RankOn, m_total), leaveOutRemedy(m_total)}};
    }
    if (!first)
        return;
    if (others > 0)
        first->message += Tr::tr("; %n more row(s) differ", nullptr, others);
    m_rows.warn(*first);
}

// Less is better.
Decimal OwnFigures::figureOf(const Stated &stated, int column) const
{
    return column == m_place ? Decimal::whole(stated.place) : -stated.total.valueOr({});
}

void OwnFigures::warnOfDecidedTie(const Table &table, const StatedByEntrant &stated)
{
    const auto placeOf = [&](const Row &row) {
        return stated[row.entrant] != nullptr ? stated[row.entrant]->place : 0;
    };
    if (table.leaders().size() < 2)
        return;
    const auto [best, worst] = std::ranges::minmax(table.leaders(), {}, placeOf);
    if (placeOf(best) > 0 && placeOf(best) < placeOf(worst))
        m_rows.warn({.message = Tr::tr("%1 and %2 are level, though the file places the first ahead; decide "
                                       "the tie if that stands")
                                    .arg(quoted(table.nameOf(best)), quoted(table.nameOf(worst))),
                     .line = stated[best.entrant]->line,
                     .column = m_place});
}

// Looks for two entrants whom the file and the standings put in opposite orders. A tie contradicts nothing.
bool OwnFigures::warnOfOppositeOrder(const Table &table, const StatedByEntrant &stated, int column)
{
    // Places may have been given within each category. For each, the worst so far of those who are ahead.
    QHash<QByteArrayView, const Stated *> worstAhead;
    const auto worstFor = [&](const Row &row) -> const Stated *& {
        return worstAhead[table.entrants.column(Detail::Category).utf8(row.entrant)];
    };
    const auto isBetter = [&](const Stated *one, const Stated *other) {
        return one != nullptr && other != nullptr && figureOf(*one, column) < figureOf(*other, column);
    };
    for (int position = 0; position < table.placed;) {
        const std::span<const Row> tie = table.tieAt(position);
        const auto wronged = std::ranges::find_if(
            tie, [&](const Row &row) { return isBetter(stated[row.entrant], worstFor(row)); });
        if (wronged != tie.end()) {
            warnOfOrder(column, stated[wronged->entrant]->line, table.nameOf(*wronged),
                        table.entrants.name(worstFor(*wronged)->entrant));
            return true;
        }
        for (const Row &row : tie) {
            if (worstFor(row) == nullptr || isBetter(worstFor(row), stated[row.entrant]))
                worstFor(row) = stated[row.entrant];
        }
        position += static_cast<int>(tie.size());
    }
    return false;
}

void OwnFigures::checkOrder(const Contest &contest, int column)
{
    StatedByEntrant stated(contest.entrants.size());
    for (const Stated &row : m_stated) {
        if (column == m_place ? row.place > 0 : bool(row.total))
            stated[row.entrant] = &row;
    }
    const Standings standings = rank(contest);
    for (const Table &table : standings.tables) {
        if (!table.spansGroups && column == m_place)
            warnOfDecidedTie(table, stated);
        if (!table.spansGroups && warnOfOppositeOrder(table, stated, column))
            return;
    }
}

void OwnFigures::warnOfOrder(int column, int line, const QString &behind, const QString &ahead)
{
    QList<Remedy> remedies = {leaveOutRemedy(column)};
    const Override asSheet = layoutOverride(Layout::MarkSheet);
    if (m_total >= 0)
        remedies.append(
            {roleRemedy(Role::RankOn, m_total).title, {asSheet, roleOverride(Role::RankOn, m_total)}});
    else if (m_rows.plan().layout == Layout::MarkSheet)
        remedies.append(roleRemedy(Role::RankOn));
    m_rows.warn({.message = Tr::tr("by the file's own %1, %2 is ahead of %3, but by its results and these "
                                   "rules it is the other way round")
                                .arg(quoted(m_rows.plan().columnName(column)), quoted(behind), quoted(ahead)),
                 .line = line,
                 .column = column,
                 .remedies = remedies});
}

void OwnFigures::check(const Contest &contest)
{
    if (m_stated.empty() || m_rows.rejected() > 0 || !m_rows.errors().isEmpty()
        || !checkRulesFit(contest.anyRules(), contest))
        return;
    const auto sheet = contest.as<MarkContest>();
    if (sheet && m_total >= 0)
        checkSums(*sheet);
    // Points in a cross-table come from rules that the file does not state, so only their order can be
    // checked.
    if (m_place >= 0 || (!sheet && m_rows.options().checksRulesFit))
        checkOrder(contest, m_place >= 0 ? m_place : m_total);
}

} // namespace podium
