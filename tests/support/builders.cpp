#include "tests/support/builders.h"

#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/editing/rulings.h"
#include "core/ranking/figuretext.h"
#include "core/rules/rulesreader.h"

namespace podium::test {
namespace {

template <typename T>
T orAbort(const Result<T> &result)
{
    if (!result)
        qFatal("The test's own input is wrong: %s", qPrintable(result.error().toString()));
    return *result;
}

EntrantId entrantNamed(Contest &contest, const QString &name)
{
    const Entrants &entrants = contest.entrants;
    if (entrants.rowsWith(Detail::Name, name).isEmpty())
        contest.append({.id = entrants.nextId(), .details = {name}});
    return entrants.id(entrants.rowsWith(Detail::Name, name).first());
}

} // namespace

MatchContest matches(const QString &list, const AnyRules &rules)
{
    MatchContest competition(emptyContest(rules));
    for (const QString &item : list.split(", ", Qt::SkipEmptyParts)) {
        Match match = orAbort(parseResult(item.section(u' ', 1, -2)));
        match.home.entrant = entrantNamed(competition, item.section(u' ', 0, 0));
        match.away.entrant = entrantNamed(competition, item.section(u' ', -1));
        match.id = competition.nextMatchId();
        competition.play().matches.append(match);
    }
    return competition;
}

MarkContest marks(const QString &list, const AnyRules &rules)
{
    MarkContest competition(emptyContest(rules));
    QList<Subject> &subjects = competition.play().subjects;
    for (const QString &item : list.split(", ", Qt::SkipEmptyParts)) {
        const QStringList words = item.split(u' ');
        entrantNamed(competition, words.first());
        for (int number = 1; number < words.size(); ++number) {
            if (subjects.size() < number)
                subjects.append({{{number}, QString("S%1").arg(number)}});
            subjects[number - 1].marks.append(orAbort(parseTypedMark(words[number])));
        }
    }
    return competition;
}

Contest imported(const QByteArray &bytes, const ImportOptions &options)
{
    const Import import = importBytes(bytes, "results.csv", options);
    return soleContest(orAbort(import.succeeded() ? Result<Competition>(import.competition)
                                                  : failure(import.errors.first())));
}

AnyRules rulesFrom(const QByteArray &json)
{
    return orAbort(parseRules(json, "rules.json"));
}

void applyRulings(Contest &contest, const QStringList &rulings)
{
    for (const QString &line : rulings)
        applyEdit(contest, orAbort(rulingEdit(contest, orAbort(parseRuling(line)))));
}

Contest soleContest(const Competition &competition)
{
    const QList<StageRef> stages = competition.stages();
    if (stages.size() != 1)
        qFatal("There are %lld stages, not one", stages.size());
    return competition.contest(stages.first());
}

QList<Match> matchesOf(const Contest &contest)
{
    return contest.as<MatchContest>().value_or(MatchContest()).matches();
}

QList<Subject> subjectsOf(const Contest &contest)
{
    return contest.as<MarkContest>().value_or(MarkContest()).subjects();
}

Competition withEvents(const QList<std::pair<QString, Contest>> &events, const QString &title)
{
    Competition competition{title};
    for (const auto &[name, contest] : events) {
        Event event = eventOf(contest, name);
        event.id = competition.nextEventId();
        competition.events.append(event);
    }
    return competition;
}

QString places(const Table &table)
{
    QStringList rows;
    for (const Row &row : table.rows)
        rows.append((row.rank > 0 ? QString::number(row.rank) : QString("-")) + u' ' + table.nameOf(row));
    return rows.join(", ");
}

QString places(const Contest &competition)
{
    return places(rank(competition).tables.first());
}

QString places(const Contest &competition, const AnyRules &rules)
{
    return places(edited(competition, setRules(competition, rules)));
}

QString figures(const Contest &competition, const QString &columnId)
{
    const Table table = rank(competition).tables.first();
    const auto column = std::ranges::find(table.columns, columnId, &Column::id);
    if (column == table.columns.end())
        return "no column " + columnId;
    QStringList rows;
    for (const Row &row : table.rows)
        rows.append(table.nameOf(row) + u' ' + figureLabel(*column, row));
    return rows.join(", ");
}

} // namespace podium::test
