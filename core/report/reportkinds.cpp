#include "core/report/reportkinds.h"

#include "core/base/tr.h"
#include "core/explain/headline.h"
#include "core/report/answersections.h"
#include "core/report/bracketsections.h"
#include "core/report/certificates.h"
#include "core/report/daysections.h"
#include "core/report/entrantsections.h"
#include "core/report/markersections.h"
#include "core/report/matchsections.h"
#include "core/report/privacy.h"
#include "core/report/reports.h"
#include "core/report/resultssection.h"
#include "core/report/schoolpacks.h"
#include "core/report/standingssections.h"
#include "core/rules/dayterms.h"
#include "core/rules/terms.h"

#include <QLocale>

namespace podium {
namespace {

using Sections = Result<QList<Section>>;

bool suitsAny(const Contest &)
{
    return true;
}

template <typename Typed>
bool suitsOnly(const Contest &contest)
{
    return contest.is<Typed>();
}

bool hasMatches(const Contest &contest)
{
    return !contest.is<MarkContest>();
}

Sections bracketReport(const ReportInput &input)
{
    QList<Section> sections = bracketSections(input.standings.bracket);
    const Headline headline = headlineOf(input.standings.tables.last(), input.standings.rules);
    for (Section &section : sections) {
        section.headline = headline.text;
        section.detail = headline.detail;
    }
    return sections;
}

Sections standingsReport(const ReportInput &input)
{
    return standingsSections(limitedTo(input.standings, input.privacy));
}

Sections crossTableReport(const ReportInput &input)
{
    return crossTableSections(MatchContest(input.contest), input.standings);
}

template <bool IsBlank>
Sections fixturesReport(const ReportInput &input)
{
    if (const auto knockout = input.contest.as<KnockoutContest>())
        return input.options.round > 0 ? QList<Section>() : tieSections(bracketOf(*knockout), IsBlank);
    // Once its matches are played, a stage that others follow needs no more sheets.
    if (IsBlank && !input.contest.after.isEmpty() && input.contest.after.first().isFull()
        && input.options.round == 0)
        return QList<Section>();
    return fixtureSections(MatchContest(input.contest), input.options.round, IsBlank);
}

Sections poolSheetReport(const ReportInput &input)
{
    return poolSheetSections(MatchContest(input.contest));
}

Sections markerListReport(const ReportInput &input)
{
    return markerListSections(MarkContest(input.contest), input.options.subject);
}

Sections judgingReport(const ReportInput &input)
{
    return judgingSections(MarkContest(input.contest));
}

bool hasClubs(const Contest &contest)
{
    return !contest.entrants.column(Detail::Club).isBlank();
}

Sections participationReport(const ReportInput &input)
{
    return participationSections(input.contest, limitedTo(input.standings, input.privacy),
                                 input.competition.publishing.participationWording,
                                 dateInWords(input.options.date));
}

Sections schoolPacksReport(const ReportInput &input)
{
    if (input.privacy.hides("School"))
        return failure(Tr::tr("a pack names its school or club, but that column is hidden"));
    return schoolPackSections(input.contest, limitedTo(input.standings, input.privacy), input.privacy,
                              input.options.school);
}

template <bool IsReversed>
Sections awardsReport(const ReportInput &input)
{
    return awardSections(limitedTo(input.standings, input.privacy), IsReversed);
}

Sections certificatesReport(const ReportInput &input)
{
    return certificateSections(limitedTo(input.standings, input.privacy),
                               input.competition.publishing.wording, dateInWords(input.options.date));
}

Sections slipsReport(const ReportInput &input)
{
    if (!input.options.view.isOfficial())
        return failure(Tr::tr("slips explain the official standings, and no other view of them"));
    // Where the wall shows only the top places, a slip must not give the others away.
    const bool mayNameOthers = input.privacy.top == 0 && input.competition.publishing.privacy.top == 0;
    return slipSections(input.contest,
                        limitedTo(input.standings, {.hiddenColumns = input.privacy.hiddenColumns}),
                        input.privacy, mayNameOthers);
}

Sections changesReport(const ReportInput &input)
{
    const Printout *printout = input.competition.printoutOf(input.stage.event);
    const auto printed = printout == nullptr ? std::nullopt : contestOf(printout->event, input.stage.stage);
    if (!printed)
        return QList<Section>();
    return differenceBetween(forPublic(*printed, input.privacy), input.contest, true)
        .map([&](Difference difference) {
            difference.results.removeIf(
                [&](const ResultChange &change) { return input.privacy.hides(change.subject); });
            QList<Section> sections = differenceSections(difference);
            sections.first().detail =
                Tr::tr("Since the printout of %1")
                    .arg(QLocale().toString(printout->when.toLocalTime(), QLocale::ShortFormat));
            return sections;
        });
}

Sections resultsReport(const ReportInput &input)
{
    const bool isWholeEvent = input.contest.isOfTournament() && input.options.stage.isEmpty();
    return (isWholeEvent || input.contest.is<KnockoutContest>()
                ? tournamentResultsSection(
                      isWholeEvent ? input.contest : Contest{input.contest.entrants, input.contest.stage})
                : resultsSection(input.contest, fullTitle(input.standings.title, input.standings.event)))
        .map([](const Section &section) { return QList<Section>{section}; });
}

QString fixturesTitle(const Sport &sport)
{
    return sport.usesBoutOrder ? matchesHeading(sport) : Tr::tr("Fixtures and results");
}

} // namespace

const QList<ReportSpec> &reportSpecs()
{
    using enum ReportTrait;
    static const QList<ReportSpec> specs = {
        {ReportKind::Standings, "standings", [](const Sport &) { return Tr::tr("Standings"); }, suitsAny,
         HasViews | HasRounds | StatesRules, standingsReport},
        {ReportKind::Bracket, "bracket", [](const Sport &) { return Tr::tr("Bracket"); },
         suitsOnly<KnockoutContest>, ListsEveryone | StatesRules, bracketReport},
        {ReportKind::CrossTable, "cross-table", [](const Sport &) { return Tr::tr("Cross-table"); },
         suitsOnly<MatchContest>, ListsEveryone | StatesRules, crossTableReport},
        {ReportKind::Fixtures, "fixtures", fixturesTitle, hasMatches, ListsEveryone | HasRounds,
         fixturesReport<false>},
        {ReportKind::Timetable, "timetable", [](const Sport &) { return Tr::tr("Timetable"); }, hasMatches,
         ListsEveryone | NeedsTimetable, nullptr, timetableSections},
        {ReportKind::Schedules, "schedules",
         [](const Sport &sport) { return Tr::tr("Schedules: %1").arg(entrantHeading(sport)); }, hasMatches,
         ListsEveryone | SetsOwnPages, nullptr, entrantSchedules},
        {ReportKind::PitchSchedules, "pitch-schedules",
         [](const Sport &sport) { return Tr::tr("Schedules: %1").arg(pitchHeading(sport)); }, hasMatches,
         ListsEveryone | NeedsTimetable | SetsOwnPages, nullptr, pitchSchedules},
        {ReportKind::Cards, "cards", [](const Sport &) { return Tr::tr("Referees' cards"); }, hasMatches,
         ForOrganiser | SetsOwnPages, nullptr, refereeCards},
        {ReportKind::PoolSheet, "pool-sheet", [](const Sport &) { return Tr::tr("Pool sheet"); },
         suitsOnly<MatchContest>, ForOrganiser | SetsOwnPages, poolSheetReport},
        {ReportKind::RoundSheet, "round-sheet", [](const Sport &sport) { return roundTerms(sport).sheet; },
         hasMatches, ForOrganiser | HasRounds, fixturesReport<true>},
        {ReportKind::MarkerList, "marker-list",
         [](const Sport &sport) {
             return sport.subjects == SubjectWord::Criterion ? Tr::tr("Judges' sheets")
                                                             : Tr::tr("Marker's list");
         },
         suitsOnly<MarkContest>, ForOrganiser, markerListReport},
        {ReportKind::Judging, "judging", [](const Sport &) { return Tr::tr("State of the judging"); },
         hasJudges, ForOrganiser, judgingReport},
        {ReportKind::Clubs, "clubs", [](const Sport &) { return Tr::tr("Club or house points"); }, hasClubs,
         OfClubs, standingsReport},
        {ReportKind::Awards, "awards", [](const Sport &) { return Tr::tr("Awards"); }, suitsAny,
         GivesHonours | OfLastStage | HasViews | StatesRules, awardsReport<false>},
        {ReportKind::AwardsReversed, "announcer",
         [](const Sport &) { return Tr::tr("Awards for the announcer"); }, suitsAny,
         GivesHonours | OfLastStage | ForEveryone | HasViews | StatesRules, awardsReport<true>},
        {ReportKind::Certificates, "certificates", [](const Sport &) { return Tr::tr("Certificates"); },
         suitsAny, GivesHonours | OfLastStage | ForEveryone | HasViews | StatesRules, certificatesReport},
        {ReportKind::Participation, "participation",
         [](const Sport &) { return Tr::tr("Certificates of participation"); }, suitsAny,
         OfLastStage | ForEveryone, participationReport},
        {ReportKind::Slips, "slips", [](const Sport &) { return Tr::tr("Individual slips"); }, suitsAny,
         ForEveryone | OfLastStage | HasViews | StatesRules | SetsOwnPages, slipsReport},
        {ReportKind::SchoolPacks, "packs",
         [](const Sport &sport) {
             return isForSchools(sport) ? Tr::tr("A pack for each school") : Tr::tr("A pack for each club");
         },
         hasClubs, GivesHonours | ForEveryone | OfLastStage | StatesRules | SetsOwnPages, schoolPacksReport},
        {ReportKind::Changes, "changes",
         [](const Sport &) { return Tr::tr("Changes since the last printout"); }, suitsAny,
         ListsEveryone | NeedsPrintout, changesReport},
        {ReportKind::Results, "results", [](const Sport &) { return Tr::tr("Raw results"); }, suitsAny,
         ForOrganiser | HoldsOneEvent | OfLastStage, resultsReport}};
    return specs;
}

QString allReportIds()
{
    QStringList ids;
    for (const ReportSpec &spec : reportSpecs())
        ids.append(spec.id);
    return ids.join(", ");
}

const ReportSpec &specOf(ReportKind kind)
{
    return *std::ranges::find(reportSpecs(), kind, &ReportSpec::kind);
}

} // namespace podium
