#include "core/stages/stageplan.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/ranking/passage.h"
#include "core/ranking/rank.h"
#include "core/rules/stagejson.h"
#include "core/rules/stageterms.h"
#include "core/stages/arrivals.h"
#include "core/stages/drawfilling.h"
#include "core/stages/followthrough.h"
#include "core/text/names.h"

namespace podium {
namespace {

Result<void> checkIntake(const Contest &previous, const Intake &intake)
{
    QList<int> sizes;
    for (const Table &table : feedingTables(previous)) {
        if (table.purpose == Purpose::Feeding)
            sizes.append(static_cast<int>(table.rows.size()));
    }
    // A later stage is still empty, but its seats are known.
    const qsizetype seats = std::max(previous.stage.field.arrivals.size(), previous.rowsIn().size());
    if (!previous.stage.isFull())
        sizes = QList<int>(std::max<qsizetype>(previous.groups().names.size(), 1), static_cast<int>(seats));
    if (previous.is<KnockoutContest>() || seats == 0)
        return {};
    if (intake.top > seats)
        return failure(Tr::tr("%1 cannot go through from %2").arg(intake.top).arg(seats));
    if (const int smallest = std::ranges::min(sizes); intake.eachGroup > smallest && smallest > 1)
        return failure(Tr::tr("%1 cannot go through from a group of %2").arg(intake.eachGroup).arg(smallest));
    const auto withNext = std::ranges::count_if(sizes, [&](int size) { return size > intake.eachGroup; });
    if (intake.bestNext > 0 && (!previous.is<MatchContest>() || withNext < std::max(intake.bestNext, 2)))
        return failure(
            Tr::tr("there are too few groups of matches with a place %1 to take the best %2 of them")
                .arg(intake.eachGroup + 1)
                .arg(intake.bestNext));
    return {};
}

// The slots that rules give must be just the places that go through.
Result<void> checkSlots(const KnockoutContest &contest, const QList<DrawLine> &lines)
{
    QList<Origin> seats = seedsOf(contest);
    const auto passage = contest.before.isEmpty()
                             ? std::nullopt
                             : std::optional(Passage(contest.previous(), feedingTables(contest.previous())));
    for (qsizetype seed = 0; !passage && seed < seats.size(); ++seed)
        seats[seed] = PlaceIn{.place = static_cast<int>(seed) + 1};
    QList<Origin> seen;
    for (const DrawLine &line : lines) {
        Origin slot = line.origin;
        const QString text = quoted(originText(slot));
        auto *place = std::get_if<PlaceIn>(&slot);
        if (place != nullptr && passage && !passage->groupMeant(place->group).isEmpty())
            place->group = passage->groupMeant(place->group);
        if (place != nullptr && seen.contains(slot))
            return failure(Tr::tr("the slot %1 is named twice").arg(text));
        if (slot != Origin(NoOpponent()) && !seats.removeOne(slot))
            return failure(Tr::tr("the slot %1 is not among the places that go through").arg(text));
        seen.append(slot);
    }
    seats.removeIf([](const Origin &seat) { return std::holds_alternative<EntrantId>(seat); });
    if (!seats.isEmpty() && contest.play().format.losers != Losers::BySeed)
        return failure(Tr::tr("%1 goes through, but has no slot").arg(quoted(originText(seats.first()))));
    return {};
}

QString freeStageName(const Event &event, const QString &wanted)
{
    QStringList taken;
    for (const Stage &stage : event.stages)
        taken.append(stage.name);
    return freeName(taken, wanted);
}

// The column for a carried score. It counts once, whatever the other subjects weigh.
Subject carriedSubject(SubjectId id, MarkRules &rules)
{
    if (!rules.weights.isEmpty() && !rules.otherWeights)
        rules.weights.append(Decimal::whole(1));
    return {{id, Tr::tr("Carried over")}};
}

Stage stageFor(const Event &event, Stage stage)
{
    stage.id = std::ranges::max(event.stages, {}, &Stage::id).id.next();
    stage.field = {.entries = QList<Entry>(event.entrants.size(), {.presence = Presence::Out})};
    if (auto *sheet = std::get_if<MarkSheet>(&stage.play)) {
        if (sheet->subjects.isEmpty())
            sheet->subjects.append(Subject{{{1}, Tr::tr("Mark")}});
        if (const auto *before = std::get_if<MarkSheet>(&event.stages.last().play)) {
            QList<Subject> fellows = before->subjects;
            fellows.removeIf(
                [&](const Subject &one) { return one.heading.id == event.stages.last().intake.carriedTo; });
            for (Subject &subject : sheet->subjects)
                subject.heading = likeItsFellows(subject.heading, fellows);
        }
        if (stage.intake.carryPercent > 0) {
            stage.intake.carriedTo = {static_cast<int>(sheet->subjects.size()) + 1};
            sheet->subjects.append(carriedSubject(stage.intake.carriedTo, sheet->rules));
        }
        for (Subject &subject : sheet->subjects)
            subject.marks.resize(event.entrants.size());
    }
    const QString name = tidyName(stage.name);
    stage.name = freeStageName(
        event, name.isEmpty() ? usualStageName({event.entrants, stage, {}, event.stages}) : name);
    return stage;
}

bool hasSlots(const Stage &plan)
{
    const auto *knockout = std::get_if<Knockout>(&plan.play);
    return knockout != nullptr && knockout->draw == DrawKind::Given;
}

Result<Revision> checked(const Competition &competition, const Revision &revision, StageRef stage,
                         const Stage &plan)
{
    const Contest contest = revised(competition, withFollowThrough(competition, revision)).contest(stage);
    return checkPlan(contest)
        .and_then([&] {
            return hasSlots(plan) ? checkSlots(KnockoutContest(contest), std::get<Knockout>(plan.play).lines)
                                  : Result<void>();
        })
        .map([&] { return revision; });
}

// A draw that was made by hand, or played, stays as long as the same places go through.
Edit replan(const KnockoutContest &contest, const Stage &plan)
{
    Knockout knockout = std::get<Knockout>(plan.play);
    const Knockout &old = contest.play();
    knockout.legs = old.legs;
    const bool keepsDraw =
        old.draw == DrawKind::AsPlayed ? old.hasResults() : plan.intake == contest.stage.intake;
    if (!hasSlots(plan) && (keepsDraw || contest.before.isEmpty())) {
        knockout.draw = old.draw;
        knockout.lines = old.lines;
        if (old.draw == DrawKind::AsPlayed)
            knockout.format.thirds.insert(old.format.thirds);
    }
    if (knockout.draw != DrawKind::AsPlayed || contest.before.isEmpty() || plan.intake.byHand)
        return setKnockout(contest, knockout);
    const KnockoutContest planned = edited(contest, {SetIntake{plan.intake}, SetKnockout{knockout}});
    return setKnockout(contest, seededIfItFits(planned).value_or(knockout));
}

Edit replan(const MatchContest &contest, const Stage &plan)
{
    const Edit rules = setRules(contest, std::get<RoundRobin>(plan.play).rules);
    const bool regroups = plan.intake.groups != contest.stage.intake.groups && !contest.stage.hasResults();
    return regroups ? rules + drawGroups(edited(contest, rules), plan.intake.groups) : rules;
}

Edit replan(const MarkContest &contest, const Stage &plan)
{
    return setRules(contest, std::get<MarkSheet>(plan.play).rules);
}

} // namespace

Result<void> checkPlan(const Contest &contest)
{
    const auto knockout = contest.as<KnockoutContest>();
    if (knockout && seedsOf(*knockout).size() > limits::knockoutLines)
        return failure(Tr::tr("a knockout can have at most %1 entrants").arg(limits::knockoutLines));
    if (contest.before.isEmpty() || contest.stage.intake.byHand)
        return {};
    if (auto fits = checkIntake(contest.previous(), contest.stage.intake); !fits)
        return fits;
    if (knockout && knockout->play().lines.isEmpty() && contest.previous().rowsIn().size() > 1)
        return failure(Tr::tr("a knockout needs at least two entrants"));
    const int groups = contest.stage.intake.groups;
    if (const qsizetype seats = contest.stage.field.arrivals.size();
        groups > 1 && seats > 0 && groups * 2 > seats)
        return failure(Tr::tr("there are too few entrants for %1 groups").arg(groups));
    return {};
}

Result<Revision> addStage(const Competition &competition, EventId event, const Stage &stage)
{
    if (competition.event(event).stages.size() >= limits::stages)
        return failure(Tr::tr("an event can have at most %1 stages").arg(limits::stages));
    const Contest last = competition.contest(competition.stages(event).last());
    const Revision naming =
        inStage({event, last.stage.id},
                last.stage.name.isEmpty() ? Edit{SetStageName{usualStageName(last)}} : Edit());
    const Event named = revised(competition, naming).event(event);
    const Stage added = stageFor(named, stage);
    return checked(competition,
                   naming + Revision{InsertStage{event, static_cast<int>(named.stages.size()), added}},
                   {event, added.id}, stage);
}

Result<Revision> changeStage(const Competition &competition, StageRef stage, const Stage &plan)
{
    const Contest contest = competition.contest(stage);
    if (plan.play.index() != contest.stage.play.index())
        return failure(
            Tr::tr("%1 is another kind of stage than the rules say").arg(quoted(contest.stage.name)));
    Edit edit = contest.visit([&](const auto &typed) { return replan(typed, plan); });
    Intake intake = contest.before.isEmpty() ? Intake() : plan.intake;
    intake.carriedTo = contest.stage.intake.carriedTo;
    if (const auto sheet = edited(contest, edit).as<MarkContest>();
        sheet && intake.carryPercent > 0 && !intake.carriedTo) {
        MarkRules rules = sheet->rules();
        intake.carriedTo = sheet->nextSubjectId();
        edit.append(InsertSubject{static_cast<int>(sheet->subjects().size()),
                                  carriedSubject(intake.carriedTo, rules)});
        edit += setRules(*sheet, rules);
    }
    if (intake != contest.stage.intake)
        edit.append(SetIntake{intake});
    if (const QString name = tidyName(plan.name); !name.isEmpty() && name != contest.stage.name)
        edit.append(SetStageName{nameKey(name) == nameKey(contest.stage.name)
                                     ? name
                                     : freeStageName(competition.event(stage.event), name)});
    return checked(competition, inStage(stage, edit), stage, plan);
}

Result<Revision> removeStage(const Competition &competition, StageRef stage)
{
    const Contest contest = competition.contest(stage);
    if (contest.before.isEmpty() || !contest.after.isEmpty())
        return failure(Tr::tr("only the last of several stages can be removed"));
    return Revision{RemoveStage{stage}};
}

Result<Revision> applyLaterStages(const Competition &competition, StageRef first, const QList<Stage> &later)
{
    Competition state = competition;
    Revision whole;
    const Contest contest = competition.contest(first);
    const bool standsAlone = contest.is<KnockoutContest>() && !later.isEmpty()
                             && std::holds_alternative<Knockout>(later.first().play);
    qsizetype index = contest.before.size() + (standsAlone ? 0 : 1);
    for (const Stage &plan : later) {
        const QList<StageRef> stages = state.stages(first.event);
        const auto step = index < stages.size() ? changeStage(state, stages[index], plan)
                                                : addStage(state, first.event, plan);
        if (!step)
            return step;
        // The next one is checked against this one as it will be.
        const Revision followed = withFollowThrough(state, *step);
        applyRevision(state, followed);
        whole += followed;
        ++index;
    }
    return whole;
}

Stage planOf(const Stage &stage)
{
    Stage plan{.name = stage.name, .intake = stage.intake};
    plan.intake.carriedTo = {};
    plan.play = std::visit(
        Overloaded{[](const RoundRobin &league) -> Play { return RoundRobin{league.rules}; },
                   [](const Knockout &knockout) -> Play { return Knockout{knockout.rules, knockout.format}; },
                   [&](const MarkSheet &sheet) -> Play {
                       MarkSheet blank{sheet.rules};
                       for (const Subject &subject : sheet.subjects) {
                           if (subject.heading.id != stage.intake.carriedTo)
                               blank.subjects.emplaceBack(Subject{subject.heading}).heading.id = {
                                   static_cast<int>(blank.subjects.size()) + 1};
                       }
                       if (stage.intake.carriedTo && blank.rules.weights.size() > blank.subjects.size())
                           blank.rules.weights.resize(blank.subjects.size());
                       return blank;
                   }},
        stage.play);
    return plan;
}

Result<Event> newEvent(const Blueprint &blueprint)
{
    return newContest(blueprint).and_then([&](const Contest &contest) {
        const Competition competition{.events = {followedThrough(eventOf(contest))}};
        const StageRef first = competition.stages().first();
        return checkPlan(competition.contest(first))
            .and_then([&] { return applyLaterStages(competition, first, blueprint.later); })
            .map([&](const Revision &revision) { return revised(competition, revision).events.first(); });
    });
}

} // namespace podium
