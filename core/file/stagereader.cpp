#include "core/file/stagereader.h"

#include "core/base/limits.h"
#include "core/competition/marktext.h"
#include "core/file/dayjson.h"
#include "core/rules/rulesreader.h"
#include "core/rules/stagejson.h"

#include <QSet>

namespace podium {
namespace {

// A carried score is a share of the sum of many marks.
constexpr qint64 mostCarried = qint64(limits::mark) * limits::columns;

// A text is a time, a code, or a number that is too long for JSON.
Mark markIn(FileValues &values, const QJsonValue &value, const char *key, qint64 most)
{
    if (value.isString()) {
        if (const auto mark = parseTypedMark(value.toString(), SubjectUse::Times);
            mark && !mark->isUnmarked())
            return *mark;
    }
    const OptionalDecimal given = values.number(value, key, -most, most);
    return given ? Mark(*given) : Mark();
}

class StageReader
{
public:
    StageReader(const Entrants &entrants, FileValues &values)
        : m_values(values)
        , m_contest{entrants}
    {
    }
    Stage read(const QJsonObject &json);

private:
    EntrantId entrant(const QJsonValue &value, const char *key);
    EntrantId entrantOrNone(const QJsonValue &value, const char *key)
    {
        return value == 0 ? EntrantId() : entrant(value, key);
    }
    void readField(const QJsonObject &json);
    void readRulings(const QJsonObject &json);
    void readSide(QList<Match> &matches, const QJsonObject &json, Side Match::*side);
    QList<Match> readMatches(const QJsonObject &json, bool haveIds);
    DrawLine readLine(const QJsonObject &json);
    void readPlay(RoundRobin &league, const QJsonObject &stage);
    void readPlay(Knockout &knockout, const QJsonObject &stage);
    void readPlay(MarkSheet &sheet, const QJsonObject &stage);

    FileValues &m_values;
    Contest m_contest;
};

EntrantId StageReader::entrant(const QJsonValue &value, const char *key)
{
    const EntrantId id{m_values.integer(value, key, 1, FileValues::highestId)};
    m_values.require(m_contest.entrants.rowOf(id) >= 0, key);
    return id;
}

void StageReader::readField(const QJsonObject &json)
{
    Field &field = m_contest.stage.field;
    for (const auto &group : m_values.list(json, "groups"))
        field.groups.names.append(m_values.text(group, "groups"));
    m_values.require(field.groups.names.size() <= limits::groups, "groups");

    const auto groups = static_cast<int>(field.groups.names.size());
    const int size = m_contest.entrants.size();
    field.entries.resize(size);
    m_values.column(json, "group", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        field.entries[row].group = {static_cast<qint16>(m_values.integer(value, key, 0, groups))};
    });
    m_values.column(json, "guest", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        field.entries[row].guest = m_values.integer(value, key, 0, 1) == 1;
    });
    m_values.column(json, "withdrawal", size, false,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        field.entries[row].withdrawal = m_values.choice(value, key, withdrawalIds);
                    });
    m_values.column(json, "presence", size, false,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        field.entries[row].presence = m_values.choice(value, key, presenceIds);
                    });
    field.arrivals.resize(json["arrivals"].toArray().size());
    m_values.column(json, "arrivals", field.arrivals.size(), true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        field.arrivals[row].entrant = entrantOrNone(value, key);
                    });
    m_values.column(json, "carried", field.arrivals.size(), true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        field.arrivals[row].carried =
                            m_values.number(value, key, -mostCarried, mostCarried).valueOr({});
                    });
}

void StageReader::readRulings(const QJsonObject &json)
{
    Rulings &rulings = m_contest.stage.rulings;
    m_values.require(json["final"].isBool(), "final");
    rulings.isFinal = json["final"].toBool();
    for (const auto &value : m_values.list(json, "adjustments")) {
        const QJsonObject item = value.toObject();
        const OptionalDecimal points =
            m_values.number(item["points"], "points", -limits::points, limits::points);
        m_values.require(bool(points), "points");
        rulings.adjustments.append({entrant(item["entrant"], "adjustments"), points.valueOr({}),
                                    m_values.text(item["reason"], "reason")});
    }
    for (const auto &value : m_values.list(json, "decisions")) {
        const QJsonObject item = value.toObject();
        Decision &decision = rulings.decisions.emplaceBack(
            Decision{.kind = m_values.choice(item["by"], "by", decisionKindIds)});
        for (const auto &id : m_values.list(item, "order"))
            decision.order.append(entrant(id, "decisions"));
    }
    for (const auto &value : m_values.list(json, "award-overrides")) {
        const QJsonObject item = value.toObject();
        rulings.awardOverrides.append(
            {entrant(item["entrant"], "award-overrides"), m_values.text(item["award"], "award")});
    }
    for (const auto &value : json.contains("aliases") ? m_values.list(json, "aliases") : QJsonArray()) {
        const QJsonObject item = value.toObject();
        rulings.aliases.append({entrant(item["entrant"], "aliases"), m_values.text(item["name"], "aliases"),
                                m_values.text(item["number"], "aliases"),
                                m_values.text(item["club"], "aliases")});
    }
}

