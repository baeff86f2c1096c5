#include "core/ranking/explanation.h"
#include "core/ranking/headline.h"
#include "tests/core/ranking/property.h"
#include "tests/core/ranking/reference.h"
#include "tests/core/ranking/shorthand.h"
#include "tests/support/builders.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace podium;
using namespace podium::test;

namespace {

// The criterion on which the reference puts `one` above `other`; level if there is none, and a boundary if it
// puts them the other way round.
Cut deciderBetween(const ReferenceKeys &keys, const Row &one, const Row &other)
{
    const auto &higher = keys.at(one.entrant);
    const auto &lower = keys.at(other.entrant);
    const auto [first, second] =
        std::ranges::mismatch(higher, lower, {}, &ReferenceKey::value, &ReferenceKey::value);
    if (first == higher.end() || second == lower.end())
        return {};
    return first->value > second->value ? first->criterion : Cut{Cut::boundary};
}

ReferenceKeys referenceFor(const Competition &competition)
{
    return competition.kind() == Kind::Marks ? referenceForMarks(competition)
                                             : referenceForMatches(competition);
}

QString disagreementWithReference(const Competition &competition)
{
    const ReferenceKeys keys = referenceFor(competition);
    const Table table = firstTable(competition);
    bool agrees = std::cmp_equal(keys.size(), table.placed);
    for (int position = 1; agrees && position < table.placed; ++position) {
        const Row &above = table.rows[position - 1];
        const Row &row = table.rows[position];
        const Cut cut = deciderBetween(keys, above, row);
        agrees = row.cut == cut && row.rank == (cut.isLevel() ? above.rank : position + 1);
    }
    return agrees ? QString() : described(competition);
}

QString wrongExplanation(const Competition &competition)
{
    const ReferenceKeys keys = referenceFor(competition);
    const Standings standings = rank(competition);
    const Table &table = standings.tables.first();
    const Explainer explainer(competition, standings, table);
    for (int lower = 1; lower < table.placed; ++lower) {
        for (int higher = 0; higher < lower; ++higher) {
            const Cut decider = deciderBetween(keys, table.rows[higher], table.rows[lower]);
            const Explanation why = explainer.pair(higher, lower);
            QString words = decider.isLevel() ? "share the place"
                                              : "on " + cutPhrase(decider, competition.rules()) + ", ";
            if (decider.measure == Measure::EntryOrder)
                words = "entered first";
            if (why.decidedBy != decider || !why.paragraphs.first().section(". ", -1).contains(words))
                return why.paragraphs.first() + u' ' + described(competition);
        }
    }
    return {};
}

QMap<QString, int> ranksByName(const Competition &competition)
{
    QMap<QString, int> ranks;
    const Table table = firstTable(competition);
    for (const Row &row : table.rows)
        ranks.insert(table.nameOf(row), row.rank);
    return ranks;
}

// The same competition with its entrants and matches entered in another order.
Competition reshuffled(const Competition &original)
{
    QRandomGenerator random(pick(0, 1'000));
    QList<int> newRow(original.entrants.size());
    std::iota(newRow.begin(), newRow.end(), 0);
    std::shuffle(newRow.begin(), newRow.end(), random);
    const auto renumber = [&](EntrantId &id) { id.value = newRow[id.value - 1] + 1; };

    Competition shuffled{.stages = original.stages};
    Stage &stage = shuffled.stage();
    for (int row = 0; row < newRow.size(); ++row) {
        const auto old = static_cast<int>(newRow.indexOf(row));
        Entrant entrant = original.entrants.at(old);
        renumber(entrant.entry.id);
        shuffled.entrants.append(entrant);
        for (int column = 0; column < stage.subjects.size(); ++column)
            stage.subjects[column].marks[row] = original.subjects()[column].marks[old];
    }
    std::shuffle(stage.matches.begin(), stage.matches.end(), random);
    for (Match &match : stage.matches) {
        renumber(match.home.entrant);
        renumber(match.away.entrant);
    }
    for (Adjustment &adjustment : stage.settings.adjustments)
        renumber(adjustment.entrant);
    return shuffled;
}

QString changeOnShuffling(Competition competition)
{
    competition.stage().settings.rules.order.removeIf(
        [](const Criterion &criterion) { return criterion.measure == Measure::EntryOrder; });
    return ranksByName(competition) == ranksByName(reshuffled(competition)) ? QString()
                                                                            : described(competition);
}

} // namespace

class TestRefiner : public QObject
{
    Q_OBJECT

private slots:
    void presetsAgreeWithTheReference();
    void anyOrderAgreesWithTheReference();
    void marksAgreeWithExactFractions();
    void largeSheetsAgreeWithExactFractions();
    void shufflingChangesNoRank();
    void explanationsNameTheCriterionThatDecided();
};

void TestRefiner::presetsAgreeWithTheReference()
{
    for (const QString &name : presetsFor(Kind::Matches)) {
        const Rules rules = preset(name);
        QCOMPARE(
            counterexample(150, [&] { return disagreementWithReference(eventfulLeague(rules, pick(0, 4))); }),
            "");
    }
}

void TestRefiner::anyOrderAgreesWithTheReference()
{
    QCOMPARE(
        counterexample(800, [] { return disagreementWithReference(eventfulLeague(randomMatchRules(), 2)); }),
        "");
}

void TestRefiner::marksAgreeWithExactFractions()
{
    QCOMPARE(counterexample(500, [] { return disagreementWithReference(randomSheet()); }), "");
}

void TestRefiner::largeSheetsAgreeWithExactFractions()
{
    QCOMPARE(counterexample(6, [] { return disagreementWithReference(largeRandomSheet()); }), "");
}

void TestRefiner::shufflingChangesNoRank()
{
    const QStringList names = presetsFor(Kind::Matches);
    QCOMPARE(
        counterexample(200, [&] { return changeOnShuffling(eventfulLeague(preset(pickFrom(names)), 2)); }),
        "");
    QCOMPARE(counterexample(200, [] { return changeOnShuffling(eventfulLeague(randomMatchRules(), 2)); }),
             "");
    QCOMPARE(counterexample(200, [] { return changeOnShuffling(randomSheet()); }), "");
}

void TestRefiner::explanationsNameTheCriterionThatDecided()
{
    const QStringList names = presetsFor(Kind::Matches);
    QCOMPARE(
        counterexample(300, [&] { return wrongExplanation(eventfulLeague(preset(pickFrom(names)), 2)); }),
        "");
    QCOMPARE(counterexample(200, [] { return wrongExplanation(eventfulLeague(randomMatchRules(), 2)); }), "");
    QCOMPARE(counterexample(100, [] { return wrongExplanation(randomSheet()); }), "");
}

PODIUM_TEST(TestRefiner)
#include "tst_refiner.moc"
