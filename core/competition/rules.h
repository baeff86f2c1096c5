#pragma once

#include "core/base/decimal.h"
#include "core/base/named.h"
#include "core/base/overloaded.h"
#include "core/competition/games.h"
#include "core/competition/marksteps.h"
#include "core/competition/sport.h"

#include <variant>

namespace podium {

// Everything that entrants can be compared on.
enum class Measure : quint8 {
    Points,
    PointsPerMatch,
    Wins,
    WinRatio,
    Difference,
    Scored,
    Conceded,
    ScoreRatio,
    RallyRatio,
    RallyDifference,
    AwayScored,
    AwayWins,
    SonnebornBerger,
    Koya,
    Tries,
    TryDifference,
    HeadToHead,
    EntryOrder,
    Total,
    WeightedTotal,
    Normalised,
    Mean,
    CountBack,
    LastResult,
    Nearest,
    Column
};
inline constexpr auto measureIds =
    std::to_array<Named<Measure>>({{Measure::Points, "points"},
                                   {Measure::PointsPerMatch, "points-per-match"},
                                   {Measure::Wins, "wins"},
                                   {Measure::WinRatio, "win-ratio"},
                                   {Measure::Difference, "difference"},
                                   {Measure::Scored, "scored"},
                                   {Measure::Conceded, "conceded"},
                                   {Measure::ScoreRatio, "score-ratio"},
                                   {Measure::RallyRatio, "rally-ratio"},
                                   {Measure::RallyDifference, "rally-difference"},
                                   {Measure::AwayScored, "away-scored"},
                                   {Measure::AwayWins, "away-wins"},
                                   {Measure::SonnebornBerger, "sonneborn-berger"},
                                   {Measure::Koya, "koya"},
                                   {Measure::Tries, "tries"},
                                   {Measure::TryDifference, "try-difference"},
                                   {Measure::HeadToHead, "head-to-head"},
                                   {Measure::EntryOrder, "entry-order"},
                                   {Measure::Total, "total"},
                                   {Measure::WeightedTotal, "weighted-total"},
                                   {Measure::Normalised, "normalised"},
                                   {Measure::Mean, "mean"},
                                   {Measure::CountBack, "count-back"},
                                   {Measure::LastResult, "last-result"},
                                   {Measure::Nearest, "nearest"},
                                   {Measure::Column, "column"}});

// Entry order is for both kinds of play.
inline constexpr std::array markMeasures = {Measure::EntryOrder, Measure::Total,   Measure::WeightedTotal,
                                            Measure::Normalised, Measure::Mean,    Measure::CountBack,
                                            Measure::LastResult, Measure::Nearest, Measure::Column};

// Whether it compares lists of figures, and so gives no score.
constexpr bool comparesLists(Measure measure)
{
    return measure == Measure::CountBack || measure == Measure::LastResult || measure == Measure::Nearest;
}

constexpr bool isForMarks(Measure measure)
{
    return std::ranges::count(markMeasures, measure) > 0;
}

constexpr bool isForMatches(Measure measure)
{
    return measure == Measure::EntryOrder || !isForMarks(measure);
}

// Whether it is made from what is counted beside the score: tries, or rally points.
constexpr bool needsCounts(Measure measure)
{
    return measure == Measure::RallyRatio || measure == Measure::RallyDifference || measure == Measure::Tries
           || measure == Measure::TryDifference;
}

// When head-to-head starts again among those who are still level.
enum class Reapply : quint8 { Never, AfterAll, AfterEach, AtTwo };
inline constexpr auto reapplyIds = std::to_array<Named<Reapply>>({{Reapply::Never, "never"},
                                                                  {Reapply::AfterAll, "after-all"},
                                                                  {Reapply::AfterEach, "after-each"},
                                                                  {Reapply::AtTwo, "at-two"}});

// Which matches head-to-head looks at. The last two leave a tie of three or more alone.
enum class Mutual : quint8 { All, BetweenTwo, LastBetweenTwo };
inline constexpr auto mutualIds =
    std::to_array<Named<Mutual>>({{Mutual::All, "all"},
                                  {Mutual::BetweenTwo, "between-two"},
                                  {Mutual::LastBetweenTwo, "last-between-two"}});

// When the whole list of tie-breaks starts again: for every part of a tie that one of them has split, or for
// all but its best.
enum class Restart : quint8 { Never, WhenSplit, BelowTheBest };
inline constexpr auto restartIds = std::to_array<Named<Restart>>({{Restart::Never, "never"},
                                                                  {Restart::WhenSplit, "when-split"},
                                                                  {Restart::BelowTheBest, "below-the-best"}});

struct Criterion
{
    Measure measure = Measure::Points;
    QString column; // for Measure::Column
    // For Measure::HeadToHead.
    QList<Measure> among;
    Reapply reapply = Reapply::Never;
    Mutual mutual = Mutual::All;
    // For any criterion of matches: skip it until the tied have played all their mutual matches.
    bool onlyWhenComplete = false;
    bool orOutOfReach = false; // until then, head-to-head still places a leader whom nobody can catch

    bool operator==(const Criterion &) const = default;
};

struct Points
{
    Decimal win;
    Decimal draw;
    Decimal loss;
    OptionalDecimal overtimeWin;  // else as a win
    OptionalDecimal overtimeLoss; // else as a loss
    Decimal forfeit;              // for the side that did not turn up

    bool operator==(const Points &) const = default;
};

struct WinnerAndLoser
{
    Decimal winner;
    Decimal loser;

