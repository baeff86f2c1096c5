#include "app/cli/input.h"
#include "core/competition/history.h"
#include "core/competition/rulesfit.h"
#include "core/io/merge.h"
#include "core/io/podiumfile.h"
#include "core/ranking/terms.h"

#include <QFileInfo>

namespace podium::cli {
namespace {

Reported<void> mergeFile(Competition &competition, const QString &path, const ImportOptions &options,
                         bool addUnknown)
{
    auto incoming = Input::import(path, options);
    if (!incoming)
        return tl::unexpected(incoming.error());
    // A bare list of names takes its kind from the first results that follow it.
    if (competition.subjects().isEmpty() && competition.matches().isEmpty()
        && competition.kind() != incoming->kind() && !incoming->matches().isEmpty())
        competition.stage().settings.rules = incoming->rules();
    const auto merge = mergeInto(competition, *incoming, addUnknown);
    if (!merge)
        return tl::unexpected(complain(merge.error().inFile(shownName(path))));
    tell(Problem{mergeSummary(*merge), shownName(path)}.toString());
    for (const QString &remark : merge->changes.mid(0, 20) + merge->remarks.mid(0, 20))
        warn({remark, shownName(path)});
    if (merge->unknown > 0)
        warn({(addUnknown ? Tr::tr("added as new entrants: %1") : Tr::tr("left out as unknown: %1"))
                  .arg(listInWords(merge->unknownNames.mid(0, 10), merge->unknown)),
              shownName(path)});
    if (!merge->edit.isEmpty())
        applyEdit(competition,
                  withHistory(competition, merge->edit, Tr::tr("Import %1").arg(QFileInfo(path).fileName()),
                              QDateTime::currentDateTimeUtc()));
    return {};
}

Reported<Competition> importAll(const Input &input, const QStringList &paths, bool addUnknown)
{
    // Each marker's file holds only some of the subjects, so weights and columns are checked on the whole.
    ImportOptions options = input.options();
    const std::optional<Rules> chosen = options.rules;
    options.checksRulesFit = paths.size() == 1;
    auto competition = Input::import(paths.first(), options);
    for (const QString &path : paths.sliced(1)) {
        if (!competition)
            return competition;
        if (!options.rules && !competition->matches().isEmpty())
            options.rules = competition->rules();
        if (const auto merged = mergeFile(*competition, path, options, addUnknown); !merged)
            return tl::unexpected(merged.error());
    }
    if (!competition || !chosen)
        return competition;
    competition->stage().settings.rules = *chosen;
    if (const auto fits = checkRulesFit(*chosen, *competition); !fits)
        return tl::unexpected(complain(fits.error().inFile(shownName(paths.last()))));
    return competition;
}

Exit runImport(const QCommandLineParser &parser)
{
    Flags flags(parser);
    const QString output = parser.value("output");
    if (output != u"-" && !output.endsWith(".podium", Qt::CaseInsensitive))
        flags.refuse("output", Tr::tr("give the file to write, as -o OUT.podium"));
    const QStringList paths = parser.positionalArguments();
    const auto competition = Input::from(flags).and_then([&](const Input &input) {
        return importAll(input, paths, !parser.isSet("known-only")).and_then([&](const Competition &all) {
            return input.ruled(all, paths.last());
        });
    });
    if (!competition)
        return competition.error();
    warnOfIdleRulings(*competition, paths.last());
    return deliver(output, [&](QIODevice &device) { return writePodiumFile(device, *competition); });
}

} // namespace

Command importCommand()
{
    const QList<QCommandLineOption> options = {
        {{"o", "output"}, Tr::tr("The competition file to write."), "OUT.podium"},
        {"known-only", Tr::tr("Leave out entrants who are not in the first file.")}};
    return {"import",
            "FILE... -o OUT.podium",
            Tr::tr("Make a competition file; later files merge into earlier ones."),
            1,
            std::numeric_limits<int>::max(),
            options + inputOptions(),
            runImport};
}

} // namespace podium::cli
