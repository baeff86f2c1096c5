#include "app/cli/rank.h"

#include "app/cli/input.h"
#include "app/cli/privacyflags.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/explain/allchecks.h"
#include "core/explain/ceremony.h"
#include "core/ranking/rank.h"
#include "core/report/privacy.h"
#include "core/report/reports.h"
#include "core/report/schoolpacks.h"
#include "core/report/writers/calendarwriter.h"
#include "core/report/writers/csvwriter.h"
#include "core/report/writers/fiewriter.h"
#include "core/report/writers/jsonwriter.h"
#include "core/report/writers/textwriter.h"
#include "core/system/system.h"
#include "ui/print/logo.h"
#include "ui/print/printing.h"

namespace podium::cli {
namespace {

constexpr auto paperIds =
    std::to_array<Named<QPageSize::PageSizeId>>({{QPageSize::A4, "a4"}, {QPageSize::Letter, "letter"}});
constexpr auto orientationIds = std::to_array<Named<QPageLayout::Orientation>>(
    {{QPageLayout::Portrait, "portrait"}, {QPageLayout::Landscape, "landscape"}});

constexpr QStringView schoolField = u"{school}";

struct Request
{
    QString output;
    Format format = Format::Text;
    ReportOptions report;
    PageSetup page;
    PrivacyFlags privacy;

