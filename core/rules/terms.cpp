#include "core/rules/terms.h"

#include "core/base/tr.h"
#include "core/rules/markterms.h"
#include "core/rules/presets.h"
#include "core/rules/stageterms.h"
#include "core/text/localnumber.h"

namespace podium {
namespace {

enum class Encounter : quint8 { Match, Duel, Bout, Game, None };
enum class Unit : quint8 { Goals, Points, Sets, Games, Touches };

// The table of words. Sentences are translated whole, so a row says which of them a sport uses.
struct Wording
{
    Words id;
    Encounter encounter;
    Unit unit;
};
constexpr auto wordings = std::to_array<Wording>({{Words::Football, Encounter::Match, Unit::Goals},
                                                  {Words::Goals, Encounter::Match, Unit::Goals},
                                                  {Words::Points, Encounter::Match, Unit::Points},
                                                  {Words::Sets, Encounter::Match, Unit::Sets},
                                                  {Words::Rackets, Encounter::Duel, Unit::Games},
                                                  {Words::Tennis, Encounter::Duel, Unit::Sets},
                                                  {Words::Games, Encounter::Game, Unit::Points},
                                                  {Words::Bouts, Encounter::Bout, Unit::Touches},
                                                  {Words::Marks, Encounter::None, Unit::Points}});
static_assert(wordings.size() == wordsIds.size());

const Wording &wordingOf(const Sport &sport)
{
    return *std::ranges::find(wordings, sport.words, &Wording::id);
}

Encounter encounterOf(const Sport &sport)
{
    return wordingOf(sport).encounter;
}

// What a sport counts, in the four ways in which a table shows it.
struct ScoreTerms
{
    Term scored;
    Term conceded;
    Term difference;
    Term ratio;
};

ScoreTerms scoreTermsOf(const Sport &sport)
{
    switch (wordingOf(sport).unit) {
    case Unit::Goals:
        return {{Tr::tr("GF"), Tr::tr("goals scored")},
                {Tr::tr("GA"), Tr::tr("goals conceded")},
                {Tr::tr("GD"), Tr::tr("goal difference")},
                {Tr::tr("GAv"), Tr::tr("goal average")}};
    case Unit::Sets:
        return {{Tr::tr("SW"), Tr::tr("sets won")},
                {Tr::tr("SL"), Tr::tr("sets lost")},
                {Tr::tr("SD"), Tr::tr("set difference")},
                {Tr::tr("SR"), Tr::tr("set ratio")}};
    case Unit::Games:
        return {{Tr::tr("GW", "games won"), Tr::tr("games won")},
                {Tr::tr("GL", "games lost"), Tr::tr("games lost")},
                {Tr::tr("GD", "game difference"), Tr::tr("game difference", "in table tennis or badminton")},
                {Tr::tr("GR", "game ratio"), Tr::tr("game ratio", "in table tennis or badminton")}};
    case Unit::Touches:
        return {{Tr::tr("TS"), Tr::tr("touches scored")},
                {Tr::tr("TR"), Tr::tr("touches received")},
                {Tr::tr("Ind"), Tr::tr("indicator")},
                {Tr::tr("Ratio"), Tr::tr("touch ratio")}};
    case Unit::Points: break;
    }
    return {{Tr::tr("PF"), Tr::tr("points scored")},
            {Tr::tr("PA"), Tr::tr("points conceded")},
            {Tr::tr("PD"), Tr::tr("points difference")},
            {Tr::tr("Ratio"), Tr::tr("points ratio")}};
}

QString pointsSummary(const MatchRules &rules)
{
    const Points &points = rules.points;
    QStringList parts = {Tr::tr("win %1").arg(localised(points.win))};
    if (points.overtimeWin)
        parts += Tr::tr("overtime win %1").arg(localised(*points.overtimeWin));
    if (points.overtimeLoss)
        parts += Tr::tr("overtime loss %1").arg(localised(*points.overtimeLoss));
    if (rules.drawsAllowed)
        parts += Tr::tr("draw %1").arg(localised(points.draw));
    parts += Tr::tr("loss %1").arg(localised(points.loss));
    for (const auto &[score, awarded] : rules.setPoints) {
        parts += Tr::tr("%1–%2 gives %3 and %4")
                     .arg(localised(score.winner), localised(score.loser), localised(awarded.winner),
                          localised(awarded.loser));
    }
    if (rules.bonus.tries > 0)
        parts += Tr::tr("+1 for %n try(s)", nullptr, rules.bonus.tries);
    if (rules.bonus.losingMargin > 0)
        parts += Tr::tr("+1 for losing by %1 or fewer").arg(rules.bonus.losingMargin);
    if (rules.bonus.allWins > 0)
        parts += Tr::tr("+%1 for winning every match").arg(rules.bonus.allWins);
    return Tr::tr("Points: %1.").arg(parts.join(Tr::tr(", ")));
}

QStringList ownRulesInWords(const MatchContest &league)
{
    const MatchRules &rules = league.rules();
    QStringList sentences;
    if (rules.uses(Measure::Points) || rules.uses(Measure::PointsPerMatch))
        sentences += pointsSummary(rules);
    if (!rules.playOffs.isEmpty()) {
        QStringList places;
        for (const int place : rules.playOffs)
            places.append(QString::number(place));
        sentences +=
            Tr::tr("A play-off comes before the tie-breaks for these places: %1.").arg(listInWords(places));
    }
    if (rules.games.bestOf > 0 && rules.games.to > 0)
        sentences += Tr::tr("Best of %1, to %2.").arg(rules.games.bestOf).arg(rules.games.to);
    if (rules.marginCap > 0)
        sentences += Tr::tr("A margin counts up to %1.").arg(rules.marginCap);
    return sentences;
}

} // namespace

Term termFor(Measure measure, const Sport &sport)
{
    const bool fencing = encounterOf(sport) == Encounter::Bout;
    const bool chess = encounterOf(sport) == Encounter::Game;
    const bool tennis = encounterOf(sport) == Encounter::Duel && wordingOf(sport).unit == Unit::Sets;
    const bool goals = wordingOf(sport).unit == Unit::Goals;
    switch (measure) {
    case Measure::Points: return {Tr::tr("Pts"), Tr::tr("points")};
    case Measure::PointsPerMatch: return {Tr::tr("PPM"), Tr::tr("points per match")};
    case Measure::Wins:
        return fencing ? Term{Tr::tr("V"), Tr::tr("victories")} : Term{Tr::tr("W"), Tr::tr("wins")};
    case Measure::WinRatio:
        return fencing ? Term{Tr::tr("V/M"), Tr::tr("victories per bout")}
                       : Term{Tr::tr("W/P"), Tr::tr("wins per match")};
    case Measure::Difference: return scoreTermsOf(sport).difference;
    case Measure::Scored: return scoreTermsOf(sport).scored;
    case Measure::Conceded: return scoreTermsOf(sport).conceded;
    case Measure::ScoreRatio: return scoreTermsOf(sport).ratio;
    case Measure::RallyRatio:
        return tennis ? Term{Tr::tr("GR", "in tennis"), Tr::tr("game ratio", "in tennis")}
                      : Term{Tr::tr("RR"), Tr::tr("rally ratio")};
    case Measure::RallyDifference:
        return tennis ? Term{Tr::tr("GD", "in tennis"), Tr::tr("game difference", "in tennis")}
                      : Term{Tr::tr("RD"), Tr::tr("rally difference")};
    case Measure::AwayScored:
        return goals ? Term{Tr::tr("AG"), Tr::tr("away goals")} : Term{Tr::tr("AS"), Tr::tr("away score")};
    case Measure::AwayWins:
        return chess ? Term{Tr::tr("BW"), Tr::tr("wins with Black")}
                     : Term{Tr::tr("AW"), Tr::tr("away wins")};
    case Measure::SonnebornBerger: return {Tr::tr("SB"), Tr::tr("Sonneborn-Berger")};
    case Measure::Koya: return {Tr::tr("Koya"), Tr::tr("Koya score")};
    case Measure::Tries: return {Tr::tr("TF", "tries for"), Tr::tr("tries scored")};
    case Measure::TryDifference: return {Tr::tr("TD", "try difference"), Tr::tr("try difference")};
    case Measure::HeadToHead: return {{}, chess ? Tr::tr("direct encounter") : Tr::tr("head-to-head")};
    case Measure::EntryOrder: return {{}, Tr::tr("entry order")};
    // The import must know these three headings, or it takes them for subjects in exported standings.
    case Measure::Total: return {Tr::tr("Total"), Tr::tr("total")};
    case Measure::WeightedTotal: return {Tr::tr("Weighted"), Tr::tr("weighted total")};
    case Measure::Normalised: return {Tr::tr("Normalised"), Tr::tr("normalised score")};
    case Measure::Mean: return {Tr::tr("Mean"), Tr::tr("mean")};
    case Measure::CountBack: return {{}, Tr::tr("count-back")};
    case Measure::LastResult: return {{}, Tr::tr("the last result")};
    case Measure::Nearest: return {{}, Tr::tr("the nearest guess")};
    case Measure::Column: break;
    }
    return {{}, Tr::tr("one subject")};
}

QString criterionPhrase(const Criterion &criterion, const Sport &sport)
{
    if (criterion.measure == Measure::Column)
        return criterion.column;
    QString phrase = termFor(criterion.measure, sport).phrase;
    if (criterion.measure != Measure::HeadToHead)
        return phrase;
    if (criterion.mutual != Mutual::All)
        phrase = mutualPhrase(criterion.mutual);
    QStringList among;
    for (const Measure measure : criterion.among)
        among.append(termFor(measure, sport).phrase);
    return Tr::tr("%1 (%2)").arg(phrase, among.join(Tr::tr(", ")));
}

QString mutualPhrase(Mutual mutual)
{
    switch (mutual) {
    case Mutual::BetweenTwo: return Tr::tr("the matches between two who are level");
    case Mutual::LastBetweenTwo: return Tr::tr("the last match between two who are level");
    case Mutual::All: break;
    }
    return Tr::tr("the matches among all who are level");
}

QString entrantHeading(const Sport &sport)
{
    if (encounterOf(sport) == Encounter::Duel)
        return Tr::tr("Player");
    return encounterOf(sport) == Encounter::None && !sport.marksTeams
               ? Tr::tr("Name")
               : forSport(sport, Tr::tr("Team"), Tr::tr("Fencer"), Tr::tr("Player"));
}

EntrantTerms entrantTerms(const Sport &sport)
{
    if (isTeamSport(sport))
        return {Tr::tr("Teams", "that are entered"), Tr::tr("&Teams"), Tr::tr("Add Teams")};
    if (encounterOf(sport) == Encounter::Bout)
        return {Tr::tr("Fencers"), Tr::tr("Fe&ncers"), Tr::tr("Add Fencers")};
    if (encounterOf(sport) == Encounter::None)
        return {Tr::tr("Entrants"), Tr::tr("E&ntrants"), Tr::tr("Add Entrants")};
    return {Tr::tr("Players"), Tr::tr("P&layers"), Tr::tr("Add Players")};
}

QString matchesHeading(const Sport &sport)
{
    return forSport(sport, Tr::tr("Matches"), Tr::tr("Bouts"), Tr::tr("Games"));
}

QString forSport(const Sport &sport, const QString &match, const QString &bout, const QString &game)
{
    if (encounterOf(sport) == Encounter::Bout)
        return bout;
    return encounterOf(sport) == Encounter::Game ? game : match;
}

QString forGroups(const Sport &sport, const QString &group, const QString &pool)
{
    return forSport(sport, group, pool, group);
}

QString stillToCome(const Sport &sport, qint64 missing, int all)
{
    const QString sentence = encounterOf(sport) == Encounter::None
                                 ? Tr::tr("%1 of %n mark(s) still to enter", nullptr, all)
                                 : forSport(sport, Tr::tr("%1 of %n match(es) to play", nullptr, all),
                                            Tr::tr("%1 of %n bout(s) to fence", nullptr, all),
                                            Tr::tr("%1 of %n game(s) to play", nullptr, all));
    return sentence.arg(missing);
}

std::pair<QString, QString> venueTitles(const Sport &sport)
{
    if (encounterOf(sport) == Encounter::Game)
        return {Tr::tr("With White"), Tr::tr("With Black")};
    return {Tr::tr("Home table"), Tr::tr("Away table")};
}

RoundTerms roundTerms(const Sport &sport)
{
    if (encounterOf(sport) == Encounter::Bout)
        return {Tr::tr("Round", "fencing"), Tr::tr("Round %1", "fencing"), Tr::tr("All rounds", "fencing"),
                Tr::tr("after round %1", "fencing"), Tr::tr("Score sheet for a round", "fencing")};
    if (encounterOf(sport) == Encounter::Game)
        return {Tr::tr("Round", "chess"), Tr::tr("Round %1", "chess"), Tr::tr("All rounds", "chess"),
                Tr::tr("after round %1", "chess"), Tr::tr("Score sheet for a round", "chess")};
    return {Tr::tr("Round", "league"), Tr::tr("Round %1", "league"), Tr::tr("All rounds", "league"),
            Tr::tr("after round %1", "league"), Tr::tr("Score sheet for a round", "league")};
}

std::pair<QString, QString> sideHeadings(const Sport &sport)
{
    if (encounterOf(sport) == Encounter::Bout)
        return {Tr::tr("Fencer"), Tr::tr("Opponent")};
    if (encounterOf(sport) == Encounter::Duel)
        return {Tr::tr("Player"), Tr::tr("Opponent")};
    if (encounterOf(sport) == Encounter::Game)
        return {Tr::tr("White"), Tr::tr("Black")};
    return {Tr::tr("Home"), Tr::tr("Away")};
}

bool isForSchools(const Sport &sport)
{
    return sport.words == Words::Marks
           && (sport.subjects == SubjectWord::Subject || sport.subjects == SubjectWord::Criterion);
}

QString detailHeading(Detail detail, const Sport &sport)
{
    switch (detail) {
    case Detail::Number: return Tr::tr("ID");
    case Detail::Club: return isForSchools(sport) ? Tr::tr("School") : Tr::tr("Club");
    case Detail::Category: return Tr::tr("Category");
    case Detail::Name: break;
    }
    return Tr::tr("Name");
}

QString groupHeading(const Sport &sport)
{
    return forGroups(sport, Tr::tr("Group"), Tr::tr("Pool"));
}

QString groupTitle(const Contest &contest, GroupId group)
{
    if (!group)
        return Tr::tr("No group");
    QString name = contest.groups().name(group);
    const bool isBareLabel = name.size() <= 3 && std::ranges::all_of(name, [](QChar character) {
                                 return character.isDigit() || character.isUpper();
                             });
    if (!isBareLabel)
        return name;
    return forGroups(contest.rules().sport, Tr::tr("Group %1"), Tr::tr("Pool %1")).arg(name);
}

QString decisionPhrase(DecisionKind kind, const Sport &sport)
{
    switch (kind) {
    case DecisionKind::PlayOff:
        return isTeamSport(sport) ? Tr::tr("a play-off") : Tr::tr("a play-off", "between individuals");
    case DecisionKind::Lots: return Tr::tr("drawing of lots");
    case DecisionKind::FairPlay: return Tr::tr("fair play");
    case DecisionKind::Unstated: break;
    }
    return Tr::tr("a recorded decision");
}

QString absencePhrase(AbsencePolicy policy)
{
    switch (policy) {
    case AbsencePolicy::ZeroOutsideStatistics: return Tr::tr("a mark of 0, left out of the mean");
    case AbsencePolicy::Average: return Tr::tr("the mean of those who sat");
    case AbsencePolicy::Zero: break;
    }
    return Tr::tr("a mark of 0, also in the mean");
}

bool isTeamSport(const Sport &sport)
{
    return encounterOf(sport) == Encounter::Match || sport.marksTeams;
}

QString orderInWords(const Rules &rules)
{
    QStringList order;
    for (const Criterion &criterion : rules.order)
        order.append(criterionPhrase(criterion, rules.sport));
    return order.join(Tr::tr(", then "));
}

QString rulesSummary(const Contest &contest)
{
    QStringList sentences = {Tr::tr("Rules: %1.").arg(rulesTitle(contest.rules().name)),
                             Tr::tr("Ranked on %1.").arg(orderInWords(contest.rules()))};
    contest.visit([&](const KnockoutContest &knockout) { sentences = knockoutInWords(knockout.play()); },
                  [&](const MatchContest &league) { sentences += ownRulesInWords(league); },
                  [&](const MarkContest &sheet) { sentences += markRulesInWords(sheet); });
    if (!contest.after.isEmpty())
        sentences += Tr::tr("Going through: %1.")
                         .arg(intakeInWords(contest.after.first().intake, contest.rules().sport));
    return sentences.join(u' ');
}

QString capitalised(QString text)
{
    if (!text.isEmpty())
        text[0] = text.front().toUpper();
    return text;
}

QString listInWords(const QStringList &names, qsizetype total)
{
    const QString comma = Tr::tr(", ");
    if (total > names.size())
        return Tr::tr("%1 and %2 more").arg(names.join(comma), QString::number(total - names.size()));
    if (names.size() < 2)
        return names.value(0);
    return Tr::tr("%1 and %2").arg(names.first(names.size() - 1).join(comma), names.last());
}

} // namespace podium
