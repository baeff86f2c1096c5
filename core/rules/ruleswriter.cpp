
#include "core/rules/ruleswriter.h"

#include "core/rules/ruletext.h"
#include "core/rules/sports.h"
#include "core/rules/stepsjson.h"
#include "core/text/json.h"

#include <QJsonArray>

namespace podium {
namespace {

QJsonValue criterionToJson(const Criterion &criterion)
{
    if (criterion.measure == Measure::Column)
        return QJsonObject{{"column", criterion.column}};
    if (criterion.measure != Measure::HeadToHead && criterion.onlyWhenComplete)
        return QJsonObject{{"by", idOf(measureIds, criterion.measure)}, {"only-when-complete", true}};
    if (criterion.measure != Measure::HeadToHead)
        return idOf(measureIds, criterion.measure);
    QJsonArray among;
    for (const Measure measure : criterion.among)
        among.append(idOf(measureIds, measure));
    QJsonObject json{{"head-to-head", among}, {"reapply", idOf(reapplyIds, criterion.reapply)}};
    if (criterion.onlyWhenComplete)
        json["only-when-complete"] = true;
    if (criterion.orOutOfReach)
        json["or-out-of-reach"] = true;
    if (criterion.mutual != Mutual::All)
        json["matches"] = idOf(mutualIds, criterion.mutual);
    return json;
}

QJsonValue awardToJson(const Award &award)
{
    return QJsonObject{{"name", award.name},
                       {idOf(awardBasisIds, award.basis),
                        award.isShare() ? thresholdText(award) : decimalToJson(award.threshold)}};
}

QJsonValue zoneToJson(const Zone &zone)
{
    return QJsonObject{{"name", zone.name}, {zone.fromBottom ? "bottom" : "top", zone.places}};
}

void addKeys(QJsonObject &json, const MatchRules &rules)
{
    QJsonObject points{{"win", decimalToJson(rules.points.win)},
                       {"draw", decimalToJson(rules.points.draw)},
                       {"loss", decimalToJson(rules.points.loss)}};
    if (rules.points.overtimeWin)
        points["overtime-win"] = decimalToJson(*rules.points.overtimeWin);
    if (rules.points.overtimeLoss)
        points["overtime-loss"] = decimalToJson(*rules.points.overtimeLoss);
    if (rules.points.forfeit != Decimal())
        points["forfeit"] = decimalToJson(rules.points.forfeit);
    json["points"] = points;
    json["draws"] = rules.drawsAllowed;
    json["walkover"] = pairText(rules.walkover);

    QJsonObject sets;
    for (const auto &[score, awarded] : rules.setPoints)
        sets[pairText(score)] = QJsonArray{decimalToJson(awarded.winner), decimalToJson(awarded.loser)};
    if (!sets.isEmpty())
        json["set-points"] = sets;
    QJsonObject bonus{{"tries", rules.bonus.tries}, {"losing-margin", rules.bonus.losingMargin}};
    if (rules.bonus.allWins > 0)
        bonus["all-wins"] = rules.bonus.allWins;
    if (rules.bonus != Bonus())
        json["bonus"] = bonus;
    if (rules.sport.words == Words::Bouts || rules.fullScore != MatchRules().fullScore)
        json["full-score"] = decimalToJson(rules.fullScore);
    for (const auto &[member, key] : gameRuleIds) {
        if (rules.games.*member > 0)
            json[key] = rules.games.*member;
    }
    if (rules.marginCap > 0)
        json["margin-cap"] = rules.marginCap;
    if (rules.walkoverCount != WinnerAndLoser())
        json["walkover-rallies"] = pairText(rules.walkoverCount);
    if (rules.endsAtFullScore)
        json["ends-at-full-score"] = true;
    if (rules.legs > 1)
        json["legs"] = rules.legs;
    if (rules.forfeitsToAnnul > 0)
        json["annul-after-forfeits"] = rules.forfeitsToAnnul;
    if (rules.restart != Restart::Never)
        json["start-again"] = idOf(restartIds, rules.restart);
    if (!rules.playOffs.isEmpty())
        json["play-offs"] = arrayOf(rules.playOffs, [](int place) { return place; });
}

void addKeys(QJsonObject &json, const MarkRules &rules)
{
    if (!rules.weights.isEmpty())
        json["weights"] = arrayOf(rules.weights, decimalToJson);
    if (rules.otherWeights)
        json["other-weights"] = decimalToJson(*rules.otherWeights);
    json["absent"] = idOf(absencePolicyIds, rules.absent);
    json["team-size"] = rules.teamSize;
    const QJsonObject steps = stepsToJson(rules);
    for (const QString &key : steps.keys())
        json[key] = steps[key];
}

} // namespace

QJsonObject rulesToJson(const AnyRules &whole)
{
    const Rules &rules = whole.common();
    QJsonObject json{
        {"name", rules.name}, {"sport", rules.sport.name}, {"order", arrayOf(rules.order, criterionToJson)}};
    if (findSport(rules.sport.name) != rules.sport)
        json["habits"] = habitsToJson(rules.sport);
    if (!rules.awards.isEmpty())
        json["awards"] = arrayOf(rules.awards, awardToJson);
    if (!rules.zones.isEmpty())
        json["zones"] = arrayOf(rules.zones, zoneToJson);
    if (!rules.clubPoints.isEmpty())
        json["club-points"] = arrayOf(rules.clubPoints, decimalToJson);
    if (rules.acrossGroups)
        json["across-groups"] = true;
    whole.visit([&](const auto &typed) { addKeys(json, typed); });
    return json;
}

} // namespace podium
