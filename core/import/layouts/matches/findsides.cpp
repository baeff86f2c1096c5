#include "core/import/layouts/matches/findsides.h"

#include "core/base/tr.h"
#include "core/import/layouts/matches/fixturetext.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

constexpr qsizetype mostNameColumns = 12;

bool hasSides(const Draft &draft)
{
    return draft.has(Role::Fixture) || (draft.has(Role::Home) && draft.has(Role::Away));
}

// A header outweighs the look of a cell, so a school or a referee is never a side.
bool mayBeSide(const ColumnProfile &column)
{
    using enum Meaning;
    const bool isTeamInPortuguese = looseKey(column.header) == u"time";
    return column.holdsNames() && !column.words.has(Round)
           && (column.isUnexplained() || isTeamInPortuguese
               || column.meanings.has({Team, Person, Home, Away, Winner, Loser, NotScore, Partner}));
}

// First names and surnames can overlap, and so can a name and its copy; two sides never do in one row.
bool neverMeet(const ColumnProfile &one, const ColumnProfile &other)
{
    qsizetype same = 0;
    for (qsizetype row = 0; row < one.texts.size(); ++row)
        same += !one.texts[row].isEmpty() && one.texts[row] == other.texts[row] ? 1 : 0;
    return same * 8 <= one.filled || (same == 1 && one.filled > 2);
}

bool hasScoreHeader(const Draft &draft)
{
    return !draft.headed({Meaning::Score, Meaning::HomeScore, Meaning::AwayScore}).isEmpty();
}

bool hasResults(const Draft &draft)
{
    return !draft.free(&ColumnProfile::holdsResults).isEmpty();
}

// "Winner" is a side only where no column is headed "Home".
QList<int> headedAsSide(const Draft &draft, Meaning side, Meaning fate)
{
    const auto columnsThat = [&](bool areNumbers) {
        QList<int> found;
        for (const bool isFate : {false, true}) {
            found += draft.free([&](const ColumnProfile &column) {
                return column.meanings.has({side, fate}) && column.meanings.has(fate) == isFate
                       && column.isMostly(CellKind::Number) == areNumbers && !column.holdsResults();
            });
        }
        return found;
    };
    // Sides may be numbered, but then the header has to say which columns are the scores.
    const QList<int> named = columnsThat(false);
    return named.isEmpty() && hasScoreHeader(draft) && draft.headed(Meaning::Team).size() < 2
               ? columnsThat(true)
               : named;
}

Strength sidesByHeader(Draft &draft, bool /*insists*/)
{
    QList<int> home = headedAsSide(draft, Meaning::Home, Meaning::Winner);
    const QList<int> away = headedAsSide(draft, Meaning::Away, Meaning::Loser);
    const QList<int> either = draft.headed({Meaning::Team, Meaning::Person, Meaning::Name});
    // "Guest" beside "Name" marks a guest on a mark sheet; "Opponent" beside "Team" is a match.
    const bool hasOpponent =
        !away.isEmpty() && !draft[away.first()].meanings.has({Meaning::Guest, Meaning::Loser});
    if (!home.isEmpty() && draft[home.first()].meanings.has(Meaning::Winner)
        && (away.isEmpty() || !neverMeet(draft[home.first()], draft[away.first()]) || hasOpponent))
        home.clear();
    if (hasOpponent)
        home += either;
    if (!home.isEmpty() || draft.has(Role::Home) || draft.has(Role::Away)) {
        draft.offer(Role::Home, home);
        draft.offer(Role::Away, away);
    } else if (either.size() == 2 && draft[either[0]].header == draft[either[1]].header
               && (!draft[either[0]].meanings.has(Meaning::Name)
                   || draft[either[0]].sharesNamesWith(draft[either[1]]))) {
        draft.give(Role::Home, either[0]);
        draft.give(Role::Away, either[1]);
    }
    return Strength::Header;
}

// One side is known. The other has the same names, or is the only column of names that is left.
Strength otherSide(Draft &draft, bool insists)
{
    if (draft.has(Role::Home) == draft.has(Role::Away))
        return Strength::None;
    const ColumnProfile &known =
        draft[std::max(draft.plan().columnOf(Role::Home), draft.plan().columnOf(Role::Away))];
    const Role role = draft.has(Role::Home) ? Role::Away : Role::Home;
    const QList<int> names = draft.free([&](const ColumnProfile &column) {
        return (insists ? column.holdsNames() : mayBeSide(column)) && neverMeet(known, column);
    });
    QList<int> alike = names;
    alike.removeIf([&](int column) { return !known.sharesNamesWith(draft[column]); });
    draft.offer(role, alike, Strength::Content, Tr::tr("it holds the same names as the other side"));
    if (insists || (names.size() == 1 && (hasResults(draft) || !draft.headed(Meaning::AwayScore).isEmpty())))
        draft.offer(role, names, Strength::Position, Tr::tr("it is the column of names that is left"));
    return Strength::Content;
}

