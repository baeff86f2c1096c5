#include "core/ranking/classification.h"

#include "core/base/tr.h"
#include "core/ranking/awards.h"
#include "core/ranking/knockouttable.h"
#include "core/ranking/notes.h"
#include "core/ranking/passage.h"
#include "core/ranking/places.h"
#include "core/ranking/qualifying.h"
#include "core/rules/stageterms.h"
#include "core/rules/terms.h"

namespace podium {
namespace {

class Classifier
{
public:
    explicit Classifier(const Contest &last)
        : m_table{{last.entrants, QList<Entry>(last.entrants.size(), {.presence = Presence::Out})}}
    {
    }

    // From the last stage back. Those who are listed already are passed over.
    void add(const Contest &contest, const QList<Table> &tables, bool isSettled);
    Table finish();

private:
    Table m_table;
    QList<Row> m_unplaced;
    QHash<int, QString> m_words;
};

QString placeInWords(const Contest &contest, const Table &table, const Row &row)
{
    if (const Column *reached = reachedColumnOf(table))
        return std::get<QString>(reached->figure(row));
    const QString where = table.group ? table.name : contest.stage.name;
    return table.group && table.finished && row.rank > 0 ? originInWords(where, row.rank) : where;
}

void Classifier::add(const Contest &contest, const QList<Table> &tables, bool isSettled)
{
    const QList<int> places = placesInStage(tables);
    QList<int> placed;
    for (const Table &table : tables) {
        for (const Row &row : table.purpose == Purpose::Feeding ? table.rows : QList<Row>()) {
            if (m_table.entry(row.entrant).isIn())
                continue;
            m_table.entries[row.entrant] = table.entry(row.entrant);
            m_words.insert(row.entrant, placeInWords(contest, table, row));
            if (row.rank == 0) {
                m_unplaced.append(Row{.entrant = row.entrant, .cut = {Cut::boundary}});
                continue;
            }
            placed.append(row.entrant);
            if (contest.is<KnockoutContest>() && contest.after.isEmpty()
                    ? table.unsettled.contains(row.entrant)
                    : !isSettled)
                m_table.unsettled.insert(row.entrant);
        }
    }
    std::ranges::stable_sort(placed, {}, [&](int row) { return places[row]; });
    for (qsizetype at = 0; at < placed.size(); ++at) {
        const bool isLevel = at > 0 && places[placed[at]] == places[placed[at - 1]];
        const quint8 step = isLevel ? 0 : 1;
        m_table.rows.append(
            Row{.entrant = placed[at], .cut = {m_table.rows.isEmpty() ? Cut::boundary : step}});
    }
}

Table Classifier::finish()
{
    m_table.placed = static_cast<int>(m_table.rows.size());
    m_table.rows += m_unplaced;
    for (int position = 0; position < m_table.rows.size(); ++position)
        m_table.rows[position].member = position;
    numberRows(m_table);
    m_table.name = Tr::tr("Final ranking");
    m_table.purpose = Purpose::Classification;
    m_table.decidesTitle = true;
    m_table.columns = {reachedColumn(m_words)};
    return m_table;
}

bool areFinished(const QList<Table> &tables)
{
    return std::ranges::all_of(tables, [](const Table &table) { return !table.counts() || table.finished; });
}

void takeVerdict(Table &table, const Contest &last, const QList<Table> &own)
{
    QList<Table> deciding = own;
    deciding.removeIf([](const Table &one) { return !one.decidesTitle; });
    for (const Table &one : std::as_const(deciding)) {
        table.entered += one.entered;
        table.missing += one.missing;
    }
    table.finished = table.unsettled.isEmpty() && areFinished(own) && last.stage.isFull();
    if (last.is<KnockoutContest>()) {
        const bool isUnderWay =
            own.first().verdict == Verdict::NoResults && table.unsettled.size() < table.placed;
        table.verdict = isUnderWay ? Verdict::Leading : own.first().verdict;
        table.headline = own.first().headline;
        return;
    }
    table.verdict = last.stage.hasResults() ? verdictOf(table) : Verdict::NoResults;
    if (table.verdict == Verdict::NoResults && table.unsettled.size() < table.placed)
        table.verdict = Verdict::Leading;
    if (table.verdict == Verdict::Leading || table.verdict == Verdict::NoResults)
        table.headline = {Tr::tr("Now: %1").arg(last.stage.name)};
}

// Awards may have been set up, or overridden, in any stage. Those of the latest that has some hold.
Contest withEventsAwards(Contest last)
{
    Rules &rules = std::visit([](auto &play) -> Rules & { return play.rules; }, last.stage.play);
    for (qsizetype index = last.before.size() - 1; index >= 0; --index) {
        const Contest earlier = last.atStage(index);
        if (rules.awards.isEmpty())
            rules.awards = earlier.rules().awards;
        last.stage.rulings.awardOverrides = earlier.rulings().awardOverrides + last.rulings().awardOverrides;
    }
    return last;
}

void giveEventsAwards(Table &table, const Contest &last, const QList<Table> &own)
{
    const Contest awarding = withEventsAwards(last);
    const QList<Award> &awards = awarding.rules().awards;
    // A minimum is about the score of the last stage, whose own table has been held against it.
    QHash<int, int> ownAwards;
    for (const Table &one : own) {
        for (const Row &row : one.rows)
            ownAwards.insert(row.entrant, row.award);
    }
    giveAwards(table, awarding, [&](const Row &row, Decimal threshold) {
        const int held = ownAwards.value(row.entrant, -1);
        return held >= 0 && held <= std::ranges::find(awards, threshold, &Award::threshold) - awards.begin();
    });
    for (Row &row : table.rows)
        row.award = table.unsettled.contains(row.entrant) ? Row::noAward : row.award;
}

} // namespace

Table classificationOf(const Contest &last, const QList<Table> &own, const QList<QList<Table>> &earlier)
{
    Classifier classifier(last);
    QList<Table> feeding = own;
    makeFeeding(feeding, last);
    classifier.add(last, feeding, areFinished(feeding));
    for (qsizetype index = earlier.size() - 1; index >= 0; --index) {
        const Contest contest = last.atStage(index);
        const Stage &next = contest.after.first();
        classifier.add(contest, earlier[index],
                       next.isFull() && (next.hasResults() || areFinished(earlier[index])));
    }
    Table table = classifier.finish();
    table.nameHeading = entrantHeading(last.rules().sport);
    takeVerdict(table, last, own);
    noteEntrants(table, last);
    giveEventsAwards(table, last, own);
    return table;
}

} // namespace podium
