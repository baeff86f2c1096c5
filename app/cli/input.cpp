#include "app/cli/input.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/editing/eventedits.h"
#include "core/explain/allchecks.h"
#include "core/rules/presets.h"
#include "core/rules/rulesfit.h"
#include "core/rules/rulesreader.h"
#include "core/rules/stagejson.h"
#include "core/stages/followthrough.h"
#include "core/stages/stageplan.h"
#include "core/text/decoding.h"
#include "core/timetable/clashes.h"

#include <QFile>
#include <QFileInfo>

namespace podium::cli {
namespace {

constexpr qsizetype mostReported = 20;
constexpr auto flaggedRulings =
    std::to_array({RulingKind::Title, RulingKind::Legs, RulingKind::Withdraw, RulingKind::Adjust,
                   RulingKind::Guest, RulingKind::Holds, RulingKind::Maximum, RulingKind::LowerIsBetter,
                   RulingKind::Mark, RulingKind::Decide, RulingKind::Award});

ImportOptions importOptions(Flags &flags)
{
    ImportOptions options{.skipBadRows = flags.parser().isSet("skip-bad-rows")};
    for (const auto &[setting, flag] : settingIds) {
        for (const QString &value : flags.parser().values(flag)) {
            if (const auto chosen = applyOverride(options, {setting, value}); !chosen)
                flags.refuse(flag, chosen.error().message);
        }
    }
    return options;
}

template <typename Report>
void reportEach(const QList<Problem> &problems, Report report)
{
    for (const Problem &problem : problems.mid(0, mostReported))
        report(problem);
    if (problems.size() > mostReported)
        report(Problem{Tr::tr("and %1 more").arg(problems.size() - mostReported), problems.first().file});
}

Result<QByteArray> readStandardInput()
{
    QFile input;
    // By its number: as a FILE, Qt on Windows takes the end of a pipe for an error.
    return input.open(0, QIODevice::ReadOnly) ? readAll(input) : failure(input.errorString());
}

} // namespace

QList<QCommandLineOption> fileOptions()
{
    return {{"rules", Tr::tr("A preset (see “podium-cli rules”) or a rules file."), "NAME|FILE.json"},
            {"encoding", Tr::tr("The file's encoding, such as windows-1252."), "NAME"},
            {"delimiter", Tr::tr("What separates cells: one character, or tab."), "CHAR"},
            {"sheet", Tr::tr("A workbook's sheet, by name or number."), "SHEET"},
            {"header", Tr::tr("The line that holds the header; 0 if there is none."), "LINE"},
            {"layout", Tr::tr("One of: %1.").arg(allIds(layoutIds)), "LAYOUT"},
            {"column", Tr::tr("What a column holds, given its header or number. May be repeated."),
             "ROLE=HEADER"},
            {"decimal", Tr::tr("The decimal mark, where a number such as 1,234 is in doubt."), "point|comma"},
            {"dates", Tr::tr("How to read a date such as 06/09/2022."), "day-first|month-first"},
            {"wins", Tr::tr("Whether the highest or the lowest marks are the best."), "highest|lowest"},
            {"nil", Tr::tr("What a score of 0-0 stands for."), "draw|unplayed"},
            {"skip-line", Tr::tr("Leave out a line, or a range such as 7-12. May be repeated."), "LINE"},
            {"keep-line", Tr::tr("Count a line that looks like a total or a note. May be repeated."), "LINE"},
            {"skip-bad-rows", Tr::tr("Leave out the rows that have errors, with a warning.")}};
}

QList<QCommandLineOption> inputOptions()
{
    const QList<QCommandLineOption> rulings = {
        {"event", Tr::tr("Only this event of a competition that has several."), "NAME"},
        {"stage", Tr::tr("Only this stage of a tournament."), "NAME"},
        {"adjust", Tr::tr("Add or deduct points; a reason may follow a colon. May be repeated."), "NAME=-3"},
        {"decide", Tr::tr("Settle a tie, best first; =play-off, =lots or =fair-play may follow."), "A>B"},
        {"withdraw", Tr::tr("Annul an entrant's results, keep them, or forfeit the rest."),
         "NAME=annul|keep|forfeit"},
        {"legs", Tr::tr("How often each pair meets."), "N"},
        {"final", Tr::tr("Nothing more will be played or marked.")},
        {"guest", Tr::tr("List an entrant without a place."), "NAME"},
        {"award", Tr::tr("Give one entrant an award whatever the rules say."), "NAME=AWARD"},
        {"maximum", Tr::tr("The highest mark there can be in this subject."), "SUBJECT=100"},
        {"lower-is-better", Tr::tr("The lowest mark in this subject is the best."), "SUBJECT"},
        {"holds", Tr::tr("What a column holds: marks, times, penalty, bonus, uncounted, or guess:ANSWER."),
         "SUBJECT=WHAT"},
        {"mark", Tr::tr("Change one mark; a reason for the history may follow a semicolon."),
         "NAME/SUBJECT=58"},
        {"title", Tr::tr("The competition's title."), "TEXT"}};
    return rulings + fileOptions();
}

bool namesCompetition(const QString &path)
{
    return path.endsWith(".podium", Qt::CaseInsensitive);
}

Reported<void> protectCompetition(const QCommandLineParser &parser)
{
    const QFileInfo output(parser.value("output"));
    if (parser.isSet("replace") || !output.isFile() || output.size() == 0
        || output == QFileInfo(parser.positionalArguments().first()))
        return {};
    return tl::unexpected(complain({Tr::tr("this competition exists already; to add to it, give it as the "
                                           "first FILE, or give --replace to write over it"),
                                    output.filePath()}));
}

void warnOfClashes(const Competition &competition, const QString &path)
{
    constexpr qsizetype mostShown = 20;
    // The pitches that a file brings decide no place, and a script that ranks it has not asked about them.
    if (!competition.day.isMade())
        return;
    for (const Clash &clash : clashesOf(dayMatches(competition)).mid(0, mostShown))
        warn({clash.message, shownName(path)});
}

Reported<void> protectInputs(const QCommandLineParser &parser)
{
    QStringList inputs = parser.positionalArguments();
    // Standard input may have been redirected from the very file.
    std::ranges::replace(inputs, QString("-"), QString("/dev/stdin"));
    for (const char *flag : {"rules", "logo"}) {
        if (parser.optionNames().contains(flag))
            inputs += parser.values(flag);
    }
    return checkOutputPath(parser.value("output"), inputs).map_error(complain);
}

void reportProblems(const Import &import)
{
    if (import.succeeded())
        reportEach(import.warnings, warn);
    reportEach(import.errors, complain);
}

QString shownName(const QString &path)
{
    return path == u"-" ? "<stdin>" : path;
}

void warnOf(const Chosen &chosen, QList<Check> (*checksOf)(const Contest &), const QString &path)
{
    for (const StageRef stage : chosen.stages()) {
        QList<Problem> warnings;
        for (const Check &check : checksOf(chosen.competition.contest(stage)))
            warnings.append({inEvent(chosen.competition.label(stage), check.message), shownName(path)});
        reportEach(warnings, warn);
    }
}

QList<Problem> unknownColumns(const Competition &competition, ReportOptions options,
                              const QStringList &hidden)
{
    options.privacy = Privacy();
    const auto whole = hidden.isEmpty() ? Report() : makeReport(competition, options);
    QStringList optional;
    for (const ReportColumn &column : optionalColumns(whole.value_or(Report()).sections))
        optional.append(column.id);
    QList<Problem> problems;
    for (const QString &id : hidden) {
        const Privacy privacy{.hiddenColumns = {id}};
        if (whole
            && std::ranges::none_of(optional, [&](const QString &column) { return privacy.hides(column); }))
            problems.append({Tr::tr("--hide: %1 is not among the columns that can be left out (%2)")
                                 .arg(quoted(id), optional.join(", ")),
                             "podium-cli"});
    }
    return problems;
}

Reported<Input> Input::from(Flags &flags)
{
    const QCommandLineParser &parser = flags.parser();
    QList<Ruling> rulings;
    for (const RulingKind kind : flaggedRulings) {
        for (const QString &text : parser.values(idOf(rulingKindIds, kind))) {
            if (const auto form = checkForm(rulings.emplaceBack(Ruling{kind, text})); !form)
                flags.refuse(idOf(rulingKindIds, kind), form.error().message);
        }
    }
    if (parser.isSet("final"))
        rulings.append({RulingKind::Final});
    return withoutRulings(flags).map([&](Input input) {
        input.m_rulings = rulings;
        input.m_event = parser.value("event");
        input.m_stage = parser.value("stage");
        return input;
    });
}

Reported<Input> Input::withoutRulings(Flags &flags)
{
    const QCommandLineParser &parser = flags.parser();
    Input input;
    input.m_options = importOptions(flags);
    const QString rules = parser.value("rules");
    input.m_options.rules = findPreset(rules);
    const bool isFile = parser.isSet("rules") && !input.m_options.rules;
    if (isFile && !rules.contains(u'.') && !QFileInfo::exists(rules))
        flags.refuse("rules", Tr::tr("there is no preset called %1; choose from %2")
                                  .arg(quoted(rules), presetNames().join(", ")));
    if (!flags.misuse().isEmpty())
        return tl::unexpected(complainOfUsage(flags.misuse()));
    if (isFile) {
        const auto parsed = readText(rules).and_then([&](const QByteArray &json) {
            return parseRules(json, QFileInfo(rules).fileName()).and_then([&](const AnyRules &first) {
                input.m_options.rules = first;
                return parseLaterStages(json, first);
            });
        });
        if (!parsed)
            return tl::unexpected(complain(parsed.error().inFile(rules)));
        input.m_laterStages = *parsed;
    }
    return input;
}

Reported<Import> Input::attempt(const QString &path, const ImportOptions &options)
{
    auto bytes = path == u"-" ? readStandardInput() : readFile(path);
    if (!bytes)
        return tl::unexpected(complain(bytes.error().inFile(shownName(path))));
    return importBytes(std::move(*bytes), shownName(path), options);
}

Reported<Import> Input::import(const QString &path, const ImportOptions &options)
{
    return attempt(path, options).and_then([](Import &&read) -> Reported<Import> {
        reportProblems(read);
        if (!read.succeeded())
            return tl::unexpected(Exit::BadInput);
        if (read.competition.title == u"<stdin>")
            read.competition.title.clear();
        return std::move(read);
    });
}

Reported<Chosen> Input::choose(const Competition &competition, const QString &path) const
{
    const EventId event = m_event.isEmpty() ? EventId() : competition.eventNamed(m_event);
    if (event || m_event.isEmpty())
        return Chosen{competition, event, m_stage};
    const QString names = eventNames(competition);
    const QString message =
        names.isEmpty() ? Tr::tr("there is no event called %1").arg(quoted(m_event))
                        : Tr::tr("there is no event called %1; choose from %2").arg(quoted(m_event), names);
    return tl::unexpected(complain({"--event: " + message, shownName(path)}));
}

Chosen Input::withLegs(Chosen chosen) const
{
    for (const Ruling &ruling : m_rulings) {
        if (ruling.kind == RulingKind::Legs)
            commit(chosen.competition,
                   rulingRevision(chosen.competition, chosen.scope(), ruling).value_or(Revision()),
                   ruling.toString(), QDateTime::currentDateTimeUtc());
    }
    return chosen;
}

// Rules with stages of their own are for the whole event, whichever stage is asked about.
Result<void> Input::applyRules(Chosen &chosen) const
{
    Competition &competition = chosen.competition;
    const std::optional<AnyRules> &rules = m_options.rules;
    for (const StageRef stage :
         m_laterStages.isEmpty() ? chosen.stages() : competition.stages(chosen.event)) {
        const Contest contest = competition.contest(stage);
        const bool isLead = contest.before.isEmpty() || (m_laterStages.isEmpty() && !chosen.stage.isEmpty());
        if (!rules || (!isLead && (!m_laterStages.isEmpty() || !checkRulesFit(*rules, contest))))
            continue;
        const auto revision = checkRulesFit(*rules, contest).and_then([&] {
            const bool derives = contest.is<KnockoutContest>() && chosen.stage.isEmpty();
            const Revision own = inStage(
                stage, setRules(contest, derives ? usualKnockout(*rules->as<MatchRules>()).rules : *rules));
            return applyLaterStages(revised(competition, own), stage, m_laterStages)
                .map([&](const Revision &later) { return own + later; });
        });
        if (!revision)
            return failure(inEvent(competition.label(stage.event), revision.error().message));
        commit(competition, *revision, Tr::tr("Change Rules"), QDateTime::currentDateTimeUtc());
    }
    return {};
}

Reported<void> Input::checkStage(const Chosen &chosen, const QString &path) const
{
    if (!chosen.stages().isEmpty())
        return {};
    QStringList names;
    for (const StageRef stage : chosen.competition.stages(chosen.event))
        names.append(chosen.competition.contest(stage).stage.name);
    names.removeDuplicates();
    names.removeAll(QString());
    const QString message = names.isEmpty() ? Tr::tr("there is no stage called %1").arg(quoted(m_stage))
                                            : Tr::tr("there is no stage called %1; choose from %2")
                                                  .arg(quoted(m_stage), names.join(Tr::tr(", ")));
    return tl::unexpected(complain({"--stage: " + message, shownName(path)}));
}

Reported<Chosen> Input::ruled(Chosen chosen, const QString &path) const
{
    Competition &competition = chosen.competition;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (const auto applied = applyRules(chosen); !applied)
        return tl::unexpected(complain(applied.error().inFile(shownName(path))));
    if (const auto found = checkStage(chosen, path); !found)
        return tl::unexpected(found.error());
    for (const Ruling &ruling : m_rulings) {
        const auto revision = rulingRevision(competition, chosen.scope(), ruling);
        if (!revision)
            return tl::unexpected(
                complain({QString("--%1: %2").arg(idOf(rulingKindIds, ruling.kind), revision.error().message),
                          shownName(path)}));
        commit(competition, *revision, ruling.toString(), now);
    }
    warnOf(chosen, allChecks, path);
    if (m_checksTimetable)
        warnOfClashes(competition, path);
    return chosen;
}

Reported<Chosen> Input::read(const QString &path) const
{
    return import(path, m_options).and_then([&](const Import &import) {
        auto chosen = choose(import.competition, path).and_then([&](const Chosen &found) {
            return ruled(found, path);
        });
        // A revision stands for one saved state, and this is none.
        if (chosen && chosen->competition.revision() != import.competition.revision())
            chosen->competition.history.clear();
        return chosen;
    });
}

} // namespace podium::cli
