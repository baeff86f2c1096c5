#include "core/stages/drawfilling.h"

#include "core/ranking/passage.h"
#include "core/ranking/rank.h"
#include "core/rules/stagejson.h"
#include "core/schedule/seeding.h"

namespace podium {
namespace {

QList<Origin> entrantsAsSeeds(const Contest &contest)
{
    QList<Origin> seeds;
    for (const int row : contest.rowsIn())
        seeds.append(contest.entrants.id(row));
    return seeds;
}

// An entrant's line, a bye or an open line need no stage before.
void fillPlainLine(DrawLine &line)
{
    const auto *named = std::get_if<EntrantId>(&line.origin);
    line = {line.origin, named != nullptr ? *named : EntrantId(), 0,
            std::holds_alternative<NoOpponent>(line.origin)};
}

bool hasLine(const Knockout &knockout, const Origin &seat)
{
    const auto *named = std::get_if<EntrantId>(&seat);
    return std::ranges::count(knockout.lines, seat, &DrawLine::origin) > 0
           || (named != nullptr && knockout.lineOf(*named) >= 0);
}

// Until the first result a latecomer is simply seeded. After it the others keep their lines.
// A file may give one entrant two lines. The first that names it counts, or else the first, and any other
// stays open.
void keepToOneLine(Knockout &knockout)
{
    QSet<EntrantId> holders;
    for (const bool byName : {true, false}) {
        for (DrawLine &line : knockout.lines) {
            if (!line.holder || (line.origin == Origin(line.holder)) != byName)
                continue;
            if (holders.contains(line.holder))
                line.holder = {};
            holders.insert(line.holder);
        }
    }
}

Knockout filledFromEntrants(const KnockoutContest &contest)
{
    Knockout knockout = contest.play();
    const QList<Origin> seeds = entrantsAsSeeds(contest);
    if (knockout.draw == DrawKind::Seeded && (!knockout.hasResults() || knockout.lines.isEmpty()))
        knockout.lines = seeds.size() < 2 ? QList<DrawLine>() : seededLines(seeds, knockout.format);
    const bool takesNewcomers = knockout.draw != DrawKind::AsPlayed && !knockout.lines.isEmpty();
    for (int seed = 0; takesNewcomers && seed < seeds.size(); ++seed) {
        if (!hasLine(knockout, seeds[seed])
            && std::ranges::count(knockout.lines, Origin(PlaceIn{{}, seed + 1}), &DrawLine::origin) == 0)
            addToDraw(knockout, seeds[seed]);
    }
    for (DrawLine &line : knockout.lines) {
        if (const auto *place = std::get_if<PlaceIn>(&line.origin);
            place != nullptr && place->group.isEmpty())
            line.origin = seeds.value(place->place - 1, NoOpponent());
        fillPlainLine(line);
        if (!line.holder)
            continue;
        line.seed = static_cast<int>(seeds.indexOf(Origin(line.holder))) + 1;
        line.isBye = line.seed == 0;
        line.holder = line.isBye ? EntrantId() : line.holder;
    }
    keepToOneLine(knockout);
    return knockout;
}

// "A3" for the third of "Group A", as a table of thirds writes it.
QString shortText(const PlaceIn &place)
{
    return originText(PlaceIn{place.group.section(u' ', -1), place.place});
}

// "ABDF"
QString groupsKey(const QList<PlaceIn> &thirds)
{
    QStringList groups;
    for (const PlaceIn &third : thirds)
        groups.append(third.group.section(u' ', -1));
    groups.sort();
    return groups.join(QString());
}

// Whom the thirds met goes into the table, so that their lines follow a correction that changes who they are.
void freeLinesOfThirds(Knockout &knockout, const QList<PlaceIn> &thirds)
{
    QMap<QString, QString> meetings;
    QList<DrawLine> lines = knockout.lines;
    for (qsizetype line = 0; line < lines.size(); ++line) {
        const auto *own = std::get_if<PlaceIn>(&knockout.lines.at(line).origin);
        const auto *opponent = std::get_if<PlaceIn>(&knockout.lines.at(line ^ 1).origin);
        if (own != nullptr && opponent != nullptr && thirds.contains(*own) && !thirds.contains(*opponent)) {
            meetings.insert(shortText(*opponent), shortText(*own));
            lines[line].origin = BestNext{own->place};
        }
    }
    if (thirds.isEmpty() || meetings.size() < thirds.size())
        return;
    knockout.lines = lines;
    knockout.format.thirds.insert(groupsKey(thirds), meetings);
}

// Finds each slot for a best third a different one, none of whom has met its opponent in the group.
bool matchThirds(const QStringList &opposite, const QList<PlaceIn> &thirds, QList<int> &slotOfThird, int slot,
                 std::vector<bool> &tried)
{
    // The best seed's slot comes first, and is offered the worst third first.
    for (auto third = static_cast<int>(thirds.size()) - 1; third >= 0; --third) {
        if (slotOfThird[third] < 0 && thirds[third].group != opposite[slot]) {
            slotOfThird[third] = slot;
            return true;
        }
    }
    for (int third = 0; third < thirds.size(); ++third) {
        if (tried[third] || thirds[third].group == opposite[slot])
            continue;
        tried[third] = true;
        if (matchThirds(opposite, thirds, slotOfThird, slotOfThird[third], tried)) {
            slotOfThird[third] = slot;
            return true;
        }
    }
    return false;
}

class DrawFiller
{
public:
    explicit DrawFiller(const KnockoutContest &contest)
        : m_contest(contest)
        , m_tables(feedingTables(contest.previous()))
        , m_passage(contest.previous(), m_tables)
        , m_knockout(contest.play())
    {
    }
    Knockout fill();

private:
    void makeLines();
    void fillFrom(DrawLine &line, const PlaceIn &place) const;
    bool fillThirdsByTable(const QList<int> &lines);
    void fillThirds();
    void giveSeeds();

