#include "core/competition/matching.h"

#include "core/base/names.h"
#include "core/base/textindex.h"
#include "core/base/tr.h"

#include <map>
#include <span>

namespace podium {
namespace {

// The rows that have each text in a column, whatever its case and spacing.
class RowsByText
{
public:
    RowsByText(const TextColumn &texts, int size)
        : m_next(size, -1)
    {
        for (int row = texts.isBlank() ? -1 : size - 1; row >= 0; --row) {
            const auto [number, isNew] = m_index.add(nameKey(texts.utf8(row), m_buffer));
            if (isNew)
                m_first.push_back(-1);
            m_next[row] = std::exchange(m_first[number], row);
        }
    }

    QList<int> rowsWith(QByteArrayView text)
    {
        QList<int> rows;
        const int number = text.isEmpty() ? -1 : m_index.find(nameKey(text, m_buffer));
        for (int row = number < 0 ? -1 : m_first[number]; row >= 0; row = m_next[row])
            rows.append(row);
        return rows;
    }

private:
    TextIndex m_index;
    std::vector<int> m_first;
    std::vector<int> m_next;
    QByteArray m_buffer;
};

// "No." columns that merely count a file's rows would match strangers.
bool merelyCountsRows(const Entrants &entrants)
{
    for (int row = 0; row < entrants.size(); ++row) {
        if (entrants.column(Detail::Number).utf8(row) != QByteArrayView(QByteArray::number(row + 1)))
            return false;
    }
    return true;
}

class EntrantMatcher
{
public:
    EntrantMatcher(const Entrants &known, const Entrants &incoming, QStringList *remarks)
        : m_known(known)
        , m_incoming(incoming)
        , m_remarks(remarks)
        , m_byNumber(known.column(Detail::Number), known.size())
        , m_byName(known.column(Detail::Name), known.size())
        , m_numbersAreRows(merelyCountsRows(incoming))
    {
    }

    Result<int> rowFor(int row);

private:
    bool conflicts(Detail detail, int knownRow, int row) const
    {
        const QByteArrayView one = m_known.column(detail).utf8(knownRow);
        const QByteArrayView other = m_incoming.column(detail).utf8(row);
        return !one.isEmpty() && !other.isEmpty() && one != other
               && nameKey(QString::fromUtf8(one)) != nameKey(QString::fromUtf8(other));
    }
    static bool isNameless(const Entrants &entrants, int row)
    {
        return entrants.column(Detail::Name).utf8(row) == entrants.column(Detail::Number).utf8(row);
    }

    const Entrants &m_known;
    const Entrants &m_incoming;
    QStringList *m_remarks;
    RowsByText m_byNumber;
    RowsByText m_byName;
    bool m_numbersAreRows;
};

Result<int> EntrantMatcher::rowFor(int row)
{
    const QList<int> numbered = m_byNumber.rowsWith(m_incoming.column(Detail::Number).utf8(row));
    for (const int known : numbered) {
        const bool nameless = isNameless(m_incoming, row) || isNameless(m_known, known);
        if ((nameless && numbered.size() == 1) || !conflicts(Detail::Name, known, row))
            return known;
    }
    QList<int> named = m_byName.rowsWith(m_incoming.column(Detail::Name).utf8(row));
    if (!numbered.isEmpty() && !m_numbersAreRows) {
        const QString mismatch =
            Tr::tr("the ID %1 belongs to %2 here, but to %3 in the file")
                .arg(quoted(m_incoming.column(Detail::Number).at(row)),
                     quoted(m_known.name(numbered.first())), quoted(m_incoming.name(row)));
        // A name that is someone else's means a wrong ID; any other is only another spelling.
        if (!named.isEmpty() || numbered.size() > 1)
            return failure(mismatch);
        if (m_remarks != nullptr && m_remarks->size() < 100)
            m_remarks->append(mismatch);
        return numbered.first();
    }
    named.removeIf([&](int known) {
        return (!m_numbersAreRows && conflicts(Detail::Number, known, row))
               || conflicts(Detail::Club, known, row);
    });
    if (named.size() > 1)
        named.removeIf([&](int known) { return conflicts(Detail::Category, known, row); });
    if (named.size() > 1)
        return failure(Tr::tr("several entrants are called %1; the file needs their IDs")
                           .arg(quoted(m_incoming.name(row))));
    return named.value(0, -1);
}

bool isSameResult(const Match &known, const Match &incoming)
{
    const Match facing = known.home.entrant == incoming.home.entrant ? incoming : incoming.reversed();
    return known.withResultOf(facing) == known;
}

// What a meeting of one pair must have. Whatever is left open may be anything.
struct MeetingPattern
{
    using SideResult = std::tuple<bool, Decimal, qint16, qint8, Claim>;

    std::optional<int> home;
    std::optional<std::tuple<SideResult, SideResult, MatchStatus, Finish>> result;
    std::optional<int> round;
    std::optional<qint64> day;
    std::optional<MatchStatus> status;
    std::optional<int> group;

