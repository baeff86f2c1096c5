#include "core/report/reports.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/editing/eventedits.h"
#include "core/ranking/clubpoints.h"
#include "core/ranking/rank.h"
#include "core/report/daysections.h"
#include "core/report/privacy.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

// One stage's share of a report.
struct ReportPart
{
    QList<Section> sections;
    QString viewed;
    QString rulesLine;
    bool finished = false;
};

QString viewTitle(const View &view, const Sport &sport)
{
    QStringList parts;
    if (view.venue != Venue::All)
        parts += view.venue == Venue::Home ? Tr::tr("home matches") : Tr::tr("away matches");
    if (view.upToRound > 0)
        parts += roundTerms(sport).after.arg(view.upToRound);
    return parts.join(Tr::tr(", "));
}

bool isOptional(const Section &section, const ReportColumn &column)
{
    return !column.namesRow && !column.isName && !section.ruled && !section.readable && !section.bracket;
}

Result<void> checkPossible(const Competition &competition, const ReportOptions &options,
                           const Privacy &privacy)
{
    const ReportSpec &spec = specOf(options.kind);
    const QString title = quoted(reportTitle(options.kind, competition, options.event));
    if (spec.has(ReportTrait::NeedsTimetable) && !hasTimetable(competition))
        return failure(Tr::tr("the day has not been planned yet"));
    if (spec.daySections != nullptr && matchCount(competition) > limits::timedMatches)
        return failure(Tr::tr("a timetable can hold at most %1 matches").arg(limits::timedMatches));
    if (spec.has(ReportTrait::OfClubs) && !paysClubPoints(competition))
        return failure(Tr::tr("the rules give no points to clubs or houses"));
    if (!reportKindsFor(competition, options.event).contains(options.kind))
        return failure(spec.has(ReportTrait::NeedsPrintout)
                           ? Tr::tr("the standings have not been printed yet")
                           : Tr::tr("the report %1 does not suit this kind of competition").arg(title));
    if (privacy.top > 0 && spec.has(ReportTrait::ListsEveryone))
        return failure(
            Tr::tr("the report %1 names everyone, but only the top places are to be shown").arg(title));
    if (spec.has(ReportTrait::HoldsOneEvent) && competition.lastStages(options.event).size() > 1)
        return failure(
            Tr::tr("the report %1 holds one event; choose one of %2").arg(title, eventNames(competition)));
    return {};
}

Result<ReportPart> partFor(const Competition &competition, StageRef stage, const ReportOptions &options,
                           const Privacy &privacy)
{
    const ReportSpec &spec = specOf(options.kind);
    const Contest contest = forPublic(competition.contest(stage), privacy);
    if (!spec.suits(contest)
        || (spec.has(ReportTrait::OfLastStage) && !contest.after.isEmpty() && options.stage.isEmpty()))
        return ReportPart();
    const View view = spec.has(ReportTrait::HasViews) ? options.view : View();
    // A view is for those of a tournament's stages that can have it.
    if (const auto fits = checkViewFits(view, contest); !fits)
        return contest.before.isEmpty() || !options.stage.isEmpty()
                   ? Result<ReportPart>(failure(fits.error()))
                   : ReportPart();

    const Standings standings =
        titled(spec.has(ReportTrait::ForOrganiser) ? Standings() : rank(contest, view), competition, stage);
    return spec.sections({competition, stage, options, privacy, contest, standings})
        .map([&](const QList<Section> &sections) {
            const bool namesStage = !spec.has(ReportTrait::OfLastStage) && !contest.before.isEmpty()
                                    && (options.kind != ReportKind::Bracket || !contest.after.isEmpty());
            return ReportPart{headedBy(options.event ? QString() : standings.event,
                                       namesStage ? inStage(standings, sections) : sections),
                              viewTitle(view, contest.rules().sport),
                              spec.has(ReportTrait::StatesRules) ? rulesSummary(contest) : QString(),
                              std::ranges::all_of(standings.tables, [](const Table &table) {
                                  return table.finished
                                         && (!table.decidesTitle || table.verdict != Verdict::Tied);
                              })};
        });
}

