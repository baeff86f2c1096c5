
#include "core/report/writers/jsonwriter.h"

#include "core/competition/marktext.h"
#include "core/ranking/figuretext.h"
#include "core/report/writers/output.h"
#include "core/rules/stageterms.h"
#include "core/text/jsontext.h"

namespace podium {
namespace {

void addFigures(JsonText &json, const Table &table, const QByteArrayList &keys, const Row &row,
                Column::Holds holds)
{
    QStringList dropped;
    json.open('{');
    for (qsizetype at = 0; at < keys.size(); ++at) {
        const Column &column = table.columns[at];
        if (column.holds != holds)
            continue;
        const Figure figure = column.figure(row);
        const auto *shown = std::get_if<ShownMark>(&figure);
        if (const OptionalDecimal number = numberOf(figure);
            number || shown == nullptr || shown->mark.isBlank())
            json.key(keys[at]).number(number);
        else
            json.key(keys[at]).text(markText(shown->mark));
        if (shown != nullptr && shown->isDropped)
            dropped.append(column.id);
    }
    json.close('}');
    if (dropped.isEmpty())
        return;
    json.key("dropped").open('[');
    for (const QString &subject : std::as_const(dropped))
        json.text(subject);
    json.close(']');
}

void addRow(JsonText &json, const Table &table, const QByteArrayList &keys, const Row &row, bool listsMarks)
{
    json.open('{').key("rank").number(row.rank > 0 ? Decimal::whole(row.rank) : OptionalDecimal());
    for (const auto &[key, detail] :
         {std::pair("name", Detail::Name), std::pair("id", Detail::Number), std::pair("club", Detail::Club),
          std::pair("category", Detail::Category)}) {
        if (const TextColumn &texts = table.entrants.column(detail);
            detail == Detail::Name || !texts.isBlank())
            json.key(key).utf8(texts.utf8(row.entrant));
    }
    if (row.award < 0)
        json.key("award").number({});
    else
        json.key("award").text(table.awardOf(row));
    addFigures(json.key("values"), table, keys, row, Column::Holds::Value);
    if (listsMarks)
        addFigures(json.key("marks"), table, keys, row, Column::Holds::Mark);
    if (const Prospect prospect = table.prospects.value(row.member); prospect.best > 0)
        json.key("best")
            .number(Decimal::whole(prospect.best))
            .key("worst")
            .number(Decimal::whole(prospect.worst));
    json.close('}');
}

void addTable(JsonText &json, Output &out, const Table &table, const Standings &standings)
{
    const QString &wholeName = standings.event.isEmpty() ? standings.title : standings.event;
    json.onNewLine(2).open('{').key("name").text(table.name.isEmpty() ? wholeName : table.name);
    if (!standings.event.isEmpty() || !standings.stage.isEmpty())
        json.key("event")
            .text(standings.event)
            .key("stage")
            .text(standings.stage)
            .key("rules")
            .text(standings.rules.name);
    json.key("verdict").text(idOf(verdictIds, table.verdict)).key("finished").flag(table.finished);
    json.key("leaders").open('[');
    for (const Row &row : table.leaders())
        json.text(table.nameOf(row));
    json.close(']').onNewLine(3).key("notes").open('[');
    for (const QString &note : table.notes)
        json.text(note);
    json.close(']').onNewLine(3).key("rows").open('[');

    QByteArrayList keys;
    for (const Column &column : table.columns)
        keys.append(column.id.toUtf8());
    out.writeRows({table.rows.size(), 24 * table.columns.size(),
                   [&](qsizetype position) { return table.rows[position].entrant; },
                   [&](QByteArray &bytes, qsizetype position, int) {
                       JsonText line(bytes += position == 0 ? "" : ",");
                       addRow(line.onNewLine(4), table, keys, table.rows[position], standings.listsMarks);
                   }});
    json.close(']').close('}');
}

void addTie(JsonText &json, const Bracket &bracket, const Tie &tie, const Standings &standings)
{
    const auto textOrNull = [&](const char *key, const QString &text) {
        if (text.isEmpty())
            json.key(key).number({});
        else
            json.key(key).text(text);
    };
    const auto nameOf = [&](const TieSide &side) {
        return side.entrant ? bracket.contest.entrants.name(side.entrant) : QString();
    };
    json.onNewLine(2).open('{').key("event").text(standings.event).key("stage").text(standings.stage);
    json.key("number")
        .number(Decimal::whole(tie.number))
        .key("round")
        .text(roundTitle(tie.round, bracket.contest.play()));
    textOrNull("home", nameOf(tie.sides[0]));
    textOrNull("away", nameOf(tie.sides[1]));
    json.key("from")
        .open('[')
        .text(sourceTitle(bracket, tie.sides[0]))
        .text(sourceTitle(bracket, tie.sides[1]))
        .close(']');
    textOrNull("score", tieScoreText(bracket, tie));
    textOrNull("winner", nameOf(tie.winner));
    json.close('}');
}

void addKnockouts(JsonText &json, const QList<Standings> &stages)
{
    if (std::ranges::none_of(stages, [](const Standings &standings) { return standings.bracket != nullptr; }))
        return;
    json.onNewLine(1).key("knockout").open('[');
    for (const Standings &standings : stages) {
        for (const Tie &tie : standings.bracket ? standings.bracket->ties : QList<Tie>()) {
            if (tie.isReal())
                addTie(json, *standings.bracket, tie, standings);
        }
    }
    json.close(']');
}

void writeNames(Output &out, const Standings &standings)
{
    const Table *classification = standings.classification();
    for (const Table &table : classification != nullptr ? QList{*classification} : standings.tables) {
        if (table.purpose == Purpose::BestNext)
            continue;
        // Everyone is in the table across the groups, and is not listed again.
        if (standings.view.breakdown == Breakdown::None && classification == nullptr
            && standings.tables.first().spansGroups && !table.spansGroups)
            break;
        for (qsizetype position = 0; position < table.rows.size() && out.rowDone(position, table.rows.size());
             ++position)
            out.bytes()
                .append(table.entrants.column(Detail::Name).utf8(table.rows[position].entrant))
                .append('\n');
    }
}

} // namespace

Result<void> writeJson(QIODevice &device, const QList<Standings> &stages)
{
    QStringList rules;
    for (const Standings &standings : stages)
        rules.append(standings.rules.name);
    rules.removeDuplicates();

    Output out(device);
    JsonText json(out.bytes());
    json.open('{').key("title").text(stages.last().title).key("rules").text(rules.join(", "));
    json.onNewLine(1).key("tables").open('[');
    for (const Standings &standings : stages) {
        for (const Table &table : standings.tables)
            addTable(json, out, table, standings);
    }
    addKnockouts(json.close(']'), stages);
    json.close('}');
    out << "\n";
    return out.finish();
}

Result<void> writeOrder(QIODevice &device, const QList<Standings> &stages)
{
    Output out(device);
    // An earlier stage is listed only if it was asked for by itself.
    const bool hasLast = std::ranges::any_of(stages, &Standings::endsEvent);
    for (const Standings &standings : stages) {
        if (standings.endsEvent || !hasLast)
            writeNames(out, standings);
    }
    return out.finish();
}

} // namespace podium