void StageReader::readSide(QList<Match> &matches, const QJsonObject &json, Side Match::*side)
{
    const qsizetype size = matches.size();
    const auto at = [first = matches.data(), side](qsizetype row) -> Side & { return first[row].*side; };
    const auto known = [&](const QJsonValue &value, const char *key, int most) {
        return value.isNull() ? Side::unknown : m_values.integer(value, key, 0, most);
    };
    m_values.column(json, "entrant", size, true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        at(row).entrant = entrant(value, key);
                    });
    m_values.column(json, "score", size, true, [&](qsizetype row, const QJsonValue &value, const char *key) {
        at(row).score = m_values.number(value, key, 0, limits::score);
    });
    m_values.column(json, "claim", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        at(row).claim = m_values.choice(value, key, claimIds);
    });
    m_values.column(json, "count", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        at(row).count = static_cast<qint16>(known(value, key, Side::mostCount));
    });
    m_values.column(json, "bonus", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        at(row).bonus = static_cast<qint8>(known(value, key, Side::mostBonus));
    });
}

QList<Match> StageReader::readMatches(const QJsonObject &json, bool haveIds)
{
    const qsizetype size = m_values.list(json, haveIds ? "id" : "status").size();
    const auto groups = static_cast<int>(m_contest.groups().names.size());
    QList<Match> matches(m_values.require(size <= limits::matches, "matches") ? size : 0);
    m_values.column(json, "id", size, haveIds, [&](qsizetype row, const QJsonValue &value, const char *key) {
        matches[row].id = {m_values.integer(value, key, row == 0 ? 1 : matches[row - 1].id.value + 1,
                                            FileValues::highestId)};
    });
    m_values.column(json, "status", size, true, [&](qsizetype row, const QJsonValue &value, const char *key) {
        matches[row].status = m_values.choice(value, key, matchStatusIds);
    });
    m_values.column(json, "finish", size, false,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        matches[row].finish = m_values.choice(value, key, finishIds);
                    });
    m_values.column(json, "round", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        matches[row].round = static_cast<qint16>(m_values.integer(value, key, 0, limits::rounds));
    });
    m_values.column(json, "group", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        matches[row].group = {static_cast<qint16>(m_values.integer(value, key, 0, groups))};
    });
    m_values.column(json, "date", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        const QString date = m_values.text(value, key);
        matches[row].date = QDate::fromString(date, Qt::ISODate);
        m_values.require(date.isEmpty() || matches[row].date.isValid(), key);
    });
    for (const auto &side :
         {std::pair("shoot-out-home", &Shootout::home), std::pair("shoot-out-away", &Shootout::away)})
        m_values.column(json, side.first, size, false,
                        [&](qsizetype row, const QJsonValue &value, const char *key) {
                            matches[row].shootout.*side.second =
                                static_cast<qint16>(m_values.integer(value, key, 0, Side::mostCount));
                        });
    m_values.column(json, "games", size, false, [&](qsizetype row, const QJsonValue &value, const char *key) {
        const std::optional<Games> games = Games::parse(m_values.text(value, key));
        m_values.require(games.has_value(), key);
        matches[row].games = games.value_or(Games());
    });
    readSide(matches, json["home"].toObject(), &Match::home);
    readSide(matches, json["away"].toObject(), &Match::away);
    m_values.require(
        std::ranges::none_of(matches,
                             [](const Match &match) { return match.home.entrant == match.away.entrant; }),
        "entrant");
    return matches;
}

void StageReader::readPlay(RoundRobin &league, const QJsonObject &stage)
{
    m_values.require(stage["play"] == "round-robin", "play");
    league.legs = m_values.integer(stage["legs"], "legs", 0, limits::legs);
    league.matches = readMatches(stage["matches"].toObject(), true);
}

DrawLine StageReader::readLine(const QJsonObject &json)
{
    DrawLine line{NoOpponent(), entrantOrNone(json["holder"], "holder"),
                  m_values.integer(json["seed"], "seed", 0, FileValues::highestId), json["bye"].toBool()};
    if (json.contains("entrant"))
        line.origin = entrantOrNone(json["entrant"], "entrant");
    else if (json.contains("place"))
        line.origin = PlaceIn{m_values.text(json["group"], "group"),
                              m_values.integer(json["place"], "place", 1, limits::entrants)};
    else if (json.contains("best-next"))
        line.origin = BestNext{m_values.integer(json["best-next"], "best-next", 1, limits::entrants)};
    return line;
}