// Whoever looks at the standings wants to know how things stand now, so they start with the stage under way.
QList<StageRef> stagesToReport(const Competition &competition, const ReportOptions &options)
{
    QList<StageRef> all;
    for (const StageRef last : competition.lastStages(options.event)) {
        QList<StageRef> stages = Scope{last.event, options.stage}.stagesOf(competition);
        if (options.kind == ReportKind::Standings && stages.size() > 1)
            std::ranges::rotate(stages,
                                std::ranges::find(stages, stageUnderWay(competition.event(last.event))));
        all += stages;
    }
    return all;
}

Result<QList<ReportPart>> partsFor(const Competition &competition, const ReportOptions &options,
                                   const Privacy &privacy)
{
    QList<ReportPart> parts;
    if (const auto daySections = specOf(options.kind).daySections) {
        return daySections(publicDay(competition, options, privacy), options)
            .map([&](const QList<Section> &sections) {
                return sections.isEmpty() ? parts : QList{ReportPart{sections}};
            });
    }
    if (const ReportSpec &spec = specOf(options.kind); spec.has(ReportTrait::OfClubs)) {
        Standings clubs = clubStandings(competition);
        clubs.tables.first().name.clear(); // the report's title says it
        return spec.sections({competition, {}, options, privacy, {}, clubs})
            .map([&](const QList<Section> &sections) {
                return QList{ReportPart{.sections = sections, .finished = clubs.tables.first().finished}};
            });
    }
    for (const StageRef stage : stagesToReport(competition, options)) {
        const auto part = partFor(competition, stage, options, privacy);
        if (!part)
            return failure(inEvent(competition.label(stage.event), part.error().message));
        if (!part->sections.isEmpty())
            parts.append(*part);
    }
    return parts;
}

// A schedule names the entrant's opponents, whatever their place.
QList<Section> ownSectionsFor(const Competition &competition, const ReportOptions &options,
                              const Privacy &privacy)
{
    const bool isFrontPage = options.kind == ReportKind::Standings || options.kind == ReportKind::Timetable;
    if (!isFrontPage || privacy.top > 0 || !hasTimetable(competition))
        return {};
    return entrantSchedules(publicDay(competition, options, privacy), {}).value_or(QList<Section>());
}

// Rules that all events share are stated once, and otherwise under each.
void joinParts(Report &report, QList<ReportPart> parts)
{
    const bool shareRules =
        std::ranges::count(parts, parts.last().rulesLine, &ReportPart::rulesLine) == parts.size();
    report.rulesLine = shareRules ? parts.last().rulesLine : QString();
    for (ReportPart &part : parts) {
        if (Section &last = part.sections.last();
            !shareRules && !last.isCertificate && !part.rulesLine.isEmpty())
            last.footnotes.append({.text = part.rulesLine});
        report.sections += part.sections;
    }
}

} // namespace

Privacy privacyFor(const Competition &competition, ReportKind kind)
{
    const ReportSpec &spec = specOf(kind);
    Privacy privacy = spec.has(ReportTrait::ForOrganiser) ? Privacy() : competition.publishing.privacy;
    if (spec.has(ReportTrait::ForEveryone))
        privacy.top = 0;
    return privacy;
}

