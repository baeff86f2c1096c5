#include "core/editing/markedits.h"
#include "core/editing/subjectedits.h"
#include "core/report/privacy.h"
#include "core/schedule/blueprint.h"
#include "core/stages/nextseason.h"
#include "tests/core/report/written.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"

using namespace podium;
using namespace podium::test;

namespace {

// Everyone but the winner is called Secret, and is named in a headline or a footnote.
Competition leagueOfSecrets()
{
    return competitionOf(ruled(
        matches("Winner 5-0 Secret1, Winner 0-1 Secret2, Secret1 1-0 Secret2, Winner 1-0 Secret3, "
                "Secret1 w/o home Secret3, Secret2 P-P Secret3, Secret4 0-1 Winner, Secret4 0-1 Secret1"),
        {"adjust Secret2=-1:insulted Secret3", "guest Secret4", "final"}));
}

Competition sheetOfSecrets()
{
    return competitionOf(ruled(
        marks("Winner 9 9, Secret1 9 9, Secret2 absent 4, Secret3 1 1, Secret4 2 2"),
        {"decide Winner>Secret1=lots", "award Secret2=Mention", "withdraw Secret3=annul", "guest Secret4"}));
}

// All that the public can be given, in every format.
QString everythingPublished(const Competition &competition)
{
    QString all = asJson(publicStandings(competition));
    for (const ReportKind kind : reportKindsFor(competition)) {
        if (const auto report =
                makeReport(competition, {.kind = kind, .privacy = competition.publishing.privacy});
            report && !specOf(kind).has(ReportTrait::ForOrganiser))
            all += asText(*report) + asCsv(*report) + asHtml(*report) + sheetsOf(asXlsx(*report));
    }
    return all;
}

} // namespace

class TestPrivacy : public QObject
{
    Q_OBJECT

private slots:
    void topPlacesNameNoOneElse();
    void numbersNameNoOne();
    void theOrganisersOwnNumbersAreUsed();
    void anIdThatGivesSomeoneAwayIsNotUsed();
    void aTieIsNotCut();
    void noOneIsInTheTopBeforeTheFirstResult();
    void notesAboutThoseShownStay();
    void reportsOfEveryoneAreRefusedForTheTopPlaces();
    void theOrganisersSheetsKeepTheNames();
    void aPupilsSlipNamesNoOtherPupil();
    void hiddenColumnsAreNowhere();
    void aHiddenSubjectStaysHiddenWhenRenamed();
    void theWallsTopPlacesDoNotCutWhatIsHandedOut();
    void nextSeasonIsAsPrivateButHasNoPage();
    void onlyAColumnHeadedAsAnIdIsPublishedAsOne_data();
    void onlyAColumnHeadedAsAnIdIsPublishedAsOne();
};

void TestPrivacy::topPlacesNameNoOneElse()
{
    for (Competition competition : {leagueOfSecrets(), sheetOfSecrets()}) {
        QVERIFY(everythingPublished(competition).contains("Secret"));
        competition.publishing.privacy.top = 1;
        const QString published = everythingPublished(competition);
        QVERIFY(published.contains("Winner"));
        QCOMPARE(published.split(u'\n').filter("Secret").join(u'\n'), "");
    }
}

void TestPrivacy::numbersNameNoOne()
{
    for (Competition competition : {leagueOfSecrets(), sheetOfSecrets()}) {
        competition.printouts = {{.event = eventOf(ruled(soleContest(competition), {"guest Secret1"}))}};
        competition.publishing.privacy.anonymous = true;
        const QStringList lines = everythingPublished(competition).split(u'\n');
        QVERIFY(!lines.filter("No. 1").isEmpty());
        QCOMPARE((lines.filter("Secret") + lines.filter("Winner")).join(u'\n'), "");
    }
}

