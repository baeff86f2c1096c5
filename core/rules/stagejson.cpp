#include "core/rules/stagejson.h"

#include "core/base/tr.h"
#include "core/rules/presets.h"
#include "core/rules/rulesreader.h"
#include "core/rules/ruleswriter.h"
#include "core/text/json.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace podium {
namespace {

enum class PlayKind : quint8 { Knockout, RoundRobin, Marks };
constexpr auto playKindIds = std::to_array<Named<PlayKind>>(
    {{PlayKind::Knockout, "knockout"}, {PlayKind::RoundRobin, "round-robin"}, {PlayKind::Marks, "marks"}});

int percentIn(const QJsonValue &value, const QString &key, CheckedJson &checked)
{
    const QString text = value.toString().trimmed();
    const int percent = text.endsWith(u'%') ? text.chopped(1).trimmed().toInt() : 0;
    if (percent < 1 || percent > 100)
        checked.refuseValue(key, Tr::tr("a share from \"1%\" to \"100%\""));
    return percent;
}

int countUpTo(const QJsonObject &json, const char *key, int most, int usual, CheckedJson &checked)
{
    const int count = json.contains(key) ? checked.count(json[key], key, 1) : usual;
    if (count > most)
        checked.refuseValue(key, Tr::tr("a whole number up to %1").arg(most));
    return std::min(count, most);
}

Origin originIn(const QJsonValue &value, const QString &key, CheckedJson &checked)
{
    const QString text = value.toVariant().toString();
    const auto origin = parseOrigin(text);
    if (!origin)
        checked.refuse(
            text.isEmpty() ? key : text,
            Tr::tr("%1 is not a slot; write it as A1, 3rd, a seed's number or bye").arg(quoted(text)));
    return origin.value_or(NoOpponent());
}

QList<DrawLine> slotsIn(const QJsonValue &value, CheckedJson &checked)
{
    QList<DrawLine> lines;
    for (const auto &pair : checked.list(value, "slots", limits::knockoutLines / 2)) {
        if (pair.toArray().size() != 2)
            checked.refuseValue("slots",
                                Tr::tr("a list of pairs, such as [[\"A1\", \"B2\"], [\"B1\", \"A2\"]]"));
        for (const auto &side : pair.toArray())
            lines.append({originIn(side, "slots", checked)});
    }
    if (lines.size() != bracketSizeFor(lines.size()))
        checked.refuse(
            "slots", Tr::tr("a first round has 1, 2, 4, 8 or more pairs, doubling; fill it up with \"bye\""));
    return lines;
}

// What is left when the stage's own keys are taken away is its rules. They start from those before.
AnyRules ownRules(QJsonObject json, const AnyRules &inherited, CheckedJson &checked)
{
    if (json.isEmpty())
        return inherited;
    if (!json.contains("base") && !json.contains("sport")) {
        const QJsonObject base = rulesToJson(inherited);
        for (auto key = base.begin(); key != base.end(); ++key)
            json.insert(key.key(), json.contains(key.key()) ? json.value(key.key()) : key.value());
    }
    const auto rules = rulesFromJson(json, json.value("base").toString(inherited.common().name));
    if (!rules || !rules->isOfKind(inherited))
        checked.refuse("then", rules ? Tr::tr("the stage's rules are not for its kind of play")
                                     : rules.error().message);
    return checked.problem() ? inherited : *rules;
}

QJsonObject without(QJsonObject json, const QStringList &keys)
{
    for (const QString &key : keys)
        json.remove(key);
    return json;
}

Knockout knockoutIn(const QJsonObject &json, const MatchRules &before, CheckedJson &checked)
{
    Knockout knockout = usualKnockout(before);
    knockout.rules =
        *ownRules(without(json, formatKeys + QStringList{"slots"}), knockout.rules, checked).as<MatchRules>();
    knockout.format = formatFromJson(json, knockout.format, checked);
    if (json.contains("slots")) {
        knockout.draw = DrawKind::Given;
        knockout.lines = slotsIn(json["slots"], checked);
    }
    return knockout;
}

MarkSheet markSheetIn(const QJsonObject &json, const AnyRules &before, CheckedJson &checked)
{
    MarkRules inherited = before.as<MarkRules>() != nullptr ? *before.as<MarkRules>() : markPreset("total");
    // These are about the subjects of the stage before.
    inherited.weights.clear();
    inherited.judges.reset();
    inherited.drop = {};
    if (inherited.uses(Measure::Column))
        inherited.order = markPreset("total").order;
    MarkSheet sheet{*ownRules(without(json, {"subjects"}), inherited, checked).as<MarkRules>()};
    for (const auto &name :
         json.contains("subjects") ? checked.list(json["subjects"], "subjects") : QJsonArray())
        sheet.subjects.append(
            {{{static_cast<int>(sheet.subjects.size()) + 1}, checked.text(name, "subjects")}});
    return sheet;
}

Stage stageIn(const QJsonObject &json, const AnyRules &before, CheckedJson &checked)
{
    Stage stage{.name = json.contains("stage") ? checked.text(json["stage"], "stage") : QString(),
                .intake = intakeFromJson(json, checked)};
    const QJsonObject rest = without(json, intakeKeys + QStringList{"play", "stage", "then"});
    const MatchRules ofMatches =
        before.as<MatchRules>() != nullptr ? *before.as<MatchRules>() : matchPreset("football");
    switch (checked.choice(json.contains("play") ? json["play"] : "knockout", "play", playKindIds)) {
    case PlayKind::Knockout: stage.play = knockoutIn(rest, ofMatches, checked); break;
    case PlayKind::RoundRobin:
        stage.play = RoundRobin{*ownRules(rest, ofMatches, checked).as<MatchRules>()};
        break;
    case PlayKind::Marks: stage.play = markSheetIn(rest, before, checked); break;
    }
    return stage;
}

void addAll(QJsonObject &json, const QJsonObject &more)
{
    for (auto key = more.begin(); key != more.end(); ++key)
        json.insert(key.key(), key.value());
}

// None if a line names an entrant, since rules are for any field.
QJsonArray slotsOf(const Knockout &knockout)
{
    QJsonArray pairs;
    for (qsizetype line = 0; knockout.draw != DrawKind::Seeded && line < knockout.lines.size(); line += 2) {
        const QStringList sides = {originText(knockout.lines[line].origin),
                                   originText(knockout.lines[line + 1].origin)};
        if (sides.contains(QString()))
            return {};
        pairs.append(QJsonArray::fromStringList(sides));
    }
    return pairs;
}

QJsonObject stageToJson(const Stage &stage)
{
    QJsonObject json = std::visit([](const auto &play) { return rulesToJson(play.rules); }, stage.play);
    std::visit(Overloaded{[&](const RoundRobin &) { json["play"] = "round-robin"; },
                          [&](const Knockout &knockout) {
                              json["play"] = "knockout";
                              json.remove("legs");
                              addAll(json, formatToJson(knockout.format));
                              if (const QJsonArray pairs = slotsOf(knockout); !pairs.isEmpty())
                                  json["slots"] = pairs;
                          },
                          [&](const MarkSheet &sheet) {
                              QJsonArray names;
                              for (const Panel &panel : panelsOf(sheet.subjects)) {
                                  if (panel.heading.id != stage.intake.carriedTo)
                                      names.append(panel.heading.name);
                              }
                              addAll(json, {{"play", "marks"}, {"subjects", names}});
                          }},
               stage.play);
    if (!stage.name.isEmpty())
        json["stage"] = stage.name;
    addAll(json, intakeToJson(stage.intake));
    return json;
}

} // namespace

