#include "core/rules/sports.h"

#include "core/base/files.h"
#include "core/text/json.h"

#include <QJsonArray>

namespace podium {
namespace {

constexpr auto habitFlags =
    std::to_array<Named<bool Sport::*>>({{&Sport::pairsMeetOnce, "meet-once"},
                                         {&Sport::hasHomeSide, "home-side"},
                                         {&Sport::usesBoutOrder, "bout-order"},
                                         {&Sport::nilIsDoubleLoss, "nil-is-double-loss"},
                                         {&Sport::writesHalves, "halves"},
                                         {&Sport::marksTeams, "teams"},
                                         {&Sport::hasCellPerSide, "cell-per-side"}});

const QJsonObject &knownSports()
{
    static const QJsonObject sports = readFile(":/sports.json").and_then(parseJsonObject).value();
    return sports;
}

} // namespace

QStringList sportNames()
{
    return knownSports().keys();
}

std::optional<Sport> findSport(const QString &name)
{
    if (!knownSports().contains(name))
        return std::nullopt;
    CheckedJson json;
    Sport sport = withHabits({.name = name}, knownSports()[name], json);
    if (const std::optional<Problem> &problem = json.problem())
        qFatal("The sport %s is broken: %s", qPrintable(name), qPrintable(problem->message));
    return sport;
}

Sport withHabits(Sport sport, const QJsonValue &habits, CheckedJson &json)
{
    const QJsonObject given = json.object(habits, "habits", habitsToJson(sport).keys());
    for (const auto &[flag, key] : habitFlags) {
        if (given.contains(key))
            sport.*flag = json.flag(given[key], key);
    }
    if (given.contains("words"))
        sport.words = json.choice(given["words"], "words", wordsIds);
    if (given.contains("ground"))
        sport.ground = json.choice(given["ground"], "ground", groundIds);
    if (given.contains("subjects"))
        sport.subjects = json.choice(given["subjects"], "subjects", subjectWordIds);
    if (given.contains("counted"))
        sport.counted = json.choice(given["counted"], "counted", countedIds);
    if (given.contains("without-columns")) {
        sport.withoutColumns.clear();
        for (const auto &id : json.list(given["without-columns"], "without-columns"))
            sport.withoutColumns.append(json.text(id, "without-columns"));
    }
    return sport;
}

QJsonObject habitsToJson(const Sport &sport)
{
    QJsonObject json{{"words", idOf(wordsIds, sport.words)},
                     {"ground", idOf(groundIds, sport.ground)},
                     {"subjects", idOf(subjectWordIds, sport.subjects)},
                     {"counted", idOf(countedIds, sport.counted)},
                     {"without-columns", QJsonArray::fromStringList(sport.withoutColumns)}};
    for (const auto &[flag, key] : habitFlags)
        json[key] = sport.*flag;
    return json;
}

} // namespace podium
