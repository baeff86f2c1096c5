
#include "core/rules/rulesreader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/rules/checkedjson.h"
#include "core/rules/presets.h"
#include "core/rules/ruletext.h"
#include "core/rules/sports.h"
#include "core/rules/stepsjson.h"
#include "core/text/json.h"
#include "core/text/numbertext.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace podium {
namespace {

class RulesReader : public CheckedJson
{
public:
    Result<AnyRules> read(const QJsonObject &json, const QString &name);

private:
    Decimal points(const QJsonValue &value, const QString &key);
    WinnerAndLoser score(const QString &text, const QString &key);

    void readBase(const QJsonObject &json);
    void readCommonKey(const QString &key, const QJsonValue &value);
    void readOwnKey(MatchRules &rules, const QString &key, const QJsonValue &value);
    void readOwnKey(MarkRules &rules, const QString &key, const QJsonValue &value);
    void refuseAsForeign(const QString &word);
    Points pointsOver(const Points &base, const QJsonValue &value);
    QList<SetPoints> setPoints(const QJsonValue &value);
    Measure plainMeasure(const QJsonValue &value, const QString &key);
    Criterion criterion(const QJsonValue &value);
    Criterion headToHead(const QJsonValue &value);
    Award award(const QJsonValue &value);
    Zone zone(const QJsonValue &value);

    Rules &common() { return m_rules.common(); }
    bool isOfMarks() const { return m_rules.as<MarkRules>() != nullptr; }

