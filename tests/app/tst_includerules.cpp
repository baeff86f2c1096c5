#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

// CMake keeps the layers apart; this keeps the folders inside them pointing one way.
class TestIncludeRules : public QObject
{
    Q_OBJECT

private slots:
    void includesPointOneWay_data();
    void includesPointOneWay();
};

void TestIncludeRules::includesPointOneWay_data()
{
    QTest::addColumn<QString>("allowed");
    // Each may include itself and those before it.
    QString above;
    for (const char *folder : {"system", "base", "text", "competition", "rules", "editing", "schedule",
                               "ranking", "stages", "timetable", "explain"}) {
        above += QString("core/%1/|").arg(folder);
        QTest::addRow("core/%s", folder) << above.chopped(1);
    }
    QTest::newRow("core/file") << "core/(system|base|text|competition|rules|file)/";
    QTest::newRow("core/import")
        << "core/(system|base|text|competition|rules|editing|file|schedule|ranking|stages|import)/";
    QTest::newRow("core/report") << above + "core/report/";
    QTest::newRow("ui/print") << "core/|ui/print/";
    above = "core/|ui/print/";
    for (const char *folder :
         {"document", "models", "common", "editors", "standings", "dialogs", "publish"}) {
        above += QString("|ui/%1/").arg(folder);
        QTest::addRow("ui/%s", folder) << above;
    }
    QTest::newRow("ui/window") << "core/|ui/|translations/";
    QTest::newRow("app/cli") << "core/|ui/print|app/cli|translations/";
}

void TestIncludeRules::includesPointOneWay()
{
    QFETCH(QString, allowed);
    const QRegularExpression stray(QString("#include \"(?!%1).*").arg(allowed));
    int files = 0;
    for (QDirIterator sources(PODIUM_SOURCE_DIR "/" + QString(QTest::currentDataTag()), {"*.h", "*.cpp"},
                              QDir::Files, QDirIterator::Subdirectories);
         sources.hasNext(); ++files) {
        QFile source(sources.next());
        QVERIFY(source.open(QIODevice::ReadOnly));
        const auto found = stray.match(QString::fromUtf8(source.readAll()));
        QVERIFY2(!found.hasMatch(), qPrintable(source.fileName() + ": " + found.captured()));
    }
    QVERIFY(files > 0);
}

PODIUM_TEST(TestIncludeRules)
#include "tst_includerules.moc"
