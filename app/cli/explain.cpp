#include "app/cli/input.h"
#include "core/competition/entrantedits.h"
#include "core/ranking/rank.h"
#include "core/report/reports.h"
#include "core/report/writers.h"

namespace podium::cli {
namespace {

Result<Explanation> explanationFor(const Competition &competition, const Standings &standings,
                                   const QStringList &names)
{
    QList<EntrantId> ids;
    for (const QString &name : names) {
        const auto row = findEntrant(competition.entrants, name);
        if (!row)
            return failure(row.error());
        ids.append(competition.entrants.entry(*row).id);
    }
    for (const Table &table : standings.tables) {
        const int one = table.positionOf(ids.first());
        const int other = table.positionOf(ids.last());
        if (one < 0 || other < 0)
            continue;
        if (table.verdict == Verdict::NoResults)
            return Explanation{{Tr::tr("No results yet")}};
        const Explainer explainer(competition, standings, table);
        return one == other ? explainer.row(one) : explainer.pair(one, other);
    }
    return failure(Tr::tr("%1 and %2 are in different groups, so neither is above the other")
                       .arg(quoted(names.first()), quoted(names.last())));
}

Exit printExplanation(const QCommandLineParser &parser)
{
    Flags flags(parser);
    const QString path = parser.positionalArguments().first();
    const auto competition =
        Input::from(flags).and_then([&](const Input &input) { return input.read(path); });
    if (!competition)
        return competition.error();
    const Standings standings = rank(*competition, {}, Effort::Search);
    warnOf(standings.checks, path);
    const auto explanation = explanationFor(*competition, standings, parser.positionalArguments().sliced(1));
    if (!explanation)
        return complain(explanation.error().inFile(shownName(path)));
    return deliver({}, [&](QIODevice &device) {
        return writeText(device, {.sections = explanationSections({}, *explanation)}, wantsColour());
    });
}

} // namespace

Command explainCommand()
{
    return {"explain",
            "FILE NAME [OTHER]",
            Tr::tr("Say why NAME stands where it does, or why it is above or below OTHER."),
            2,
            3,
            inputOptions(),
            printExplanation};
}

} // namespace podium::cli