    const KnockoutContest &m_contest;
    QList<Table> m_tables;
    Passage m_passage;
    Knockout m_knockout;
};

void DrawFiller::makeLines()
{
    const QList<Origin> &seats = m_passage.seats();
    if (m_knockout.draw == DrawKind::Seeded) {
        m_knockout.lines = seats.size() < 2 ? QList<DrawLine>() : seededLines(seats, m_knockout.format);
        return;
    }
    for (DrawLine &line : m_knockout.lines) {
        if (auto *place = std::get_if<PlaceIn>(&line.origin);
            place != nullptr && !m_passage.groupMeant(place->group).isEmpty())
            place->group = m_passage.groupMeant(place->group);
    }
    if (m_knockout.draw == DrawKind::AsPlayed || m_contest.stage.intake.byHand)
        return;
    // One more may be level on the cut than the draw was made for.
    for (const Origin &seat : seats) {
        const auto *place = std::get_if<PlaceIn>(&seat);
        const EntrantId holder =
            place == nullptr ? EntrantId() : m_passage.holderOf(*place).value_or(EntrantId());
        const bool namesEntrants = std::ranges::any_of(m_knockout.lines, [](const DrawLine &line) {
            return std::holds_alternative<EntrantId>(line.origin) && line.origin != Origin();
        });
        if (!hasLine(m_knockout, seat) && (place == nullptr || (holder && !namesEntrants)))
            addToDraw(m_knockout, seat);
    }
}

void DrawFiller::fillFrom(DrawLine &line, const PlaceIn &place) const
{
    const std::optional<EntrantId> holder = m_passage.holderOf(place);
    line.isBye = !holder;
    line.holder = holder.value_or(EntrantId());
}

bool DrawFiller::fillThirdsByTable(const QList<int> &lines)
{
    const QMap<QString, QString> row = m_knockout.format.thirds.value(groupsKey(m_passage.bestNext()));
    QList<PlaceIn> chosen;
    for (const int line : lines) {
        const auto *opponent = std::get_if<PlaceIn>(&m_knockout.lines.at(line ^ 1).origin);
        const auto third = std::ranges::find_if(m_passage.bestNext(), [&](const PlaceIn &place) {
            return opponent != nullptr && row.value(shortText(*opponent)) == shortText(place);
        });
        if (third == m_passage.bestNext().end() || chosen.contains(*third))
            return false;
        chosen.append(*third);
    }
    for (qsizetype at = 0; at < lines.size(); ++at)
        fillFrom(m_knockout.lines[lines[at]], chosen[at]);
    return true;
}

void DrawFiller::fillThirds()
{
    QList<int> lines;
    QStringList opposite;
    for (int line = 0; line < m_knockout.lines.size(); ++line) {
        const auto *opponent = std::get_if<PlaceIn>(&m_knockout.lines.at(line ^ 1).origin);
        if (std::holds_alternative<BestNext>(m_knockout.lines.at(line).origin)) {
            lines.append(line);
            opposite.append(opponent != nullptr ? opponent->group : QString());
        }
    }
    const QList<PlaceIn> &thirds = m_passage.bestNext();
    if (thirds.isEmpty() || fillThirdsByTable(lines))
        return;
    QList<int> slotOfThird(thirds.size(), -1);
    for (int slot = 0; slot < lines.size(); ++slot) {
        std::vector<bool> tried(thirds.size());
        m_knockout.lines[lines[slot]].isBye = true;
        // Where a repeat cannot be avoided, it is played.
        if (!matchThirds(opposite, thirds, slotOfThird, slot, tried) && slotOfThird.contains(-1))
            slotOfThird[slotOfThird.indexOf(-1)] = slot;
    }
    for (qsizetype third = 0; third < thirds.size(); ++third) {
        if (slotOfThird[third] >= 0)
            fillFrom(m_knockout.lines[lines[slotOfThird[third]]], thirds[third]);
    }
}

// Nobody holds two lines: one who is named on a line leaves the line of its place empty.
void DrawFiller::giveSeeds()
{
    const QList<int> places = placesInStage(m_tables);
    const QList<Origin> &seats = m_passage.seats();
    const auto exempt = static_cast<int>(std::ranges::count_if(
        seats, [](const Origin &seat) { return std::holds_alternative<EntrantId>(seat); }));
    for (DrawLine &line : m_knockout.lines) {
        if (!line.holder)
            continue;
        const int place = places[m_contest.entrants.rowOf(line.holder)];
        line.seed = place > 0 ? exempt + place : static_cast<int>(seats.indexOf(Origin(line.holder))) + 1;
    }
}

Knockout DrawFiller::fill()
{
    makeLines();
    const bool followsRule = m_knockout.draw == DrawKind::Given && !m_contest.stage.intake.byHand;
    for (DrawLine &line : m_knockout.lines) {
        fillPlainLine(line);
        const auto *place = std::get_if<PlaceIn>(&line.origin);
        if (place != nullptr && followsRule && !m_passage.seats().contains(line.origin)
            && !m_passage.bestNext().contains(*place))
            line.isBye = true;
        else if (place != nullptr)
            fillFrom(line, *place);
    }
    fillThirds();
    keepToOneLine(m_knockout);
    giveSeeds();
    return m_knockout;
}

// The first so many of each group, and some of the next; or the first so many of all.
Intake intakeThatChose(const QSet<int> &rows, const QList<Table> &tables)
{
    QList<int> counts;
    for (const Table &table : tables) {
        if (table.purpose == Purpose::Feeding)
            counts.append(static_cast<int>(std::ranges::count_if(
                table.rows, [&](const Row &row) { return rows.contains(row.entrant); })));
    }
    const auto [fewest, most] = std::ranges::minmax(counts);
    if (fewest == 0 || most > fewest + 1)
        return {.byHand = true};
    if (counts.size() == 1)
        return {.top = fewest};
    return {.eachGroup = fewest, .bestNext = static_cast<int>(counts.count(fewest + 1))};
}

} // namespace

Edit fillDraw(const KnockoutContest &contest)
{
    if (contest.before.isEmpty())
        return setKnockout(contest, filledFromEntrants(contest));
    const Knockout knockout = DrawFiller(contest).fill();
    Field field = contest.stage.field;
    for (Entry &entry : field.entries)
        entry.presence = Presence::Out;
    for (const DrawLine &line : knockout.lines) {
        if (line.holder)
            field.entries[contest.entrants.rowOf(line.holder)].presence = Presence::In;
    }
    return setKnockout(contest, knockout) + setField(contest, field);
}

QList<Origin> seedsOf(const KnockoutContest &contest)
{
    if (contest.before.isEmpty())
        return entrantsAsSeeds(contest);
    if (!contest.stage.intake.byHand)
        return Passage(contest.previous(), feedingTables(contest.previous())).seats();
    QMap<int, QList<Origin>> bySeed;
    for (const DrawLine &line : contest.play().lines) {
        if (!line.isBye)
            bySeed[line.seed].append(line.origin);
    }
    return std::accumulate(bySeed.cbegin(), bySeed.cend(), QList<Origin>());
}

std::optional<Knockout> seededIfItFits(const KnockoutContest &contest)
{
    KnockoutContest seeded = contest;
    seeded.play().draw = DrawKind::Seeded;
    seeded.play().lines.clear();
    applyEdit(seeded, fillDraw(seeded));
    const Bracket bracket = bracketOf(seeded);
    const auto hasTie = [&](const Leg &leg) {
        return std::ranges::any_of(bracket.ties, [&](const Tie &tie) {
            return tie.round == leg.round && tie.involves(leg.match.home.entrant)
                   && tie.involves(leg.match.away.entrant);
        });
    };
    return std::ranges::all_of(contest.play().legs, hasTie) ? std::optional(seeded.play()) : std::nullopt;
}

void tieLinesToPlaces(KnockoutContest &contest, bool keepsIntake)
{
    QList<DrawLine> &lines = contest.play().lines;
    if (!keepsIntake) {
        const QList<Table> tables = feedingTables(contest.previous());
        const Passage everyone(contest.previous(), tables);
        QSet<int> rows;
        for (const DrawLine &line : std::as_const(lines)) {
            if (const auto *named = std::get_if<EntrantId>(&line.origin))
                rows.insert(contest.entrants.rowOf(*named));
            else if (const auto *place = std::get_if<PlaceIn>(&line.origin))
                rows.insert(everyone.likelyRowOf(*place));
        }
        contest.stage.intake = rows.contains(-1) ? Intake{.byHand = true} : intakeThatChose(rows, tables);
    }
    const Passage passage(contest.previous(), feedingTables(contest.previous()));

    QList<Origin> seats = contest.stage.intake.byHand ? QList<Origin>() : passage.seats();
    for (const PlaceIn &third : passage.bestNext())
        seats.append(third);
    for (const Origin &seat : std::as_const(seats)) {
        const auto *place = std::get_if<PlaceIn>(&seat);
        const EntrantId holder =
            place == nullptr ? EntrantId() : passage.holderOf(*place).value_or(EntrantId());
        if (const auto line = std::ranges::find(lines, Origin(holder), &DrawLine::origin);
            holder && line != lines.end())
            line->origin = seat;
    }
    freeLinesOfThirds(contest.play(), passage.bestNext());
}

} // namespace podium
