#include "core/competition/checks.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/competition/outcome.h"
#include "core/text/localnumber.h"
#include "core/text/names.h"

#include <QHash>

namespace podium {
namespace {

constexpr qsizetype mostChecks = 100;
// Past these sizes nobody typed the names or the fixtures, and looking for slips would only slow the table.
constexpr int mostNamesCompared = 5'000;
constexpr qsizetype mostFixturesCompared = 50'000;

void checkResults(const MatchContest &contest, QList<Check> &checks)
{
    const QList<Match> &matches = contest.matches();
    const MatchRules &rules = contest.rules();
    for (int row = 0; row < matches.size() && checks.size() < mostChecks; ++row) {
        const auto isAnnulled = [&](const Side &side) {
            return contest.entry(contest.entrants.rowOf(side.entrant)).withdrawal == Withdrawal::Annul;
        };
        if (outcomeOf(matches[row], rules).fault != Fault::None && !isAnnulled(matches[row].home)
            && !isAnnulled(matches[row].away) && contest.isInPlay(matches[row]))
            checks.append(
                {Tr::tr("%1: %2").arg(matchName(contest, matches[row]), faultText(matches[row], rules)),
                 Check::About::Match, row});
    }
}

void checkFixtures(const MatchContest &contest, QList<Check> &checks)
{
    const QList<Match> &matches = contest.matches();
    if (matches.size() > mostFixturesCompared)
        return;
    const int legs = contest.play().legs;
    QHash<std::pair<quint64, int>, QList<int>> meetings;
    for (int row = 0; row < matches.size() && checks.size() < mostChecks; ++row) {
        const Match &match = matches[row];
        if (match.status == MatchStatus::Void)
            continue;
        QList<int> &earlier = meetings[{pairKey(match), match.group.value}];
        const auto isSameOccasion = [&](int other) {
            const Match &first = matches[other];
            // A list made of each side's own log has every match a second time, from the other side.
            const bool isMirror =
                match.status == MatchStatus::Played && first.home == match.away && first.away == match.home;
            return (match.round > 0 || match.date.isValid()) && first.round == match.round
                   && first.date == match.date && (first.home.entrant == match.home.entrant || isMirror);
        };
        if (earlier.size() < mostChecks && std::ranges::any_of(earlier, isSameOccasion))
            checks.append(
                {Tr::tr("%1 is listed twice").arg(matchName(contest, match)), Check::About::Match, row});
        else if (legs > 0 && earlier.size() >= legs)
            checks.append({Tr::tr("%1 is one meeting too many for %n leg(s)", nullptr, legs)
                               .arg(matchName(contest, match)),
                           Check::About::Match, row});
        earlier.append(row);
    }
}

// Matches that belong to no group, although one of their sides does.
void checkStrays(const MatchContest &contest, QList<Check> &checks)
{
    if (contest.groups().names.isEmpty())
        return;
    const auto groupOf = [&](const Side &side) {
        return contest.entry(contest.entrants.rowOf(side.entrant)).group;
    };
    const QList<Match> &matches = contest.matches();
    for (const bool unplayed : {false, true}) {
        const auto isStray = [&](const Match &match) {
            return !match.group && (match.status == MatchStatus::Unplayed) == unplayed
                   && (groupOf(match.home) || groupOf(match.away));
        };
        if (const auto count = static_cast<int>(std::ranges::count_if(matches, isStray)); count > 0) {
            checks.append(
                {unplayed ? Tr::tr("no table will count the %n fixture(s) between groups", nullptr, count)
                          : Tr::tr("no table counts the %n result(s) outside any group", nullptr, count),
                 Check::About::Match,
                 static_cast<int>(std::ranges::find_if(matches, isStray) - matches.begin())});
        }
    }
}

// The few highest numbers among some marks, highest first, and how many there are in all.
struct HighestMarks
{
    static constexpr qsizetype kept = 6;
    QList<Decimal> top;
    qsizetype count = 0;

    void add(const QList<Mark> &marks)
    {
        count += std::ranges::count_if(marks, &Mark::isNumber);
        // Few marks reach the top, and this goes over every cell of every sheet.
        OptionalDecimal least;
        for (const Mark mark : marks) {
            if ((least && mark.number() <= *least) || !mark.isNumber())
                continue;
            top.insert(std::ranges::upper_bound(std::as_const(top), mark.number(), std::greater()),
                       mark.number());
            top.resize(std::min(top.size(), kept));
            if (top.size() == kept)
                least = top.constLast();
        }
    }

