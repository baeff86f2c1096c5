#include "core/editing/rowchoice.h"

#include "core/base/parallel.h"
#include "core/competition/awaitedmarks.h"
#include "core/competition/outcome.h"
#include "core/text/csvtext.h"
#include "core/text/names.h"

#include <QRegularExpression>

#include <numeric>

namespace podium {
namespace {

// Finds part of a text whatever its case, and for a search in plain letters whatever its accents too.
class TextSearch
{
public:
    explicit TextSearch(const QString &wanted)
        : m_key(nameKey(wanted))
        , m_loose(looseKey(wanted).toUtf8())
    {
    }

    bool isIn(QByteArrayView text)
    {
        const auto holds = [](QByteArrayView whole, QByteArrayView part) {
            return std::string_view(whole.data(), whole.size()).find(part.data(), 0, part.size())
                   != std::string_view::npos;
        };
        if (std::ranges::all_of(text, [](char byte) { return static_cast<uchar>(byte) < 128; }))
            return holds(nameKey(text, m_buffer), m_key);
        return !m_loose.isEmpty() && holds(looseKey(text, m_buffer), m_loose);
    }

private:
    QByteArray m_key;
    QByteArray m_loose;
    QByteArray m_buffer;
};

// Not a vector of bool, whose neighbouring bits two threads cannot write.
QList<bool> entrantsFound(const Entrants &entrants, const QString &text)
{
    const bool wantsAll = text.trimmed().isEmpty();
    QList<bool> found(entrants.size(), wantsAll);
    inChunks(wantsAll ? 0 : entrants.size(), [&, flags = found.data()](qsizetype first, qsizetype end) {
        TextSearch search(text);
        for (const auto &detail : detailIds) {
            const TextColumn &texts = entrants.column(detail.value);
            for (qsizetype row = first; row < end && !texts.isBlank(); ++row)
                flags[row] = flags[row] || search.isIn(texts.utf8(row));
        }
    });
    return found;
}

bool lacksMark(const AwaitedMarks &awaited, int row, int subject)
{
    if (subject >= 0 && subject < awaited.panels().size())
        return awaited.lacksSubject(row, subject);
    for (qsizetype panel = 0; panel < awaited.panels().size(); ++panel) {
        if (awaited.lacksSubject(row, panel))
            return true;
    }
    return false;
}

} // namespace

MatchSearch::MatchSearch(const Entrants &entrants, const QString &text)
    : m_whole(entrantsFound(entrants, text))
    , m_wantsAll(text.trimmed().isEmpty())
{
    constexpr qsizetype mostWords = 8;
    static const QRegularExpression gap(R"(\s*,\s*|\s+(?:(?:vs?\.?|[-–x]|gegen|contre|对)\s+)?)");
    const QString tidy = text.simplified();
    if (m_whole.contains(true))
        return;
    for (const auto &cut : gap.globalMatch(tidy)) {
        if (m_halves.size() < mostWords)
            m_halves.append({entrantsFound(entrants, tidy.first(cut.capturedStart())),
                             entrantsFound(entrants, tidy.sliced(cut.capturedEnd()))});
    }
}

bool MatchSearch::finds(int homeRow, int awayRow) const
{
    return m_wantsAll || m_whole.value(homeRow) || m_whole.value(awayRow)
           || std::ranges::any_of(m_halves, [=](const auto &halves) {
                  const auto &[one, other] = halves;
                  return (one.value(homeRow) && other.value(awayRow))
                         || (one.value(awayRow) && other.value(homeRow));
              });
}

bool awaitsResult(const MatchContest &contest, const Match &match)
{
    const auto isIn = [&](const Side &side) {
        return contest.entry(contest.entrants.rowOf(side.entrant)).withdrawal == Withdrawal::None;
    };
    return outcomeOf(match, contest.rules()).state == Outcome::State::Open && isIn(match.home)
           && isIn(match.away) && contest.isInPlay(match);
}

QList<int> matchingEntrants(const Contest &contest, const RowFilter &filter)
{
    const QList<bool> found = entrantsFound(contest.entrants, filter.text);
    QList<int> rows;
    rows.reserve(found.count(true));
    const auto awaited = filter.missingOnly && contest.is<MarkContest>()
                             ? std::optional(AwaitedMarks(MarkContest(contest)))
                             : std::nullopt;
    for (int row = 0; row < contest.entrants.size(); ++row) {
        if (found[row] && (!filter.group || contest.entry(row).group == filter.group)
            && (!filter.missingOnly || (awaited && lacksMark(*awaited, row, filter.subject))))
            rows.append(row);
    }
    return rows;
}

QList<int> matchingMatches(const MatchContest &contest, const RowFilter &filter)
{
    const Entrants &entrants = contest.entrants;
    const MatchSearch search(entrants, filter.text);
    QList<int> rows;
    for (int row = 0; row < contest.matches().size(); ++row) {
        const Match &match = contest.matches()[row];
        if (search.finds(entrants.rowOf(match.home.entrant), entrants.rowOf(match.away.entrant))
            && (filter.round == 0 || match.round == filter.round)
            && (!filter.group || match.group == filter.group)
            && (!filter.entrant || match.involves(filter.entrant))
            && (!filter.missingOnly || awaitsResult(contest, match)))
            rows.append(row);
    }
    return rows;
}

void sortEntrants(QList<int> &rows, const Contest &contest, Detail detail)
{
    const TextColumn &texts = contest.entrants.column(detail);
    QStringList keys(contest.entrants.size());
    for (const int row : std::as_const(rows))
        keys[row] = texts.at(row);
    std::ranges::stable_sort(rows,
                             [&](int one, int other) { return naturalLess(keys.at(one), keys.at(other)); });
}

void sortMatches(QList<int> &rows, const MatchContest &contest, MatchField field)
{
    const auto bookingOf = [&](int row) { return contest.stage.bookings.value({contest.matches()[row].id}); };
    if (field == MatchField::Pitch) {
        std::ranges::stable_sort(rows, naturalLess, [&](int row) { return bookingOf(row).pitch; });
        return;
    }
    QList<int> byName(contest.entrants.size());
    std::iota(byName.begin(), byName.end(), 0);
    sortEntrants(byName, contest, Detail::Name);
    std::vector<qint64> placeOf(byName.size());
    for (qsizetype place = 0; place < byName.size(); ++place)
        placeOf[byName.at(place)] = place;
    std::ranges::stable_sort(rows, {}, [&](int row) -> qint64 {
        const Match &match = contest.matches()[row];
        switch (field) {
        case MatchField::Round: return match.round;
        case MatchField::Date: return match.date.toJulianDay();
        case MatchField::Group: return match.group.value;
        case MatchField::Home: return placeOf[contest.entrants.rowOf(match.home.entrant)];
        case MatchField::Away: return placeOf[contest.entrants.rowOf(match.away.entrant)];
        case MatchField::Number: return bookingOf(row).number;
        case MatchField::Time: return bookingOf(row).time.msecsSinceStartOfDay();
        case MatchField::Pitch:
        case MatchField::Result: break;
        }
        return match.home.score && match.away.score ? (*match.home.score - *match.away.score).millionths()
                                                    : std::numeric_limits<qint64>::max();
    });
}

void sortByMark(QList<int> &rows, const Subject &subject)
{
    // Unmarked and absent come before every number.
    std::ranges::stable_sort(rows, {}, [&](int row) { return subject.marks[row].number(); });
}

QList<QStringList> cellsOfBlock(const QString &text)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QStringList lines = text.split(lineEnd);
    if (lines.size() > 1 && lines.last().isEmpty())
        lines.removeLast();
    QList<QStringList> rows;
    for (const QString &line : std::as_const(lines)) {
        for (QString &cell : rows.emplaceBack(line.split(u'\t'))) {
            if (cell.size() > 1 && cell.startsWith(u'"') && cell.endsWith(u'"'))
                cell = cell.sliced(1, cell.size() - 2).replace("\"\"", "\"");
            cell = QString::fromUtf8(withoutFormulaGuard(cell.toUtf8()));
        }
    }
    return rows;
}

QString blockOfCells(const QList<QStringList> &rows)
{
    static const QRegularExpression number(R"(^-?[\d.]+$)");
    QByteArray block;
    for (const QStringList &row : rows) {
        for (const QString &cell : row) {
            if (number.match(cell).hasMatch())
                block += cell.toUtf8();
            else
                appendCsvText(block, cell.toUtf8(), '\t');
            block += &cell == &row.last() ? '\n' : '\t';
        }
    }
    return QString::fromUtf8(block);
}

} // namespace podium
