#include "core/file/podiumreader.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/file/dayjson.h"
#include "core/file/migration.h"
#include "core/file/stagereader.h"
#include "core/text/json.h"
#include "core/text/names.h"

namespace podium {
namespace {

class PodiumReader
{
public:
    explicit PodiumReader(FileValues values)
        : m_values(std::move(values))
    {
    }
    Result<Competition> read(const QJsonObject &json);

private:
    Entrants readEntrants(const QJsonObject &json);
    Registration readRegistration(const QJsonObject &json);
    Event readEvent(const QJsonObject &json);
    void readEvents(const QJsonArray &json);
    void readRecord(const QJsonObject &json);

    FileValues m_values;
    Competition m_competition;
};

Entrants PodiumReader::readEntrants(const QJsonObject &json)
{
    const qsizetype size = m_values.list(json, "id").size();
    std::vector<EntrantId> ids(m_values.require(size <= limits::entrants, "entrants") ? size : 0);
    m_values.column(json, "id", size, true, [&](qsizetype row, const QJsonValue &value, const char *key) {
        ids[row] = {
            m_values.integer(value, key, row == 0 ? 1 : ids[row - 1].value + 1, FileValues::highestId)};
    });
    std::array<TextColumn, detailIds.size()> details;
    for (const auto &detail : detailIds) {
        m_values.column(
            json, detail.id, size, detail.value == Detail::Name,
            [&](qsizetype row, const QJsonValue &value, const char *key) {
                details.at(static_cast<size_t>(detail.value)).append(row, m_values.text(value, key).toUtf8());
            });
    }
    Entrants entrants;
    for (qsizetype row = 0; row < size && m_values.areSound(); ++row)
        entrants.append(ids[row], {details[0].utf8(row), details[1].utf8(row), details[2].utf8(row),
                                   details[3].utf8(row)});
    return entrants;
}

Registration PodiumReader::readRegistration(const QJsonObject &json)
{
    const auto fieldsOf = [this](const QJsonObject &fields) {
        Registration::Fields read;
        for (const QString &key : fields.keys())
            read.insert(key, m_values.text(fields[key], "registration"));
        return read;
    };
    Registration registration{fieldsOf(json["event"].toObject())};
    const QJsonObject entrants = json["entrants"].toObject();
    for (const QString &id : entrants.keys())
        registration.ofEntrants.insert({id.toInt()}, fieldsOf(entrants[id].toObject()));
    return registration;
}

void PodiumReader::readRecord(const QJsonObject &json)
{
    const QJsonObject publishing = json["publishing"].toObject();
    m_competition.publishing = {
        {m_values.integer(publishing["top"], "top", 0, limits::entrants), publishing["anonymous"].toBool()},
        m_values.text(publishing["wording"], "wording"),
        QByteArray::fromBase64(m_values.text(publishing["logo"], "logo").toLatin1()),
        QUuid(publishing["web-page"].toString())};
    for (const auto &id :
         publishing.contains("hidden-columns") ? m_values.list(publishing, "hidden-columns") : QJsonArray())
        m_competition.publishing.privacy.hiddenColumns.append(m_values.text(id, "hidden-columns"));
    m_competition.publishing.participationWording = publishing["participation-wording"].toString();
    const QJsonObject entries = json["history"].toObject();
    QList<HistoryEntry> &history = m_competition.history;
    history.resize(m_values.list(entries, "revision").size());
    m_values.column(entries, "revision", history.size(), true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        history[row].revision = m_values.integer(value, key, 0, FileValues::highestId);
                    });
    m_values.column(entries, "when", history.size(), true,
                    [&](qsizetype row, const QJsonValue &value, const char *key) {
                        history[row].when = m_values.moment(value, key);
                    });
    for (const auto &field : {std::pair("what", &HistoryEntry::what), std::pair("from", &HistoryEntry::from),
                              std::pair("to", &HistoryEntry::to), std::pair("reason", &HistoryEntry::reason)})
        m_values.column(entries, field.first, history.size(), field.second != &HistoryEntry::reason,
                        [&](qsizetype row, const QJsonValue &value, const char *key) {
                            history[row].*field.second = m_values.text(value, key);
                        });

