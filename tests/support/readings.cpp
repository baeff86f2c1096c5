#include "tests/support/readings.h"

#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "tests/support/builders.h"

#include <QTest>

namespace podium::test {
namespace {

QString bracketed(const QStringList &given)
{
    QStringList details = given;
    details.removeAll(QString());
    return details.isEmpty() ? QString() : " [" + details.join(u' ') + u']';
}

QString matchLine(const Contest &competition, const Match &match)
{
    const QString result = resultText(match, competition.rules().sport);
    return QStringList{competition.entrants.name(match.home.entrant), result.isEmpty() ? "v" : result,
                       competition.entrants.name(match.away.entrant)}
               .join(u' ')
           + bracketed({match.round > 0 ? QString("round %1").arg(match.round) : QString(),
                        competition.groups().name(match.group), match.date.toString(Qt::ISODate)});
}

QString entrantLine(const Contest &competition, int row)
{
    const Entrant entrant = competition.entrantAt(row);
    QString line = entrant[Detail::Name]
                   + bracketed({entrant[Detail::Number], entrant[Detail::Club], entrant[Detail::Category],
                                competition.groups().name(entrant.entry.group)});
    for (const Subject &subject : subjectsOf(competition))
        line += u' ' + (subject.marks[row].isUnmarked() ? QString("-") : markText(subject.marks[row]));
    return line;
}

} // namespace

QString contentOf(const Contest &competition)
{
    QStringList lines;
    for (const Match &match : matchesOf(competition))
        lines.append(matchLine(competition, match));
    for (int row = 0; row < competition.entrants.size() && matchesOf(competition).isEmpty(); ++row)
        lines.append(entrantLine(competition, row));
    QStringList subjects;
    for (const Subject &subject : subjectsOf(competition))
        subjects.append(
            (subject.heading.lowerIsBetter || subject.heading.use == SubjectUse::Penalty ? "less " : "")
            + subject.heading.title());
    return (subjects.isEmpty() ? QString() : subjects.join(u'|') + ": ") + lines.join(", ");
}

QString contentOf(const Import &import)
{
    QStringList events;
    for (const StageRef stage : import.competition.stages())
        events.append(
            inEvent(import.competition.label(stage.event), contentOf(import.competition.contest(stage))));
    return events.join("; ");
}

QString readingOf(const QByteArray &bytes, const ImportOptions &options)
{
    const Import import = importBytes(bytes, {}, options);
    return import.succeeded() ? contentOf(import) : listOf(import.errors.first(1));
}

QString listOf(const QList<Problem> &problems)
{
    QStringList lines;
    for (const Problem &problem : problems) {
        QString line = problem.toString();
        for (const Remedy &remedy : problem.remedies) {
            for (const Override &given : remedy.overrides)
                line += QString(" --%1 %2").arg(idOf(settingIds, given.setting), given.value);
        }
        lines.append(line);
    }
    return lines.join(u'\n');
}

void addReadingColumns()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("content");
    QTest::addColumn<QString>("warning");
}

void checkReading()
{
    QFETCH(QString, file);
    QFETCH(QString, warning);
    const Import import = importBytes(file.toUtf8(), {});
    QCOMPARE(listOf(import.errors), "");
    QTEST(contentOf(import), "content");
    const QString warnings = listOf(import.warnings);
    QVERIFY2(warning.isEmpty() ? warnings.isEmpty() : warnings.contains(warning), qPrintable(warnings));
}

void addRefusalColumns()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<int>("line");
    QTest::addColumn<QString>("cause");
}

void checkRefusal()
{
    QFETCH(QString, file);
    QFETCH(QString, cause);
    const Import import = importBytes(file.toUtf8(), {});
    QVERIFY2(!import.succeeded(), qPrintable(contentOf(import)));
    QVERIFY2(import.errors.first().message.contains(cause), qPrintable(listOf(import.errors)));
    QTEST(import.errors.first().line, "line");
}

} // namespace podium::test