Result<Report> makeReport(const Competition &competition, const ReportOptions &options)
{
    const ReportSpec &spec = specOf(options.kind);
    const bool isPublic = !spec.has(ReportTrait::ForOrganiser);
    const Privacy privacy =
        isPublic ? options.privacy.value_or(privacyFor(competition, options.kind)) : Privacy();
    if (const auto possible = checkPossible(competition, options, privacy); !possible)
        return failure(possible.error());

    const auto made = partsFor(competition, options, privacy);
    if (!made)
        return failure(made.error());
    const QList<ReportPart> &parts = *made;
    const QString title = reportTitle(options.kind, competition, options.event);
    if (parts.isEmpty() && options.round > 0)
        return failure(Tr::tr("there is no round %1").arg(options.round));
    if (parts.isEmpty() && !options.school.isEmpty())
        return failure(
            Tr::tr("there are no results for a school or club called %1").arg(quoted(options.school)));
    if (parts.isEmpty())
        return failure(Tr::tr("there is nothing yet for the report %1").arg(quoted(title)));

    const QString viewed = parts.last().viewed;
    Report report{.title = fullTitle(competition.title, options.event && !spec.has(ReportTrait::OfClubs)
                                                            ? competition.label(options.event)
                                                            : QString()),
                  .subtitle = viewed.isEmpty() ? title : Tr::tr("%1 (%2)").arg(title, viewed),
                  .date = options.date,
                  .logo = competition.publishing.logo};
    report.ownSections = ownSectionsFor(competition, options, privacy);
    if (isPublic && spec.daySections == nullptr) {
        report.status =
            std::ranges::all_of(parts, &ReportPart::finished) ? Tr::tr("Final") : Tr::tr("Provisional");
        report.time = options.time;
    }
    joinParts(report, parts);
    for (Section &section : report.sections) {
        section.sharesPage = section.sharesPage && !options.pagePerSection;
        section.startsPage =
            section.startsPage
            || (options.pagePerSection && !section.heading.isEmpty() && !spec.has(ReportTrait::SetsOwnPages));
        section.columns.removeIf([&](const ReportColumn &column) {
            return isOptional(section, column) && privacy.hides(column.id);
        });
    }
    return report;
}

QList<Section> headedBy(const QString &event, QList<Section> sections)
{
    for (Section &section : sections) {
        // A section without a heading goes on from the one before, and a certificate names the event itself.
        const bool goesOn = section.heading.isEmpty() && &section != sections.constData();
        if (!event.isEmpty() && !goesOn && !section.isCertificate)
            section.heading = section.heading.isEmpty() ? event : event + " · " + section.heading;
    }
    return sections;
}

QList<Section> inStage(const Standings &standings, QList<Section> sections)
{
    const bool endsInClassification = standings.classification() != nullptr && !sections.isEmpty()
                                      && sections.last().heading == standings.classification()->name;
    const qsizetype own = sections.size() - (endsInClassification ? 1 : 0);
    return headedBy(standings.stage, sections.first(own)) + sections.sliced(own);
}

QList<ReportColumn> optionalColumns(const QList<Section> &sections)
{
    QList<ReportColumn> columns;
    for (const Section &section : sections) {
        for (const ReportColumn &column : section.columns) {
            if (isOptional(section, column) && std::ranges::count(columns, column.id, &ReportColumn::id) == 0)
                columns.append(column);
        }
    }
    return columns;
}

QString reportTitle(ReportKind kind, const Competition &competition, EventId only)
{
    const ReportSpec &spec = specOf(kind);
    QStringList titles;
    for (const StageRef stage : competition.stages(only))
        titles.append(spec.title(competition.contest(stage).rules().sport));
    titles.removeDuplicates();
    return titles.size() == 1 ? titles.last() : spec.title(Sport());
}

QList<ReportKind> reportKindsFor(const Competition &competition, EventId only)
{
    QList<ReportKind> kinds;
    for (const ReportSpec &spec : reportSpecs()) {
        if ((spec.has(ReportTrait::NeedsTimetable) && !hasTimetable(competition))
            || (spec.has(ReportTrait::OfClubs) && !paysClubPoints(competition)))
            continue;
        const auto suits = [&](StageRef stage) {
            return spec.suits(competition.contest(stage))
                   && (!spec.has(ReportTrait::NeedsPrintout)
                       || competition.printoutOf(stage.event) != nullptr);
        };
        if (std::ranges::any_of(competition.stages(only), suits))
            kinds.append(spec.kind);
    }
    return kinds;
}

} // namespace podium
