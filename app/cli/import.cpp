#include "app/cli/import.h"

#include "app/cli/input.h"
#include "app/cli/mergeflags.h"
#include "app/cli/mergemessages.h"
#include "app/cli/privacyflags.h"
#include "core/editing/filemerge.h"
#include "core/file/podiumreader.h"
#include "core/file/podiumwriter.h"
#include "core/stages/followthrough.h"
#include "core/text/names.h"

#include <QFile>
#include <QFileInfo>

namespace podium::cli {
namespace {

// A bare list of names takes its kind from the first results that follow it.
void suitBareList(Event &event, const Competition &incoming)
{
    for (const StageRef theirs : incoming.events.size() == 1 ? incoming.stages() : QList<StageRef>()) {
        const auto league = incoming.contest(theirs).as<MatchContest>();
        for (Stage &stage : event.stages) {
            const auto *sheet = std::get_if<MarkSheet>(&stage.play);
            if (league && !league->matches().isEmpty() && sheet != nullptr && sheet->subjects.isEmpty())
                stage.play = RoundRobin{league->rules()};
        }
    }
}

Reported<FileMerge> mergeChosen(Chosen &chosen, const Import &import, const QString &path,
                                const MergeFlags &merging, MergeFlags::Standing standing)
{
    Competition &competition = chosen.competition;
    const FileKind kind = import.isPodiumFile ? FileKind::Saved : FileKind::Results;
    if (const EventId into =
            chosen.event ? chosen.event : likelyEventFor(competition, import.competition, kind))
        suitBareList(competition.events[competition.indexOf(into)], import.competition);
    return merging.merge(chosen, import, path, standing);
}

Reported<FileMerge> addAsEvent(const Competition &competition, const Import &import, const QString &path,
                               const QString &name)
{
    const auto merge = addFileAsEvent(competition, import.competition, name);
    if (!merge)
        return tl::unexpected(complain(merge.error().inFile(shownName(path))));
    tellOfMerge(*merge, shownName(path));
    return *merge;
}

// With `newEvent` the file becomes an event of that name, which is then the chosen one.
Reported<void> takeFile(Chosen &chosen, const QString &path, const ImportOptions &reading,
                        const MergeFlags &merging, MergeFlags::Standing standing,
                        const QString &newEvent = {})
{
    Competition &competition = chosen.competition;
    const bool hasTarget = newEvent.isEmpty() && chosen.lastStages().size() == 1;
    const auto import = Input::import(
        path, hasTarget ? optionsForMerging(competition.contest(chosen.stages().first()), reading) : reading);
    if (!import)
        return tl::unexpected(import.error());

    const auto merge = newEvent.isEmpty() ? mergeChosen(chosen, *import, path, merging, standing)
                                          : addAsEvent(competition, *import, path, newEvent);
    if (!merge)
        return tl::unexpected(merge.error());
    commit(competition, merge->revision, Tr::tr("Import %1").arg(QFileInfo(path).fileName()),
           QDateTime::currentDateTimeUtc());
    competition.publishing.privacy = merge->privacy;
    if (!newEvent.isEmpty())
        chosen.event = competition.eventNamed(newEvent);
    return {};
}

bool holdsCompetition(const QString &path)
{
    QFile file(path);
    return namesCompetition(path)
           || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               && looksLikePodiumFile(file.peek(64)));
}

// The others are merged into the first saved competition, wherever it stands, since only it has rules,
// rulings and a history to keep.
Reported<Chosen> importAll(const Input &input, const QStringList &paths, const MergeFlags &merging,
                           QString newEvent)
{
    const qsizetype base = (std::ranges::find_if(paths, holdsCompetition) - paths.begin()) % paths.size();
    ImportOptions options = input.options();
    options.checksRulesFit = paths.size() == 1;
    auto chosen = Input::import(paths[base], options).and_then([&](const Import &import) {
        Competition competition =
            import.isPodiumFile ? import.competition : merging.withJudgeOf(import.competition, paths[base]);
        // A file that is no competition yet has one event, which either flag names.
        if (!import.isPodiumFile && competition.events.size() == 1) {
            const QString name = tidyName(paths.size() == 1 ? std::exchange(newEvent, {}) + input.eventName()
                                                            : input.eventName());
            if (!name.isEmpty())
                competition.events.last().name = name;
        }
        return input.choose(competition, paths[base]);
    });
    if (chosen && !newEvent.isEmpty() && base + 1 == paths.size())
        return tl::unexpected(complainOfUsage(
            "--new-event: " + Tr::tr("give the competition first, and then the new event's file")));
    if (chosen && newEvent.isEmpty())
        chosen = input.withLegs(*chosen);

    // Of two results the later file's stands, so earlier files only fill gaps, the latest first.
    Reported<void> merged;
    for (qsizetype index = base - 1; index >= 0 && chosen && merged; --index)
        merged = takeFile(*chosen, paths[index], options, merging, MergeFlags::Standing::FillsGaps);
    for (qsizetype index = base + 1; index < paths.size() && chosen && merged; ++index) {
        merged = takeFile(*chosen, paths[index], options, merging, MergeFlags::Standing::Replaces,
                          std::exchange(newEvent, {}));
        chosen = input.withLegs(*chosen);
    }
    return merged.and_then([&] { return chosen; });
}

Exit runImport(const QCommandLineParser &parser)
{
    Flags flags(parser);
    const QString output = parser.value("output");
    if (output != u"-" && !namesCompetition(output))
        flags.refuse("output", Tr::tr("give the file to write, as -o OUT.podium"));
    const MergeFlags merging(flags);
    if (parser.isSet("new-event") && tidyName(parser.value("new-event")).isEmpty())
        flags.refuse("new-event", Tr::tr("an event needs a name"));
    if (parser.isSet("event") && parser.isSet("new-event"))
        flags.refuse("new-event", Tr::tr("give either this or --event"));
    const PrivacyFlags privacy(flags);
    const QStringList paths = parser.positionalArguments();
    auto chosen = Input::from(flags).and_then([&](const Input &input) {
        return protectCompetition(parser)
            .and_then([&] { return importAll(input, paths, merging, parser.value("new-event")); })
            .and_then([&](const Chosen &all) { return input.ruled(all, paths.last()); })
            .and_then([&](const Chosen &all) { return merging.weighed(all); });
    });
    if (!chosen)
        return chosen.error();

    // A misspelt column would be saved as hidden, and the real one published.
    Competition &competition = chosen->competition;
    if (const QList<Problem> unknown = unknownColumns(competition, {}, privacy.hiddenColumns());
        !unknown.isEmpty())
        return complain(unknown.first());
    competition.publishing.privacy = privacy.appliedTo(competition.publishing.privacy);
    return deliver(output, [&](QIODevice &device) { return writePodiumFile(device, competition); });
}

} // namespace

Command importCommand()
{
    const QList<QCommandLineOption> options = {
        {{"o", "output"}, Tr::tr("The competition file to write."), "OUT.podium"},
        {"replace", Tr::tr("Write over a competition that is not the first FILE.")},
        {"new-event", Tr::tr("Keep the later files as a new event of this name."), "NAME"}};
    return {"import",
            "FILE... -o OUT.podium",
            Tr::tr("Make a competition file; later files merge into earlier ones."),
            1,
            std::numeric_limits<int>::max(),
            options + mergeOptions() + privacyOptions() + inputOptions(),
            runImport};
}

} // namespace podium::cli
