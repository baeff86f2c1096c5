#include "core/import/tableprofile.h"

#include "core/base/tr.h"
#include "core/competition/marktext.h"
#include "core/import/header.h"
#include "core/import/headerwords.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

constexpr qsizetype rowsProfiled = 300;

// What one text is, wherever it stands.
struct CellProfile
{
    CellKind kind = CellKind::Blank;
    std::optional<double> number;
    bool isSlip = false;
    bool isSlashed = false;
    bool isClockTime = false;
    bool isRaceTime = false;
    bool isCode = false;
    QByteArray key;
};

class CellProfiles
{
public:
    explicit CellProfiles(const QList<SampleRow> &rows)
    {
        for (const SampleRow &row : rows) {
            for (const QString &cell : row.cells) {
                if (cell.contains(u',') && provenDecimalMark(withoutUnit(cell)) == DecimalMark::Comma)
                    m_mark = DecimalMark::Comma;
            }
        }
    }

    const CellProfile &of(const QString &text)
    {
        const auto known = m_known.constFind(text);
        return known != m_known.constEnd() ? *known : *m_known.insert(text, judge(text));
    }

private:
    CellProfile judge(const QString &text) const
    {
        static const QRegularExpression slip(R"(^(?:O|[\dO.,]*\d[\dOol.,]*|#[A-Z/0]+[!?]?)$)");
        static const QRegularExpression slashed(R"(^([\d.,]+) ?/ ?\d+$)");
        static const QRegularExpression time(R"(^([01]?\d|2[0-3]):[0-5][05](:00)?( ?[apAP][mM])?$)");
        CellProfile cell{.kind = kindOfCell(text), .key = nameKey(text)};
        const QString outOf = slashed.match(text).captured(1);
        cell.isSlashed = cell.kind == CellKind::Text && !outOf.isEmpty();
        cell.isSlip = cell.isSlashed || (cell.kind == CellKind::Text && text.contains(slip));
        cell.isClockTime = text.contains(time);
        const QStringView digits = cell.isSlashed ? outOf : withoutUnit(text);
        if (const auto read = parseNumber(digits, provenDecimalMark(digits).value_or(m_mark)))
            cell.number = isDiscard(text) ? 0 : read->value.toDouble();
        // A lone letter is more likely a grade or a tick.
        if (cell.kind == CellKind::Number || cell.kind == CellKind::Absent || text.size() < 2
            || text.size() > 20)
            return cell;
        const Mark mark =
            parseTypedMark(isDiscard(text) ? text.sliced(1, text.size() - 2) : text).value_or(Mark());
        cell.isCode = mark.code() != MarkCode::None;
        cell.isRaceTime = !cell.isCode && mark.form().colons > 0;
        if (mark.isNumber() && !isDiscard(text))
            cell.number = mark.number().toDouble() * (mark.code() == MarkCode::Joker ? 2 : 1);
        return cell;
    }

    QHash<QString, CellProfile> m_known;
    DecimalMark m_mark = DecimalMark::Point;
};

ColumnProfile columnProfile(const QString &header, QStringList texts, CellProfiles &cells)
{
    ColumnProfile column{.header = header,
                         .meanings = headerMeanings(header).without(Meaning::Filler),
                         .words = mentionedIn(header),
                         .texts = std::move(texts)};
    bool onlyTimes = true;
    bool onlyWords = true;
    for (const QString &text : std::as_const(column.texts)) {
        const CellProfile &cell = cells.of(text);
        column.numbers.append(cell.number);
        column.highest = std::max(column.highest, cell.number);
        if (cell.kind == CellKind::Blank)
            continue;
        ++column.counts.at(static_cast<size_t>(cell.kind));
        ++column.filled;
        column.textsWithDigits +=
            cell.kind == CellKind::Text && text.size() <= 6 && text.front().isDigit() ? 1 : 0;
        column.times += cell.isRaceTime ? 1 : 0;
        column.codes += cell.isCode ? 1 : 0;
        column.slips += cell.isSlip ? 1 : 0;
        column.slashed += cell.isSlashed ? 1 : 0;
        column.distinct.insert(cell.key);
        onlyTimes = onlyTimes && cell.isClockTime;
        onlyWords =
            onlyWords && (cell.kind == CellKind::Text || (text.size() == 1 && text.front().isLetter()));
    }
    // Kick-off times are not scores. Teams A and D, beside B and C, are not an absence and a defeat.
    if (onlyTimes || (onlyWords && column.count(CellKind::Text) > 0)) {
        column.counts = {};
        column.counts.at(static_cast<size_t>(onlyTimes ? CellKind::ClockTime : CellKind::Text)) =
            column.filled;
    }
    return column;
}