    if (json.contains("highest-printed-revision"))
        m_competition.highestPrintedRevision = m_values.integer(
            json["highest-printed-revision"], "highest-printed-revision", 0, FileValues::highestId);
    for (const auto &value : m_values.list(json, "printouts")) {
        const QJsonObject printout = value.toObject();
        m_competition.printouts.append(
            {m_values.integer(printout["revision"], "revision", 0, FileValues::highestId),
             m_values.moment(printout["when"], "when"), readEvent(printout["event"].toObject())});
    }
}

Event PodiumReader::readEvent(const QJsonObject &json)
{
    const QJsonArray stages = m_values.list(json, "stages");
    m_values.require(!stages.isEmpty() && stages.size() <= limits::stages, "stages");

    Event event{{m_values.integer(json["id"], "id", 1, FileValues::highestId)},
                m_values.text(json["name"], "name"),
                readEntrants(json["entrants"].toObject())};
    const auto counter = [this, counters = json["counters"].toObject()](const char *key) {
        return counters.contains(key) ? m_values.integer(counters[key], "counters", 0, FileValues::highestId)
                                      : 0;
    };
    event.counters = {{counter("entrant")}, {counter("match")}, {counter("subject")}};
    for (const auto &stamp : json.contains("lineage") ? m_values.list(json, "lineage") : QJsonArray())
        event.lineage.stamps.append(m_values.integer(stamp, "lineage", 0, std::numeric_limits<int>::max()));
    for (qsizetype index = 0; index < stages.size() && m_values.areSound(); ++index) {
        const Stage stage = readSavedStage(stages.at(index).toObject(), event.entrants, m_values);
        m_values.require(event.indexOf(stage.id) < 0, "stages");
        event.stages.append(stage);
    }
    event.registration = readRegistration(json["registration"].toObject());
    return event;
}

void PodiumReader::readEvents(const QJsonArray &json)
{
    m_values.require(!json.isEmpty() && json.size() <= limits::events, "events");
    for (qsizetype index = 0; index < json.size() && m_values.areSound(); ++index) {
        const Event event = readEvent(json.at(index).toObject());
        const bool hasOwnName =
            json.size() == 1 || (!tidyName(event.name).isEmpty() && !m_competition.eventNamed(event.name));
        m_values.require(hasOwnName && m_competition.indexOf(event.id) < 0, "events");
        m_competition.events.append(event);
    }
}

Result<Competition> PodiumReader::read(const QJsonObject &json)
{
    m_competition.title = m_values.text(json["title"], "title");
    readEvents(m_values.list(json, "events"));
    if (json.contains("highest-removed-event"))
        m_competition.retiredEvents.retire({m_values.integer(
            json["highest-removed-event"], "highest-removed-event", 0, FileValues::highestId)});
    if (json.contains("day"))
        m_competition.day = dayFromJson(json["day"].toObject(), m_values);
    readRecord(json);

    return m_values.outcome().map([this] { return m_competition; });
}

} // namespace

bool looksLikePodiumFile(QByteArrayView bytes)
{
    const QByteArray start = bytes.first(std::min<qsizetype>(bytes.size(), 64))
                                 .toByteArray()
                                 .replace("\xEF\xBB\xBF", "")
                                 .simplified();
    return start.startsWith("{ \"") || start.startsWith("{\"");
}

Result<Competition> parsePodiumFile(const QByteArray &bytes, Progress *progress)
{
    const auto json = parseJsonObject(bytes);
    if (!json)
        return failure(Tr::tr("the file is damaged: %1").arg(json.error().message), json.error().line);
    if ((*json)["format"] != "podium")
        return failure(Tr::tr("this is JSON, but not a Podium competition"));
    const auto version = intFromJson((*json)["version"], 1, FileValues::highestId);
    if (!version)
        return failure(Tr::tr("the file is damaged: %1 is missing or holds something that it cannot")
                           .arg(quoted(u"version")));
    if (*version > podiumFileVersion)
        return failure(
            Tr::tr("the file was saved by a newer Podium (format version %1); update Podium to open it")
                .arg(*version));
    constexpr int bytesOfValue = 5;
    return PodiumReader({progress, bytes.size() / bytesOfValue}).read(migrated(*json, *version));
}

Result<Competition> loadPodiumFile(const QString &path, Progress *progress)
{
    return readFile(path).and_then([&](const QByteArray &bytes) { return parsePodiumFile(bytes, progress); });
}

} // namespace podium
