#include "core/file/podiumwriter.h"

#include "core/base/files.h"
#include "core/base/gatherer.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/file/dayjson.h"
#include "core/file/migration.h"
#include "core/rules/ruleswriter.h"
#include "core/rules/sports.h"
#include "core/rules/stagejson.h"
#include "core/text/json.h"
#include "core/text/jsontext.h"

#include <QJsonArray>

namespace podium {
namespace {

// Writes JSON straight to a device, so that saving a million rows takes no more memory than saving ten.
class PodiumWriter
{
public:
    PodiumWriter(QIODevice &device, Progress *progress)
        : m_device(device)
        , m_progress(progress)
    {
    }
    Result<void> write(const Competition &competition);

private:
    void open(const char *key, char bracket);
    void close(char bracket);
    // Each starts a line. Items of a list have no key.
    JsonText &startMember(const char *key)
    {
        return key == nullptr ? m_json.onNewLine(m_depth) : m_json.onNewLine(m_depth).key(key);
    }
    void member(const char *key, const QJsonValue &value) { startMember(key).value(value); }
    void flush();
    static void add(Gatherer &json, qint64 number) { json.add(Decimal::whole(number)); }
    static void add(Gatherer &json, QByteArrayView text) { appendJsonString(json.text(), text); }
    static void add(Gatherer &json, const QString &text) { appendJsonString(json.text(), text.toUtf8()); }
    static void add(Gatherer &json, OptionalDecimal number);
    static void add(Gatherer &json, Mark mark);
    template <typename ValueAt>
    void column(const char *key, qsizetype size, ValueAt valueAt);
    template <typename ValueAt, typename Text>
    void sparseColumn(const char *key, qsizetype size, ValueAt valueAt, Text text);

    void writeEvent(const char *key, const Event &event);
    void writeRecord(const Competition &competition);
    void writeEntrants(const Entrants &entrants);
    void writeField(const Field &field);
    void writeRulings(const Rulings &rulings);
    void writeRules(const AnyRules &rules);
    void writeMatches(const QList<Match> &matches, bool haveIds);
    void writePlay(const RoundRobin &league);
    void writePlay(const Knockout &knockout);
    void writeRegistration(const Registration &registration);
    void writePlay(const MarkSheet &sheet);

