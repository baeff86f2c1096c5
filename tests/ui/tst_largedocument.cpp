
#include "core/competition/markedits.h"
#include "core/io/podiumfile.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"
#include "ui/document/recovery.h"

using namespace podium;

class TestLargeDocument : public QObject
{
    Q_OBJECT

private slots:
    void theLastOfManyEditsIsRankedAndCopied();
};

// Ranking and copying both lag behind the typing here, and must end on its last state.
void TestLargeDocument::theLastOfManyEditsIsRankedAndCopied()
{
    QByteArray csv = "Name,Maths\n";
    for (int pupil = 1; pupil <= 100'000; ++pupil)
        csv += "Pupil " + QByteArray::number(pupil) + ',' + QByteArray::number(pupil % 90) + '\n';
    Document document(test::imported(csv));
    QVERIFY(!Document::isSmall(document.competition()));
    const SavedFile untitled;
    const RecoverySlot slot = RecoverySlot::fresh();
    Recovery recovery(document, untitled, slot);

    for (int row = 0; row < 20; ++row)
        document.submit(
            "Mark", typeMark(document.competition(), row, 0, QString::number(100 + row)).value_or(Edit()));

    QTRY_VERIFY_WITH_TIMEOUT(!document.isRanking(), 60'000);
    const Table table = document.ranked().standings.tables.first();
    QCOMPARE(table.nameOf(table.rows.first()), "Pupil 20");
    QTRY_VERIFY_WITH_TIMEOUT(loadPodiumFile(slot.copyPath()) == document.competition(), 60'000);
    recovery.discard();
    QVERIFY(!QFile::exists(slot.copyPath()));
}

PODIUM_TEST(TestLargeDocument)
#include "tst_largedocument.moc"
