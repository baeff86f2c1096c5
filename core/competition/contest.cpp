#include "core/competition/contest.h"

#include "core/text/names.h"

#include <QHash>

namespace podium {

const Rules &Contest::rules() const
{
    return std::visit([](const auto &play) -> const Rules & { return play.rules; }, stage.play);
}

AnyRules Contest::anyRules() const
{
    return std::visit([](const auto &play) { return AnyRules(play.rules); }, stage.play);
}

bool Contest::isOfTournament() const
{
    return !before.isEmpty() || !after.isEmpty() || is<KnockoutContest>();
}

Contest Contest::atStage(qsizetype index) const
{
    const QList<Stage> all = before + QList{stage} + after;
    return {entrants, all[index], counters, all.first(index), all.sliced(index + 1)};
}

QList<int> Contest::rowsIn() const
{
    QList<int> rows;
    rows.reserve(entrants.size());
    for (int row = 0; row < entrants.size(); ++row) {
        if (entry(row).isIn())
            rows.append(row);
    }
    return rows;
}

QList<GroupId> Contest::groupsInUse() const
{
    const qsizetype count = groups().names.size();
    if (count == 0)
        return {};
    std::vector<bool> used(count + 1);
    for (const Entry &entry : stage.field.entries)
        used[entry.isIn() ? entry.group.value : 0] = true;
    if (const auto league = as<MatchContest>()) {
        for (const Match &match : league->matches())
            used[isInPlay(match) ? match.group.value : 0] = true;
    }

    QList<GroupId> inUse;
    for (GroupId group{1}; group.value <= count; group = group.next()) {
        if (used[group.value])
            inUse.append(group);
    }
    std::ranges::stable_sort(inUse, naturalLess, [this](GroupId group) { return groups().name(group); });
    return inUse;
}

qint64 Contest::resultCount() const
{
    return visit([](const MatchContest &league) { return league.matches().size(); },
                 [](const KnockoutContest &knockout) { return knockout.play().lines.size(); },
                 [](const MarkContest &sheet) { return sheet.entrants.size() * sheet.subjects().size(); });
}

bool Contest::isInPlay(const Match &match) const
{
    return entry(entrants.rowOf(match.home.entrant)).isIn()
           && entry(entrants.rowOf(match.away.entrant)).isIn();
}

void Contest::append(const Entrant &entrant)
{
    entrants.append(entrant);
    stage.field.entries.append(entrant.entry);
}

void Contest::append(EntrantId id, const Entry &entry, const Entrants::Utf8Details &details)
{
    entrants.append(id, details);
    stage.field.entries.append(entry);
}

MatchId MatchContest::nextMatchId() const
{
    return std::max(counters.match, matches().isEmpty() ? MatchId() : matches().last().id).next();
}

int MatchContest::legs() const
{
    if (play().legs > 0)
        return play().legs;
    QHash<quint64, int> meetings;
    int most = rules().legs;
    for (const Match &match : matches()) {
        if (match.status != MatchStatus::Void) // its replay is not a second leg
            most = std::max(most, ++meetings[pairKey(match)]);
    }
    return most;
}

SubjectId MarkContest::nextSubjectId() const
{
    SubjectId highest = counters.subject;
    for (const Subject &subject : subjects())
        highest = std::max(highest, subject.heading.id);
    return highest.next();
}

int MarkContest::subjectNamed(const QString &name) const
{
    const QByteArray wanted = nameKey(name);
    int first = -1;
    for (int column = 0; column < subjects().size(); ++column) {
        const SubjectHeading &heading = subjects()[column].heading;
        if (nameKey(heading.title()) == wanted)
            return column;
        if (first < 0 && heading.isJudges() && nameKey(heading.name) == wanted)
            first = column;
    }
    return first;
}

Contest emptyOfKind(const Contest &contest)
{
    return {
        .stage = {.play = std::visit([]<typename Kind>(const Kind &play) -> Play { return Kind{play.rules}; },
                                     contest.stage.play)}};
}

bool hasJudges(const Contest &contest)
{
    const auto sheet = contest.as<MarkContest>();
    return sheet && !judgesOf(sheet->subjects()).isEmpty();
}

Contest emptyContest(const AnyRules &rules)
{
    return {.stage = {.play = rules.visit([](const MatchRules &given) -> Play { return RoundRobin{given}; },
                                          [](const MarkRules &given) -> Play { return MarkSheet{given}; })}};
}

} // namespace podium
