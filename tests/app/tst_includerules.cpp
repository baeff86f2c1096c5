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
    QTest::newRow("core/base") << "core/base";
    QTest::newRow("core/competition") << "core/(base|competition)";
    QTest::newRow("core/ranking") << "core/(base|competition|ranking)";
    QTest::newRow("core/schedule") << "core/(base|competition|schedule)";
    QTest::newRow("core/io") << "core/(base|competition|io)";
    QTest::newRow("core/report") << "core/(base|competition|ranking|report)";
    QTest::newRow("ui/print") << "core/|ui/print";
    QTest::newRow("ui/document") << "core/|ui/document";
    QTest::newRow("ui/models") << "core/|ui/(document|models)";
    QTest::newRow("ui/widgets") << "core/|ui/|translations/";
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
