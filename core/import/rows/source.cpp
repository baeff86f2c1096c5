#include "core/import/rows/source.h"

#include "core/base/tr.h"
#include "core/import/chooser.h"
#include "core/import/importrows.h"
#include "core/import/layouts/readcontesttext.h"
#include "core/import/rows/csv.h"
#include "core/import/rows/sample.h"
#include "core/import/rows/spacedtext.h"
#include "core/import/rows/workbook.h"
#include "core/text/decoding.h"

#include <QRegularExpression>

namespace podium {
namespace {

// How much a sheet looks like results, as opposed to a cover, notes or a table worked out from them.
struct Promise
{
    bool isUsable = false;
    bool hasResults = false; // of the kind that the rules are for
    bool isHeaded = false;
    bool holdsMatches = false;
    Standing standing;

    auto operator<=>(const Promise &) const = default;
};

Promise promiseOf(const Source &source, const ImportOptions &options)
{
    const QList<SampleRow> sample = sampleOf(source);
    const auto proposal = chooseReading(sample, options);
    if (!proposal || sample.last().line < proposal->plan.firstLine)
        return {};
    const ImportPlan &plan = proposal->plan;
    const auto isFilled = [&](Role role) {
        const QList<int> columns = plan.columnsOf(role);
        return std::ranges::any_of(sample, [&](const SampleRow &row) {
            return row.line >= plan.firstLine && std::ranges::any_of(columns, [&](int column) {
                       return !row.cells.value(column).isEmpty();
                   });
        });
    };
    using enum Role;
    const Standing standing = standingOf(*proposal, options);
    const bool hasResults = std::ranges::any_of(std::array{Score, HomeScore, Set, HomeSet, Winner, Outcome,
                                                           Fixture, Opponent, Mark, RankOn},
                                                isFilled)
                            || plan.namesWinnerFirst;
    return {
        proposal->isUsable(),
        hasResults && (standing.suitsRules || !options.rules),
        proposal->strengths.contains(Strength::Header) || proposal->basis > Strength::Position,
        holdsMatches(plan.layout),
        {.basis = std::min(standing.basis, holdsMatches(plan.layout) ? Strength::Header : Strength::None)}};
}

Result<QList<qsizetype>> sheetsToTry(const QStringList &names, const QString &wanted)
{
    QList<qsizetype> sheets;
    for (qsizetype sheet = 0; sheet < names.size(); ++sheet) {
        if (wanted.isEmpty() || names[sheet].compare(wanted, Qt::CaseInsensitive) == 0)
            sheets.append(sheet);
    }
    if (!sheets.isEmpty())
        return sheets;
    if (const int number = wanted.toInt(); number >= 1 && number <= names.size())
        return QList<qsizetype>{number - 1};
    return failure(Tr::tr("there is no sheet %1; the sheets are: %2").arg(quoted(wanted), names.join(", ")));
}

Result<Source> openWorkbook(const QByteArray &bytes, const ImportOptions &options, Progress *progress)
{
    constexpr qsizetype mostTried = 20;
    auto workbook = Workbook::open(bytes);
    const auto sheets = workbook.and_then(
        [&](const Workbook &opened) { return sheetsToTry(opened.sheetNames(), options.sheet); });
    if (!sheets)
        return failure(sheets.error());
    Source best;
    std::optional<Promise> bestPromise;
    QStringList alike;
    QList<Problem> passedOver;
    for (const qsizetype sheet : sheets->mid(0, mostTried)) {
        const QString name = workbook->sheetNames().at(sheet);
        const auto read = workbook->read(sheet, progress);
        if (!read && (sheets->size() == 1 || (progress != nullptr && progress->isCancelled())))
            return failure(read.error());
        if (!read) {
            passedOver.append(
                {Tr::tr("the sheet %1 cannot be read: %2").arg(quoted(name), read.error().message)});
            continue;
        }
        const Source source{.text = read->csv,
                            .sheets = workbook->sheetNames(),
                            .sheet = name,
                            .warnings = read->warnings,
                            .errorCells = read->errorCells};
        const Promise promise = sheets->size() > 1 ? promiseOf(source, options) : Promise();
        if (promise.hasResults)
            alike.append(source.sheet);
        if (promise > bestPromise) {
            best = source;
            bestPromise = promise;
        }
    }
    // With no results anywhere else, they are likely to be in the sheet that could not be read.
    if (alike.isEmpty() && !passedOver.isEmpty())
        return failure(passedOver.first());
    best.warnings += passedOver;
    best.otherResults = alike;
    best.otherResults.removeAll(best.sheet);
    return best;
}

// A spreadsheet that did not know the separator has each line in one cell, and saves that in quotes.
std::optional<QByteArray> withoutQuotesAroundLines(const QByteArray &text)
{
    QByteArray lines;
    for (CsvReader reader(text, guessDelimiter(text)); text.startsWith('"') && reader.next();) {
        if (reader.cells().size() > 1)
            return std::nullopt;
        lines.append(reader.cell(0)).append('\n');
    }
    // "Smith, Jo" in a list of names is not two cells.
    const char delimiter = guessDelimiter(lines);
    CsvReader first(lines, delimiter);
    return first.next() && first.width() > (delimiter == ',' ? 2 : 1) ? std::optional(lines) : std::nullopt;
}

Result<Source> openText(QByteArray bytes, const ImportOptions &options)
{
    static const QRegularExpression separatorLine(R"re(\A"?sep=([\t -~])"?\1*(?=[\r\n]))re",
                                                  QRegularExpression::CaseInsensitiveOption);
    auto decoded = decodeText(std::move(bytes), options.encoding);
    if (!decoded)
        return failure(decoded.error());
    Source source{
        .text = std::move(decoded->utf8), .encoding = decoded->encoding, .encodingGuessed = decoded->guessed};
    const QString start = QString::fromUtf8(source.text.left(100));
    if (start.trimmed().startsWith("<!DOCTYPE", Qt::CaseInsensitive)
        || start.trimmed().startsWith("<html", Qt::CaseInsensitive) || start.startsWith("<?xml"))
        return failure(Tr::tr("this is a web page or XML; copy the table and paste it, or save it as CSV"),
                       1);
    std::optional<char> delimiter = options.delimiter;
    if (const auto stated = separatorLine.match(start); stated.hasMatch()) {
        delimiter = delimiter.value_or(stated.captured(1).front().toLatin1());
        source.text.remove(0,
                           stated.capturedLength()); // its line end stays, so that lines keep their numbers
    }
    source.text = (delimiter ? std::nullopt : withoutQuotesAroundLines(source.text)).value_or(source.text);
    source.delimiter = delimiter ? *delimiter : guessDelimiter(source.text);
    if (delimiter || source.text.contains(source.delimiter) || options.layout == Layout::ContestText
        || options.layout == Layout::Entrants || isContestText(source.text))
        return source;
    if (const auto table = withTabsForSpaces(source.text)) {
        source.text = *table;
        source.delimiter = '\t';
    }
    return source;
}

} // namespace

Result<Source> openSource(QByteArray bytes, const ImportOptions &options, Progress *progress)
{
    if (Workbook::mayBeOne(bytes))
        return openWorkbook(bytes, options, progress);
    if (bytes.startsWith("%PDF"))
        return failure(Tr::tr("this is a PDF; copy the table and paste it, or ask for the spreadsheet"));
    return openText(std::move(bytes), options);
}

std::optional<Problem> errorAsName(const Source &source, const ImportPlan &plan, const CsvReader &row)
{
    static constexpr std::array naming = {Role::Name,  Role::FirstName,   Role::Number,     Role::Club,
                                          Role::Group, Role::Category,    Role::Subject,    Role::Home,
                                          Role::Away,  Role::Fixture,     Role::Opponent,   Role::Round,
                                          Role::Event, Role::HomePartner, Role::AwayPartner};
    for (auto cell = std::ranges::lower_bound(source.errorCells, std::pair(row.line(), 0));
         cell != source.errorCells.end() && cell->first == row.line(); ++cell) {
        const auto [line, column] = *cell;
        if (std::ranges::count(naming, plan.roles.value(column, Role::Ignore)) > 0)
            return Problem{
                .message = aboutErrorCell(line, column, row.cell(column)), .line = line, .column = column};
    }
    return std::nullopt;
}

} // namespace podium
