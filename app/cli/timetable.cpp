#include "app/cli/timetable.h"

#include "app/cli/input.h"
#include "app/cli/privacyflags.h"
#include "core/base/files.h"
#include "core/file/podiumwriter.h"
#include "core/report/daysections.h"
#include "core/report/reports.h"
#include "core/report/writers/csvwriter.h"
#include "core/stages/followthrough.h"
#include "core/text/clocktext.h"
#include "core/timetable/dayedits.h"
#include "core/timetable/plantext.h"

#include <QSet>

namespace podium::cli {
namespace {

// What the flags leave out stays as it was planned before.
DayPlan planFrom(Flags &flags, DayPlan plan)
{
    const QCommandLineParser &parser = flags.parser();
    const auto take = [&](const char *flag, auto &field, const auto &parsed) {
        if (parser.isSet(flag) && parsed)
            field = *parsed;
        else if (parser.isSet(flag))
            flags.refuse(flag, parsed.error().message);
    };
    const auto checked = [&]<typename T>(const char *flag, T value, const char *form) -> Result<T> {
        if (value.isValid())
            return value;
        return failure(Tr::tr("%1 is not of the form %2").arg(quoted(parser.value(flag)), form));
    };
    take("pitches", plan.pitches, parsePitches(parser.value("pitches")));
    take("break", plan.breaks, parseBreaks(parser.values("break").join(u',')));
    take("from", plan.start, checked("from", parseClock(parser.value("from")), "09:00"));
    take("until", plan.end, checked("until", parseClock(parser.value("until")), "16:30"));
    take("date", plan.date,
         checked("date", QDate::fromString(parser.value("date"), Qt::ISODate), "2026-09-27"));
    plan.slotMinutes = flags.number("every", 1, minutesInDay).value_or(plan.slotMinutes);
    if (const auto rest = flags.number("rest", 0, minutesInDay))
        plan.restMinutes = std::min(*rest * plan.slotMinutes, minutesInDay);
    return plan;
}

void warnOfSeveralDates(const Competition &competition, const QString &path)
{
    const DayMatches day = dayMatches(competition);
    QSet<QDate> dates;
    for (const DayMatch &one : day.matches) {
        if (one.isOpen() && one.isOfTheDay && one.match.date.isValid())
            dates.insert(one.match.date);
    }
    if (dates.size() > 1)
        warn({Tr::tr("matches of several dates are planned as one day; choose one with --date"),
              shownName(path)});
}

Exit printOpenMatches(const Chosen &chosen, const Privacy &privacy, const QString &output,
                      const QString &path)
{
    const ReportOptions options{
        .kind = ReportKind::Timetable, .event = chosen.event, .privacy = privacy, .stage = chosen.stage};
    auto report = makeReport(chosen.competition, options);
    if (!report)
        return complain(report.error().inFile(shownName(path)));
    const DayMatches day = publicDay(chosen.competition, options, privacy);
    QList<int> open = day.inOrder();
    open.removeIf([&](int index) { return !day.matches[index].isOpen(); });
    report->sections = {timetableSection(day, open)};
    return deliver(output, [&](QIODevice &device) {
        return writeCsv(device, *report, !output.isEmpty() && output != u"-");
    });
}

Exit planTimetable(const QCommandLineParser &parser)
{
    Flags flags(parser);
    const PrivacyFlags privacy(flags);
    planFrom(flags, {}); // so that misuse is reported before any file is touched
    const QString path = parser.positionalArguments().first();
    const QString output = parser.value("output");
    auto chosen = Input::from(flags).and_then([&](const Input &input) {
        return (namesCompetition(output) ? protectCompetition(parser) : protectInputs(parser)).and_then([&] {
            return input.ignoringTimetable().read(path);
        });
    });
    if (!chosen)
        return chosen.error();
    Competition &competition = chosen->competition;
    const DayPlan plan = planFrom(flags, competition.day);
    if (!plan.isMade())
        return complainOfUsage(Tr::tr("say how many pitches there are, with --pitches"));
    const auto revision = planDay(competition, {plan, chosen->stages(), parser.isSet("renumber")});
    if (!revision)
        return complain(revision.error().inFile(shownName(path)));
    commit(competition, *revision, Tr::tr("Plan the day"), QDateTime::currentDateTimeUtc());
    warnOfSeveralDates(competition, path);
    warnOfClashes(competition, path);
    competition.publishing.privacy = privacy.appliedTo(competition.publishing.privacy);
    if (namesCompetition(output))
        return deliver(output, [&](QIODevice &device) { return writePodiumFile(device, competition); });
    return printOpenMatches(*chosen, competition.publishing.privacy, output, path);
}

} // namespace

Command timetableCommand()
{
    const QList<QCommandLineOption> options = {
        {"pitches", Tr::tr("How many there are, or their names with commas between."), "N"},
        {"from", Tr::tr("When the first match starts; 09:00 if not given."), "09:00"},
        {"every", Tr::tr("Minutes from one start to the next; 15 if not given."), "MINUTES"},
        {"rest", Tr::tr("So many slots are free between an entrant's matches."), "SLOTS"},
        {"break", Tr::tr("Nothing is played then. May be repeated."), "12:00-12:45"},
        {"until", Tr::tr("When the last match must be over."), "16:30"},
        {"date", Tr::tr("The day. Matches with other dates are left alone."), "2026-09-27"},
        {"renumber", Tr::tr("Number the matches afresh.")},
        {{"o", "output"}, Tr::tr("Write CSV to this file, or save the competition as OUT.podium."), "OUT"},
        {"replace", Tr::tr("Write over a competition that is not FILE.")}};
    return {"timetable",
            "FILE",
            Tr::tr("Give every open match a time and a pitch."),
            1,
            1,
            options + privacyOptions() + inputOptions(),
            planTimetable};
}

} // namespace podium::cli