    // The highest sound mark, if a few above it look like slips of a digit: 580 for 58.
    OptionalDecimal belowSlips() const
    {
        constexpr qsizetype leastOthers = 3;
        // A full 100 goes with the marks of two digits.
        const auto digits = [](Decimal mark) {
            return QByteArray::number((mark - Decimal::fromMillionths(1)).wholePart()).size();
        };
        for (qsizetype slips = std::min({top.size() - 1, 1 + (count / 10), count - leastOthers}); slips > 0;
             --slips) {
            const Decimal lowest = top[slips - 1];
            const Decimal next = top[slips];
            const bool isFullMark = top.first() == Decimal::whole(10) || top.first() == Decimal::whole(100);
            if (next > Decimal() && lowest > next + next && digits(lowest) > digits(next) && !isFullMark)
                return next;
        }
        return {};
    }
};

void checkWildMarks(const MarkContest &contest, int column, QList<Check> &checks)
{
    constexpr qsizetype fewEntrants = 4;
    const Subject &subject = contest.subjects()[column];
    HighestMarks highest;
    // A column of two or three marks says too little by itself, and its neighbours may be out of less.
    const bool isShort = subject.marks.size() < fewEntrants;
    for (const Subject &compared : isShort ? contest.subjects() : QList<Subject>{subject})
        highest.add(compared.marks);
    if (isShort && highest.top.value(0) <= Decimal::whole(100))
        return;
    const OptionalDecimal sound = highest.belowSlips();
    for (int row = 0; sound && row < subject.marks.size() && checks.size() < mostChecks; ++row) {
        if (const Mark mark = subject.marks[row]; mark.isNumber() && mark.number() > *sound)
            checks.append({Tr::tr("%1: %2 in %3 is far above the other marks, which go up to %4; if it is "
                                  "right, set a maximum")
                               .arg(contest.entrants.name(row), localised(mark.number()),
                                    subject.heading.title(), localised(*sound)),
                           Check::About::Mark, row, column});
    }
}

// 1.02 for 1:02, or an hour's run among times that a spreadsheet took for hours and minutes.
void checkWildTimes(const MarkContest &contest, int column, QList<Check> &checks)
{
    constexpr qsizetype leastTimes = 3;
    const Subject &subject = contest.subjects()[column];
    QList<Mark> times = subject.marks;
    times.removeIf([](Mark mark) { return !mark.isNumber(); });
    if (times.size() < leastTimes)
        return;
    const auto middle = times.begin() + (times.size() / 2);
    std::ranges::nth_element(times, middle, {}, &Mark::number);
    for (int row = 0; row < subject.marks.size() && checks.size() < mostChecks; ++row) {
        if (const Mark mark = subject.marks[row];
            mark.isNumber() && mark.number().toDouble() * 5 < middle->number().toDouble())
            checks.append({Tr::tr("%1: %2 in %3 is far quicker than the usual time, which is %4")
                               .arg(contest.entrants.name(row), markLabel(mark), subject.heading.title(),
                                    markLabel(*middle)),
                           Check::About::Mark, row, column});
    }
}

void checkMarks(const MarkContest &contest, QList<Check> &checks)
{
    for (int column = 0; column < contest.subjects().size(); ++column) {
        const Subject &subject = contest.subjects()[column];
        const bool holdsPlaces = contest.rules().holdsPlaces(subject.heading);
        if (!subject.heading.maximum && !holdsPlaces) {
            if (subject.heading.use == SubjectUse::Marks)
                checkWildMarks(contest, column, checks);
            if (subject.heading.use == SubjectUse::Times && subject.heading.lowerIsBetter)
                checkWildTimes(contest, column, checks);
            continue;
        }
        for (int row = 0; row < subject.marks.size() && checks.size() < mostChecks; ++row) {
            if (const auto fault = markFault(subject.marks[row], subject.heading, contest.rules()))
                checks.append({Tr::tr("%1: %2").arg(contest.entrants.name(row), *fault), Check::About::Mark,
                               row, column});
        }
    }
}

// "Rovers FC" and "Rovers" are as near as "Man Utd." and "Man United".
QString nearMissKey(const QString &name)
{
    static const QStringList fillers = {"fc", "afc", "cf", "sc", "the", "and"};
    static const QHash<QString, QString> abbreviations = {{"utd", "united"}, {"st", "saint"}};
    QStringList words;
    for (const QString &word : name.split(u' ')) {
        if (const QString key = looseKey(word); !fillers.contains(key))
            words.append(abbreviations.value(key, key));
    }
    return words.join(QString());
}

bool haveMet(const Contest &contest, int one, int other)
{
    const quint64 pair = pairKey(contest.entrants.id(one).value, contest.entrants.id(other).value);
    const auto league = contest.as<MatchContest>();
    return league && std::ranges::any_of(league->matches(), [pair](const Match &match) {
               return pairKey(match) == pair;
           });
}

void checkNames(const Contest &contest, QList<Check> &checks)
{
    const Entrants &entrants = contest.entrants;
    if (entrants.size() > mostNamesCompared)
        return;
    const auto differIn = [&](Detail detail, int one, int other) {
        const TextColumn &texts = entrants.column(detail);
        return !texts.utf8(one).isEmpty() && !texts.utf8(other).isEmpty()
               && texts.utf8(one) != texts.utf8(other);
    };
    QHash<QString, int> seen;
    for (int row = 0; row < entrants.size() && checks.size() < mostChecks; ++row) {
        const QString key = nearMissKey(entrants.name(row));
        const int first = seen.value(key, -1);
        if (first < 0 || key.isEmpty()) {
            seen.insert(key, row);
        } else if (!differIn(Detail::Number, first, row) && !differIn(Detail::Club, first, row)
                   && !haveMet(contest, first, row)) {
            checks.append({Tr::tr("“%1” and “%2” may be the same entrant")
                               .arg(entrants.name(first), entrants.name(row)),
                           Check::About::Entrant, row, -1, first});
        }
    }
}

} // namespace

QString matchName(const Contest &contest, const Match &match)
{
    return Tr::tr("%1 v %2").arg(contest.entrants.name(match.home.entrant),
                                 contest.entrants.name(match.away.entrant));
}

QList<Check> thingsToCheck(const Contest &contest)
{
    QList<Check> checks;
    contest.visit(
        [&](const MatchContest &league) {
            checkResults(league, checks);
            checkFixtures(league, checks);
            checkStrays(league, checks);
        },
        [](const KnockoutContest &) {}, // its checks need the bracket's words, and are with the explanations
        [&](const MarkContest &sheet) { checkMarks(sheet, checks); });
    if (contest.before.isEmpty())
        checkNames(contest, checks);
    return checks;
}

} // namespace podium
