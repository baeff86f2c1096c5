#include "core/ranking/matchorder.h"

namespace podium {
namespace {

// The matches among some tied members, and the table that they make.
struct MiniTable
{
    QList<int> members;
    QList<Meeting> meetings;
    bool complete = true;
};

class LeagueOrder
{
public:
    LeagueOrder(const League &league, const QList<Tally> &tallies, Venue venue, Trace *trace)
        : m_league(league)
        , m_tallies(tallies.constData(), tallies.size())
        , m_venue(venue)
        , m_trace(trace)
    {
    }

    void order(Block block);

private:
    void splitOn(Block block, Cut cut, const MiniTable *mini);
    void splitHeadToHead(Block block, const Criterion &criterion, quint8 step);
    MiniTable miniTableOf(Block block);
    bool allHaveMet(const MiniTable &mini) const;
    TraceStep *record(Block block, Cut cut, const MiniTable *mini);

    const League &m_league;
    std::span<const Tally> m_tallies;
    Venue m_venue;
    Trace *m_trace;

    // Made when head-to-head is first needed. One mini-table is in use at a time.
    std::vector<QList<Meeting>> m_countedAtHome;
    std::vector<Tally> m_miniTallies;
    std::vector<bool> m_isInBlock;
};

TraceStep *LeagueOrder::record(Block block, Cut cut, const MiniTable *mini)
{
    const auto holds = [&](int member) {
        return std::ranges::find(block.members, member) != block.members.end();
    };
    if (m_trace == nullptr || !holds(m_trace->one) || !holds(m_trace->other))
        return nullptr;
    const std::span<const Tally> tallies = mini != nullptr ? m_miniTallies : m_tallies;
    TraceStep step{.cut = cut, .one = tallies[m_trace->one], .other = tallies[m_trace->other]};
    step.separated =
        cut.measure == Measure::EntryOrder || std::is_neq(compareOn(cut.measure, step.one, step.other));
    if (mini != nullptr) {
        step.among = mini->members;
        step.meetings = mini->meetings;
        for (const int member : mini->members)
            step.miniTable.append(tallies[member]);
    }
    return &m_trace->steps.emplaceBack(step);
}

void LeagueOrder::splitOn(Block block, Cut cut, const MiniTable *mini)
{
    record(block, cut, mini);
    const std::span<const Tally> tallies = mini != nullptr ? m_miniTallies : m_tallies;
    if (cut.measure == Measure::EntryOrder)
        splitByEntryOrder(block, cut);
    else
        splitBy(block, cut,
                [&](int one, int other) { return compareOn(cut.measure, tallies[one], tallies[other]); });
}

MiniTable LeagueOrder::miniTableOf(Block block)
{
    if (m_miniTallies.empty()) {
        m_miniTallies.resize(m_league.size());
        m_isInBlock.resize(m_league.size());
        m_countedAtHome.resize(m_league.size());
        for (const Meeting &meeting : m_league.counted)
            m_countedAtHome[meeting.home].append(meeting);
    }
    MiniTable mini{.members = {block.members.begin(), block.members.end()}};
    for (const int member : block.members) {
        m_isInBlock[member] = true;
        m_miniTallies[member] = {};
    }
    const auto isMutual = [&](const Meeting &meeting) {
        return m_isInBlock[meeting.home] && m_isInBlock[meeting.away];
    };
    for (const int member : block.members)
        std::ranges::copy_if(m_countedAtHome[member], std::back_inserter(mini.meetings), isMutual);
    mini.complete = std::ranges::none_of(m_league.open, isMutual);
    for (const int member : block.members)
        m_isInBlock[member] = false;
    addToTallies(m_miniTallies, m_league, mini.meetings, m_venue);
    return mini;
}

// Whether the tied have played all their mutual matches, also those that have no fixture yet.
bool LeagueOrder::allHaveMet(const MiniTable &mini) const
{
    if (!mini.complete || m_league.unscheduled == 0)
        return mini.complete;
    const qsizetype size = mini.members.size();
    return mini.meetings.size() >= size * (size - 1) / 2 * m_league.legs;
}

void LeagueOrder::splitHeadToHead(Block block, const Criterion &criterion, quint8 step)
{
    std::vector<Block> pending = {block};
    while (!pending.empty()) {
        const Block tie = pending.back();
        pending.pop_back();
        const MiniTable mini = miniTableOf(tie);
        if (criterion.onlyWhenComplete && !allHaveMet(mini)) {
            if (TraceStep *traced = record(tie, {step, Measure::HeadToHead}, &mini))
                traced->skipped = true;
            continue;
        }
        for (const Measure measure : criterion.among) {
            forEachTie(tie, [&](Block level) { splitOn(level, {step, measure}, &mini); });
            if (criterion.reapply == Reapply::AfterEach && tie.isSplit())
                break;
        }
        // Only a smaller set is measured again, so this ends.
        if (criterion.reapply != Reapply::Never && tie.isSplit())
            forEachTie(tie, [&](Block level) { pending.push_back(level); });
    }
}

void LeagueOrder::order(Block block)
{
    std::vector<Split> splits;
    for (const Criterion &criterion : m_league.rules.order) {
        const auto step = static_cast<quint8>(splits.size() + 1);
        splits.emplace_back([this, &criterion, step](Block tie) {
            if (criterion.measure == Measure::HeadToHead)
                splitHeadToHead(tie, criterion, step);
            else
                splitOn(tie, {step, criterion.measure}, nullptr);
        });
    }
    refine(block, splits);
}

} // namespace

void orderLeague(Block block, const League &league, const QList<Tally> &tallies, Venue venue, Trace *trace)
{
    LeagueOrder(league, tallies, venue, trace).order(block);
}

} // namespace podium