void TestPrivacy::theOrganisersOwnNumbersAreUsed()
{
    Competition sheet = competitionOf(imported("ID,Name,Maths\n007,Ana,5\n012,Ben,9\n"));
    sheet.publishing.privacy.anonymous = true;
    QCOMPARE(places(forPublic(soleContest(sheet), sheet.publishing.privacy)), "1 012, 2 007");
    Competition pupil = competitionOf(imported("ID,Name,School,Maths\n007,Ana,North,5\n"));
    pupil.publishing.privacy.anonymous = true;
    QVERIFY(!asText(reportOf(pupil, ReportKind::Slips)).contains("North"));
}

void TestPrivacy::anIdThatGivesSomeoneAwayIsNotUsed()
{
    const auto published = [](const char *csv, const QStringList &hidden = {}) {
        Competition sheet = competitionOf(imported(csv));
        sheet.publishing.privacy = {.anonymous = true, .hiddenColumns = hidden};
        return places(forPublic(soleContest(sheet), sheet.publishing.privacy));
    };
    QCOMPARE(published("ID,Maths\nAna Li,4\nBen,3\nX17,2\n"), "1 No. 1, 2 No. 2, 3 X17");
    QCOMPARE(published("ID,Name,Maths\nsmith2,Jo Smith,4\na@b.org,Al,3\n+44 7700 900123,Bo,2\nKQX,Cy,1\n"),
             "1 No. 1, 2 No. 2, 3 No. 3, 4 KQX");
    QCOMPARE(published("ID,Name,Maths\n007,Ana,4\n", {"ID"}), "1 No. 1");
}

void TestPrivacy::aTieIsNotCut()
{
    QCOMPARE(places(limitedTo(rank(marks("A 9, B 8, C 8, D 7")), {.top = 2}).tables.first()),
             "1 A, 2 B, 2 C");
}

void TestPrivacy::noOneIsInTheTopBeforeTheFirstResult()
{
    QCOMPARE(places(limitedTo(rank(matches("A v B, C v D")), {.top = 1}).tables.first()), "");
}

void TestPrivacy::notesAboutThoseShownStay()
{
    const auto league = ruled(matches("A 1-0 B, B 1-0 C, A 1-0 C"), {"adjust A=-1", "adjust C=-2"});
    QCOMPARE(limitedTo(rank(league), {.top = 2}).tables.first().notes,
             QStringList({"A: 1 point deducted.", "Only the first 2 places are shown."}));
}

void TestPrivacy::reportsOfEveryoneAreRefusedForTheTopPlaces()
{
    Competition league = competitionOf(matches("A 1-0 B"));
    league.publishing.privacy.top = 1;
    QVERIFY(!makeReport(league, {.kind = ReportKind::CrossTable}));
    QVERIFY(!makeReport(league, {.kind = ReportKind::Fixtures}));
}

void TestPrivacy::theOrganisersSheetsKeepTheNames()
{
    Competition sheet = competitionOf(marks("Ana 9, Ben 8"));
    sheet.publishing.privacy = {.top = 1, .anonymous = true};
    QCOMPARE(cellsOf(reportOf(sheet, ReportKind::MarkerList).sections.first(), "Name"), "Ana, Ben");
    QCOMPARE(cellsOf(reportOf(sheet, ReportKind::Results).sections.first(), "Name"), "Ana, Ben");
}

void TestPrivacy::aPupilsSlipNamesNoOtherPupil()
{
    Report slips =
        reportOf(ruled(marks("Ana 9 1, Ben 5 5, Cai 1 1"), {"decide Ana>Ben=lots"}), ReportKind::Slips);
    slips.sections.erase(std::ranges::find(slips.sections, "Ben", &Section::heading), slips.sections.end());
    const QString slip = asText(slips);
    QVERIFY2(slip.contains("Ana") && !slip.contains("Ben") && !slip.contains("Cai"), qPrintable(slip));
}

