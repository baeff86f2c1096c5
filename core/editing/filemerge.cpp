#include "core/editing/filemerge.h"

#include "core/base/tr.h"
#include "core/editing/ancestry.h"
#include "core/editing/eventedits.h"

namespace podium {
namespace {

bool shareHistory(const Competition &one, const Competition &other)
{
    return !one.history.isEmpty() && one.history.first() == other.history.value(0);
}

// Ours of the same name, or else the one that it was before either was renamed.
EventId counterpartOf(const Event &theirs, const Competition &competition, const Competition &incoming,
                      FileKind kind)
{
    if (const EventId same = competition.eventNamed(theirs.name))
        return same;
    if (kind != FileKind::Saved || competition.indexOf(theirs.id) < 0)
        return {};
    const Event &ours = competition.event(theirs.id);
    // Two age groups can start from the very same fixtures, so a shared origin is not enough.
    const bool isRenamed =
        ours.name.isEmpty() || theirs.name.isEmpty() || shareHistory(competition, incoming);
    return isRenamed && !incoming.eventNamed(ours.name) && shareOrigin(ours, theirs) ? ours.id : EventId();
}

bool hasRulings(const Event &event)
{
    return std::ranges::any_of(event.stages, [](const Stage &stage) {
        const Rulings &rulings = stage.rulings;
        return rulings.isFinal || !rulings.adjustments.isEmpty() || !rulings.decisions.isEmpty()
               || !rulings.awardOverrides.isEmpty();
    });
}

// Builds the revision event by event on a copy, so that each step sees the ones before it.
class FileMerger
{
public:
    FileMerger(const Competition &competition, const Competition &incoming, const MergeOptions &options)
        : m_result(competition)
        , m_incoming(incoming)
        , m_options(options)
    {
        m_merge.privacy = stricterOf(competition.publishing.privacy, incoming.publishing.privacy);
    }

    Result<void> add(const Event &event);
    Result<void> take(const Event &event, EventId into);
    const FileMerge &result() const { return m_merge; }

private:
    void apply(const Revision &revision);
    void nameTheOnlyEvent();
    void replace(const Event &event, EventId into);
    Result<FileMerge> merged(const Event &event, EventId into) const;
    Result<void> merge(const Event &event, EventId into);
    MergeQuestion questionAbout(const Event &event, EventId into) const;

