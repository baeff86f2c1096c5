#include "core/file/stagewriter.h"

#include "core/file/dayjson.h"
#include "core/rules/ruleswriter.h"
#include "core/rules/sports.h"
#include "core/rules/stagejson.h"
#include "core/text/json.h"

#include <QJsonArray>

namespace podium {
namespace {

qint64 plain(qint64 number)
{
    return number;
}

template <typename Enum, size_t Size>
auto spelt(const std::array<Named<Enum>, Size> &names)
{
    return [&names](Enum value) {
        const auto found = std::ranges::find(names, value, &Named<Enum>::value);
        return found == names.end() ? QByteArrayView() : QByteArrayView(found->id);
    };
}

void writeField(FileJson &file, const Field &field)
{
    const QList<Entry> &entries = field.entries;
    file.open("field", '{');
    file.member("groups", QJsonArray::fromStringList(field.groups.names));
    file.sparseColumn("group", entries.size(), [&](int row) { return entries[row].group.value; }, plain);
    file.sparseColumn("guest", entries.size(), [&](int row) { return entries[row].guest ? 1 : 0; }, plain);
    file.sparseColumn(
        "withdrawal", entries.size(), [&](int row) { return entries[row].withdrawal; }, spelt(withdrawalIds));
    file.sparseColumn(
        "presence", entries.size(), [&](int row) { return entries[row].presence; }, spelt(presenceIds));
    if (const QList<Arrival> &arrivals = field.arrivals; !arrivals.isEmpty()) {
        file.column("arrivals", arrivals.size(), [&](int row) { return arrivals[row].entrant.value; });
        file.column("carried", arrivals.size(),
                    [&](int row) { return OptionalDecimal(arrivals[row].carried); });
    }
    file.close('}');
}

void writeRules(FileJson &file, const AnyRules &rules)
{
    // With every habit, so that a later change to the sport leaves the file as it is.
    QJsonObject json = rulesToJson(rules);
    json["habits"] = habitsToJson(rules.common().sport);
    file.member("rules", json);
}

void writeRulings(FileJson &file, const Rulings &rulings)
{
    file.member("final", rulings.isFinal);
    QJsonArray adjustments;
    for (const auto &[entrant, points, reason] : rulings.adjustments)
        adjustments.append(
            QJsonObject{{"entrant", entrant.value}, {"points", decimalToJson(points)}, {"reason", reason}});
    file.member("adjustments", adjustments);
    QJsonArray decisions;
    for (const auto &[order, kind] : rulings.decisions) {
        QJsonArray ids;
        for (const EntrantId id : order)
            ids.append(id.value);
        decisions.append(QJsonObject{{"order", ids}, {"by", idOf(decisionKindIds, kind)}});
    }
    file.member("decisions", decisions);
    QJsonArray overrides;
    for (const auto &[entrant, award] : rulings.awardOverrides)
        overrides.append(QJsonObject{{"entrant", entrant.value}, {"award", award}});
    file.member("award-overrides", overrides);
    QJsonArray aliases;
    for (const auto &[entrant, name, number, club] : rulings.aliases)
        aliases.append(
            QJsonObject{{"entrant", entrant.value}, {"name", name}, {"number", number}, {"club", club}});
    if (!aliases.isEmpty())
        file.member("aliases", aliases);
}

void writeMatches(FileJson &file, const QList<Match> &matches, bool haveIds)
{
    const qsizetype size = matches.size();
    file.open("matches", '{');
    if (haveIds)
        file.column("id", size, [&](int row) { return matches[row].id.value; });
    file.column("status", size, [&](int row) { return spelt(matchStatusIds)(matches[row].status); });
    file.sparseColumn("round", size, [&](int row) { return matches[row].round; }, plain);
    file.sparseColumn("group", size, [&](int row) { return matches[row].group.value; }, plain);
    file.sparseColumn(
        "date", size, [&](int row) { return matches[row].date; },
        [](QDate date) { return date.toString(Qt::ISODate); });
    file.sparseColumn("finish", size, [&](int row) { return matches[row].finish; }, spelt(finishIds));
    file.sparseColumn("shoot-out-home", size, [&](int row) { return matches[row].shootout.home; }, plain);
    file.sparseColumn("shoot-out-away", size, [&](int row) { return matches[row].shootout.away; }, plain);
    file.sparseColumn(
        "games", size, [&](int row) { return matches[row].games; },
        [](const Games &games) { return games.toString(); });
    for (const auto &[key, member] : {std::pair("home", &Match::home), std::pair("away", &Match::away)}) {
        const auto side = [&](int row) { return matches[row].*member; };
        const auto known = [](int number) {
            return number == Side::unknown ? OptionalDecimal() : Decimal::whole(number);
        };
        file.open(key, '{');
        file.column("entrant", size, [&](int row) { return side(row).entrant.value; });
        file.column("score", size, [&](int row) { return side(row).score; });
        file.sparseColumn("claim", size, [&](int row) { return side(row).claim; }, spelt(claimIds));
        file.sparseColumn("count", size, [&](int row) { return known(side(row).count); }, std::identity());
        file.sparseColumn("bonus", size, [&](int row) { return known(side(row).bonus); }, std::identity());
        file.close('}');
    }
    file.close('}');
}

void writePlay(FileJson &file, const RoundRobin &league)
{
    file.member("play", "round-robin");
    writeRules(file, league.rules);
    file.member("legs", league.legs);
    writeMatches(file, league.matches, true);
}

void writePlay(FileJson &file, const Knockout &knockout)
{
    file.member("play", "knockout");
    writeRules(file, knockout.rules);
    file.member("knockout", formatToJson(knockout.format));
    file.member("draw", idOf(drawKindIds, knockout.draw));
    file.open("lines", '[');
    for (const DrawLine &line : knockout.lines) {
        QJsonObject json{{"holder", line.holder.value}, {"seed", line.seed}, {"bye", line.isBye}};
        std::visit(Overloaded{[&](EntrantId named) { json["entrant"] = named.value; },
                              [&](const PlaceIn &in) {
                                  json["group"] = in.group;
                                  json["place"] = in.place;
                              },
                              [&](BestNext next) { json["best-next"] = next.place; }, [](NoOpponent) {}},
                   line.origin);
        file.member(nullptr, json);
    }
    file.close(']');
    const QList<Leg> &legs = knockout.legs;
    file.open("legs", '{');
    file.column("path", legs.size(), [&](int row) { return spelt(bracketPathIds)(legs[row].round.path); });
    file.column("size", legs.size(), [&](int row) { return legs[row].round.size; });
    file.column("place", legs.size(), [&](int row) { return legs[row].round.place; });
    file.column("number", legs.size(), [&](int row) { return legs[row].number; });
    file.close('}');
    QList<Match> matches;
    for (const Leg &leg : legs)
        matches.append(leg.match);
    writeMatches(file, matches, false);
}

void writePlay(FileJson &file, const MarkSheet &sheet)
{
    file.member("play", "marks");
    writeRules(file, sheet.rules);
    file.open("subjects", '[');
    for (const Subject &subject : sheet.subjects) {
        file.open(nullptr, '{');
        file.member("id", subject.heading.id.value);
        file.member("name", subject.heading.name);
        if (subject.heading.maximum)
            file.member("maximum", decimalToJson(*subject.heading.maximum));
        if (subject.heading.lowerIsBetter)
            file.member("lower-is-better", true);
        if (subject.heading.use != SubjectUse::Marks)
            file.member("holds", idOf(subjectUseIds, subject.heading.use));
        if (!subject.heading.judge.isEmpty())
            file.member("judge", subject.heading.judge);
        if (subject.heading.answer)
            file.member("answer", decimalToJson(*subject.heading.answer));
        file.column("marks", subject.marks.size(), [&](int row) { return subject.marks[row]; });
        file.close('}');
    }
    file.close(']');
}

} // namespace

void writeStage(FileJson &file, const Stage &stage)
{
    file.open(nullptr, '{');
    file.member("id", stage.id.value);
    file.member("name", stage.name);
    if (QJsonObject intake = intakeToJson(stage.intake); !intake.isEmpty()) {
        intake["carried-to"] = stage.intake.carriedTo.value;
        file.member("intake", intake);
    }
    writeField(file, stage.field);
    writeRulings(file, stage.rulings);
    std::visit([&](const auto &play) { writePlay(file, play); }, stage.play);
    if (!stage.bookings.isEmpty()) {
        file.open("bookings", '[');
        for (auto booking = stage.bookings.begin(); booking != stage.bookings.end(); ++booking)
            file.member(nullptr, bookingToJson(booking.key(), *booking));
        file.close(']');
    }
    file.close('}');
}

} // namespace podium
