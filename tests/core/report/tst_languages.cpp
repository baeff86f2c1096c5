#include "core/competition/marktext.h"
#include "core/competition/resulttext.h"
#include "core/editing/markedits.h"
#include "core/editing/matchedits.h"
#include "core/explain/headline.h"
#include "core/report/writers/fixturecsv.h"
#include "core/rules/terms.h"
#include "tests/core/report/written.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "translations/language.h"

#include <QBuffer>
#include <QProcess>
#include <QTranslator>

using namespace podium;
using namespace podium::test;

namespace {

// The program speaks this language for as long as the object lives.
class Speaking
{
public:
    explicit Speaking(const QString &language)
    {
        if (!m_translator.load(":/translations/podium_" + language))
            qFatal("There is no catalogue for %s", qPrintable(language));
        QCoreApplication::installTranslator(&m_translator);
        QLocale::setDefault(QLocale(language));
    }
    ~Speaking() { QLocale::setDefault(m_before); }
    Q_DISABLE_COPY_MOVE(Speaking)

private:
    QLocale m_before;
    QTranslator m_translator;
};

void addEveryLanguage()
{
    QTest::addColumn<QString>("language");
    for (const QString &language : availableLanguages())
        QTest::newRow(qPrintable(language)) << language;
}

Headline bannerOf(const Contest &competition)
{
    return headlineOf(rank(competition).tables.first(), competition.rules());
}

QStringList notesOf(const Contest &competition)
{
    return rank(competition).tables.first().notes;
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    void whatCellsShowCanBeTyped_data() { addEveryLanguage(); }
    void whatCellsShowCanBeTyped();
    void exportedStandingsGainNoSubject_data() { addEveryLanguage(); }
    void exportedStandingsGainNoSubject();
    void dataFilesAreTheSameInEveryLanguage_data() { addEveryLanguage(); }
    void dataFilesAreTheSameInEveryLanguage();
    void frenchNamesTheSideThatDefaults();
    void peopleSeeTheirOwnResultsAndDates();
    void fractionsTakeTheirLanguagesPlural();
    void messagesHaveLocalQuotesAndNumbers();
    void roundsAndPlayOffsFollowTheSport();
    void monthsAreInTheLanguageThatIsSpoken();
    void theBannerNamesTheDecision();
    void onlyNormalisedScoresMentionTheMean();
};

void TestLanguages::whatCellsShowCanBeTyped()
{
    QFETCH(QString, language);
    const Speaking speaking(language);
    for (const Sport &sport : {Sport(), matchPreset("ice-hockey").sport, matchPreset("volleyball").sport,
                               matchPreset("chess").sport}) {
        for (const QString text :
             {"3-2 OT", "2-1 SO", "V4-4", "2.5-1.5", "1.125-0.125", "postponed", "void", "2-1 void",
              "w/o home", "w/o away", "3-0 w/o home", "double forfeit", "24-17 OT (4-2 tries) (1-0 bonus)"}) {
            const Match match = parseResult(text).value();
            const QString shown = resultText(match, sport, Spelling::Local);
            QVERIFY2(parseResult(shown) == match, qPrintable(shown));
        }
    }
    for (const Mark mark : {Mark::absent(), Mark(Decimal::fromMillionths(1'125'000))})
        QVERIFY(parseTypedMark(markText(mark, Spelling::Local)) == mark);
}

void TestLanguages::exportedStandingsGainNoSubject()
{
    QFETCH(QString, language);
    const Speaking speaking(language);
    const MarkContest sheet = marks(
        "Ana 70 90 41, Ben 80 55 62, Cai 65 71 93, Dev 12 48 77",
        rulesFrom(R"({"base": "total", "order": ["normalised", "weighted-total"], "weights": [1, 2, 3]})"));
    const Contest again = imported(asXlsx(reportOf(sheet)));
    QStringList subjects;
    for (const Subject &subject : subjectsOf(again))
        subjects.append(subject.heading.name);
    QCOMPARE(subjects.join(u' '), "S1 S2 S3");
    QCOMPARE(again.entrants.size(), 4);
}

void TestLanguages::dataFilesAreTheSameInEveryLanguage()
{
    const MatchContest league = matches("A 3-2 OT B, B postponed C, C void A", preset("ice-hockey"));
    const auto files = [&league] {
        QBuffer fixtures;
        fixtures.open(QIODevice::WriteOnly);
        QString all = writeFixtureCsv(fixtures, league, false) ? QString(fixtures.data()) : QString();
        for (const ReportKind kind : {ReportKind::Results, ReportKind::Fixtures, ReportKind::CrossTable})
            all += asCsv(reportOf(league, kind));
        return all;
    };
    const QString english = files();
    QVERIFY(english.contains("3-2 OT"));
    QFETCH(QString, language);
    const Speaking speaking(language);
    QCOMPARE(files(), english);
}

void TestLanguages::frenchNamesTheSideThatDefaults()
{
    QCOMPARE(resultText(parseResult(u"forfait visiteur").value(), Sport()), "w/o home");
    QCOMPARE(resultText(parseResult(u"forfait domicile").value(), Sport()), "w/o away");
    const Speaking speaking("fr");
    QCOMPARE(exampleResult(u"w/o home"), "forfait extérieur");
}

void TestLanguages::peopleSeeTheirOwnResultsAndDates()
{
    MatchContest league = matches("A 3-2 OT B, B v A", preset("ice-hockey"));
    league.play().matches[0].date = {2026, 3, 1};
    const Speaking speaking("de");
    QCOMPARE(matchFieldText(league, 0, MatchField::Result), "3-2 n.V.");
    const Section fixtures = forReading(reportOf(league, ReportKind::Fixtures)).sections.first();
    QCOMPARE(cellsOf(fixtures, "Score"), "3–2 n.V., ");
    QCOMPARE(cellsOf(fixtures, "Date"), "1. März 2026, ");
}

void TestLanguages::fractionsTakeTheirLanguagesPlural()
{
    const auto noteFor = [](const QString &points) {
        return notesOf(ruled(matches("A 1-0 B"), {"adjust A=" + points})).first();
    };
    QCOMPARE(noteFor("1.5"), "A: 1.5 points added.");
    const Speaking speaking("fr");
    QVERIFY2(noteFor("1.5").contains(QRegularExpression("1,5.point[^s]")), qPrintable(noteFor("1.5")));
    QVERIFY(noteFor("2").contains("points"));
}

void TestLanguages::messagesHaveLocalQuotesAndNumbers()
{
    const Speaking speaking("de");
    QCOMPARE(quoted(u"Ana"), "„Ana“");
    const SubjectHeading heading{.name = "Kunst", .maximum = Decimal::whole(7)};
    QVERIFY(markFault(Mark(Decimal::fromMillionths(7'500'000)), heading, {}).value().contains("7,5"));
    QVERIFY(rulesSummary(emptyContest(preset("chess"))).contains("0,5"));
    QVERIFY(rulesSummary(marks("A 1 2 3 4 5 6 7 8", preset("science"))).contains("0,8"));
}

void TestLanguages::roundsAndPlayOffsFollowTheSport()
{
    const Speaking speaking("de");
    QCOMPARE(roundTerms(Sport()).heading, "Spieltag");
    QCOMPARE(roundTerms(matchPreset("chess").sport).heading, "Runde");
    QCOMPARE(bannerOf(matches("A ½-½ B", preset("chess"))).text, "Stechen nötig: A und B");
}

void TestLanguages::monthsAreInTheLanguageThatIsSpoken()
{
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Unknown)
        QSKIP("On Windows and macOS, LANGUAGE does not choose the language");
    QProcess program;
    program.setEnvironment({"LANG=en_US.UTF-8", "LANGUAGE=fr"});
    program.start(PODIUM_BIN_DIR "/podium-cli",
                  {"rank", PODIUM_SOURCE_DIR "/resources/samples/league.csv", "--report", "fixtures"});
    QVERIFY(program.waitForFinished());
    const QString fixtures = program.readAllStandardOutput();
    QVERIFY2(fixtures.contains("6 septembre 2026"), qPrintable(fixtures.left(200)));
}

void TestLanguages::theBannerNamesTheDecision()
{
    QCOMPARE(bannerOf(ruled(matches("A 1-1 B"), {"decide B>A=lots"})).detail,
             "1 point, ahead of A on drawing of lots");
}

void TestLanguages::onlyNormalisedScoresMentionTheMean()
{
    const QString sheet = "Ana 70, Ben absent";
    QCOMPARE(notesOf(marks(sheet)).first(), "An absence counts as a mark of 0.");
    QCOMPARE(notesOf(marks(sheet, rulesFrom(R"({"base": "total", "order": ["normalised"]})"))).first(),
             "An absence counts as a mark of 0, also in the mean.");
}

PODIUM_TEST(TestLanguages)
#include "tst_languages.moc"
