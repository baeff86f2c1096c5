#include "core/file/podiumwriter.h"

#include "core/base/files.h"
#include "core/file/dayjson.h"
#include "core/file/migration.h"
#include "core/file/stagewriter.h"

#include <QJsonArray>

namespace podium {
namespace {

void writeEntrants(FileJson &file, const Entrants &entrants)
{
    const int size = entrants.size();
    file.open("entrants", '{');
    file.column("id", size, [&](int row) { return entrants.id(row).value; });
    for (const auto &[detail, key] : detailIds) {
        if (const TextColumn &texts = entrants.column(detail); !texts.isBlank())
            file.column(key, size, [&](int row) { return texts.utf8(row); });
    }
    file.close('}');
}

void writeRegistration(FileJson &file, const Registration &registration)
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
        file.member("registration",
                    QJsonObject{{"event", toJson(registration.ofEvent)}, {"entrants", entrants}});
}

void writeEvent(FileJson &file, const char *key, const Event &event)
{
    file.open(key, '{');
    file.member("id", event.id.value);
    file.member("name", event.name);
    const Counters &counters = event.counters;
    file.member("counters", QJsonObject{{"entrant", counters.entrant.value},
                                        {"match", counters.match.value},
                                        {"subject", counters.subject.value}});
    if (const QList<int> &stamps = event.lineage.stamps; !stamps.isEmpty())
        file.column("lineage", stamps.size(), [&](int row) { return stamps[row]; });
    writeEntrants(file, event.entrants);
    writeRegistration(file, event.registration);
    file.open("stages", '[');
    for (const Stage &stage : event.stages)
        writeStage(file, stage);
    file.close(']');
    file.close('}');
}

void writeRecord(FileJson &file, const Competition &competition)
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
    file.member("publishing", json);
    const QList<HistoryEntry> &history = competition.history;
    file.open("history", '{');
    file.column("revision", history.size(), [&](int row) { return history[row].revision; });
    file.column("when", history.size(),
                [&](int row) { return history[row].when.toUTC().toString(Qt::ISODate); });
    file.column("what", history.size(), [&](int row) { return history[row].what; });
    file.column("from", history.size(), [&](int row) { return history[row].from; });
    file.column("to", history.size(), [&](int row) { return history[row].to; });
    file.sparseColumn(
        "reason", history.size(), [&](int row) { return history[row].reason; }, std::identity());
    file.close('}');
    file.member("highest-printed-revision", competition.highestPrintedRevision);
    file.open("printouts", '[');
    for (const Printout &printout : competition.printouts) {
        file.open(nullptr, '{');
        file.member("revision", printout.revision);
        file.member("when", printout.when.toUTC().toString(Qt::ISODate));
        writeEvent(file, "event", printout.event);
        file.close('}');
    }
    file.close(']');
}

qint64 cellsOf(const Competition &competition)
{
    qint64 all = 0;
    for (const StageRef stage : competition.stages()) {
        constexpr int cellsOfMatch = 6;
        const Contest contest = competition.contest(stage);
        const qint64 cells = (2LL * contest.entrants.size())
                             + (contest.resultCount() * (contest.is<MatchContest>() ? cellsOfMatch : 1));
        all += cells * (competition.printoutOf(stage.event) != nullptr ? 2 : 1);
    }
    return all;
}

} // namespace

Result<void> writePodiumFile(QIODevice &device, const Competition &competition, Progress *progress)
{
    FileJson file(device, progress, cellsOf(competition));
    file.open(nullptr, '{');
    file.member("format", "podium");
    file.member("version", podiumFileVersion);
    file.member("title", competition.title);
    file.open("events", '[');
    for (const Event &event : competition.events)
        writeEvent(file, nullptr, event);
    file.close(']');
    if (const EventId retired = competition.retiredEvents.highest)
        file.member("highest-removed-event", retired.value);
    if (competition.day != DayPlan())
        file.member("day", dayToJson(competition.day));
    writeRecord(file, competition);
    file.close('}');
    return file.finish();
}

Result<void> savePodiumFile(const QString &path, const Competition &competition, Progress *progress)
{
    return writeFile(path, [&](QIODevice &device) { return writePodiumFile(device, competition, progress); });
}

} // namespace podium