QList<SampleRow> bodyOf(QList<SampleRow> sample, const ImportPlan &plan, const ImportOptions &options)
{
    const int nearTheEnd = sample.constLast().line - 12;
    for (SampleRow &row : sample)
        row.keepColumns(plan.tableWidth);
    sample.removeIf([&](const SampleRow &row) {
        static const QRegularExpression rule("^[-=:`]*$");
        return row.cells.join(QString()).contains(rule) || row.line < plan.firstLine
               || row.line == plan.headerLine || options.skips(row.line) || row.cells == plan.headerRow
               || renamedHeaderCell(row.cells, plan.headerRow) >= 0
               || (row.filled() == 1 && plan.roles.size() > 1 && headingOf(row.label()) != Heading::None)
               || (row.line > nearTheEnd && isFooterLabel(row.label()) && !options.keeps(row.line));
    });
    return sample;
}

void profileColumns(TableProfile &table)
{
    table.rows = bodyOf(table.sample, table.plan, table.options);
    const QList<SampleRow> rows = table.rows.mid(0, rowsProfiled);
    CellProfiles cells(rows);
    table.columns.clear();
    for (int column = 0; column < table.plan.headers.size(); ++column) {
        QStringList texts;
        for (const SampleRow &row : rows)
            texts.append(row.cells.value(column));
        table.columns.append(columnProfile(table.plan.headers.at(column), texts, cells));
    }
}

// Past an empty column people keep jottings under no header, or a table with rows of its own.
int columnsBeforeJottings(const TableProfile &table)
{
    const QList<ColumnProfile> &columns = table.columns;
    const auto names = std::ranges::find_if(columns, &ColumnProfile::holdsNames);
    const auto isSpacer = [](const ColumnProfile &column) {
        return column.header.isEmpty() && column.filled == 0;
    };
    for (auto spacer = std::find_if(names, columns.end(), isSpacer);
         table.hasHeader() && spacer != columns.end();
         spacer = std::find_if(spacer + 1, columns.end(), isSpacer)) {
        const std::span beyond(spacer, columns.end());
        const auto otherNames = std::ranges::find_if(beyond, &ColumnProfile::holdsNames);
        const auto isJotted = [&](const ColumnProfile &column) {
            return column.header.isEmpty() && (column.holdsNames() || column.filled * 2 <= names->filled);
        };
        const bool hasOwnRows = otherNames != beyond.end() && otherNames - beyond.begin() <= 3
                                && otherNames->filled != names->filled && otherNames->isUnique()
                                && beyond.end() - otherNames > 1 && spacer - names > 1;
        if (hasOwnRows || (spacer - names > 1 && std::ranges::all_of(beyond, isJotted)))
            return static_cast<int>(spacer - columns.begin());
    }
    return table.width();
}