    static MeetingPattern of(const Match &match)
    {
        const auto resultOf = [](const Side &side) {
            return SideResult(static_cast<bool>(side.score), side.score.valueOr({}), side.count, side.bonus,
                              side.claim);
        };
        const Match facing = match.home.entrant.value < match.away.entrant.value ? match : match.reversed();
        return {match.home.entrant.value,
                std::tuple(resultOf(facing.home), resultOf(facing.away), match.status, match.finish),
                match.round,
                match.date.toJulianDay(),
                match.status,
                match.group.value};
    }
    // This pattern, with the same parts left open as in the other.
    MeetingPattern shapedLike(const MeetingPattern &other) const
    {
        return {other.home ? home : std::nullopt,     other.result ? result : std::nullopt,
                other.round ? round : std::nullopt,   other.day ? day : std::nullopt,
                other.status ? status : std::nullopt, other.group ? group : std::nullopt};
    }

    auto operator<=>(const MeetingPattern &) const = default;
};

// One pattern for each way of passing that test of pairMeetings. Of the meetings that have a
// pattern, all pass or none does.
std::vector<MeetingPattern> patternsFor(const Match &match, size_t step)
{
    const MeetingPattern own = MeetingPattern::of(match);
    std::vector<MeetingPattern> patterns;
    const auto addNotApart = [&](MeetingPattern pattern) {
        if (match.round > 0) {
            pattern.round = own.round;
            patterns.push_back(pattern);
            pattern.round = 0;
        }
        if (match.date.isValid()) {
            pattern.day = own.day;
            patterns.push_back(pattern);
            pattern.day = QDate().toJulianDay();
        }
        patterns.push_back(pattern);
    };
    const auto addMayBeSame = [&](MeetingPattern pattern) {
        addNotApart(pattern);
        for (const MatchStatus status : {MatchStatus::Unplayed, MatchStatus::Postponed}) {
            pattern.status = status;
            patterns.push_back(pattern);
        }
    };
    switch (step) {
    case 0: patterns = {{.home = own.home, .result = own.result, .round = own.round, .day = own.day}}; break;
    case 1: patterns = {{.home = own.home, .round = own.round}, {.home = own.home, .day = own.day}}; break;
    case 2: addMayBeSame({.home = own.home, .result = own.result}); break;
    case 3: patterns = {{.round = own.round}, {.result = own.result, .day = own.day}}; break;
    case 4: addMayBeSame({.home = own.home}); break;
    default:
        addNotApart({.status = MatchStatus::Unplayed});
        patterns.emplace_back(); // for pairs that meet once
    }
    for (size_t at = match.group ? patterns.size() : 0; at > 0; --at) {
        MeetingPattern ungrouped = patterns[at - 1];
        ungrouped.group = 0;
        patterns[at - 1].group = own.group;
        patterns.push_back(ungrouped);
    }
    return patterns;
}

// The known meetings of one pair that are not paired yet. A few are searched, and many are looked up.
class FreeMeetings
{
public:
    FreeMeetings(const QList<Match> &known, std::span<const int> rows)
        : m_known(known)
        , m_rows(rows.begin(), rows.end())
    {
    }

    // The row of the first that fits, or -1. It must be the first to have one of the patterns.
    template <typename Fits, typename Patterns>
    int takeFirst(Fits fits, Patterns patterns)
    {
        constexpr size_t mostSearched = 32;
        size_t first = m_rows.size();
        const auto consider = [&](size_t at) {
            if (at < first && m_rows[at] >= 0 && fits(m_known[m_rows[at]]))
                first = at;
        };
        if (m_rows.size() > mostSearched) {
            for (const MeetingPattern &pattern : patterns())
                consider(firstWith(pattern));
        } else {
            for (size_t at = 0; at < first; ++at)
                consider(at);
        }
        return first < m_rows.size() ? std::exchange(m_rows[first], -1) : -1;
    }

private:
    size_t firstWith(const MeetingPattern &pattern)
    {
        const auto [index, isNew] = m_indexes.try_emplace(MeetingPattern::of({}).shapedLike(pattern));
        for (size_t at = isNew ? m_rows.size() : 0; at > 0; --at) {
            if (const int row = m_rows[at - 1]; row >= 0)
                index->second[MeetingPattern::of(m_known[row]).shapedLike(pattern)].push_back(at - 1);
        }
        const auto found = index->second.find(pattern);
        if (found == index->second.end())
            return m_rows.size();
        std::vector<size_t> &places = found->second;
        while (!places.empty() && m_rows[places.back()] < 0)
            places.pop_back();
        return places.empty() ? m_rows.size() : places.back();
    }

