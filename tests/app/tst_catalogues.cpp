#include "tests/support/suite.h"
#include "translations/language.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace podium;

namespace {

QSet<QString> placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(R"(%L?(\d+|n))");
    QSet<QString> found;
    for (const auto &match : placeholder.globalMatch(text))
        found.insert(match.captured(1));
    return found;
}

struct CatalogueReview
{
    int messages = 0;
    QStringList faults;
};

CatalogueReview reviewCatalogue(QIODevice &catalogue, bool isEnglish)
{
    CatalogueReview review;
    QString source;
    bool isPlural = false;
    bool mayOmitCount = false; // English can say "the first place" for "the first 1 place"
    for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            ++review.messages;
            isPlural = xml.attributes().hasAttribute("numerus");
            mayOmitCount = isPlural && isEnglish;
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.attributes().value("type") == u"unfinished") {
            review.faults.append("unfinished: " + source);
            xml.skipCurrentElement();
        } else if (xml.name() == QLatin1String(isPlural ? "numerusform" : "translation")) {
            const QString text = xml.readElementText();
            const QSet<QString> implied = std::exchange(mayOmitCount, false)
                                              ? placeholdersIn(source) & QSet<QString>{"n"}
                                              : QSet<QString>();
            if (text.isEmpty())
                review.faults.append("empty: " + source);
            else if (placeholdersIn(text) + implied != placeholdersIn(source))
                review.faults.append("other placeholders: " + source);
        }
    }
    return review;
}

} // namespace

class TestCatalogues : public QObject
{
    Q_OBJECT

private slots:
    void everyStringIsTranslated_data();
    void everyStringIsTranslated();
};

void TestCatalogues::everyStringIsTranslated_data()
{
    QTest::addColumn<QString>("language");
    for (const QString &language : availableLanguages())
        QTest::newRow(qPrintable(language)) << language;
}

// A string that the catalogue lacks shows up in an updated copy as unfinished.
void TestCatalogues::everyStringIsTranslated()
{
    QFETCH(QString, language);
    if (test::isWindows)
        QSKIP("lupdate is not built for Windows, and the catalogues are the same on every system");
    const QTemporaryDir folder;
    QFile copy(folder.filePath("podium_" + language + ".ts"));
    QVERIFY(QFile::copy(PODIUM_SOURCE_DIR "/translations/podium_" + language + ".ts", copy.fileName()));
    QStringList arguments = {"-silent", "-no-obsolete", "-I", PODIUM_SOURCE_DIR};
    for (const char *sources : {"/core", "/ui", "/app"})
        arguments.append(PODIUM_SOURCE_DIR + QString(sources));
    if (language == u"en")
        arguments.append("-pluralonly");
    QCOMPARE(QProcess::execute(PODIUM_LUPDATE, arguments << "-ts" << copy.fileName()), 0);

    QVERIFY(copy.open(QIODevice::ReadOnly));
    const CatalogueReview review = reviewCatalogue(copy, language == u"en");
    QVERIFY(review.messages > 0);
    QVERIFY2(review.faults.isEmpty(), qPrintable(review.faults.join(u'\n')));
}

PODIUM_TEST(TestCatalogues)
#include "tst_catalogues.moc"
