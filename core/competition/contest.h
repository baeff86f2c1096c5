#pragma once

#include "core/base/overloaded.h"
#include "core/competition/entrants.h"
#include "core/competition/stage.h"

namespace podium {

// The highest ids that an event has had and lost. They are not given again, because the last printout would
// take a newcomer for whoever had the id before. Undo leaves them alone, so comparisons ignore them.
struct Counters
{
    EntrantId entrant;
    MatchId match;
    SubjectId subject;

    bool operator==(const Counters &) const { return true; }
};

// One stage together with its event's entrants: all that is needed to rank it or to edit it. Like a
// competition it is a plain value whose copies share their data.
struct Contest
{
    Entrants entrants;
    Stage stage;
    Counters counters;
    // The event's other stages, in order: those that feed this one, and those that it feeds.
    QList<Stage> before;
    QList<Stage> after;

    const Entry &entry(int row) const { return stage.field.entries[row]; }
    Entrant entrantAt(int row) const { return entrants.at(row, entry(row)); }
    const Groups &groups() const { return stage.field.groups; }
    const Rulings &rulings() const { return stage.rulings; }
    // What the rules of every kind of play have in common, and the whole of them.
    const Rules &rules() const;
    AnyRules anyRules() const;

    // Calls whichever handler takes this kind of contest. It does not compile unless every kind has one.
    template <typename... Handlers>
    auto visit(const Handlers &...handlers) const;
    // For work that only one kind has.
    template <typename Typed>
    bool is() const
    {
        return std::holds_alternative<typename Typed::Played>(stage.play);
    }
    template <typename Typed>
    std::optional<Typed> as() const
    {
        return is<Typed>() ? std::optional(Typed(*this)) : std::nullopt;
    }

    // Whether its event ends in a final classification, as all do that are more than one table.
    bool isOfTournament() const;
    // The same event at another of its stages, counted from 0.
    Contest atStage(qsizetype index) const;
    // There must be one.
    Contest previous() const { return atStage(before.size() - 1); }
    // The rows of those who take part in this stage.
    QList<int> rowsIn() const;
    // Whether both its sides do. Otherwise a match is kept, but set aside.
    bool isInPlay(const Match &match) const;

    EntrantId nextEntrantId() const { return std::max(entrants.nextId(), counters.entrant.next()); }
    // The groups that have an entrant or a match, in natural order.
    QList<GroupId> groupsInUse() const;
    // How many matches there are, or cells for marks.
    qint64 resultCount() const;

    // For building one up. Subjects are not given a mark for the newcomer.
    void append(const Entrant &entrant);
    void append(EntrantId id, const Entry &entry, const Entrants::Utf8Details &details);

    bool operator==(const Contest &) const = default;
};

// A contest whose kind of play is known, and which alone gives access to it.
template <typename Kind>
struct ContestOf : Contest
{
    using Played = Kind;

    ContestOf() { stage.play = Kind(); }
    // It must be of this kind.
    explicit ContestOf(const Contest &contest)
        : Contest(contest)
    {
    }

    const Kind &play() const { return std::get<Kind>(stage.play); }
    Kind &play() { return std::get<Kind>(stage.play); }
    const auto &rules() const { return play().rules; }
};

struct MatchContest : ContestOf<RoundRobin>
{
    using ContestOf::ContestOf;

    const QList<Match> &matches() const { return play().matches; }
    MatchId nextMatchId() const;
    // How often each pair is to meet: as the organiser says, or else as the rules do or any pair does.
    int legs() const;
    // Then it does not matter which side is named first.
    bool pairsMeetOnce() const
    {
        return play().legs == 1 || (play().legs == 0 && rules().sport.pairsMeetOnce);
    }
};

struct KnockoutContest : ContestOf<Knockout>
{
    using ContestOf::ContestOf;
};

struct MarkContest : ContestOf<MarkSheet>
{
    using ContestOf::ContestOf;

    const QList<Subject> &subjects() const { return play().subjects; }
    SubjectId nextSubjectId() const;
    // The column of this title, or else the subject's first, whatever the case and spacing; -1 if there is
    // none.
    int subjectNamed(const QString &name) const;
};

bool hasJudges(const Contest &contest);

// With nobody in it, and of the kind that the rules are for.
Contest emptyContest(const AnyRules &rules);
Contest emptyOfKind(const Contest &contest);

template <typename... Handlers>
auto Contest::visit(const Handlers &...handlers) const
{
    const Overloaded handler{handlers...};
    return std::visit(Overloaded{[&](const RoundRobin &) { return handler(MatchContest(*this)); },
                                 [&](const Knockout &) { return handler(KnockoutContest(*this)); },
                                 [&](const MarkSheet &) { return handler(MarkContest(*this)); }},
                      stage.play);
}

} // namespace podium
