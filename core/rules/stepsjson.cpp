#include "core/rules/stepsjson.h"

#include "core/base/tr.h"
#include "core/text/json.h"

namespace podium {
namespace {

Drop dropFrom(const QJsonValue &value, CheckedJson &checked)
{
    const QJsonObject json = checked.object(value, "drop", {"best", "worst"});
    const auto given = [&](const char *key) {
        return json.contains(key) ? checked.count(json[key], key, 0) : 0;
    };
    return {given("best"), given("worst")};
}

Judging judgingFrom(const QJsonValue &value, CheckedJson &checked)
{
    const QJsonObject json =
        checked.object(value, "judges", {"combine", "drop", "middle", "at-least", "even-out", "difficulty"});
    Judging judging;
    if (json.contains("combine"))
        judging.combine = checked.choice(json["combine"], "combine", combineIds);
    if (json.contains("drop"))
        judging.drop = dropFrom(json["drop"], checked);
    if (json.contains("middle"))
        judging.middle = checked.count(json["middle"], "middle", 0);
    if (json.contains("at-least"))
        judging.least = checked.count(json["at-least"], "at-least", 1);
    judging.evensOut = json.contains("even-out") && checked.flag(json["even-out"], "even-out");
    judging.hasDifficulty = json.contains("difficulty") && checked.flag(json["difficulty"], "difficulty");
    if (judging.middle > 0 && judging.drop != Drop())
        checked.refuse("middle", Tr::tr("either keep the middle judges' marks or drop some, but not both"));
    return judging;
}

QMap<MarkCode, int> codePlacesFrom(const QJsonValue &value, CheckedJson &checked)
{
    QStringList ids;
    for (const auto &[code, id] : markCodeIds)
        ids += scoresNothing(code) ? QStringList{id} : QStringList();
    const QJsonObject json = checked.object(value, "codes", ids);
    QMap<MarkCode, int> places;
    for (const auto &[code, id] : markCodeIds) {
        if (json.contains(id))
            places.insert(code, checked.count(json[id], id, 0));
    }
    return places;
}

QJsonObject dropToJson(Drop drop)
{
    return {{"best", drop.best}, {"worst", drop.worst}};
}

QJsonObject judgingToJson(const Judging &judging)
{
    QJsonObject json{{"combine", idOf(combineIds, judging.combine)}};
    if (judging.drop != Drop())
        json["drop"] = dropToJson(judging.drop);
    if (judging.middle > 0)
        json["middle"] = judging.middle;
    if (judging.least > 1)
        json["at-least"] = judging.least;
    if (judging.evensOut)
        json["even-out"] = true;
    if (judging.hasDifficulty)
        json["difficulty"] = true;
    return json;
}

} // namespace

QList<Decimal> pointsByPlace(const QJsonValue &value, const QString &key, CheckedJson &checked)
{
    QList<Decimal> points;
    for (const auto &entry : checked.list(value, key, limits::paidPlaces))
        points.append(checked.number(entry, key, 0, limits::points));
    if (!std::ranges::is_sorted(points, std::greater()))
        checked.refuse(key, Tr::tr("a place cannot pay more points than the one before it"));
    return points;
}

MarkSteps stepsFromJson(MarkSteps steps, const QJsonObject &json, CheckedJson &checked)
{
    if (json.contains("judges"))
        steps.judges = judgingFrom(json["judges"], checked);
    if (json.contains("cells"))
        steps.cells = checked.choice(json["cells"], "cells", cellsIds);
    if (json.contains("place-points"))
        steps.placePoints = pointsByPlace(json["place-points"], "place-points", checked);
    if (json.contains("share-dead-heats"))
        steps.sharesDeadHeats = checked.flag(json["share-dead-heats"], "share-dead-heats");
    if (json.contains("codes"))
        steps.codePlaces = codePlacesFrom(json["codes"], checked);
    if (json.contains("drop"))
        steps.drop = dropFrom(json["drop"], checked);
    if (json.contains("keep"))
        steps.keep = checked.count(json["keep"], "keep", 0);
    if (steps.keep > 0 && steps.drop.worst > 0)
        checked.refuse("keep", Tr::tr("either keep the best results or drop the worst, but not both"));
    return steps;
}

QJsonObject stepsToJson(const MarkSteps &steps)
{
    QJsonObject json;
    if (steps.judges)
        json["judges"] = judgingToJson(*steps.judges);
    if (steps.cells != Cells::Marks)
        json["cells"] = idOf(cellsIds, steps.cells);
    if (!steps.placePoints.isEmpty())
        json["place-points"] = arrayOf(steps.placePoints, decimalToJson);
    if (!steps.sharesDeadHeats)
        json["share-dead-heats"] = false;
    QJsonObject codes;
    for (const auto &[code, behind] : steps.codePlaces.asKeyValueRange())
        codes[idOf(markCodeIds, code)] = behind;
    if (!codes.isEmpty())
        json["codes"] = codes;
    if (steps.drop != Drop())
        json["drop"] = dropToJson(steps.drop);
    if (steps.keep > 0)
        json["keep"] = steps.keep;
    return json;
}

} // namespace podium