Result<int> findColumn(const ImportPlan &plan, const QString &wanted)
{
    for (int column = 0; column < plan.headers.size(); ++column) {
        if (nameKey(plan.headers[column]) == nameKey(wanted))
            return column;
    }
    const int number = (wanted.startsWith(u'#') ? wanted.sliced(1) : wanted).toInt();
    if (number >= 1 && number <= plan.headers.size())
        return number - 1;
    QStringList headers = plan.headers.mid(0, 12);
    headers.removeAll(QString());
    return failure(Tr::tr("there is no column %1; give its number, or one of: %2")
                       .arg(quoted(wanted), headers.join(", ")),
                   plan.headerLine);
}

Result<QMap<int, Role>> givenRoles(const ImportPlan &plan, const ImportOptions &options)
{
    QMap<int, Role> given;
    for (const auto &[role, wanted] : options.roles) {
        const auto column = findColumn(plan, wanted);
        if (!column)
            return failure(column.error());
        if (!isRepeatable(role))
            std::ranges::replace(given, role, Role::Ignore);
        given.insert(*column, role);
    }
    return given;
}

} // namespace

bool ColumnProfile::isUnexplained() const
{
    using enum Meaning;
    return meanings
        .without(
            {First, Second, Lesson, Extra, Set, Knockout, NameToo, Bye, Attempt, Run, TimeOfDay, Difficulty})
        .isEmpty();
}

QStringList ColumnProfile::filledTexts() const
{
    QStringList cells = texts;
    cells.removeAll(QString());
    return cells;
}

bool ColumnProfile::holdsMarks() const
{
    const int marks = count(CellKind::Number) + slips;
    const int others = filled - marks - count(CellKind::Absent);
    if (marks == 0)
        return others == 0;
    return marks >= others - codes || (count(CellKind::Number) > 0 && textsWithDigits >= others);
}

bool ColumnProfile::holdsTimes() const
{
    if (times == 0 || (times + codes + count(CellKind::Number) + count(CellKind::Absent)) * 4 < filled * 3)
        return false;
    // 1:02.4 beside 59.8 is a time, but 7:50 beside 8.5 is a slip.
    const auto isUnlike = [](std::optional<double> seconds) { return seconds.value_or(60) < 20; };
    return times > count(CellKind::Number) || std::ranges::none_of(numbers, isUnlike);
}

bool ColumnProfile::holdsNames() const
{
    const int named = count(CellKind::Text) - slashed - (count(CellKind::Number) + times > 0 ? codes : 0);
    return named * 2 > filled
           || (named > 0 && named + count(CellKind::Absent) + count(CellKind::Status) == filled);
}

bool ColumnProfile::holdsResults() const
{
    const int results = count(CellKind::Result);
    return results > 0 && (results + slashed + count(CellKind::Status) + count(CellKind::Date)) * 2 >= filled;
}

bool ColumnProfile::holdsSideScores() const
{
    const int scores = count(CellKind::Number) + count(CellKind::Bout);
    return scores > 0 && (scores + count(CellKind::Status)) * 2 >= filled;
}

bool ColumnProfile::sharesNamesWith(const ColumnProfile &other) const
{
    const qsizetype shared = (distinct & other.distinct).size();
    return shared > 0 && shared * 3 >= std::min(distinct.size(), other.distinct.size());
}

Result<TableProfile> profileOf(const QList<SampleRow> &sample, const ImportOptions &options)
{
    if (sample.isEmpty())
        return failure(Tr::tr("there is nothing in it"));
    TableProfile table{.plan = planHeader(sample, options.headerLine), .sample = sample, .options = options};
    const auto given = givenRoles(table.plan, options);
    if (!given)
        return failure(given.error());
    profileColumns(table);
    if (const int width = columnsBeforeJottings(table);
        width < table.width() && given->lowerBound(width) == given->end()) {
        table.plan.tableWidth = width;
        SampleRow header{.cells = table.plan.headerRow};
        header.keepColumns(width);
        table.plan.headerRow = header.cells;
        profileColumns(table);
        table.columns.resize(width);
    }
    for (const auto &[column, role] : given->asKeyValueRange())
        table.columns[column].given = role;
    return table;
}

} // namespace podium
