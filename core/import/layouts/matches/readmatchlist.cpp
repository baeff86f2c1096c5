#include "core/import/layouts/matches/readmatchlist.h"

#include "core/base/largelist.h"
#include "core/base/limits.h"
#include "core/base/memo.h"
#include "core/base/tr.h"
#include "core/competition/outcome.h"
#include "core/competition/tieoutcome.h"
#include "core/import/chunks.h"
#include "core/import/header.h"
#include "core/import/headerwords.h"
#include "core/import/importrows.h"
#include "core/import/layouts/matches/bookingcolumns.h"
#include "core/import/layouts/matches/datecolumn.h"
#include "core/import/layouts/matches/fixturetext.h"
#include "core/import/layouts/matches/matchpasses.h"
#include "core/import/layouts/matches/mirroredmatches.h"
#include "core/import/layouts/matches/resultcolumns.h"
#include "core/import/layouts/matches/roundcolumn.h"
#include "core/import/layouts/matches/shootoutcolumns.h"
#include "core/import/layouts/matches/sidecolumns.h"
#include "core/import/layouts/matches/stagesplit.h"
#include "core/import/layouts/matches/statuscolumns.h"
#include "core/import/proposal.h"
#include "core/rules/presets.h"
#include "core/rules/stagejson.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

class MatchListReader
{
public:
    explicit MatchListReader(ImportRows &rows);
    Contest read();
    // For readInChunks.
    void readRows();
    bool takeOver(const MatchListReader &later);

private:
    int column(Role role) const { return m_rows.column(role); }
    Result<void> readRow();
    Result<void> readHeading();
    Result<void> readDetails(Match &match, int home, int away, bool isKnockout);
    bool takeOpenTie(const FixtureText &fixture, std::array<int, 2> sides, const RowStage &stage);
    Result<void> checkCountable(const Match &match, bool isKnockout) const;
    void runPasses();
    GroupId groupOfRow();
    FixtureText fixtureOfRow() const;
    bool addsUpScores(const Match &row) const;
    Result<void> readRowWithoutSides(const Result<Match> &match, int missing);
    void addMatch(Match match, int home, int away, const RowStage &stage);
    MatchRules suggestedRules() const;

    ImportRows &m_rows;

    MatchContest m_contest;
    RoundRobin &m_league = m_contest.play();
    MatchRules m_rules; // for finding faults; the most lenient ones if none were chosen
    MatchRules m_knockoutRules;

    SideColumns m_sides{m_rows, m_contest};
    Memo<GroupId> m_groups;
    ResultColumns m_results;
    StatusColumns m_statuses;
    RoundColumn m_rounds;
    StageColumns m_stages;
    StageSplit m_split;
    DateColumn m_dates;
    BookingColumns m_bookings;
    ShootoutColumns m_shootouts;
    GroupId m_headingGroup;
    bool m_sawHeading = false;
    bool m_sawClaim = false;
    bool m_sawHalf = false;
    std::vector<int> m_lines;   // of each match
    std::vector<int> m_numbers; // likewise, if they have numbers
};

MatchListReader::MatchListReader(ImportRows &rows)
    : m_rows(rows)
    , m_rules(rows.chosenRules<MatchRules>().value_or(
          matchPreset(rows.plan().preset.isEmpty() ? "football" : rows.plan().preset)))
    , m_results(rows, m_rules)
    , m_statuses(rows, m_rules.sport)
    , m_rounds(rows)
    , m_stages(rows)
    , m_dates(rows)
    , m_bookings(rows)
    , m_shootouts(rows, m_rules)
{
    if (!rows.chosenRules<MatchRules>())
        m_rules.games = {};
    m_knockoutRules = usualKnockout(m_rules).rules;
    reserveToFill(m_league.matches, rows.mostRows());
    m_lines.reserve(m_league.matches.capacity());
}

GroupId MatchListReader::groupOfRow()
{
    if (m_rows.continuesAbove(Role::Group))
        return m_headingGroup;
    return m_headingGroup = m_groups.of(m_rows.cell(column(Role::Group)), [&](const QString &text) {
        const bool isNone = cellWords().means(text, "blank") || looseKey(text) == u"notapplicable";
        const GroupId group = isNone ? GroupId() : m_contest.stage.field.groups.named(text);
        if (const auto fits = m_contest.groups().checkCount(); !fits)
            m_rows.abandon(m_rows.wrong(column(Role::Group), fits.error().message).value());
        return group;
    });
}