std::optional<Origin> parseOrigin(const QString &text)
{
    static const QRegularExpression next(R"(^([1-9]\d?)(?:st|nd|rd|th)$)");
    static const QRegularExpression place(R"(^(.*?)\s*([1-9]\d{0,3})$)");
    const QString tidy = text.simplified();
    if (tidy.compare("bye", Qt::CaseInsensitive) == 0)
        return NoOpponent();
    if (const auto found = next.match(tidy); found.hasMatch())
        return BestNext{found.captured(1).toInt()};
    if (const auto found = place.match(tidy); found.hasMatch())
        return PlaceIn{found.captured(1), found.captured(2).toInt()};
    return std::nullopt;
}

QString originText(const Origin &origin)
{
    return std::visit(Overloaded{[](EntrantId) { return QString(); },
                                 [](const PlaceIn &in) {
                                     const bool needsSpace =
                                         in.group.size() > 1
                                         || (!in.group.isEmpty() && in.group.back().isDigit());
                                     return in.group + (needsSpace ? " " : "") + QString::number(in.place);
                                 },
                                 [](BestNext next) {
                                     return QString::number(next.place)
                                            + QStringList{"st", "nd", "rd"}.value(next.place - 1, "th");
                                 },
                                 [](NoOpponent) { return QString("bye"); }},
                      origin);
}

Intake intakeFromJson(const QJsonObject &json, CheckedJson &checked)
{
    Intake intake{.byHand = json["qualify"] == "by-hand",
                  .groups = countUpTo(json, "groups", limits::groups, 0, checked),
                  .carryPercent = json.contains("carry") ? percentIn(json["carry"], "carry", checked) : 0};
    if (!json.contains("qualify") || intake.byHand)
        return intake;
    const QJsonObject qualify =
        checked.object(json["qualify"], "qualify", {"top", "share", "each-group", "best-next"});
    intake.top = countUpTo(qualify, "top", limits::entrants, 0, checked);
    intake.percent = qualify.contains("share") ? percentIn(qualify["share"], "share", checked) : 0;
    intake.eachGroup = countUpTo(qualify, "each-group", limits::knockoutLines, 0, checked);
    intake.bestNext = countUpTo(qualify, "best-next", limits::groups, 0, checked);
    if (qualify.size() != (intake.bestNext > 0 ? 2 : 1) || (intake.bestNext > 0 && intake.eachGroup == 0))
        checked.refuseValue("qualify",
                            Tr::tr("one of top, share and each-group, and only the last takes best-next"));
    return intake;
}

