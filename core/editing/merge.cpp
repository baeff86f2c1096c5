#include "core/editing/merge.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/sizelimits.h"
#include "core/editing/bookingedits.h"
#include "core/editing/knockoutmerge.h"
#include "core/editing/markmerge.h"
#include "core/editing/matchedits.h"
#include "core/editing/matchmerge.h"
#include "core/editing/namequestions.h"
#include "core/editing/stagepairing.h"
#include "core/rules/stageterms.h"

namespace podium {
namespace {

QString misfit(const Contest &contest, const Contest &incoming)
{
    if (contest.is<MarkContest>())
        return Tr::tr("the file holds matches, but this competition is a mark sheet");
    return incoming.is<MarkContest>()
               ? Tr::tr("the file holds marks, but this competition is made of matches")
               : Tr::tr("the file holds a knockout, but this stage is none");
}

// What is known stays; what was blank is filled in.
Entrant filledIn(Entrant known, const Entrant &incoming)
{
    if (known[Detail::Name] == known[Detail::Number] && incoming[Detail::Name] != incoming[Detail::Number])
        known[Detail::Name] = incoming[Detail::Name];
    for (const auto &[detail, key] : detailIds) {
        if (known[detail].isEmpty())
            known[detail] = incoming[detail];
    }
    if (!known.entry.group)
        known.entry.group = incoming.entry.group;
    known.entry.guest = known.entry.guest || incoming.entry.guest;
    if (known.entry.withdrawal == Withdrawal::None)
        known.entry.withdrawal = incoming.entry.withdrawal;
    return known;
}

// Builds the edit step by step on a copy, so that each step sees the ones before it.
class Merger
{
public:
    Merger(Contest contest, Contest incoming, const MergeOptions &options)
        : m_result(std::move(contest))
        , m_incoming(std::move(incoming))
        , m_options(options)
    {
    }
    Result<Merge> run();
    // After `run`, for other stages of the same two events, whose entrants are known by then.
    Result<Merge> runFor(const Contest &contest, const Contest &incoming);
    // The stage as it is to be added, with its draw but without its results.
    Stage blankCopyOf(const Stage &stage) const;

private:
    EntrantId ownId(EntrantId incoming) const;
    QList<Match> ownMatches(const MatchContest &incoming) const;
    Result<Merge> mergeResults(const KnockoutContest &incoming) const;
    void apply(const Edit &edit);
    void mergeGroups();
    Edit bookingsAfter(const Edit &results) const;
    void mergeEntrants(const Identities &identities);
    Result<Merge> mergeResults(const MarkContest &incoming) const;
    Result<Merge> mergeResults(const MatchContest &incoming) const;