// A row with no match in it: "Round 3", "Group B", a date, a total or a note.
Result<void> MatchListReader::readHeading()
{
    const QString label = m_rows.label();
    m_sawHeading = true;
    const bool isAlone = m_rows.hasOnlyLabel();
    if (isAlone && !m_rows.isOwnExport() && m_stages.takeHeading(label))
        return {};
    const bool namesGroup = isAlone && headingOf(label) == Heading::Group;
    if (namesGroup)
        m_headingGroup = m_contest.stage.field.groups.named(label);
    if (namesGroup || (isAlone && m_rounds.takeHeading(label)))
        m_stages.endHeading();
    else if (!isAlone || !parseDate(label, DateOrder::DayFirst).isValid())
        m_rows.warn({.message = Tr::tr("the row %1 is not counted as a match").arg(quoted(label)),
                     .line = m_rows.line()});
    return {};
}

// A footer with no label, under two columns of scores.
bool MatchListReader::addsUpScores(const Match &row) const
{
    constexpr qsizetype mostAdded = 100'000; // so that a huge file of nameless rows is still refused quickly
    if (m_league.matches.size() < 2 || m_league.matches.size() > mostAdded)
        return false;
    Decimal home;
    Decimal away;
    for (const Match &match : std::as_const(m_league.matches)) {
        home += match.home.score.valueOr({});
        away += match.away.score.valueOr({});
    }
    return row.home.score == home && row.away.score == away;
}

Result<void> MatchListReader::readRowWithoutSides(const Result<Match> &match, int missing)
{
    // A line in another format is not a note: it would be a match lost.
    static const QRegularExpression result(R"(\D[,;|\s]\d{1,3}\s?[-–:,;|\s]\s?\d{1,3}($|[,;|\s]))");
    const QString label = m_rows.label();
    const bool hidesMatch =
        m_rows.hasOnlyLabel() && label.contains(result) && headingOf(label) == Heading::None;
    const bool hasScore = match ? match->status != MatchStatus::Unplayed : !m_rows.hasOnlyLabel();
    const bool isNameless = m_rows.cell(column(Role::Home)).isEmpty()
                            && m_rows.cell(column(Role::Away)).isEmpty()
                            && m_rows.cell(column(Role::Fixture)).isEmpty();
    if (!hidesMatch
        && (!hasScore || isFooterLabel(label)
            || ((isNameless || mentionedIn(label).has(Meaning::Total)) && match && addsUpScores(*match))))
        return readHeading();
    if (missing == column(Role::Fixture) && !isNameless)
        return m_rows.wrong(missing, Tr::tr("cannot tell the two sides in %1; write it as “Home v Away”")
                                         .arg(quoted(m_rows.text(missing))));
    return m_rows.wrong(missing, Tr::tr("a match needs two sides, and one is missing"));
}

FixtureText MatchListReader::fixtureOfRow() const
{
    const QString text = tidyName(m_rows.text(column(Role::Fixture)));
    const bool hasScoreColumn = column(Role::Score) >= 0 || column(Role::HomeScore) >= 0;
    return hasScoreColumn ? splitSides(text) : splitFixture(text);
}

// "A1 v B2" and "Rovers v Winner match 3" say how the bracket goes on.
bool MatchListReader::takeOpenTie(const FixtureText &fixture, std::array<int, 2> sides, const RowStage &stage)
{
    const bool inOneCell = column(Role::Home) < 0 || column(Role::Away) < 0;
    const QStringList texts =
        inOneCell ? QStringList{fixture.home, fixture.away}
                  : QStringList{m_rows.text(column(Role::Home)), m_rows.text(column(Role::Away))};
    std::array<std::optional<Placeholder>, 2> places;
    for (const size_t side : {0U, 1U}) {
        const int name = sides.at(side);
        if (name < 0 || !m_sides.isEntered(name))
            places.at(side) = placeholderIn(texts[static_cast<qsizetype>(side)], m_contest.groups());
        if (name < 0 && !places.at(side))
            places.at(side) = Placeholder{name == SideColumns::bye ? Origin(NoOpponent()) : Origin()};
    }
    if (!places[0] && !places[1])
        return false;
    ListedLeg listed{.tie = {.number = m_rows.cell(column(Role::MatchNumber)).toInt()},
                     .line = m_rows.line()};
    for (const size_t side : {0U, 1U}) {
        const std::optional<Placeholder> &place = places.at(side);
        const EntrantId named = place ? EntrantId() : m_sides.entrantFor(sides.at(side), {});
        (side == 0 ? listed.leg.match.home : listed.leg.match.away).entrant = named;
        listed.tie.sides.at(side) = place ? place->origin : named;
        listed.tie.winnerOf.at(side) = place ? place->winnerOf : 0;
    }
    m_split.addOpenTie(listed, stage);
    m_bookings.takeRow(listed.leg.match, stage, listed.tie.sides);
    return true;
}