void TestPrivacy::hiddenColumnsAreNowhere()
{
    Competition sheet =
        competitionOf(imported("ID,Name,School,Maths,Art\n7,Ana,Northgate,4321,1\n8,Ben,Southgate,1,2\n"));
    const MarkContest marked(soleContest(sheet));
    sheet.printouts = {{.event = eventOf(edited(marked, typeMark(marked, 0, 0, "4300").value()))}};
    QVERIFY(everythingPublished(sheet).contains("Northgate"));
    sheet.publishing.privacy.hiddenColumns = {"school"};
    QCOMPARE(everythingPublished(sheet).split(u'\n').filter("gate").join(u'\n'), "");

    sheet.publishing.privacy.hiddenColumns = {"Maths"};
    const QString shown = asJson(publicStandings(sheet)) + asText(reportOf(sheet))
                          + asText(reportOf(sheet, ReportKind::Changes));
    QVERIFY2(!shown.contains("4321"), qPrintable(shown));
}

void TestPrivacy::aHiddenSubjectStaysHiddenWhenRenamed()
{
    Competition sheet = competitionOf(marks("Ana 77 1"));
    sheet.publishing.privacy.hiddenColumns = {"S1"};
    const Revision undo = applyRevision(
        sheet,
        inStage(
            sheet.stages().first(),
            changeSubject(MarkContest(soleContest(sheet)), 0, {.name = "Latin"}, Decimal::whole(1)).value()));
    QCOMPARE(asCsv(reportOf(sheet)), "Rank,Name,Total,S2\n1,Ana,78,1\n");
    QCOMPARE(asCsv(reportOf(revised(sheet, undo))), "Rank,Name,Total,S2\n1,Ana,78,1\n");
}

void TestPrivacy::theWallsTopPlacesDoNotCutWhatIsHandedOut()
{
    Competition sheet = competitionOf(marks("Ana 9, Ben 8, Cai 7, Dee 6"));
    sheet.publishing.privacy.top = 1;
    QCOMPARE(reportOf(sheet, ReportKind::Certificates).sections.size(), 3);
    QCOMPARE(cellsOf(reportOf(sheet, ReportKind::AwardsReversed).sections.first(), "Name"), "Cai, Ben, Ana");
    QVERIFY(asText(reportOf(sheet, ReportKind::Slips)).contains("Dee"));
    QCOMPARE(cellsOf(reportOf(sheet, ReportKind::Awards).sections.first(), "Name"), "Ana");
}

void TestPrivacy::nextSeasonIsAsPrivateButHasNoPage()
{
    Competition sheet = competitionOf(marks("Ana 9, Ben 8"));
    sheet.publishing = {.privacy = {5, true, {"Club"}}, .webPage = QUuid::createUuid()};
    const Competition next = nextSeason(sheet, "Next").value();
    QVERIFY(next.publishing.privacy == sheet.publishing.privacy);
    QVERIFY(next.publishing.webPage.isNull());
}

void TestPrivacy::onlyAColumnHeadedAsAnIdIsPublishedAsOne_data()
{
    QTest::addColumn<QByteArray>("header");
    for (const char *header : {"Parent contact", "Mum", "Contact number", "Passport No", "National ID", "DNI",
                               "Handy", "手机号", "Ref", "Number", "No", "Tax ID", "证件号码"})
        QTest::newRow(header) << QByteArray(header);
}

void TestPrivacy::onlyAColumnHeadedAsAnIdIsPublishedAsOne()
{
    QFETCH(QByteArray, header);
    Competition sheet =
        competitionOf(imported("Name," + header + ",Maths\nAna,07700900123,50\nBen,07700900123,40\n"));
    sheet.publishing.privacy.anonymous = true;
    QCOMPARE(asCsv(reportOf(sheet)), "Rank,Name,Total,Maths\n1,No. 1,50,50\n2,No. 2,40,40\n");
}

PODIUM_TEST(TestPrivacy)
#include "tst_privacy.moc"
