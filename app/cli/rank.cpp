#include "core/ranking/rank.h"
#include "app/cli/input.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/report/privacy.h"
#include "core/report/reports.h"
#include "core/report/writers.h"
#include "ui/print/logo.h"
#include "ui/print/printing.h"

#include <QFileInfo>

namespace podium::cli {
namespace {

constexpr auto paperIds =
    std::to_array<Named<QPageSize::PageSizeId>>({{QPageSize::A4, "a4"}, {QPageSize::Letter, "letter"}});
constexpr auto orientationIds = std::to_array<Named<QPageLayout::Orientation>>(
    {{QPageLayout::Portrait, "portrait"}, {QPageLayout::Landscape, "landscape"}});

struct Request
{
    QString output;
    Format format = Format::Text;
    ReportOptions report;
    PageSetup page;
    std::optional<int> top;
};

Request requestOf(Flags &flags)
{
    const QCommandLineParser &parser = flags.parser();
    Request request{.output = parser.value("output"), .top = flags.number("top", 0, limits::entrants)};
    request.format =
        flags.choice("format", formatIds).value_or(formatOfPath(request.output).value_or(Format::Text));
    request.report = {.kind = flags.choice("report", reportKindIds).value_or(ReportKind::Standings),
                      .view = {flags.choice("by", breakdownIds).value_or(Breakdown::None),
                               flags.choice("venue", venueIds).value_or(Venue::All),
                               flags.number("after-round", 1, limits::rounds).value_or(0)},
                      .round = flags.number("round", 1, limits::rounds).value_or(0),
                      .pagePerSection = parser.isSet("page-each"),
                      .hiddenColumns = parser.values("hide"),
                      .date = QDate::currentDate()};
    if (const auto paper = flags.choice("paper", paperIds))
        request.page.size = QPageSize(*paper);
    request.page.orientation = flags.choice("orientation", orientationIds);
    request.page.pages = QPageRanges::fromString(parser.value("pages"));

    const bool isBinary = request.format == Format::Pdf || request.format == Format::Xlsx;
    if (parser.isSet("pages") && request.page.pages.isEmpty())
        flags.refuse("pages", Tr::tr("%1 is not of the form %2").arg(quoted(parser.value("pages")), "1-3,5"));
    if (isBinary && request.output.isEmpty() && outputIsTerminal())
        flags.refuse("format", Tr::tr("this format needs a file; add -o OUT"));
    if ((request.format == Format::Json || request.format == Format::Order)
        && request.report.kind != ReportKind::Standings)
        flags.refuse("report", Tr::tr("only the standings can be written as json or order"));
    if (QFileInfo::exists(request.output)
        && QFileInfo(request.output) == QFileInfo(parser.positionalArguments().first()))
        flags.refuse("output", Tr::tr("this would overwrite the results with the report"));
    return request;
}

Result<void> applyPublishing(Publishing &publishing, const Request &request, const QCommandLineParser &parser)
{
    publishing.top = request.top.value_or(publishing.top);
    publishing.anonymous = parser.isSet("numbers") || (publishing.anonymous && !parser.isSet("names"));
    if (parser.isSet("wording"))
        publishing.wording = parser.value("wording").replace("\\n", "\n");
    if (!parser.isSet("logo"))
        return {};
    return readLogo(parser.value("logo")).map([&](const QByteArray &logo) { publishing.logo = logo; });
}

Exit writeStandings(const Competition &competition, const Request &request)
{
    const Standings standings = publicStandings(
        competition, request.report.view, request.format == Format::Json ? Effort::Search : Effort::Bounds);
    return deliver(request.output, [&](QIODevice &device) {
        return request.format == Format::Json ? writeJson(device, standings) : writeOrder(device, standings);
    });
}

Exit run(const QCommandLineParser &parser)
{
    Flags flags(parser);
    const Request request = requestOf(flags);
    const QString path = parser.positionalArguments().first();
    auto competition = Input::from(flags).and_then([&](const Input &input) { return input.read(path); });
    if (!competition)
        return competition.error();
    const auto ready = applyPublishing(competition->publishing, request, parser).and_then([&] {
        return checkViewFits(request.report.view, *competition);
    });
    if (!ready)
        return complain(ready.error().inFile(shownName(path)));
    warnOfIdleRulings(*competition, path);
    if (request.format == Format::Json || request.format == Format::Order)
        return writeStandings(*competition, request);

    const auto report = makeReport(*competition, request.report);
    if (!report)
        return complain(report.error().inFile(shownName(path)));
    const bool toScreen = request.output.isEmpty() || request.output == u"-";
    return deliver(request.output, [&](QIODevice &device) {
        if (toScreen && request.format == Format::Csv)
            return writeCsv(device, *report, false);
        if (toScreen && request.format == Format::Text)
            return writeText(device, *report, wantsColour());
        return writeReport(device, *report, request.format, request.page);
    });
}

} // namespace

Command rankCommand()
{
    const QList<QCommandLineOption> options = {
        {"format",
         Tr::tr("One of: %1. Without it, OUT's extension decides, or else text.").arg(allIds(formatIds)),
         "F"},
        {{"o", "output"}, Tr::tr("Write to this file."), "OUT"},
        {"report", allIds(reportKindIds) + u'.', "REPORT"},
        {"by", Tr::tr("A table for each: %1.").arg(allIds(breakdownIds)), "WHAT"},
        {"venue", Tr::tr("Count only home or only away matches."), "home|away"},
        {"after-round", Tr::tr("The standings as they were after this round."), "N"},
        {"round", Tr::tr("Only this round's fixtures."), "N"},
        {"top", Tr::tr("Only so many places; 0 for all."), "N"},
        {"numbers", Tr::tr("Show numbers in place of names.")},
        {"names", Tr::tr("Show names, even if the file says to show numbers.")},
        {"hide", Tr::tr("Leave out a column, by its CSV header. May be repeated."), "COLUMN"},
        {"page-each", Tr::tr("Start each table on a new page.")},
        {"paper", Tr::tr("The size of a PDF's pages."), "a4|letter"},
        {"orientation", Tr::tr("Without it, landscape when the columns need it."), "portrait|landscape"},
        {"pages", Tr::tr("Only these pages of a PDF."), "1-3,5"},
        {"logo", Tr::tr("A picture for the top of the page."), "IMAGE"},
        {"wording", Tr::tr("The wording of certificates."), "TEXT"}};
    return {"rank", "FILE", Tr::tr("Print the standings, or another report."), 1, 1, options + inputOptions(),
            run};
}

} // namespace podium::cli