// An export holds results as they were entered, and a half-entered one is still a thing to check.
Result<void> MatchListReader::checkCountable(const Match &match, bool isKnockout) const
{
    // As a first leg, since it is not yet known whether the tie has a second.
    const QString fault = isKnockout
                              ? outcomeOfTie(match.home.entrant, {match, {}}, m_knockoutRules, false).fault
                              : faultText(match, m_rules);
    if (fault.isEmpty() || m_rows.isOwnExport())
        return {};
    return failure({.message = fault,
                    .line = m_rows.line(),
                    .column = std::max(column(Role::Score), column(Role::HomeScore)),
                    .remedies = isNil(match) ? QList<Remedy>{nilRemedy(Nil::Unplayed)} : QList<Remedy>()});
}

inline Result<void> MatchListReader::readDetails(Match &match, int home, int away, bool isKnockout)
{
    if (m_rows.options().nil == Nil::Unplayed && isNil(match))
        match = {};
    if (!m_shootouts.isEmpty())
        m_shootouts.settle(match, isKnockout);
    if (auto sound = m_results.hasExtras()
                         ? m_results.readExtras(match, m_sides.name(home), m_sides.name(away))
                         : Result<void>();
        !sound)
        return sound;
    return m_statuses.isEmpty() ? Result<void>() : m_statuses.read(match);
}

Result<void> MatchListReader::readRow()
{
    const bool inOneCell = column(Role::Home) < 0 || column(Role::Away) < 0;
    const FixtureText fixture = inOneCell ? fixtureOfRow() : FixtureText();
    const int home =
        inOneCell ? m_sides.numberOf(fixture.home.toUtf8()) : m_sides.numberIn(Role::Home, Role::HomePartner);
    const int away =
        inOneCell ? m_sides.numberOf(fixture.away.toUtf8()) : m_sides.numberIn(Role::Away, Role::AwayPartner);
    const auto sideColumn = [&](Role role) { return column(inOneCell ? Role::Fixture : role); };
    auto match = m_results.read(fixture.score);
    const RowStage &stage = m_stages.ofRow();
    if (stage.isKnockout() && match && match->isStillToPlay()
        && (!m_rows.hasOnlyLabel() || !fixture.away.isEmpty()) && takeOpenTie(fixture, {home, away}, stage))
        return {};
    if (home == SideColumns::bye || away == SideColumns::bye) {
        if (!match || match->status != MatchStatus::Unplayed)
            m_rows.warn({.message = Tr::tr("this is taken to be a bye, and its score is not counted"),
                         .line = m_rows.line()});
        return {};
    }
    if (home == SideColumns::noName || away == SideColumns::noName)
        return readRowWithoutSides(match, sideColumn(home == SideColumns::noName ? Role::Home : Role::Away));
    if (home == away)
        return m_rows.wrong(sideColumn(Role::Away),
                            Tr::tr("%1 cannot meet itself").arg(quoted(m_sides.name(home))));
    if (!match)
        return failure(match.error());
    if (auto sound = readDetails(*match, home, away, stage.isKnockout()); !sound)
        return sound;
    if (auto fits = m_rows.checkWidth();
        !fits && m_rows.plan().roles.value(m_rows.plan().headerWidth - 1) != Role::Ignore)
        return fits;

    if (auto sound = outcomeOf(*match, m_rules).fault == Fault::None
                         ? Result<void>()
                         : checkCountable(*match, stage.isKnockout());
        !sound)
        return sound;
    addMatch(*match, home, away, stage);
    return {};
}