    const QList<Match> &m_known;
    std::vector<int> m_rows; // -1 once taken
    // For each shape of pattern, the places in m_rows that have each pattern, the first last.
    std::map<MeetingPattern, std::map<MeetingPattern, std::vector<size_t>>> m_indexes;
};

// Pairs the matches of one pair of entrants, by the surest sign first.
void pairMeetings(const QList<Match> &known, const QList<Match> &incoming, std::span<const int> candidates,
                  std::span<const int> rows, bool meetOnce, std::vector<int> &paired)
{
    using Test = bool (*)(const Match &, const Match &);
    static constexpr auto sameWayRound = [](const Match &one, const Match &other) {
        return one.home.entrant == other.home.entrant;
    };
    static constexpr auto sameRound = [](const Match &one, const Match &other) {
        return one.round > 0 && one.round == other.round;
    };
    static constexpr auto sameDate = [](const Match &one, const Match &other) {
        return one.date.isValid() && one.date == other.date;
    };
    static constexpr auto areApart = [](const Match &one, const Match &other) {
        return (one.round > 0 && other.round > 0 && one.round != other.round)
               || (one.date.isValid() && other.date.isValid() && one.date != other.date
                   && !sameRound(one, other));
    };
    // A match that was not played may have moved to another day; one that was played has not.
    static constexpr auto mayBeSame = [](const Match &one, const Match &other) {
        return !areApart(one, other) || one.status == MatchStatus::Unplayed
               || one.status == MatchStatus::Postponed;
    };
    // patternsFor follows these, step by step.
    static constexpr std::array<Test, 6> tests = {
        [](const Match &one, const Match &other) {
            return sameWayRound(one, other) && one.round == other.round && one.date == other.date
                   && isSameResult(one, other);
        },
        [](const Match &one, const Match &other) {
            return sameWayRound(one, other) && (sameRound(one, other) || sameDate(one, other));
        },
        [](const Match &one, const Match &other) {
            return sameWayRound(one, other) && mayBeSame(one, other) && isSameResult(one, other);
        },
        [](const Match &one, const Match &other) {
            return sameRound(one, other) || (sameDate(one, other) && isSameResult(one, other));
        },
        [](const Match &one, const Match &other) {
            return sameWayRound(one, other) && mayBeSame(one, other);
        },
        // The other way round is the return match, unless it fills a fixture that is waiting and nothing
        // tells the two apart. A postponed match keeps its place, or its result would overwrite the return.
        [](const Match &one, const Match &other) {
            return one.status == MatchStatus::Unplayed && !areApart(one, other);
        },
    };
    FreeMeetings free(known, candidates);
    for (size_t step = 0; step < tests.size(); ++step) {
        const bool takesAny = meetOnce && step + 1 == tests.size();
        for (const int row : rows) {
            const Match &match = incoming[row];
            const auto fits = [&](const Match &old) {
                return (!old.group || !match.group || old.group == match.group)
                       && (takesAny || tests.at(step)(old, match));
            };
            if (paired[row] < 0)
                paired[row] = free.takeFirst(fits, [&] { return patternsFor(match, step); });
        }
    }
}

std::vector<int> rowsByPair(const QList<Match> &matches)
{
    std::vector<std::pair<quint64, int>> keyed(matches.size());
    for (int row = 0; row < matches.size(); ++row)
        keyed[row] = {pairKey(matches[row]), row};
    std::ranges::sort(keyed);
    std::vector<int> rows(keyed.size());
    std::ranges::transform(keyed, rows.begin(), &std::pair<quint64, int>::second);
    return rows;
}

} // namespace

Result<std::vector<int>> matchEntrants(const Entrants &known, const Entrants &incoming, QStringList *remarks)
{
    EntrantMatcher matcher(known, incoming, remarks);
    std::vector<int> rows(incoming.size());
    std::vector<bool> taken(known.size());
    for (int row = 0; row < incoming.size(); ++row) {
        const auto found = matcher.rowFor(row);
        if (!found)
            return failure(found.error());
        rows[row] = *found;
        if (*found >= 0 && taken[*found])
            return failure(Tr::tr("two entrants in the file both fit %1; give the entrants IDs")
                               .arg(quoted(known.name(*found))));
        if (*found >= 0)
            taken[*found] = true;
    }
    return rows;
}

std::vector<int> pairMatches(const QList<Match> &known, const QList<Match> &incoming, bool meetOnce)
{
    const std::vector<int> knownRows = rowsByPair(known);
    const std::vector<int> incomingRows = rowsByPair(incoming);
    std::vector<int> paired(incoming.size(), -1);
    auto candidate = knownRows.begin();
    for (auto first = incomingRows.begin(); first != incomingRows.end();) {
        const quint64 key = pairKey(incoming[*first]);
        const auto last =
            std::find_if(first, incomingRows.end(), [&](int row) { return pairKey(incoming[row]) != key; });
        candidate =
            std::find_if(candidate, knownRows.end(), [&](int row) { return pairKey(known[row]) >= key; });
        const auto lastCandidate =
            std::find_if(candidate, knownRows.end(), [&](int row) { return pairKey(known[row]) != key; });
        pairMeetings(known, incoming, {candidate, lastCandidate}, {first, last}, meetOnce, paired);
        first = last;
    }
    return paired;
}

} // namespace podium
