#include "core/import/import.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/competition/sizelimits.h"
#include "core/file/podiumreader.h"
#include "core/import/chooser.h"
#include "core/import/eventrows.h"
#include "core/import/fie/fiefile.h"
#include "core/import/fie/readfie.h"
#include "core/import/importrows.h"
#include "core/import/layouts/grid/readcrosstable.h"
#include "core/import/layouts/grid/stackedtables.h"
#include "core/import/layouts/marks/marksacross.h"
#include "core/import/layouts/marks/readsheet.h"
#include "core/import/layouts/matches/readmatchlist.h"
#include "core/import/layouts/readcontesttext.h"
#include "core/import/rows/source.h"
#include "core/rules/markterms.h"
#include "core/rules/presets.h"
#include "core/rules/rulesfit.h"
#include "core/stages/followthrough.h"
#include "core/stages/stagerulings.h"
#include "core/text/names.h"

#include <QFileInfo>

namespace podium {
namespace {

Result<void> openPodiumFile(Import &import, const QByteArray &bytes, Progress *progress)
{
    import.isPodiumFile = true;
    return parsePodiumFile(bytes, progress).map([&](const Competition &competition) {
        import.competition = competition;
    });
}

Result<void> makePlan(Import &import, const Source &source, const ImportOptions &options)
{
    if (options.layout ? options.layout == Layout::ContestText
                       : source.sheet.isEmpty() && isContestText(source.text)) {
        import.plan.layout = Layout::ContestText;
        import.sample = sampleOf({.text = source.text.left(20'000), .delimiter = ' '});
        return {};
    }
    import.sample = sampleOf(source);
    if (CsvReader reader(source.text, source.delimiter); import.sample.size() < 2) {
        while (reader.next()) {
        }
        if (const std::optional<Problem> &problem = reader.problem())
            return failure(*problem);
    }
    const auto proposal = chooseReading(import.sample, options);
    if (!proposal)
        return failure(proposal.error());
    import.plan = proposal->plan;
    import.warnings += proposal->doubts;
    if (const std::optional<Problem> &refusal = proposal->refusal)
        return failure(*refusal);

    const Layout layout = import.plan.layout;
    if (!options.rules || layout == Layout::Entrants)
        return {};
    const AnyRules usual = preset(holdsMatches(layout) ? "football" : "total");
    return options.rules->isOfKind(usual) ? Result<void>()
                                          : checkRulesFit(*options.rules, emptyContest(usual));
}

Contest readLayout(ImportRows &rows)
{
    switch (rows.plan().layout) {
    case Layout::MatchList: return readMatchList(rows);
    case Layout::CrossTable: return rows.plan().isStacked ? readStackedTables(rows) : readCrossTable(rows);
    case Layout::MarksAcross: return readMarksAcross(rows);
    case Layout::ContestText: return readContestText(rows);
    case Layout::MarkSheet:
    case Layout::LongMarks:
    case Layout::Entrants: break;
    }
    return readSheet(rows);
}

// Returns the title that they give, if any.
Result<void> applyRuling(Contest &contest, const Ruling &ruling)
{
    if (contest.after.isEmpty() || ruling.kind == RulingKind::Rules)
        return rulingEdit(contest, ruling).map([&](const Edit &edit) { applyEdit(contest, edit); });
    const Competition whole{.events = {followedThrough(eventOf(contest))}};
    return rulingRevision(whole, {}, ruling).map([&](const Revision &revision) {
        contest = revised(whole, revision).events.first().contestAt(0);
    });
}

QString applyRulings(Contest &contest, ImportRows &rows)
{
    QString title;
    QList<Ruling> details;
    QList<int> detailLines;
    for (const auto &[ruling, line] : rows.rulings()) {
        if (ruling.kind == RulingKind::Title) {
            title = tidyName(ruling.text);
        } else if (ruling.isDetail()) {
            details.append(ruling);
            detailLines.append(line);
        } else if (const auto applied = applyRuling(contest, ruling); !applied) {
            rows.reject({.message = applied.error().message, .line = line});
        }
    }
    if (details.isEmpty())
        return title;
    if (const auto edit = detailsEdit(contest, details))
        applyEdit(contest, *edit);
    else
        rows.reject({.message = edit.error().message, .line = detailLines.at(edit.error().line - 1)});
    return title;
}

QString contentsInWords(const Competition &competition)
{
    const Contest first = competition.contest(competition.stages().first());
    int entrants = 0;
    int matches = 0;
    for (const StageRef stage : competition.stages()) {
        const Contest contest = competition.contest(stage);
        entrants += contest.before.isEmpty() ? contest.entrants.size() : 0;
        matches += static_cast<int>(
            contest.visit([](const MatchContest &league) { return league.matches().size(); },
                          [](const KnockoutContest &knockout) { return knockout.play().legs.size(); },
                          [](const MarkContest &) { return qsizetype(0); }));
    }
    QStringList parts = {Tr::tr("%n entrant(s)", nullptr, entrants)};
    if (competition.events.size() > 1)
        parts.prepend(Tr::tr("%n event(s)", nullptr, static_cast<int>(competition.events.size())));
    parts.append(first.visit(
        [&](const auto &league) {
            return league.rules().sport.words == Words::Bouts ? Tr::tr("%n bout(s)", nullptr, matches)
                                                              : Tr::tr("%n match(es)", nullptr, matches);
        },
        [](const MarkContest &sheet) { return sheetInWords(sheet).join(Tr::tr(", ")); }));
    if (const QList<Stage> &stages = competition.events.first().stages; stages.size() > 1)
        parts.append(Tr::tr("%n stage(s)", nullptr, static_cast<int>(stages.size())));
    return parts.join(Tr::tr(", "));
}

// Adds the rows as an event, unless they hold nobody.
Result<void> readEvent(Import &import, ImportRows &rows, const QString &name)
{
    Contest contest = readLayout(rows);
    if (auto fits = rows.errors().isEmpty() ? checkSize(contest) : Result<void>(); !fits)
        return fits;
    if (const std::optional<AnyRules> &rules = rows.options().rules;
        rules && !rules->isOfKind(contest.anyRules()) && rows.errors().isEmpty()) {
        // A bare list of names suits any rules. An export whose rules do not suit it has been tampered with.
        if (import.plan.layout != Layout::Entrants)
            return checkRulesFit(*rules, contest);
        contest.stage.play = emptyContest(*rules).stage.play;
    }
    import.competition.title = applyRulings(contest, rows);
    import.rulesName = contest.rules().name;
    import.errors += rows.errors().mid(0, ImportRows::mostListed + 1 - import.errors.size());
    // What goes for a whole column is said for the first event only.
    const qsizetype earlier = import.warnings.size();
    for (const Problem &warning : rows.warnings()) {
        const auto isAlike = [&](const Problem &other) {
            return other.column == warning.column && warning.column >= 0 && other.message == warning.message;
        };
        if (import.warnings.size() < ImportRows::mostListed
            && std::none_of(import.warnings.cbegin(), import.warnings.cbegin() + earlier, isAlike))
            import.warnings.append(warning);
    }
    import.badRows += rows.rejected();
    if (contest.entrants.size() == 0)
        return {};
    import.competition.events.append(followedThrough(eventOf(contest, name)));
    import.competition.events.last().id = {static_cast<int>(import.competition.events.size())};
    return rows.options().checksRulesFit && import.succeeded() ? checkRulesFit(contest.anyRules(), contest)
                                                               : Result<void>();
}

Result<void> readEvents(Import &import, const Source &source, const ImportOptions &options,
                        Progress *progress)
{
    const ImportPlan &plan = import.plan;
    if (plan.columnOf(Role::Event) < 0
        && !(plan.hasEventHeadings && rolesOf(plan.layout).contains(Role::Event))) {
        ImportRows rows(source, plan, options, progress);
        return readEvent(import, rows, {});
    }
    const auto events = rowsByEvent(source, plan);
    if (!events)
        return failure(events.error());
    for (const EventRows &event : *events) {
        ImportRows rows(source, plan, options, progress, event.places);
        if (auto read = readEvent(import, rows, event.name); !read)
            return read;
    }
    return {};
}

Result<void> openFieFile(Import &import, const QByteArray &bytes)
{
    import.isFieXml = true;
    return readFieXml(bytes).map([&](const Competition &competition) {
        import.competition = competition;
        import.contents = contentsInWords(competition);
        import.rulesName = "fencing";
    });
}

void warnOfSource(Import &import)
{
    const Source &source = import.source;
    if (source.encodingGuessed)
        import.warnings.append(
            {.message = Tr::tr("read as %1; if names look wrong, choose the encoding").arg(source.encoding),
             .remedies = {{Tr::tr("Encoding"), {{Setting::Encoding}}}}});
    if (source.otherResults.isEmpty())
        return;
    Problem others{Tr::tr("read the sheet %1; there are also results in %2")
                       .arg(quoted(source.sheet), source.otherResults.join(", "))};
    for (const QString &sheet : source.otherResults.mid(0, 3))
        others.remedies.append({Tr::tr("Read %1").arg(quoted(sheet)), {{Setting::Sheet, sheet}}});
    import.warnings.append(others);
}

Result<void> readTable(Import &import, QByteArray bytes, const ImportOptions &options, Progress *progress)
{
    const auto source = openSource(std::move(bytes), options, progress);
    if (!source)
        return failure(source.error());
    import.source = *source;
    import.source.text.clear();
    import.warnings += source->warnings;
    warnOfSource(import);
    if (auto read = makePlan(import, *source, options).and_then([&] {
            return readEvents(import, *source, options, progress);
        });
        !read || !import.succeeded())
        return read;
    if (import.competition.events.isEmpty())
        return failure(Tr::tr("there are no results or entrants below the header"), import.plan.headerLine);
    import.contents = contentsInWords(import.competition);
    return {};
}

} // namespace

bool Import::isInDoubt() const
{
    // A name or a date that is read wrongly shows at once, and changes nobody's place.
    const auto changesTable = [](const Remedy &remedy) {
        const Setting setting = remedy.overrides.first().setting;
        return setting != Setting::Encoding && setting != Setting::Dates;
    };
    return !succeeded() || std::ranges::any_of(warnings, [&](const Problem &warning) {
        return std::ranges::any_of(warning.remedies, changesTable);
    });
}

Import importBytes(QByteArray bytes, const QString &fileName, const ImportOptions &options,
                   Progress *progress)
{
    Import import;
    const bool isOwn = looksLikePodiumFile(bytes) || fileName.endsWith(".podium", Qt::CaseInsensitive);
    const auto open = [&] {
        if (isOwn)
            return openPodiumFile(import, bytes, progress);
        return looksLikeFieXml(bytes) ? openFieFile(import, bytes)
                                      : readTable(import, std::move(bytes), options, progress);
    };
    if (const auto read = unlessOutOfMemory(open); !read)
        import.errors.append(read.error());
    if (!isOwn && import.competition.title.isEmpty())
        import.competition.title =
            import.plan.title.isEmpty() ? QFileInfo(fileName).completeBaseName() : import.plan.title;
    import.warnings.removeIf([&](const Problem &warning) { return import.errors.contains(warning); });
    for (QList<Problem> *problems : {&import.errors, &import.warnings}) {
        std::ranges::stable_sort(*problems, {}, &Problem::line);
        for (Problem &problem : *problems)
            problem = problem.inFile(fileName);
    }
    return import;
}

Import importFile(const QString &path, const ImportOptions &options, Progress *progress)
{
    auto bytes = readFile(path);
    return bytes ? importBytes(std::move(*bytes), path, options, progress)
                 : Import{.errors = {bytes.error()}};
}

ImportOptions optionsForMerging(const Contest &contest, ImportOptions options)
{
    // Each marker's file holds only some of the subjects, so the rules need not fit it.
    options.checksRulesFit = false;
    // The rules say whether a draw is possible, and settle a layout that could be either kind.
    const auto sheet = contest.as<MarkContest>();
    const bool isBareList = sheet && sheet->subjects().isEmpty();
    if (!options.rules && !isBareList)
        options.rules = (contest.is<KnockoutContest>() ? contest.atStage(0) : contest).anyRules();
    return options;
}

QString readingSummary(const Import &import)
{
    QString summary =
        Tr::tr("%1: %2.").arg(import.isFieXml ? "FIE XML" : layoutTitle(import.plan.layout), import.contents);

    if (import.plan.wins == Wins::Lowest)
        summary += u' ' + Tr::tr("The lowest total wins.");
    QStringList leftOut;
    for (const int column :
         import.plan.layout == Layout::MarkSheet ? import.plan.columnsOf(Role::Ignore) : QList<int>()) {
        if (!import.plan.headers[column].isEmpty())
            leftOut.append(import.plan.headers[column]);
    }
    if (!leftOut.isEmpty())
        summary += u' ' + Tr::tr("Left out: %1.").arg(leftOut.join(Tr::tr(", ")));
    return summary;
}

} // namespace podium