void MatchListReader::addMatch(Match match, int home, int away, const RowStage &stage)
{
    m_split.note(m_league.matches.size(), stage);
    match.id = {static_cast<int>(m_league.matches.size()) + 1};
    match.round = m_rounds.takeRow();
    match.group = stage.isKnockout() ? GroupId() : groupOfRow();
    match.home.entrant = m_sides.entrantFor(home, match.group);
    match.away.entrant = m_sides.entrantFor(away, match.group);
    m_league.matches.append(match);
    m_lines.push_back(m_rows.line());
    if (column(Role::MatchNumber) >= 0)
        m_numbers.push_back(m_rows.cell(column(Role::MatchNumber)).toInt());
    m_sawClaim = m_sawClaim
                 || (match.status == MatchStatus::Played && match.finish == Finish::Regular
                     && (!stage.isKnockout() || match.home.score != match.away.score)
                     && (match.home.claim != Claim::None || match.away.claim != Claim::None));
    m_sawHalf = m_sawHalf
                || (match.home.score == Decimal::fromMillionths(Decimal::scale / 2)
                    && match.home.score == match.away.score);
    m_dates.takeRow();
    m_bookings.takeRow(match, stage);
}

MatchRules MatchListReader::suggestedRules() const
{
    if (m_sawClaim)
        return fencingRulesFor(m_league.matches.isEmpty() ? m_split.knockoutMatches() : m_league.matches);
    return m_sawHalf || m_rules.name == u"chess" ? chessRulesFor(m_league.matches) : m_rules;
}

void MatchListReader::runPasses()
{
    m_statuses.warnOfUnknownWords();
    countRepeatedOnce(m_league.matches, m_lines, m_numbers, m_rows);
    if (!m_rows.options().nil && column(Role::Outcome) < 0 && column(Role::Winner) < 0)
        settleNils(m_league.matches, m_lines, m_rows);
    doubtSeparateLeagues(m_contest, m_rows);
    // "Team, Opponent", where nobody is said to be at home.
    const auto wordsOf = [&](Role role) { return mentionedIn(m_rows.plan().headers.value(column(role))); };
    if (wordsOf(Role::Away).has(Meaning::Opponent) && !wordsOf(Role::Home).has(Meaning::Home))
        countMirroredOnce(m_league.matches, m_lines, m_rows);
}

bool MatchListReader::takeOver(const MatchListReader &later)
{
    if (m_sawHeading || later.m_sawHeading || !m_split.isPlain() || !later.m_split.isPlain()
        || m_sides.count() + later.m_sides.count() > limits::entrants
        || m_contest.groups().names.size() + later.m_contest.groups().names.size() > limits::groups
        || !m_statuses.takeOver(later.m_statuses))
        return false;
    QList<GroupId> groups = {GroupId()};
    for (const QString &name : later.m_contest.groups().names)
        groups.append(m_contest.stage.field.groups.named(name));
    std::vector<EntrantId> ids(1);
    for (int row = 0; row < later.m_contest.entrants.size(); ++row)
        ids.push_back(
            m_sides.entrantFor(m_sides.numberOf(later.m_contest.entrants.column(Detail::Name).utf8(row)),
                               groups.at(later.m_contest.entry(row).group.value)));
    for (Match match : later.m_contest.matches()) {
        match.id = {static_cast<int>(m_league.matches.size()) + 1};
        match.group = groups.at(match.group.value);
        match.home.entrant = ids[match.home.entrant.value];
        match.away.entrant = ids[match.away.entrant.value];
        m_league.matches.append(match);
    }
    m_lines.insert(m_lines.end(), later.m_lines.begin(), later.m_lines.end());
    m_numbers.insert(m_numbers.end(), later.m_numbers.begin(), later.m_numbers.end());

    m_dates.takeOver(later.m_dates);
    m_bookings.takeOver(later.m_bookings);
    m_sawClaim = m_sawClaim || later.m_sawClaim;
    m_sawHalf = m_sawHalf || later.m_sawHalf;
    return true;
}

void MatchListReader::readRows()
{
    while (m_rows.next()) {
        if (const auto row = readRow(); !row)
            m_rows.reject(row.error());
        if (m_sides.count() > limits::entrants)
            m_rows.abandon(
                {.message = Tr::tr("a competition can have at most %1 entrants").arg(limits::entrants),
                 .line = m_rows.line()});
    }
}

Contest MatchListReader::read()
{
    readInChunks(*this, m_rows);
    m_dates.giveDatesTo(m_league.matches);
    m_split.takeLaterMatches(m_contest, m_lines, m_numbers, m_rows);
    if (!m_rows.isOwnExport())
        runPasses();
    const auto chosen = m_rows.chosenRules<MatchRules>();
    m_league.rules = chosen ? *chosen : suggestedRules();
    return m_bookings.givenTo(m_split.joinedTo(m_contest, m_rows));
}

} // namespace

Contest readMatchList(ImportRows &rows)
{
    return MatchListReader(rows).read();
}

} // namespace podium