    Competition m_result;
    const Competition &m_incoming;
    const MergeOptions &m_options;
    FileMerge m_merge;
};

void FileMerger::apply(const Revision &revision)
{
    applyRevision(m_result, revision);
    m_merge.revision += revision;
}

// It would be named after the competition, which may be what an event that is still to come is called.
void FileMerger::nameTheOnlyEvent()
{
    const EventId unnamed = m_result.eventNamed({});
    if (!unnamed)
        return;
    QString name = m_result.title;
    for (int number = 1; name.isEmpty() || m_incoming.eventNamed(name); ++number)
        name = number == 1 ? Tr::tr("First event") : Tr::tr("%1, %2").arg(Tr::tr("First event")).arg(number);
    apply({RenameEvent{unnamed, name}});
}

Result<void> FileMerger::add(const Event &event)
{
    if (m_incoming.events.size() > 1)
        nameTheOnlyEvent();
    return addEvent(m_result, event).map([&](const Revision &revision) {
        apply(revision);
        m_merge.newEvents.append(m_result.events.last().name);
    });
}

void FileMerger::replace(const Event &event, EventId into)
{
    const Event ours = m_result.event(into);
    Event taken = event;
    taken.id = into;
    taken.name = ours.name;
    // The last printout is ours, and may hold entrants that their copy never had.
    const EntrantId lastOfOurs{ours.entrants.nextId().value - 1};
    taken.counters.entrant = std::max({event.counters.entrant, ours.counters.entrant, lastOfOurs});
    apply({RemoveEvent{into}, InsertEvent{m_result.indexOf(into), taken}});
    m_merge.takenEvents.append(ours.name.isEmpty() ? m_result.title : ours.name);
}

Result<FileMerge> FileMerger::merged(const Event &event, EventId into) const
{
    MergeOptions options = m_options;
    options.choices = m_options.choices.within(event.name);
    const QString label = m_result.label(into);
    // A copy that is only earlier is merged for the very purpose of bringing its results back.
    const bool hasDiverged =
        options.kind == FileKind::Saved && kinshipOf(m_result.event(into), event) == Kinship::Diverged;
    if (hasDiverged)
        options.corrections = {m_result.history, m_incoming.history, label};
    auto merge = mergeInto(m_result.event(into), event, options);
    if (!merge)
        return failure(inEvent(label, merge.error().message));
    for (const QString &result :
         hasDiverged ? Corrections(m_incoming.history, m_result.history, label).cleared() : QStringList())
        merge->remarks.append(
            Tr::tr("%1 was cleared in the file, but a merge erases nothing").arg(quoted(result)));
    for (MergeQuestion &question : merge->questions) {
        question.event = event.name;
        question.into = into;
    }
    FileMerge all;
    all.revision = merge->revision;
    all.include(*merge, label);
    return all;
}

Result<void> FileMerger::merge(const Event &event, EventId into)
{
    return merged(event, into).map([&](const FileMerge &merge) {
        m_merge.revision += merge.revision;
        m_merge.include(merge);
    });
}

// A saved copy carries rules and rulings as well as results, and its results may be the older ones.
MergeQuestion FileMerger::questionAbout(const Event &event, EventId into) const
{
    MergeQuestion question{.topic = MergeTopic::Event,
                           .event = event.name,
                           .into = into,
                           .text = event.name,
                           .offers = {{MergeAction::Replace}, {MergeAction::Into}, {MergeAction::Skip}}};
    const auto decide = [&](MergeAction action, const QString &reason) {
        question.reason = reason;
        question.chosen = m_options.choices.within(event.name).find(MergeTopic::Event, event.name);
        if (question.isOpen())
            question.chosen.action = action == MergeAction::Open ? m_options.whereCopiesClash : action;
        return question;
    };
    const Kinship kinship = kinshipOf(m_result.event(into), event);
    if (kinship == Kinship::Same)
        return decide(MergeAction::Skip, Tr::tr("the same in both"));
    if (kinship == Kinship::Earlier)
        return decide(MergeAction::Skip, Tr::tr("the file has an earlier copy"));
    if (kinship == Kinship::Later)
        return decide(MergeAction::Replace, Tr::tr("changed only in the file"));
    if (kinship == Kinship::Diverged || shareHistory(m_result, m_incoming))
        return decide(MergeAction::Open, Tr::tr("changed both here and in the file"));
    if (hasRulings(event))
        return decide(MergeAction::Open, Tr::tr("the file has rulings that merging would drop"));
    if (const auto trial = merged(event, into); !trial || trial->changed > 0)
        return decide(MergeAction::Open, Tr::tr("the file has other results, and may be the older"));
    return decide(MergeAction::Into, Tr::tr("no result is contradicted"));
}

Result<void> FileMerger::take(const Event &event, EventId into)
{
    if (m_result.event(into).name.isEmpty() && m_incoming.events.size() > 1)
        apply({RenameEvent{into, event.name}});
    if (m_options.kind != FileKind::Saved)
        return merge(event, into);
    const MergeAction action = m_merge.questions.emplaceBack(questionAbout(event, into)).chosen.action;
    if (action == MergeAction::Replace)
        replace(event, into);
    return action == MergeAction::Into ? merge(event, into) : Result<void>();
}

} // namespace

EventId likelyEventFor(const Competition &competition, const Competition &incoming, FileKind kind)
{
    if (incoming.events.size() > 1)
        return {};
    const Event &theirs = incoming.events.last();
    if (const EventId same = counterpartOf(theirs, competition, incoming, kind))
        return same;
    // A season's weekly download names its division, which the season itself may never have been called.
    const Event &ours = competition.events.last();
    const bool namesAnother = !theirs.name.isEmpty() && (kind == FileKind::Saved || !ours.name.isEmpty());
    return competition.events.size() == 1 && !namesAnother ? ours.id : EventId();
}

Result<FileMerge> mergeFile(const Competition &competition, const Competition &incoming, EventId only,
                            const MergeOptions &options)
{
    FileMerger merger(competition, incoming, options);
    QList<const Event *> unknown;
    bool isFound = false;
    for (const Event &event : incoming.events) {
        EventId into = counterpartOf(event, competition, incoming, options.kind);
        if (incoming.events.size() == 1)
            into = only ? only : likelyEventFor(competition, incoming, options.kind);
        if (only && into != only)
            continue;
        isFound = true;
        if (!into && event.name.isEmpty())
            return failure(Tr::tr("say which event this is for with --event (%1), or give --new-event")
                               .arg(eventNames(competition)));
        if (!into)
            unknown.append(&event);
        else if (const auto taken = merger.take(event, into); !taken)
            return failure(taken.error());
    }
    if (!isFound)
        return failure(Tr::tr("there is no event called %1; choose from %2")
                           .arg(quoted(competition.event(only).name), eventNames(incoming)));
    for (const Event *event : std::as_const(unknown)) {
        if (const auto added = merger.add(*event); !added)
            return failure(added.error());
    }
    return merger.result();
}

Result<FileMerge> addFileAsEvent(const Competition &competition, const Competition &incoming,
                                 const QString &name)
{
    if (incoming.events.size() > 1)
        return failure(Tr::tr("the file has events of its own: %1").arg(eventNames(incoming)));
    const MergeOptions options;
    FileMerger merger(competition, incoming, options);
    return merger.add(copyOf(incoming.events.last(), name, Copied::WithResults)).map([&] {
        return merger.result();
    });
}

} // namespace podium
