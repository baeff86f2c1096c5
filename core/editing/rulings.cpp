#include "core/editing/rulings.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/editing/entrantedits.h"
#include "core/editing/markrulings.h"
#include "core/editing/matchedits.h"
#include "core/rules/ruleswriter.h"
#include "core/text/names.h"
#include "core/text/numbertext.h"

#include <QHash>
#include <QJsonDocument>
#include <QMap>
#include <QRegularExpression>
#include <QSet>

namespace podium {
namespace {

constexpr auto detailRulings =
    std::to_array<std::pair<RulingKind, Detail>>({{RulingKind::Number, Detail::Number},
                                                  {RulingKind::Club, Detail::Club},
                                                  {RulingKind::Category, Detail::Category}});

// "NAME=VALUE". A name may hold "=" itself, so the value is what follows the last one that makes sense.
struct Assignment
{
    QString name;
    QString value;
    QString remark;
};

Assignment assignmentIn(const Ruling &ruling)
{
    static const QRegularExpression adjustment(R"(^(.+?)=\s*([-+−]?[\d.,]+)\s*(?::(.*))?$)");
    if (ruling.kind == RulingKind::Adjust) {
        const auto parts = adjustment.match(ruling.text);
        return {parts.captured(1), parts.captured(2), parts.captured(3)};
    }
    const qsizetype equals = ruling.text.lastIndexOf(u'=');
    if (equals < 0)
        return {};
    return {ruling.text.first(equals), ruling.text.sliced(equals + 1).trimmed()};
}

Result<Edit> decideEdit(const Contest &contest, const Ruling &ruling)
{
    const Assignment parts = assignmentIn(ruling);
    const auto kind = valueOf(decisionKindIds, parts.value);
    Decision decision{.kind = kind.value_or(DecisionKind::Unstated)};
    // A name may hold ">" too, so pieces are joined until they make one.
    QString name;
    for (const QString &piece : (kind ? parts.name : ruling.text).split(u'>')) {
        name += (name.isEmpty() ? "" : ">") + piece;
        if (const auto row = findEntrant(contest.entrants, name)) {
            decision.order.append(contest.entrants.id(*row));
            name.clear();
        }
    }
    if (!name.isEmpty())
        return failure(findEntrant(contest.entrants, name.section(u'>', 0, 0)).error());
    return recordDecision(contest, decision);
}

// Where the value is free text, it may hold "=" too. The name is then the longest that is an entrant's.
Assignment entrantAssignmentIn(const Ruling &ruling, const std::function<bool(const QString &)> &isEntrant)
{
    const QString &text = ruling.text;
    if (ruling.kind == RulingKind::Guest)
        return {text};
    for (qsizetype at = text.lastIndexOf(u'=');
         ruling.kind != RulingKind::Adjust && ruling.kind != RulingKind::Withdraw && at > 0;
         at = text.lastIndexOf(u'=', at - 1)) {
        if (isEntrant(text.first(at)))
            return {text.first(at), text.sliced(at + 1).trimmed()};
    }
    return assignmentIn(ruling);
}

Result<Edit> entrantEdit(const Contest &contest, const Ruling &ruling)
{
    const Assignment parts = entrantAssignmentIn(
        ruling, [&](const QString &name) { return findEntrant(contest.entrants, name).has_value(); });
    return findEntrant(contest.entrants, parts.name).and_then([&](int row) -> Result<Edit> {
        switch (ruling.kind) {
        case RulingKind::Adjust:
            return adjustPoints(contest, {contest.entrants.id(row),
                                          parseTypedNumber(parts.value).value_or(Decimal()), parts.remark});
        case RulingKind::Withdraw:
            return setWithdrawal(contest, row,
                                 valueOf(withdrawalIds, parts.value).value_or(Withdrawal::None));
        case RulingKind::Award: return overrideAward(contest, row, parts.value);
        case RulingKind::Group: return typeGroup(contest, row, parts.value);
        default: return setGuest(contest, row, true);
        }
    });
}

QString referenceTo(const Entrants &entrants, EntrantId id)
{
    return referencesTo(entrants, {entrants.rowOf(id)}).first();
}

void addWithdrawal(QList<Ruling> &rulings, const Contest &contest, int row)
{
    if (const Withdrawal withdrawal = contest.entry(row).withdrawal; withdrawal != Withdrawal::None)
        rulings.append({RulingKind::Withdraw, referenceTo(contest.entrants, contest.entrants.id(row)) + u'='
                                                  + idOf(withdrawalIds, withdrawal)});
}

// Then an import finds everyone, and in the same order, with no list of them.
bool matchesGiveEntryOrder(const MatchContest &league)
{
    int met = 0;
    for (const Match &match : league.matches()) {
        for (const EntrantId side : {match.home.entrant, match.away.entrant}) {
            const int row = league.entrants.rowOf(side);
            if (row > met)
                return false;
            met += row == met ? 1 : 0;
        }
    }
    return met == league.entrants.size();
}

void addEntrantRulings(QList<Ruling> &rulings, const MatchContest &league)
{
    const Entrants &entrants = league.entrants;
    // Where the order can decide a place, it must outlast a sorting of the rows.
    const bool needsList = league.rules().uses(Measure::EntryOrder) || !matchesGiveEntryOrder(league);
    QSet<EntrantId> playsInGroup;
    for (const Match &match : league.groups().names.isEmpty() ? QList<Match>() : league.matches()) {
        if (match.group)
            playsInGroup << match.home.entrant << match.away.entrant;
    }
    for (int row = 0; row < entrants.size(); ++row) {
        const Entry &entry = league.entry(row);
        if (needsList)
            rulings.append({RulingKind::Entrant, entrants.name(row)});
        if (entry.group && !playsInGroup.contains(entrants.id(row)))
            rulings.append(
                {RulingKind::Group, entrants.name(row) + u'=' + league.groups().name(entry.group)});
        for (const auto &[kind, detail] : detailRulings) {
            if (!entrants.column(detail).utf8(row).isEmpty())
                rulings.append({kind, entrants.name(row) + u'=' + entrants.column(detail).at(row)});
        }
        if (entry.guest)
            rulings.append({RulingKind::Guest, entrants.name(row)});
        addWithdrawal(rulings, league, row);
    }
}

// A mark sheet's rows say the rest themselves.
void addEntrantRulings(QList<Ruling> &rulings, const Contest &sheet)
{
    for (int row = 0; row < sheet.entrants.size(); ++row)
        addWithdrawal(rulings, sheet, row);
}

} // namespace

Result<Ruling> parseRuling(const QString &line)
{
    const auto kind = valueOf(rulingKindIds, line.section(u' ', 0, 0));
    if (!kind)
        return failure(Tr::tr("%1 is not a ruling").arg(quoted(line)));
    return Ruling{*kind, line.section(u' ', 1)};
}

Result<void> checkForm(const Ruling &ruling)
{
    const Assignment parts = assignmentIn(ruling);
    const auto expect = [&](bool holds, const QString &form) {
        return holds ? Result<void>()
                     : failure(Tr::tr("%1 is not of the form %2").arg(quoted(ruling.text), form));
    };
    switch (ruling.kind) {
    case RulingKind::Legs: return checkLegs(ruling.text.toInt());
    case RulingKind::Adjust: return expect(parseTypedNumber(parts.value).has_value(), "NAME=-3");
    case RulingKind::Decide: return expect(ruling.text.contains(u'>'), "A>B");
    case RulingKind::Withdraw:
        return expect(valueOf(withdrawalIds, parts.value).has_value(), "NAME=annul|keep|forfeit");
    case RulingKind::Award: return expect(!parts.name.isEmpty(), "NAME=AWARD");
    case RulingKind::Group:
    case RulingKind::Number:
    case RulingKind::Club:
    case RulingKind::Category:
        return expect(!parts.name.isEmpty(), "NAME=" + idOf(rulingKindIds, ruling.kind).toUpper());
    case RulingKind::Maximum: return expect(parseTypedNumber(parts.value).has_value(), "SUBJECT=100");
    case RulingKind::Holds:
        return expect(valueOf(subjectUseIds, parts.value.section(u':', 0, 0)).has_value(),
                      "SUBJECT=marks|times|penalty|bonus|uncounted|guess:1969");
    case RulingKind::Mark:
        return expect(ruling.text.contains(u'/') && ruling.text.contains(u'='), "NAME/SUBJECT=58;REASON");
    default: return {};
    }
}

Result<Edit> rulingEdit(const Contest &contest, const Ruling &ruling)
{
    if (const auto form = checkForm(ruling); !form)
        return failure(form.error());
    switch (ruling.kind) {
    case RulingKind::Title: // the competition's, and no contest's
    case RulingKind::Rules:
    case RulingKind::Entrant: return Edit(); // these two take effect while the results are read
    case RulingKind::Legs: {
        const auto league = contest.as<MatchContest>();
        return league ? setLegs(*league, ruling.text.toInt()) : Edit();
    }
    case RulingKind::Final: return changeRulings(contest, [](Rulings &rulings) { rulings.isFinal = true; });
    case RulingKind::Decide: return decideEdit(contest, ruling);
    case RulingKind::Maximum:
    case RulingKind::LowerIsBetter:
    case RulingKind::Holds:
    case RulingKind::Judge:
    case RulingKind::Mark: return markRulingEdit(contest, ruling);
    default: return ruling.isDetail() ? detailsEdit(contest, {ruling}) : entrantEdit(contest, ruling);
    }
}

Result<Edit> detailsEdit(const Contest &contest, const QList<Ruling> &rulings)
{
    const Entrants &entrants = contest.entrants;
    QHash<QByteArray, int> rows;
    for (int row = 0; row < entrants.size(); ++row)
        rows.insert(nameKey(entrants.name(row)), row);
    QMap<int, Entrant> described;
    for (int index = 0; index < rulings.size(); ++index) {
        const Ruling &ruling = rulings[index];
        const Assignment parts =
            entrantAssignmentIn(ruling, [&](const QString &name) { return rows.contains(nameKey(name)); });
        const int row = rows.value(nameKey(parts.name), -1);
        if (row < 0)
            return failure(Tr::tr("there is no entrant called %1")
                               .arg(quoted(parts.name.isEmpty() ? ruling.text : parts.name)),
                           index + 1);
        if (!described.contains(row))
            described.insert(row, contest.entrantAt(row));
        for (const auto &[kind, detail] : detailRulings) {
            if (kind == ruling.kind)
                described[row][detail] = tidyName(parts.value);
        }
    }
    SetEntrants change;
    for (auto entrant = described.cbegin(); entrant != described.cend(); ++entrant)
        change.entrants.append({entrant.key(), *entrant});
    return Edit{change};
}

QList<Ruling> rulingsOf(const Contest &contest, const QString &title)
{
    const Rulings &made = contest.rulings();
    const auto who = [&](EntrantId id) { return referenceTo(contest.entrants, id); };
    QList<Ruling> rulings = {
        {RulingKind::Title, title},
        {RulingKind::Rules, QJsonDocument(rulesToJson(contest.anyRules())).toJson(QJsonDocument::Compact)}};
    if (const auto league = contest.as<MatchContest>(); league && league->play().legs > 0)
        rulings.append({RulingKind::Legs, QString::number(league->play().legs)});
    if (made.isFinal)
        rulings.append({RulingKind::Final});
    contest.visit([&](const auto &typed) { addEntrantRulings(rulings, typed); });
    for (const auto &[entrant, points, reason] : made.adjustments)
        rulings.append({RulingKind::Adjust, who(entrant) + u'=' + points.toString()
                                                + (reason.isEmpty() ? QString() : u':' + reason)});
    for (const auto &[order, kind] : made.decisions) {
        QStringList names;
        std::ranges::transform(order, std::back_inserter(names), who);
        rulings.append({RulingKind::Decide, names.join(u'>') + u'=' + idOf(decisionKindIds, kind)});
    }
    for (const auto &[entrant, award] : made.awardOverrides)
        rulings.append({RulingKind::Award, who(entrant) + u'=' + award});
    const auto sheet = contest.as<MarkContest>();
    return sheet ? rulings + subjectRulings(*sheet) : rulings;
}

Result<Edit> adjustPoints(const Contest &contest, const Adjustment &adjustment)
{
    if (contest.is<MarkContest>())
        return failure(
            Tr::tr("a mark sheet has no points to adjust; put penalties in a column of their own"));
    if (contest.is<KnockoutContest>())
        return failure(Tr::tr("a knockout has no points to adjust"));
    if (!adjustment.points.isWithin(limits::points))
        return failure(Tr::tr("an adjustment can be at most %1 points").arg(limits::points));
    return changeRulings(contest, [&](Rulings &rulings) {
        rulings.adjustments.append({adjustment.entrant, adjustment.points, tidyName(adjustment.reason)});
    });
}

Result<Edit> recordDecision(const Contest &contest, const Decision &decision)
{
    const QSet<EntrantId> tied(decision.order.begin(), decision.order.end());
    if (tied.size() < 2 || tied.size() != decision.order.size())
        return failure(Tr::tr("a decision needs two or more different entrants"));
    return changeRulings(contest, [&](Rulings &rulings) {
        rulings.decisions.removeIf(
            [&](const Decision &old) { return std::ranges::is_permutation(old.order, decision.order); });
        rulings.decisions.append(decision);
    });
}

} // namespace podium