    Contest m_result;
    Contest m_incoming;
    const MergeOptions &m_options;
    Merge m_merge;
    std::vector<int> m_rows; // for each incoming entrant; less than 0 if it is left out
    std::vector<GroupId> m_groups = {GroupId()};
};

void Merger::apply(const Edit &edit)
{
    applyEdit(m_result, edit);
    m_merge.edit += edit;
}

void Merger::mergeGroups()
{
    Groups groups = m_result.groups();
    for (const QString &name : m_incoming.groups().names)
        m_groups.push_back(groups.named(name));
    apply(setGroups(m_result, groups));
}

void Merger::mergeEntrants(const Identities &identities)
{
    m_rows = identities.rows;
    QMap<int, Entrant> fuller; // two spellings may fill in one entrant
    InsertEntrants added;
    EntrantId id = m_result.nextEntrantId();
    for (int from = 0; from < m_incoming.entrants.size(); ++from) {
        Entrant entrant = m_incoming.entrantAt(from);
        entrant.entry.group = m_groups[entrant.entry.group.value];
        if (std::ranges::binary_search(identities.wrongIds, from))
            entrant[Detail::Number].clear();
        int &row = m_rows[from];
        if (row == Identities::newcomer) {
            row = m_result.entrants.size() + static_cast<int>(added.entrants.size());
            entrant.id = std::exchange(id, id.next());
            added.entrants.append({row, entrant});
        } else if (row >= 0) {
            const Entrant old = fuller.value(row, m_result.entrantAt(row));
            if (const Entrant filled = filledIn(old, entrant); filled != old)
                fuller.insert(row, filled);
        }
    }
    SetEntrants completed;
    for (const auto &[row, entrant] : fuller.asKeyValueRange())
        completed.entrants.append({row, entrant});
    if (!completed.entrants.isEmpty())
        apply({completed});
    if (!added.entrants.isEmpty())
        apply({added});
    apply(changeRulings(m_result, [&](Rulings &rulings) { rulings.aliases = identities.aliases; }));
}

Result<Merge> Merger::mergeResults(const MarkContest &incoming) const
{
    return mergeMarks(MarkContest(m_result), incoming, m_rows, m_options);
}

EntrantId Merger::ownId(EntrantId incoming) const
{
    const int row = m_rows[m_incoming.entrants.rowOf(incoming)];
    return row < 0 ? EntrantId() : m_result.entrants.id(row);
}

Edit Merger::bookingsAfter(const Edit &results) const
{
    QList<ListedBooking> listed = listedBookings(m_incoming);
    for (ListedBooking &one : listed) {
        for (Side *side : {&one.match.home, &one.match.away})
            side->entrant = side->entrant ? ownId(side->entrant) : EntrantId();
        for (Origin &origin : one.origins) {
            if (auto *named = std::get_if<EntrantId>(&origin); named != nullptr && *named)
                *named = ownId(*named);
        }
    }
    return listed.isEmpty() ? Edit() : takeBookings(edited(m_result, results), listed);
}

QList<Match> Merger::ownMatches(const MatchContest &incoming) const
{
    QHash<int, Match> numbered;
    for (const ListedBooking &own :
         m_result.is<MatchContest>() ? listedBookings(m_result) : QList<ListedBooking>())
        numbered.insert(own.booking.number, own.match);
    numbered.remove(0);
    QList<Match> matches;
    matches.reserve(incoming.matches().size());
    for (const Match &match : incoming.matches()) {
        const int home = m_rows[m_incoming.entrants.rowOf(match.home.entrant)];
        const int away = m_rows[m_incoming.entrants.rowOf(match.away.entrant)];
        if (home < 0 || away < 0)
            continue;
        Match &placed = matches.emplaceBack(fixtureBetween(m_result, home, away).withResultOf(match));
        placed.round = match.round;
        placed.date = match.date;
        if (m_groups.size() > 1)
            placed.group = m_groups[match.group.value];
        // The number of a match tells which of a pair's meetings it is.
        if (const Match own = numbered.value(incoming.stage.bookings.value({match.id}).number);
            pairKey(own) == pairKey(placed)) {
            placed.round = own.round;
            placed.date = own.date;
        }
    }
    return matches;
}

Result<Merge> Merger::mergeResults(const KnockoutContest &incoming) const
{
    const KnockoutContest own(m_result);
    QList<Leg> legs = withOtherIds(incoming.play(), std::bind_front(&Merger::ownId, this)).legs;
    const Bracket ours = bracketOf(own);
    const Bracket theirs = bracketOf(incoming);
    QHash<int, LegRef> numbered;
    for (const LegRef leg : ours.legsInOrder())
        numbered.insert(ours.bookingOf(leg).number, leg);
    numbered.remove(0);
    // The number of a match tells which leg it is.
    for (const LegRef leg : theirs.legsInOrder()) {
        const auto same = numbered.constFind(theirs.bookingOf(leg).number);
        if (same == numbered.cend() || !theirs.ties[leg.tie].isReady())
            continue;
        const Match match = theirs.matchOf(leg);
        const quint64 pair = pairKey(ownId(match.home.entrant).value, ownId(match.away.entrant).value);
        const auto listed = std::ranges::find_if(legs, [&](const Leg &one) {
            return one.round == theirs.ties[leg.tie].round && one.number == leg.leg + 1
                   && pairKey(one.match) == pair;
        });
        if (listed != legs.end() && pairKey(ours.matchOf(*same)) == pair)
            listed->number = same->leg + 1;
    }
    return mergeLegs(own, legs, incoming.play().format.bracket, m_options);
}

Result<Merge> Merger::mergeResults(const MatchContest &incoming) const
{
    if (const auto knockout = m_result.as<KnockoutContest>()) {
        const auto legs = asLegsOf(bracketOf(*knockout), ownMatches(incoming));
        if (!legs)
            return failure(
                Tr::tr("the file has matches that are not in the bracket; name their rounds in it"));
        return mergeLegs(*knockout, *legs, knockout->play().format.bracket, m_options);
    }
    const MatchContest league(m_result);
    return mergeMatches(league, ownMatches(incoming), m_options);
}

Result<Merge> Merger::run()
{
    const bool hasResults =
        m_incoming.visit([](const MatchContest &league) { return !league.matches().isEmpty(); },
                         [](const KnockoutContest &knockout) { return !knockout.play().legs.isEmpty(); },
                         [](const MarkContest &sheet) { return !sheet.subjects().isEmpty(); });
    if (hasResults && !canTake(m_result.stage, m_incoming.stage))
        return failure(misfit(m_result, m_incoming));
    const auto identities = identify(m_result, m_incoming, m_options);
    if (!identities)
        return failure(identities.error());
    mergeGroups();
    mergeEntrants(*identities);
    if (const auto fits = checkSize(m_result); !fits)
        return failure(fits.error());
    if (hasResults) {
        const auto results =
            m_incoming.visit([this](const auto &incoming) { return mergeResults(incoming); });
        if (!results)
            return failure(results.error());
        if (const auto fits = checkSize(edited(m_result, results->edit)); !fits)
            return failure(fits.error());
        m_merge.edit += results->edit + bookingsAfter(results->edit);
        m_merge.include(*results);
    }
    m_merge.include(*identities);

    const Rulings &theirs = m_incoming.rulings();
    if (!theirs.adjustments.isEmpty() || !theirs.decisions.isEmpty() || !theirs.awardOverrides.isEmpty())
        m_merge.remarks.append(
            Tr::tr("the file's own adjustments, decisions and award overrides are not merged"));
    return m_merge;
}

Result<Merge> Merger::runFor(const Contest &contest, const Contest &incoming)
{
    m_result = contest;
    m_incoming = incoming;
    m_merge = {};
    m_groups = {GroupId()};
    mergeGroups();
    Field field = contest.stage.field;
    field.groups = m_result.groups();
    for (int from = 0; from < incoming.entrants.size(); ++from) {
        if (const Entry &theirs = incoming.entry(from); m_rows[from] >= 0) {
            Entry &own = field.entries[m_rows[from]];
            own.guest = own.guest || theirs.guest;
            own.withdrawal = own.withdrawal == Withdrawal::None ? theirs.withdrawal : own.withdrawal;
        }
    }
    apply(setField(m_result, field));
    return m_incoming.visit([this](const auto &typed) { return mergeResults(typed); })
        .map([this](Merge merge) {
            merge.edit = m_merge.edit + merge.edit + bookingsAfter(merge.edit);
            return merge;
        });
}

Stage Merger::blankCopyOf(const Stage &stage) const
{
    const int size = m_result.entrants.size();
    Stage copy{.name = stage.name,
               .field = {stage.field.groups, QList<Entry>(size, {.presence = Presence::Out})},
               .play = stage.play,
               .intake = stage.intake};
    for (size_t from = 0; from < m_rows.size(); ++from) {
        if (m_rows[from] >= 0)
            copy.field.entries[m_rows[from]] = stage.field.entries[static_cast<qsizetype>(from)];
    }
    std::visit(Overloaded{[](RoundRobin &league) { league.matches.clear(); },
                          [this](Knockout &knockout) {
                              knockout = withOtherIds(knockout, std::bind_front(&Merger::ownId, this));
                              knockout.legs.clear();
                          },
                          [size](MarkSheet &sheet) {
                              for (Subject &subject : sheet.subjects)
                                  subject.marks = QList<Mark>(size);
                          }},
               copy.play);
    return copy;
}

// A timetable from before the groups ended has "A1" where the file alone cannot tell that it is nobody's
// name.
Result<void> checkNamesNoPlace(const Event &event, const Entrants &incoming)
{
    for (const Stage &stage : event.stages) {
        const auto *knockout = std::get_if<Knockout>(&stage.play);
        for (const DrawLine &line : knockout != nullptr ? knockout->lines : QList<DrawLine>()) {
            const QString place = originTitle(line.origin);
            if (std::holds_alternative<PlaceIn>(line.origin)
                && !incoming.rowsWith(Detail::Name, place).isEmpty()
                && event.entrants.rowsWith(Detail::Name, place).isEmpty())
                return failure(
                    Tr::tr("%1 is a place in the bracket; write who holds it, or leave its row out")
                        .arg(quoted(place)));
        }
    }
    return {};
}

} // namespace

Result<Merge> mergeInto(const Contest &contest, const Contest &incoming, const MergeOptions &options)
{
    return Merger(contest, incoming, options).run();
}

Result<EventMerge> mergeInto(const Event &event, const Event &incoming, const MergeOptions &options)
{
    const auto paired = checkNamesNoPlace(event, incoming.entrants).and_then([&] {
        return counterparts(event, incoming, options.stage);
    });
    if (!paired)
        return failure(paired.error());
    const QList<qsizetype> &targets = *paired;
    // Entrants come in at the first stage, even with a file that has nothing else for it.
    const bool startsTogether = targets.first() == 0;
    const Contest names{incoming.entrants, {.field = {.entries = QList<Entry>(incoming.entrants.size())}}};
    Merger merger(event.contestAt(0), startsTogether ? incoming.contestAt(0) : names, options);
    const auto first = merger.run();
    if (!first)
        return failure(first.error());
    EventMerge all{*first, inStage({event.id, event.stages.first().id}, first->edit)};
    if (startsTogether && targets.size() == 1)
        return all;

    Competition state = revised({.events = {event}}, all.revision);
    const auto make = [&](const Revision &revision) {
        applyRevision(state, revision);
        all.revision += revision;
    };
    for (qsizetype index = startsTogether ? 1 : 0; index < targets.size(); ++index) {
        const Contest last = state.contest(state.stages().last());
        const auto count = static_cast<int>(last.before.size()) + 1;
        if (targets[index] >= count) {
            if (count >= limits::stages)
                return failure(Tr::tr("an event can have at most %1 stages").arg(limits::stages));
            Stage added = merger.blankCopyOf(incoming.stages[index]);
            added.id = std::ranges::max(state.events.first().stages, {}, &Stage::id).id.next();
            added.name = added.name.isEmpty() ? usualStageName(incoming.contestAt(index)) : added.name;
            added.intake.byHand = added.intake.byHand || index == 0;
            make(inStage({event.id, last.stage.id},
                         {SetStageName{last.stage.name.isEmpty() ? usualStageName(last) : last.stage.name}}));
            make({InsertStage{event.id, count, added}});
        }
        const Contest own = state.events.first().contestAt(std::min<qsizetype>(targets[index], count));
        const auto merge = merger.runFor(own, incoming.contestAt(index));
        if (!merge)
            return failure(merge.error());
        make(inStage({event.id, own.stage.id}, merge->edit));
        all.include(*merge);
    }
    return all;
}

} // namespace podium