// Then each row is one entrant's, and cells such as W4 are that entrant's results.
bool hasColumnOfEntrants(const Draft &draft)
{
    return !draft
                .free([](const ColumnProfile &column) {
                    return column.meanings.has({Meaning::Name, Meaning::LastName}) && column.holdsNames()
                           && column.isUnique();
                })
                .isEmpty();
}

Strength sidesWithTheSameNames(Draft &draft, bool insists)
{
    if (!insists && hasColumnOfEntrants(draft))
        return Strength::None;
    // With no header to speak for it, a column must have a name in nearly every row.
    const QList<int> names =
        draft
            .free([](const ColumnProfile &column) {
                return mayBeSide(column)
                       && (column.filled - column.count(CellKind::Number)) * 4 >= column.texts.size() * 3
                       && kindOfCell(column.header) != CellKind::Date;
            })
            .mid(0, mostNameColumns);
    for (qsizetype first = 0; first < names.size(); ++first) {
        for (const int other : names.mid(first + 1)) {
            if (!draft.has(Role::Home) && !draft.has(Role::Away)
                && draft[names[first]].sharesNamesWith(draft[other])
                && neverMeet(draft[names[first]], draft[other])) {
                const QString reason = Tr::tr("it holds the same names as the other side");
                draft.give(Role::Home, names[first], Strength::Content, reason);
                draft.give(Role::Away, other, Strength::Content, reason);
            }
        }
    }
    return Strength::Content;
}

Strength sidesInOneCell(Draft &draft, bool /*insists*/)
{
    if (draft.has(Role::Home) || draft.has(Role::Away))
        return Strength::None;
    const bool hasScores = hasResults(draft) || !draft.headed(Meaning::HomeScore).isEmpty();
    const auto holdsFixtures = [&](const ColumnProfile &column) {
        const bool isHeaded = column.meanings.has(Meaning::Fixture);
        // A hyphen alone is also found in names, so something else must speak for it.
        static const QRegularExpression versus(R"( vs?\.? )", QRegularExpression::CaseInsensitiveOption);
        const auto isFixture = [&](const QString &text) {
            const FixtureText fixture = splitFixture(text);
            return !fixture.home.isEmpty()
                   && (hasScores || isHeaded || !fixture.score.isEmpty() || text.contains(versus));
        };
        return column.holdsNames() && column.times * 2 <= column.filled
               && (isHeaded || column.isUnexplained()
                   || column.meanings.has({Meaning::Team, Meaning::Score, Meaning::Person}))
               && std::ranges::count_if(column.texts, isFixture) * 2 > column.filled;
    };
    draft.offer(Role::Fixture, draft.free(holdsFixtures), Strength::Content,
                Tr::tr("its cells name two sides"));
    return Strength::Content;
}

// After one round no name has come up twice, but scores between or beside two names still tell.
Strength sidesByPosition(Draft &draft, bool insists)
{
    const TableProfile &table = draft.table();
    const QList<int> names = insists ? draft.free(&ColumnProfile::holdsNames) : draft.free(mayBeSide);
    const bool namesEntrants = hasColumnOfEntrants(draft)
                               || (names.size() > 2 && draft[names.first()].meanings.has(Meaning::Person));
    if (draft.has(Role::Home) || draft.has(Role::Away) || names.size() < 2 || (namesEntrants && !insists))
        return Strength::None;
    const int home = names[names.size() - 2];
    const int away = names.last();
    const bool isBare =
        !table.hasHeader() && table.width() == 4 && draft.free(&ColumnProfile::holdsSideScores).size() == 2;
    const bool isPersonAndClub =
        draft[home].meanings.has(Meaning::Person) && draft[away].meanings.has(Meaning::Team);
    const bool isShown = hasResults(draft) || (isBare && away - home > 1);
    const bool mayBeSo =
        isShown || table.wantsMatches() || (isBare && draft[away].isUnique() && !table.wantsMarks());
    if (!insists && (!mayBeSo || isPersonAndClub))
        return Strength::None;
    const QString reason = Tr::tr("it is one of two columns of names");
    draft.give(Role::Home, home, Strength::Position, reason);
    draft.give(Role::Away, away, Strength::Position, reason);
    // A name, an age, a town and a score stand so too, but then one "side" always wins.
    const QList<int> numbers = draft.free(&ColumnProfile::holdsSideScores);
    if (isBare && draft[home].filled > 2
        && std::ranges::equal(draft[numbers[0]].numbers, draft[numbers[1]].numbers, std::greater()))
        return Strength::Position;
    return isShown ? Strength::Content : Strength::Position;
}