QJsonObject intakeToJson(const Intake &intake)
{
    const auto percent = [](int share) { return QString::number(share) + u'%'; };
    QJsonObject qualify;
    for (const auto &[key, count] : {std::pair("top", intake.top), std::pair("each-group", intake.eachGroup),
                                     std::pair("best-next", intake.bestNext)}) {
        if (count > 0)
            qualify[key] = count;
    }
    if (intake.percent > 0)
        qualify["share"] = percent(intake.percent);
    QJsonObject json;
    if (intake.byHand || !qualify.isEmpty())
        json["qualify"] = intake.byHand ? QJsonValue("by-hand") : qualify;
    if (intake.groups > 0)
        json["groups"] = intake.groups;
    if (intake.carryPercent > 0)
        json["carry"] = percent(intake.carryPercent);
    return json;
}

KnockoutFormat formatFromJson(const QJsonObject &json, KnockoutFormat format, CheckedJson &checked)
{
    const auto flag = [&](const char *key) { return json.contains(key) && checked.flag(json[key], key); };
    if (json.contains("bracket"))
        format.bracket = checked.choice(json["bracket"], "bracket", bracketKindIds);
    if (json.contains("losers"))
        format.losers = checked.choice(json["losers"], "losers", losersIds);
    format.thirdPlace = flag("third-place");
    format.awayGoals = flag("away-goals");
    format.legs = countUpTo(json, "legs", limits::legsOfTie, 1, checked);
    format.finalLegs = countUpTo(json, "final-legs", limits::legsOfTie, format.legs, checked);

    format.titleLines = countUpTo(json, "for-title", limits::knockoutLines, 0, checked);
    if (format.titleLines > 0 && format.titleLines != bracketSizeFor(format.titleLines))
        checked.refuseValue("for-title", "2, 4, 8, 16…");

    const QString example = Tr::tr("a table such as {\"ABCD\": {\"B1\": \"A3\"}}");
    if (json.contains("thirds") && !json["thirds"].isObject())
        checked.refuseValue("thirds", example);
    const QJsonObject thirds = json["thirds"].toObject();
    for (const QString &groups : thirds.keys()) {
        const QJsonObject row = thirds[groups].toObject();
        if (row.isEmpty())
            checked.refuseValue("thirds", example);
        for (const QString &slot : row.keys())
            format.thirds[groups].insert(originText(originIn(slot, "thirds", checked)),
                                         originText(originIn(row[slot], "thirds", checked)));
    }
    return format;
}

QJsonObject formatToJson(const KnockoutFormat &format)
{
    QJsonObject json{{"bracket", idOf(bracketKindIds, format.bracket)},
                     {"third-place", format.thirdPlace},
                     {"losers", idOf(losersIds, format.losers)},
                     {"legs", format.legs},
                     {"final-legs", format.finalLegs},
                     {"away-goals", format.awayGoals}};
    if (format.titleLines > 0)
        json["for-title"] = format.titleLines;
    QJsonObject thirds;
    for (const auto &[groups, row] : format.thirds.asKeyValueRange()) {
        QJsonObject meetings;
        for (const auto &[slot, third] : row.asKeyValueRange())
            meetings[slot] = third;
        thirds[groups] = meetings;
    }
    if (!thirds.isEmpty())
        json["thirds"] = thirds;
    return json;
}

Knockout usualKnockout(const MatchRules &rules)
{
    Knockout knockout{rules};
    knockout.rules.zones.clear();
    knockout.rules.legs = 1;
    if (rules.sport.words == Words::Bouts) {
        knockout.format.losers = Losers::BySeed;
        knockout.rules.fullScore = knockout.rules.walkover.winner =
            std::max(rules.fullScore, Decimal::whole(15));
    }
    return knockout;
}

Result<QList<Stage>> parseLaterStages(const QByteArray &rulesFile, const AnyRules &first)
{
    return parseJsonObject(rulesFile).and_then([&](QJsonObject json) -> Result<QList<Stage>> {
        CheckedJson checked;
        QList<Stage> stages;
        for (AnyRules before = first; json.contains("then") && !checked.problem();) {
            if (!json["then"].isObject() || stages.size() + 1 >= limits::stages)
                checked.refuseValue("then",
                                    Tr::tr("an object, and at most %1 stages deep").arg(limits::stages - 1));
            json = json["then"].toObject();
            const Stage &stage = stages.emplaceBack(stageIn(json, before, checked));
            before = std::visit([](const auto &play) { return AnyRules(play.rules); }, stage.play);
        }
        if (const std::optional<Problem> &problem = checked.problem())
            return failure(checked.withLine(*problem, rulesFile));
        return stages;
    });
}

QByteArray rulesFileText(const AnyRules &first, const QList<Stage> &later)
{
    QJsonObject then;
    for (auto stage = later.crbegin(); stage != later.crend(); ++stage) {
        QJsonObject json = stageToJson(*stage);
        if (!then.isEmpty())
            json["then"] = then;
        then = json;
    }
    QJsonObject json = rulesToJson(first);
    if (!then.isEmpty())
        json["then"] = then;
    return QJsonDocument(json).toJson();
}

} // namespace podium