    AnyRules m_rules;
};

const QStringList commonKeys = {"base",   "name",  "sport",         "habits",      "order",
                                "awards", "zones", "across-groups", "club-points", "then"};
const QStringList matchKeys = {"points",
                               "set-points",
                               "bonus",
                               "draws",
                               "walkover",
                               "walkover-rallies",
                               "full-score",
                               "ends-at-full-score",
                               "margin-cap",
                               "legs",
                               "annul-after-forfeits",
                               "start-again",
                               "play-offs",
                               "best-of",
                               "game-to",
                               "game-cap",
                               "last-game-to"};
const QStringList markKeys = {"weights", "other-weights", "absent", "team-size"};

// What rules without a base start from.
AnyRules usualRulesFor(const Sport &sport)
{
    if (sport.words == Words::Marks)
        return MarkRules{{.sport = sport}};
    MatchRules rules{{.sport = sport}};
    rules.points = {.win = Decimal::whole(3), .draw = Decimal::whole(1)};
    rules.walkover = {Decimal::whole(3), {}};
    return rules;
}

void RulesReader::refuseAsForeign(const QString &word)
{
    const QString sentence = m_rules.visit(
        [](const MatchRules &) { return Tr::tr("%1 is for marks, but these rules are for matches"); },
        [](const MarkRules &) { return Tr::tr("%1 is for matches, but these rules are for marks"); });
    refuse(word, sentence.arg(quoted(word)));
}

// Three places, so that Sonneborn-Berger's products of points stay exact.
Decimal RulesReader::points(const QJsonValue &value, const QString &key)
{
    const Decimal given = number(value, key, -limits::points, limits::points);
    if (given.millionths() % 1000 != 0)
        refuseValue(key, Tr::tr("a number with at most three decimal places"));
    return given;
}

WinnerAndLoser RulesReader::score(const QString &text, const QString &key)
{
    const auto winner = parseTypedNumber(text.section(u'-', 0, 0));
    const auto loser = parseTypedNumber(text.section(u'-', 1));
    if (winner && loser && *loser >= Decimal() && *winner >= *loser && winner->isWithin(limits::score))
        return {*winner, *loser};
    refuseValue(key, Tr::tr("a score with the winner first, such as \"3-0\""));
    return {};
}

Measure RulesReader::plainMeasure(const QJsonValue &value, const QString &key)
{
    const Measure measure = choice(value, key, measureIds);
    if (isOfMarks() ? !isForMarks(measure) : !isForMatches(measure))
        refuseAsForeign(value.toString());
    return measure;
}

Criterion RulesReader::criterion(const QJsonValue &value)
{
    if (!value.isObject()) {
        const Measure measure = plainMeasure(value, "order");
        if (measure == Measure::Column)
            refuse("column", Tr::tr("name the column, as in {\"column\": \"Physics\"}"));
        if (measure == Measure::HeadToHead)
            return {.measure = measure, .among = {Measure::Points}};
        return {.measure = measure};
    }
    if (value.toObject().contains("column")) {
        const QJsonObject json = object(value, "order", {"column"});
        return {.measure = plainMeasure("column", "order"), .column = text(json["column"], "column")};
    }
    if (!value.toObject().contains("by"))
        return headToHead(value);
    const QJsonObject json = object(value, "order", {"by", "only-when-complete"});
    Criterion made = criterion(text(json["by"], "by"));
    made.onlyWhenComplete = flag(json["only-when-complete"], "only-when-complete");
    if (isOfMarks())
        refuseAsForeign("by");
    return made;
}

Criterion RulesReader::headToHead(const QJsonValue &value)
{
    const QJsonObject json = object(
        value, "order", {"head-to-head", "reapply", "matches", "only-when-complete", "or-out-of-reach"});
    Criterion made{.measure = plainMeasure("head-to-head", "order")};
    for (const auto &inner : list(json["head-to-head"], "head-to-head"))
        made.among.append(plainMeasure(inner, "head-to-head"));
    if (made.among.isEmpty() || made.among.contains(Measure::HeadToHead))
        refuseValue("head-to-head", Tr::tr("a list of other criteria, such as [\"points\", \"difference\"]"));
    if (json.contains("reapply"))
        made.reapply = choice(json["reapply"], "reapply", reapplyIds);
    if (json.contains("matches"))
        made.mutual = choice(json["matches"], "matches", mutualIds);
    if (json.contains("or-out-of-reach"))
        made.orOutOfReach = flag(json["or-out-of-reach"], "or-out-of-reach");
    if (json.contains("only-when-complete"))
        made.onlyWhenComplete = flag(json["only-when-complete"], "only-when-complete");
    return made;
}

Award RulesReader::award(const QJsonValue &value)
{
    const QJsonObject json = object(value, "awards", QStringList{"name"} + allIds(awardBasisIds).split(", "));
    Award made{.name = text(json["name"], "name")};
    if (json.size() != 2)
        refuse(made.name,
               Tr::tr("the award %1 needs exactly one of %2").arg(quoted(made.name), allIds(awardBasisIds)));
    for (const auto &[basis, key] : awardBasisIds) {
        if (!json.contains(key))
            continue;
        made.basis = basis;
        if (basis == AwardBasis::Top)
            made.threshold = Decimal::whole(count(json[key], key, 1));
        else if (basis == AwardBasis::Minimum || basis == AwardBasis::AnyMark)
            made.threshold = number(json[key], key, -limits::mark, limits::mark);
        else if (!parseShare(json[key].toVariant().toString(), made))
            refuseValue(key, Tr::tr("a share above 0 and at most 1, such as \"1/12\" or \"25%\""));
    }
    if (made.basis == AwardBasis::AnyMark && !isOfMarks())
        refuseAsForeign("any-mark");
    return made;
}

Zone RulesReader::zone(const QJsonValue &value)
{
    const QJsonObject json = object(value, "zones", {"name", "top", "bottom"});
    Zone made{.name = text(json["name"], "name"), .fromBottom = json.contains("bottom")};
    if (json.size() != 2)
        refuse(made.name, Tr::tr("the zone %1 needs either top or bottom").arg(quoted(made.name)));
    const QString key = made.fromBottom ? "bottom" : "top";
    made.places = count(json[key], key, 1);
    return made;
}

Points RulesReader::pointsOver(const Points &base, const QJsonValue &value)
{
    const QJsonObject json =
        object(value, "points", {"win", "draw", "loss", "overtime-win", "overtime-loss", "forfeit"});
    const auto given = [&](const char *key) -> OptionalDecimal {
        return json.contains(key) ? points(json[key], key) : OptionalDecimal();
    };
    const Points read = {.win = given("win").valueOr(base.win),
                         .draw = given("draw").valueOr(base.draw),
                         .loss = given("loss").valueOr(base.loss),
                         .overtimeWin = given("overtime-win"),
                         .overtimeLoss = given("overtime-loss"),
                         .forfeit = given("forfeit").valueOr({})};
    if (read.win < read.loss || read.win < read.draw)
        refuse("points", Tr::tr("a win cannot be worth fewer points than a draw or a loss"));
    return read;
}

QList<SetPoints> RulesReader::setPoints(const QJsonValue &value)
{
    const QJsonObject json = value.toObject();
    const QString expected =
        Tr::tr("scores with the winner's and the loser's points, such as {\"3-2\": [2, 1]}");
    if (!value.isObject() || json.size() > limits::ruleEntries)
        refuseValue("set-points", expected);
    QList<SetPoints> read;
    for (const QString &key : json.keys()) {
        const QJsonArray pair = json[key].toArray();
        if (pair.size() != 2)
            refuseValue("set-points", expected);
        read.append({score(key, "set-points"), {points(pair.at(0), key), points(pair.at(1), key)}});
    }
    return read;
}

void RulesReader::readOwnKey(MatchRules &rules, const QString &key, const QJsonValue &value)
{
    if (!matchKeys.contains(key)) {
        refuseAsForeign(key);
    } else if (key == "points") {
        rules.points = pointsOver(rules.points, value);
    } else if (key == "set-points") {
        rules.setPoints = setPoints(value);
    } else if (key == "bonus") {
        const QJsonObject json = object(value, key, {"tries", "losing-margin", "all-wins"});
        const auto given = [&](const char *name) {
            return json.contains(name) ? count(json[name], name, 0) : 0;
        };
        rules.bonus = {given("tries"), given("losing-margin"), given("all-wins")};
        if (rules.bonus.allWins > limits::points)
            refuseValue("all-wins", Tr::tr("a whole number up to %1").arg(limits::points));
    } else if (const auto member = valueOf(gameRuleIds, key)) {
        rules.games.**member = count(value, key, 0);
    } else if (key == "draws") {
        rules.drawsAllowed = flag(value, key);
    } else if (key == "walkover") {
        rules.walkover = score(value.toString(), key);
    } else if (key == "full-score") {
        rules.fullScore = number(value, key, 0, limits::score);
    } else if (key == "margin-cap") {
        rules.marginCap = count(value, key, 0);
    } else if (key == "walkover-rallies") {
        rules.walkoverCount = score(value.toString(), key);
    } else if (key == "ends-at-full-score") {
        rules.endsAtFullScore = flag(value, key);
    } else if (key == "legs") {
        rules.legs = count(value, key, 1);
        if (rules.legs > limits::legs)
            refuseValue(key, Tr::tr("a whole number up to %1").arg(limits::legs));
    } else if (key == "annul-after-forfeits") {
        rules.forfeitsToAnnul = count(value, key, 0);
    } else if (key == "start-again") {
        rules.restart = choice(value, key, restartIds);
    } else if (key == "play-offs") {
        rules.playOffs.clear();
        for (const auto &place : list(value, key))
            rules.playOffs.append(count(place, key, 1));
    }
}

void RulesReader::readOwnKey(MarkRules &rules, const QString &key, const QJsonValue &value)
{
    if (!markKeys.contains(key) && !stepKeys.contains(key)) {
        refuseAsForeign(key);
    } else if (key == "weights") {
        rules.weights.clear();
        for (const auto &weight : list(value, key, limits::columns))
            rules.weights.append(number(weight, key, 0, limits::points));
    } else if (key == "other-weights") {
        rules.otherWeights = number(value, key, 0, limits::points);
    } else if (key == "absent") {
        rules.absent = choice(value, key, absencePolicyIds);
    } else if (key == "team-size") {
        rules.teamSize = count(value, key, 0);
    }
}

void RulesReader::readCommonKey(const QString &key, const QJsonValue &value)
{
    if (key == "name") {
        common().name = text(value, key);
    } else if (key == "across-groups") {
        common().acrossGroups = flag(value, key);
    } else if (key == "club-points") {
        common().clubPoints = pointsByPlace(value, key, *this);
    } else if (key == "order") {
        common().order.clear();
        for (const auto &entry : list(value, key))
            common().order.append(criterion(entry));
    } else if (key == "awards") {
        common().awards.clear();
        for (const auto &entry : list(value, key))
            common().awards.append(award(entry));
    } else if (key == "zones") {
        common().zones.clear();
        for (const auto &entry : list(value, key))
            common().zones.append(zone(entry));
    }
}

void RulesReader::readBase(const QJsonObject &json)
{
    if (json.contains("base")) {
        const QString base = json["base"].toVariant().toString();
        const auto found = findPreset(base);
        if (!found)
            refuse("base", Tr::tr("there is no preset called %1; choose from %2")
                               .arg(quoted(base), presetNames().join(", ")));
        m_rules = found.value_or(AnyRules());
    } else {
        // Without a base the criteria tell the kind.
        const QJsonValue first = json["order"].toArray().at(0);
        const Measure measure = valueOf(measureIds, first.toString()).value_or(Measure::Points);
        if (!isForMatches(measure) || first.toObject().contains("column"))
            common().sport = {.name = "marks", .words = Words::Marks};
    }

    Sport sport = common().sport;
    if (json.contains("sport")) {
        const QString name = json["sport"].toString();
        const auto known = findSport(name);
        // A sport that Podium does not know must say what its habits are.
        if (!known && !json.contains("habits"))
            refuseChoice(json["sport"], "sport", sportNames().join(", "));
        sport = known.value_or(Sport{.name = name});
    }
    if (json.contains("habits"))
        sport = withHabits(sport, json["habits"], *this);

    if (!json.contains("base"))
        m_rules = usualRulesFor(sport);
    else if (m_rules.isOfKind(usualRulesFor(sport)))
        common().sport = sport;
    else
        refuse("sport", Tr::tr("the sport and the base must both be for matches or both for marks"));
    if (auto *marks = m_rules.as<MarkRules>(); marks != nullptr && json.contains("weights"))
        marks->otherWeights = {};
}

Result<AnyRules> RulesReader::read(const QJsonObject &json, const QString &name)
{
    allowOnly(json, commonKeys + matchKeys + markKeys + stepKeys);
    readBase(json);
    common().name = name;
    for (const QString &key : json.keys()) {
        if (commonKeys.contains(key))
            readCommonKey(key, json[key]);
        else
            m_rules.visit([&](auto &rules) { readOwnKey(rules, key, json[key]); });
    }
    if (auto *marks = m_rules.as<MarkRules>())
        static_cast<MarkSteps &>(*marks) = stepsFromJson(*marks, json, *this);
    if (common().order.isEmpty())
        refuseValue("order", Tr::tr("a list of at least one criterion"));
    for (const Award &given : std::as_const(common().awards)) {
        const Measure first = common().order.value(0).measure;
        if (given.basis == AwardBasis::Minimum
            && (first == Measure::HeadToHead || first == Measure::EntryOrder || comparesLists(first)))
            refuse("min", Tr::tr("an award with a minimum needs a number as the first criterion"));
    }
    if (const auto *matches = m_rules.as<MatchRules>()) {
        if (const auto sound = checkGameRules(*matches); !sound)
            refuse("best-of", sound.error().message);
    }
    if (const std::optional<Problem> &first = problem())
        return failure(*first);
    return m_rules;
}

} // namespace

Result<AnyRules> rulesFromJson(const QJsonObject &json, const QString &name)
{
    return RulesReader().read(json, name);
}

Result<AnyRules> parseRules(const QByteArray &json, const QString &name)
{
    return parseJsonObject(json).and_then([&](const QJsonObject &object) {
        RulesReader reader;
        return reader.read(object, name).map_error([&](const Problem &problem) {
            return reader.withLine(problem, json);
        });
    });
}

} // namespace podium