// Where nobody has a name, "player1_id" and "player2_id" are the sides.
Strength sidesByIds(Draft &draft, bool /*insists*/)
{
    const auto idsOf = [&](Meanings side) {
        return draft.free([&](const ColumnProfile &column) {
            return column.meanings.has(Meaning::Id) && column.words.has(side);
        });
    };
    const QList<int> home = idsOf({Meaning::Home, Meaning::First});
    const QList<int> away = idsOf({Meaning::Away, Meaning::Second});
    if (!home.isEmpty() && !away.isEmpty() && home.first() != away.first()) {
        draft.offer(Role::Home, home);
        draft.offer(Role::Away, away);
    }
    return Strength::Header;
}

// Two more columns of the same players make it doubles. The first two of the four are one side, unless the
// headers say otherwise.
void findPartners(Draft &draft)
{
    const QList<int> sides = {draft.plan().columnOf(Role::Home), draft.plan().columnOf(Role::Away)};
    if (sides.contains(-1) || draft.isGiven(sides[0]) || draft.isGiven(sides[1])
        || draft.has(Role::HomePartner))
        return;
    const auto isPerson = [](const ColumnProfile &column) {
        return column.words.has({Meaning::Person, Meaning::Partner});
    };
    QList<int> four = draft.free([&](const ColumnProfile &column) {
        const bool isAlike =
            column.sharesNamesWith(draft[sides[0]]) || column.sharesNamesWith(draft[sides[1]]);
        return column.holdsNames() && !column.words.has({Meaning::Aside, Meaning::School, Meaning::Id})
               && neverMeet(column, draft[sides[0]]) && neverMeet(column, draft[sides[1]])
               && (isAlike
                   || (isPerson(column)
                       && (isPerson(draft[sides[0]]) || column.words.has(Meaning::Partner))));
    });
    if (four.size() != 2)
        return;
    four += sides;
    std::ranges::sort(four);
    if (std::ranges::count_if(four, [&](int column) { return draft[column].meanings.has(Meaning::Home); })
        == 2)
        std::ranges::stable_partition(four,
                                      [&](int column) { return draft[column].meanings.has(Meaning::Home); });
    const QList<Role> roles = {Role::Home, Role::HomePartner, Role::Away, Role::AwayPartner};
    for (qsizetype at = 0; at < four.size(); ++at)
        draft.give(roles[at], four[at], Strength::Content, Tr::tr("it is one of four columns of players"));
}

void refuseChangingPartners(Draft &draft)
{
    const ImportPlan &plan = draft.plan();
    QHash<QByteArray, QByteArray> partnerOf;
    QStringList headers;
    bool change = false;
    for (const auto &[own, partner] :
         {std::pair(plan.columnOf(Role::Home), plan.columnOf(Role::HomePartner)),
          std::pair(plan.columnOf(Role::Away), plan.columnOf(Role::AwayPartner))}) {
        if (own < 0 || partner < 0 || draft.isGiven(partner))
            return;
        headers += {draft.nameOf(own), draft.nameOf(partner)};
        for (qsizetype row = 0; row < draft[own].texts.size(); ++row) {
            const QByteArray one = nameKey(draft[own].texts[row]);
            const QByteArray other = nameKey(draft[partner].texts[row]);
            change = change || partnerOf.value(one, other) != other || partnerOf.value(other, one) != one;
            partnerOf.insert(one, other);
            partnerOf.insert(other, one);
        }
    }
    if (change)
        draft.refuse(plan.columnOf(Role::HomePartner),
                     Tr::tr("these are doubles with changing partners (%1), and Podium cannot rank the "
                            "players of such matches")
                         .arg(headers.join(Tr::tr(", "))),
                     {{Tr::tr("Rank the pairs"),
                       {roleOverride(Role::Home, plan.columnOf(Role::Home)),
                        roleOverride(Role::HomePartner, plan.columnOf(Role::HomePartner)),
                        roleOverride(Role::Away, plan.columnOf(Role::Away)),
                        roleOverride(Role::AwayPartner, plan.columnOf(Role::AwayPartner))}}});
}

} // namespace

Strength findSides(Draft &draft, bool insists)
{
    Strength strength = hasSides(draft) ? Strength::Given : Strength::None;
    for (const auto find :
         {sidesByHeader, otherSide, sidesWithTheSameNames, sidesInOneCell, sidesByIds, sidesByPosition}) {
        if (!hasSides(draft))
            strength = find(draft, insists);
    }
    findPartners(draft);
    refuseChangingPartners(draft);
    return hasSides(draft) ? strength : Strength::None;
}

} // namespace podium