    bool operator==(const WinnerAndLoser &) const = default;
};

// Points for one particular score, as for 3-2 in volleyball.
struct SetPoints
{
    WinnerAndLoser score;
    WinnerAndLoser points;

    bool operator==(const SetPoints &) const = default;
};

// 0 switches each off.
struct Bonus
{
    int tries = 0;        // one point for so many
    int losingMargin = 0; // one point for losing by no more
    int allWins = 0;      // so many points for winning every match

    bool operator==(const Bonus &) const = default;
};

enum class AbsencePolicy : quint8 { Zero, ZeroOutsideStatistics, Average };
inline constexpr auto absencePolicyIds =
    std::to_array<Named<AbsencePolicy>>({{AbsencePolicy::Zero, "zero"},
                                         {AbsencePolicy::ZeroOutsideStatistics, "zero-outside-statistics"},
                                         {AbsencePolicy::Average, "average"}});

enum class AwardBasis : quint8 { Minimum, Top, AtLeast, AtMost, AnyMark };
inline constexpr auto awardBasisIds = std::to_array<Named<AwardBasis>>({{AwardBasis::Minimum, "min"},
                                                                        {AwardBasis::Top, "top"},
                                                                        {AwardBasis::AtLeast, "at-least"},
                                                                        {AwardBasis::AtMost, "at-most"},
                                                                        {AwardBasis::AnyMark, "any-mark"}});

struct Award
{
    QString name;
    AwardBasis basis = AwardBasis::Top;
    Decimal threshold; // the cut-off, the place, or a share's numerator
    int outOf = 1;     // a share's denominator

    bool isShare() const { return basis == AwardBasis::AtLeast || basis == AwardBasis::AtMost; }
    bool operator==(const Award &) const = default;
};

// A band of places, such as promotion or relegation. Zones at one end are listed from that end inwards.
struct Zone
{
    QString name;
    bool fromBottom = false;
    int places = 1; // counted from that end, so including the zones before it

    bool operator==(const Zone &) const = default;
};

// How results become standings: the part that every kind of play has. A stage holds its own copy, so a later
// release never re-ranks it.
struct Rules
{
    QString name;
    Sport sport;
    QList<Criterion> order;
    QList<Award> awards;
    QList<Zone> zones;
    bool acrossGroups = false;
    QList<Decimal> clubPoints; // what each final place earns the entrant's club or house

    bool uses(Measure measure) const
    {
        return std::ranges::find(order, measure, &Criterion::measure) != order.end();
    }

    bool operator==(const Rules &) const = default;
};

struct MatchRules : Rules
{
    Points points;
    QList<SetPoints> setPoints;
    Bonus bonus;
    GameRules games;
    bool drawsAllowed = true;
    WinnerAndLoser walkover;
    WinnerAndLoser walkoverCount;          // the rally points that go with it
    Decimal fullScore = Decimal::whole(5); // what a bare V stands for
    bool endsAtFullScore = false;          // so that a higher score is a slip
    int marginCap = 0;                     // 0 is none
    int legs = 1;            // each pair meets at least so often, unless the organiser says otherwise
    int forfeitsToAnnul = 0; // so many annul all of an entrant's matches; 0 is never
    Restart restart = Restart::Never;
    QList<int> playOffs; // two who are level on the first criterion play off for each of these places

    bool operator==(const MatchRules &) const = default;
};

struct MarkRules : Rules, MarkSteps
{
    QList<Decimal> weights;
    OptionalDecimal otherWeights; // for columns past the list; without it the list must fit the sheet
    AbsencePolicy absent = AbsencePolicy::Zero;
    int teamSize = 3; // how many of a school's best count for its team; 0 is all

    bool usesWeights() const { return uses(Measure::WeightedTotal) || uses(Measure::Normalised); }
    Decimal weightOf(qsizetype column) const
    {
        return weights.value(column, otherWeights.valueOr(Decimal::whole(1)));
    }
    // Gives each of the first `columns` columns a weight of its own in the list, and changes one.
    void setWeight(qsizetype column, Decimal weight, qsizetype columns)
    {
        while (weights.size() < columns)
            weights.append(weightOf(weights.size()));
        weights[column] = weight;
    }

    bool operator==(const MarkRules &) const = default;
};

// Rules as a preset or a file gives them, before it is known what they are for.
class AnyRules
{
public:
    AnyRules() = default;
    AnyRules(const MatchRules &rules)
        : m_rules(rules)
    {
    }
    AnyRules(const MarkRules &rules)
        : m_rules(rules)
    {
    }

    const Rules &common() const
    {
        return *std::visit([](const Rules &rules) { return &rules; }, m_rules);
    }
    Rules &common()
    {
        return *std::visit([](Rules &rules) { return &rules; }, m_rules);
    }

    template <typename... Handlers>
    auto visit(const Handlers &...handlers) const
    {
        return std::visit(Overloaded{handlers...}, m_rules);
    }
    template <typename... Handlers>
    auto visit(const Handlers &...handlers)
    {
        return std::visit(Overloaded{handlers...}, m_rules);
    }
    // Null if they are of another kind.
    template <typename Typed>
    const Typed *as() const
    {
        return std::get_if<Typed>(&m_rules);
    }
    template <typename Typed>
    Typed *as()
    {
        return std::get_if<Typed>(&m_rules);
    }
    bool isOfKind(const AnyRules &other) const { return m_rules.index() == other.m_rules.index(); }

    bool operator==(const AnyRules &) const = default;

private:
    std::variant<MatchRules, MarkRules> m_rules;
};

} // namespace podium