    bool isForStandardOutput() const { return output.isEmpty() || output == u"-"; }
    bool isForScripts() const { return format == Format::Json || format == Format::Order; }
};

Request requestOf(Flags &flags)
{
    const QCommandLineParser &parser = flags.parser();
    Request request{.output = parser.value("output"), .privacy = PrivacyFlags(flags)};
    request.format =
        flags.choice("format", formatIds).value_or(formatOfPath(request.output).value_or(Format::Text));
    request.report = {.kind = flags.report("report").value_or(
                          request.format == Format::Ics ? ReportKind::Schedules : ReportKind::Standings),
                      .view = {flags.choice("by", breakdownIds).value_or(Breakdown::None),
                               flags.choice("venue", venueIds).value_or(Venue::All),
                               flags.number("after-round", 1, limits::rounds).value_or(0)},
                      .round = flags.number("round", 1, limits::rounds).value_or(0),
                      .pagePerSection = parser.isSet("page-each"),
                      .date = QDate::currentDate(),
                      .time = request.format == Format::Pdf ? QTime::currentTime() : QTime(),
                      .entrant = parser.value("entrant"),
                      .school = parser.value("school")};
    if (const auto paper = flags.choice("paper", paperIds))
        request.page.size = QPageSize(*paper);
    request.page.orientation = flags.choice("orientation", orientationIds);
    if (const auto pages = parsePageRanges(parser.value("pages")))
        request.page.pages = *pages;
    else
        flags.refuse("pages", pages.error().message);
    return request;
}

// Flags that are each in order, but cannot be honoured together.
void refuseConflicts(Flags &flags, const Request &request)
{
    const bool isBinary =
        request.format == Format::Pdf || request.format == Format::Xlsx || request.format == Format::Png;
    if (isBinary && request.isForStandardOutput() && os::outputIsTerminal())
        flags.refuse("format", Tr::tr("this format needs a file; add -o OUT"));
    if (request.isForScripts() && request.report.kind != ReportKind::Standings)
        flags.refuse("report", Tr::tr("only the standings can be written as json or order"));
    if (request.format == Format::Xml && request.report.kind != ReportKind::Results)
        flags.refuse("report", Tr::tr("only the raw results can be written as xml; add --report results"));
    if (request.format == Format::Ics && request.report.kind != ReportKind::Schedules)
        flags.refuse("report", Tr::tr("only the schedules can be written as ics"));
    if (!request.report.entrant.isEmpty() && request.report.kind != ReportKind::Schedules)
        flags.refuse("entrant", Tr::tr("only the schedules can be for one entrant; add --report schedules"));
    const bool arePacks = request.report.kind == ReportKind::SchoolPacks;
    if (!request.report.school.isEmpty() && !arePacks)
        flags.refuse("school", Tr::tr("only a pack can be for one school; add --report packs"));
    if (arePacks && request.report.school.isEmpty() && !request.output.contains(schoolField))
        flags.refuse(
            "report",
            Tr::tr("each school's pack needs a file of its own; give -o '{school}.pdf', or --school NAME"));
    if (const QString flag = request.privacy.flagThatHidesNames();
        !flag.isEmpty() && specOf(request.report.kind).has(ReportTrait::ForOrganiser))
        flags.refuse(flag, Tr::tr("this report is for the organiser, and always names everyone"));
}

Result<void> applyWordingAndLogo(Publishing &publishing, const QCommandLineParser &parser)
{
    if (parser.isSet("wording"))
        publishing.wording = publishing.participationWording = parser.value("wording").replace("\\n", "\n");
    if (!parser.isSet("logo"))
        return {};
    return readLogo(parser.value("logo")).map([&](const QByteArray &logo) { publishing.logo = logo; });
}

Exit deliverStandings(Competition competition, const Request &request, const QString &path)
{
    competition.publishing.privacy = request.privacy.appliedTo(competition.publishing.privacy);
    const Scope scope{request.report.event, request.report.stage};
    for (const StageRef stage : scope.stagesOf(competition)) {
        const Contest contest = competition.contest(stage);
        if (const auto fits = checkViewFits(request.report.view, contest);
            !fits && (contest.before.isEmpty() || !scope.stage.isEmpty()))
            return complain({inEvent(competition.label(stage.event), fits.error().message), shownName(path)});
    }
    const QList<Standings> standings =
        publicStandings(competition, scope, request.report.view,
                        request.format == Format::Json ? Effort::Search : Effort::Bounds);
    return deliver(request.output, [&](QIODevice &device) {
        return request.format == Format::Json ? writeJson(device, standings) : writeOrder(device, standings);
    });
}

// Beyond the things to check, which have been reported already.
QList<Check> openBeforeCeremony(const Contest &contest)
{
    const QList<Check> given = allChecks(contest);
    QList<Check> checks = ceremonyChecks(contest, rank(contest));
    checks.removeIf([&](const Check &check) {
        return std::ranges::find(given, check.message, &Check::message) != given.end();
    });
    return checks;
}

Exit deliverPacks(const Report &report, const Request &request, const QString &path)
{
    for (const SchoolPack &pack : packsOf(report)) {
        const QString output = QString(request.output).replace(schoolField.toString(), pack.fileName);
        if (const auto free = checkOutputPath(output, {path}); !free)
            return complain(free.error());
        const Exit exit = deliver(output, [&](QIODevice &device) {
            return writeReport(device, pack.report, request.format, request.page);
        });
        if (exit != Exit::Done)
            return exit;
    }
    return Exit::Done;
}

Exit deliverReport(const Competition &competition, const Request &request, const QString &path)
{
    ReportOptions options = request.report;
    options.privacy = request.privacy.appliedTo(privacyFor(competition, options.kind));
    const auto report = makeReport(competition, options);
    if (!report)
        return complain(report.error().inFile(shownName(path)));

    if (specOf(options.kind).has(ReportTrait::GivesHonours))
        warnOf({competition, options.event}, openBeforeCeremony, path);
    if (options.kind == ReportKind::SchoolPacks && request.output.contains(schoolField))
        return deliverPacks(*report, request, path);
    return deliver(request.output, [&](QIODevice &device) {
        if (request.format == Format::Ics)
            return writeCalendar(device, competition, options, QDateTime::currentDateTimeUtc());
        if (request.isForStandardOutput() && request.format == Format::Csv)
            return writeCsv(device, *report, false);
        if (request.isForStandardOutput() && request.format == Format::Text)
            return writeText(device, *report, wantsColour());
        return writeReport(device, *report, request.format, request.page);
    });
}

Exit printRanking(const QCommandLineParser &parser)
{
    Flags flags(parser);
    Request request = requestOf(flags);
    refuseConflicts(flags, request);
    const QString path = parser.positionalArguments().first();
    auto chosen = Input::from(flags).and_then(
        [&](const Input &input) { return protectInputs(parser).and_then([&] { return input.read(path); }); });
    if (!chosen)
        return chosen.error();

    Competition &competition = chosen->competition;
    request.report.event = chosen->event;
    request.report.stage = chosen->stage;
    if (request.format == Format::Xml)
        return deliver(request.output,
                       [&](QIODevice &device) { return writeFieXml(device, competition, chosen->event); });
    if (const auto ready = applyWordingAndLogo(competition.publishing, parser); !ready)
        return complain(ready.error().inFile(shownName(path)));
    std::ranges::for_each(unknownColumns(competition, request.report, request.privacy.hiddenColumns()), warn);
    return request.isForScripts() ? deliverStandings(competition, request, path)
                                  : deliverReport(competition, request, path);
}

} // namespace

Command rankCommand()
{
    const QList<QCommandLineOption> options = {
        {"format",
         Tr::tr("One of: %1. Without it, OUT's extension decides, or else text.").arg(allIds(formatIds)),
         "F"},
        {{"o", "output"}, Tr::tr("Write to this file."), "OUT"},
        {"report", Tr::tr("One of: %1.").arg(allReportIds()), "REPORT"},
        {"by", Tr::tr("A table for each: %1.").arg(allIds(breakdownIds)), "WHAT"},
        {"venue", Tr::tr("Count only home or only away matches."), "home|away"},
        {"after-round", Tr::tr("The standings as they were after this round."), "N"},
        {"round", Tr::tr("Only this round's fixtures."), "N"},

        {"entrant", Tr::tr("Only this entrant's schedule."), "NAME"},
        {"school", Tr::tr("Only this school's pack."), "NAME"},
        {"page-each", Tr::tr("Start each table on a new page.")},
        {"paper", Tr::tr("The size of a PDF's pages."), "a4|letter"},
        {"orientation", Tr::tr("Without it, landscape when the columns need it."), "portrait|landscape"},
        {"pages", Tr::tr("Only these pages of a PDF."), "1-3,5"},
        {"logo", Tr::tr("A picture for the top of the page."), "IMAGE"},
        {"wording",
         Tr::tr("The wording of certificates, with {name}, {school}, {award}, {place}, {title} and {date}."),
         "TEXT"}};
    return {"rank",      "FILE", Tr::tr("Print the standings, or another report."),
            1,           1,      options + privacyOptions() + inputOptions(),
            printRanking};
}

} // namespace podium::cli