void StageReader::readPlay(Knockout &knockout, const QJsonObject &stage)
{
    CheckedJson checked;
    knockout.format = formatFromJson(stage["knockout"].toObject(), {}, checked);
    m_values.require(!checked.problem(), "knockout");
    knockout.draw = m_values.choice(stage["draw"], "draw", drawKindIds);
    const QJsonArray lines = m_values.list(stage, "lines");
    QSet<EntrantId> holders;
    m_values.require(
        lines.isEmpty()
            || (lines.size() <= limits::knockoutLines && lines.size() == bracketSizeFor(lines.size())),
        "lines");
    for (qsizetype index = 0; index < lines.size() && m_values.areSound(); ++index) {
        const DrawLine &line = knockout.lines.emplaceBack(readLine(lines.at(index).toObject()));
        m_values.require(!line.holder || (!line.isBye && !holders.contains(line.holder)), "lines");
        holders.insert(line.holder);
    }
    for (const Match &match : readMatches(stage["matches"].toObject(), false))
        knockout.legs.append({.match = match});
    const QJsonObject json = stage["legs"].toObject();
    QList<Leg> &legs = knockout.legs;
    m_values.column(json, "path", legs.size(), true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        legs[row].round.path = m_values.choice(value, key, bracketPathIds);
                    });
    for (const auto &part :
         {std::pair("size", &KnockoutRound::size), std::pair("place", &KnockoutRound::place)})
        m_values.column(json, part.first, legs.size(), true,
                        [&](qsizetype row, const QJsonValue &value, const char *key) {
                            legs[row].round.*part.second =
                                m_values.integer(value, key, 1, limits::knockoutLines);
                        });
    m_values.column(json, "number", legs.size(), true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        legs[row].number = m_values.integer(value, key, 1, limits::legsOfTie);
                    });
}

void StageReader::readPlay(MarkSheet &sheet, const QJsonObject &stage)
{
    m_values.require(stage["play"] == "marks", "play");
    const QJsonArray json = m_values.list(stage, "subjects");
    m_values.require(json.size() <= limits::columns, "subjects");
    for (qsizetype index = 0; index < json.size() && m_values.areSound(); ++index) {
        const QJsonObject item = json.at(index).toObject();
        Subject &subject = sheet.subjects.emplaceBack();
        subject.heading = {{m_values.integer(item["id"], "id", 1, FileValues::highestId)},
                           m_values.text(item["name"], "name"),
                           m_values.number(item["maximum"], "maximum", -limits::mark, limits::mark),
                           item["lower-is-better"].toBool(),
                           m_values.choice(item["holds"].toString(), "holds", subjectUseIds),
                           item["judge"].toString(),
                           m_values.number(item["answer"], "answer", -limits::mark, limits::mark)};
        const qint64 most =
            subject.heading.id == m_contest.stage.intake.carriedTo ? mostCarried : limits::mark;
        subject.marks.reserve(m_contest.entrants.size());
        m_values.column(item, "marks", m_contest.entrants.size(), true,
                        [&](qsizetype, const QJsonValue &value, const char *key) {
                            subject.marks.append(markIn(m_values, value, key, most));
                        });
    }
}

Stage StageReader::read(const QJsonObject &json)
{
    const auto rules = rulesFromJson(json["rules"].toObject(), {});
    if (!rules)
        m_values.refuse("rules", rules.error().message);
    m_contest.stage = emptyContest(rules.value_or(AnyRules())).stage;
    if (const MatchRules *ofMatches = rules ? rules->as<MatchRules>() : nullptr;
        ofMatches != nullptr && json["play"] == "knockout")
        m_contest.stage.play = Knockout{*ofMatches};
    CheckedJson checked;
    const QJsonObject intake = json["intake"].toObject();
    m_contest.stage.intake = intakeFromJson(intake, checked);
    m_contest.stage.intake.carriedTo = {intake["carried-to"].toInt()};
    m_values.require(!checked.problem(), "intake");
    m_contest.stage.id = {m_values.integer(json["id"], "id", 1, FileValues::highestId)};
    m_contest.stage.name = m_values.text(json["name"], "name");
    readField(json["field"].toObject());
    readRulings(json);
    if (json.contains("bookings"))
        m_contest.stage.bookings = bookingsFromJson(m_values.list(json, "bookings"), m_values);
    std::visit([&](auto &play) { readPlay(play, json); }, m_contest.stage.play);
    return m_contest.stage;
}

} // namespace

Stage readSavedStage(const QJsonObject &json, const Entrants &entrants, FileValues &values)
{
    return StageReader(entrants, values).read(json);
}

} // namespace podium