    QIODevice &m_device;
    Progress *m_progress;
    qint64 m_bytesWritten = 0;
    qint64 m_cellsWritten = 0;
    qint64 m_cellsExpected = 0; // roughly
    QByteArray m_bytes;
    JsonText m_json{m_bytes};
    Result<void> m_written;
    int m_depth = 0;
};

void PodiumWriter::flush()
{
    // It could not be opened again.
    if (m_bytesWritten += m_bytes.size(); m_bytesWritten > limits::fileBytes)
        m_written = failure(
            Tr::tr("the file is larger than %1 MB, which is the limit").arg(limits::fileBytes / 1'000'000));
    if (m_written)
        m_written = writeAll(m_device, m_bytes);
    m_bytes.resize(0);
    if (m_written && m_progress != nullptr
        && !m_progress->report(std::min(m_cellsWritten, m_cellsExpected), m_cellsExpected))
        m_written = failure(Tr::tr("cancelled"));
}

void PodiumWriter::open(const char *key, char bracket)
{
    (m_depth == 0 ? m_json : startMember(key)).open(bracket);
    ++m_depth;
}

void PodiumWriter::close(char bracket)
{
    m_json.onNewLine(--m_depth).close(bracket);
}

void PodiumWriter::add(Gatherer &json, OptionalDecimal number)
{
    if (number)
        json.add(*number);
    else
        json.text() += "null";
}

void PodiumWriter::add(Gatherer &json, Mark mark)
{
    if (mark.isPlain() || mark.isUnmarked())
        add(json, mark.isPlain() ? mark.number() : OptionalDecimal());
    else
        json.text() += '"' + markText(mark).toUtf8() + '"';
}

template <typename ValueAt>
void PodiumWriter::column(const char *key, qsizetype size, ValueAt valueAt)
{
    constexpr qsizetype bufferSize = 1 << 18;
    Gatherer json(startMember(key).raw());
    json.add('[');
    for (int row = 0; row < size && m_written; ++row, ++m_cellsWritten) {
        if (row > 0)
            json.add(',');
        add(json, valueAt(row));
        if (m_bytes.size() > bufferSize)
            flush();
    }
    json.add(']');
}

// Left out when every value is its type's default.
template <typename ValueAt, typename Text>
void PodiumWriter::sparseColumn(const char *key, qsizetype size, ValueAt valueAt, Text text)
{
    for (int row = 0; row < size; ++row) {
        if (valueAt(row) != decltype(valueAt(row))()) {
            column(key, size, [&](int at) { return text(valueAt(at)); });
            return;
        }
    }
}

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

void PodiumWriter::writeEntrants(const Entrants &entrants)
{
    const int size = entrants.size();
    open("entrants", '{');
    column("id", size, [&](int row) { return entrants.id(row).value; });
    for (const auto &[detail, key] : detailIds) {
        if (const TextColumn &texts = entrants.column(detail); !texts.isBlank())
            column(key, size, [&](int row) { return texts.utf8(row); });
    }
    close('}');
}

void PodiumWriter::writeField(const Field &field)
{
    const QList<Entry> &entries = field.entries;
    open("field", '{');
    member("groups", QJsonArray::fromStringList(field.groups.names));
    sparseColumn("group", entries.size(), [&](int row) { return entries[row].group.value; }, plain);
    sparseColumn("guest", entries.size(), [&](int row) { return entries[row].guest ? 1 : 0; }, plain);
    sparseColumn(
        "withdrawal", entries.size(), [&](int row) { return entries[row].withdrawal; }, spelt(withdrawalIds));
    sparseColumn(
        "presence", entries.size(), [&](int row) { return entries[row].presence; }, spelt(presenceIds));
    if (const QList<Arrival> &arrivals = field.arrivals; !arrivals.isEmpty()) {
        column("arrivals", arrivals.size(), [&](int row) { return arrivals[row].entrant.value; });
        column("carried", arrivals.size(), [&](int row) { return OptionalDecimal(arrivals[row].carried); });
    }
    close('}');
}

void PodiumWriter::writeRules(const AnyRules &rules)
{
    // With every habit, so that a later change to the sport leaves the file as it is.
    QJsonObject json = rulesToJson(rules);
    json["habits"] = habitsToJson(rules.common().sport);
    member("rules", json);
}

void PodiumWriter::writeRulings(const Rulings &rulings)
{
    member("final", rulings.isFinal);
    QJsonArray adjustments;
    for (const auto &[entrant, points, reason] : rulings.adjustments)
        adjustments.append(
            QJsonObject{{"entrant", entrant.value}, {"points", decimalToJson(points)}, {"reason", reason}});
    member("adjustments", adjustments);
    QJsonArray decisions;
    for (const auto &[order, kind] : rulings.decisions) {
        QJsonArray ids;
        for (const EntrantId id : order)
            ids.append(id.value);
        decisions.append(QJsonObject{{"order", ids}, {"by", idOf(decisionKindIds, kind)}});
    }
    member("decisions", decisions);
    QJsonArray overrides;
    for (const auto &[entrant, award] : rulings.awardOverrides)
        overrides.append(QJsonObject{{"entrant", entrant.value}, {"award", award}});
    member("award-overrides", overrides);
    QJsonArray aliases;
    for (const auto &[entrant, name, number, club] : rulings.aliases)
        aliases.append(
            QJsonObject{{"entrant", entrant.value}, {"name", name}, {"number", number}, {"club", club}});
    if (!aliases.isEmpty())
        member("aliases", aliases);
}

void PodiumWriter::writePlay(const RoundRobin &league)
{
    member("play", "round-robin");
    writeRules(league.rules);
    member("legs", league.legs);
    writeMatches(league.matches, true);
}

void PodiumWriter::writePlay(const Knockout &knockout)
{
    member("play", "knockout");
    writeRules(knockout.rules);
    member("knockout", formatToJson(knockout.format));
    member("draw", idOf(drawKindIds, knockout.draw));
    open("lines", '[');
    for (const DrawLine &line : knockout.lines) {
        QJsonObject json{{"holder", line.holder.value}, {"seed", line.seed}, {"bye", line.isBye}};
        std::visit(Overloaded{[&](EntrantId named) { json["entrant"] = named.value; },
                              [&](const PlaceIn &in) {
                                  json["group"] = in.group;
                                  json["place"] = in.place;
                              },
                              [&](BestNext next) { json["best-next"] = next.place; }, [](NoOpponent) {}},
                   line.origin);
        member(nullptr, json);
    }
    close(']');
    const QList<Leg> &legs = knockout.legs;
    open("legs", '{');
    column("path", legs.size(), [&](int row) { return spelt(bracketPathIds)(legs[row].round.path); });
    column("size", legs.size(), [&](int row) { return legs[row].round.size; });
    column("place", legs.size(), [&](int row) { return legs[row].round.place; });
    column("number", legs.size(), [&](int row) { return legs[row].number; });
    close('}');
    QList<Match> matches;
    for (const Leg &leg : legs)
        matches.append(leg.match);
    writeMatches(matches, false);
}

void PodiumWriter::writeRegistration(const Registration &registration)
{
    const auto toJson = [](const Registration::Fields &fields) {
        QJsonObject json;
        for (const auto &[key, value] : fields.asKeyValueRange())
            json[key] = value;
        return json;
    };
    QJsonObject entrants;
    for (const auto &[entrant, fields] : registration.ofEntrants.asKeyValueRange())
        entrants[QString::number(entrant.value)] = toJson(fields);
    if (registration != Registration())
        member("registration", QJsonObject{{"event", toJson(registration.ofEvent)}, {"entrants", entrants}});
}

void PodiumWriter::writeMatches(const QList<Match> &matches, bool haveIds)
{
    const qsizetype size = matches.size();
    open("matches", '{');
    if (haveIds)
        column("id", size, [&](int row) { return matches[row].id.value; });
    column("status", size, [&](int row) { return spelt(matchStatusIds)(matches[row].status); });
    sparseColumn("round", size, [&](int row) { return matches[row].round; }, plain);
    sparseColumn("group", size, [&](int row) { return matches[row].group.value; }, plain);
    sparseColumn(
        "date", size, [&](int row) { return matches[row].date; },
        [](QDate date) { return date.toString(Qt::ISODate); });
    sparseColumn("finish", size, [&](int row) { return matches[row].finish; }, spelt(finishIds));
    sparseColumn("shoot-out-home", size, [&](int row) { return matches[row].shootout.home; }, plain);
    sparseColumn("shoot-out-away", size, [&](int row) { return matches[row].shootout.away; }, plain);
    sparseColumn(
        "games", size, [&](int row) { return matches[row].games; },
        [](const Games &games) { return games.toString(); });
    for (const auto &[key, member] : {std::pair("home", &Match::home), std::pair("away", &Match::away)}) {
        const auto side = [&](int row) { return matches[row].*member; };
        const auto known = [](int number) {
            return number == Side::unknown ? OptionalDecimal() : Decimal::whole(number);
        };
        open(key, '{');
        column("entrant", size, [&](int row) { return side(row).entrant.value; });
        column("score", size, [&](int row) { return side(row).score; });
        sparseColumn("claim", size, [&](int row) { return side(row).claim; }, spelt(claimIds));
        sparseColumn("count", size, [&](int row) { return known(side(row).count); }, std::identity());
        sparseColumn("bonus", size, [&](int row) { return known(side(row).bonus); }, std::identity());
        close('}');
    }
    close('}');
}

void PodiumWriter::writePlay(const MarkSheet &sheet)
{
    member("play", "marks");
    writeRules(sheet.rules);
    open("subjects", '[');
    for (const Subject &subject : sheet.subjects) {
        open(nullptr, '{');
        member("id", subject.heading.id.value);
        member("name", subject.heading.name);
        if (subject.heading.maximum)
            member("maximum", decimalToJson(*subject.heading.maximum));
        if (subject.heading.lowerIsBetter)
            member("lower-is-better", true);
        if (subject.heading.use != SubjectUse::Marks)
            member("holds", idOf(subjectUseIds, subject.heading.use));
        if (!subject.heading.judge.isEmpty())
            member("judge", subject.heading.judge);
        if (subject.heading.answer)
            member("answer", decimalToJson(*subject.heading.answer));
        column("marks", subject.marks.size(), [&](int row) { return subject.marks[row]; });
        close('}');
    }
    close(']');
}

void PodiumWriter::writeEvent(const char *key, const Event &event)
{
    open(key, '{');
    member("id", event.id.value);
    member("name", event.name);
    const Counters &counters = event.counters;
    member("counters", QJsonObject{{"entrant", counters.entrant.value},
                                   {"match", counters.match.value},
                                   {"subject", counters.subject.value}});
    if (const QList<int> &stamps = event.lineage.stamps; !stamps.isEmpty())
        column("lineage", stamps.size(), [&](int row) { return stamps[row]; });
    writeEntrants(event.entrants);
    writeRegistration(event.registration);
    open("stages", '[');
    for (const Stage &stage : event.stages) {
        open(nullptr, '{');
        member("id", stage.id.value);
        member("name", stage.name);
        if (QJsonObject intake = intakeToJson(stage.intake); !intake.isEmpty()) {
            intake["carried-to"] = stage.intake.carriedTo.value;
            member("intake", intake);
        }
        writeField(stage.field);
        writeRulings(stage.rulings);
        std::visit([this](const auto &play) { writePlay(play); }, stage.play);
        if (!stage.bookings.isEmpty()) {
            open("bookings", '[');
            for (auto booking = stage.bookings.begin(); booking != stage.bookings.end(); ++booking)
                member(nullptr, bookingToJson(booking.key(), *booking));
            close(']');
        }
        close('}');
    }
    close(']');
    close('}');
}

void PodiumWriter::writeRecord(const Competition &competition)
{
    const Publishing &publishing = competition.publishing;
    QJsonObject json{{"top", publishing.privacy.top},
                     {"anonymous", publishing.privacy.anonymous},
                     {"hidden-columns", QJsonArray::fromStringList(publishing.privacy.hiddenColumns)},
                     {"wording", publishing.wording},
                     {"logo", QString(publishing.logo.toBase64())}};
    if (!publishing.participationWording.isEmpty())
        json["participation-wording"] = publishing.participationWording;
    if (!publishing.webPage.isNull())
        json["web-page"] = publishing.webPage.toString(QUuid::WithoutBraces);
    member("publishing", json);
    const QList<HistoryEntry> &history = competition.history;
    open("history", '{');
    column("revision", history.size(), [&](int row) { return history[row].revision; });
    column("when", history.size(), [&](int row) { return history[row].when.toUTC().toString(Qt::ISODate); });
    column("what", history.size(), [&](int row) { return history[row].what; });
    column("from", history.size(), [&](int row) { return history[row].from; });
    column("to", history.size(), [&](int row) { return history[row].to; });
    sparseColumn("reason", history.size(), [&](int row) { return history[row].reason; }, std::identity());
    close('}');
    member("highest-printed-revision", competition.highestPrintedRevision);
    open("printouts", '[');
    for (const Printout &printout : competition.printouts) {
        open(nullptr, '{');
        member("revision", printout.revision);
        member("when", printout.when.toUTC().toString(Qt::ISODate));
        writeEvent("event", printout.event);
        close('}');
    }
    close(']');
}

Result<void> PodiumWriter::write(const Competition &competition)
{
    for (const StageRef stage : competition.stages()) {
        constexpr int cellsOfMatch = 6;
        const Contest contest = competition.contest(stage);
        const qint64 cells = (2LL * contest.entrants.size())
                             + (contest.resultCount() * (contest.is<MatchContest>() ? cellsOfMatch : 1));
        m_cellsExpected += cells * (competition.printoutOf(stage.event) != nullptr ? 2 : 1);
    }
    open(nullptr, '{');
    member("format", "podium");
    member("version", podiumFileVersion);
    member("title", competition.title);
    open("events", '[');
    for (const Event &event : competition.events)
        writeEvent(nullptr, event);
    close(']');
    if (const EventId retired = competition.retiredEvents.highest)
        member("highest-removed-event", retired.value);
    if (competition.day != DayPlan())
        member("day", dayToJson(competition.day));
    writeRecord(competition);
    close('}');
    m_bytes += '\n';
    flush();
    return m_written;
}

} // namespace

Result<void> writePodiumFile(QIODevice &device, const Competition &competition, Progress *progress)
{
    return PodiumWriter(device, progress).write(competition);
}

Result<void> savePodiumFile(const QString &path, const Competition &competition, Progress *progress)
{
    return writeFile(path, [&](QIODevice &device) { return writePodiumFile(device, competition, progress); });
}

} // namespace podium
