#include "core/editing/entrantmatching.h"

#include "core/base/textindex.h"
#include "core/base/tr.h"
#include "core/editing/likeness.h"
#include "core/text/names.h"

namespace podium {
namespace {

using KeyOfText = QByteArrayView (*)(QByteArrayView, QByteArray &);

// A spreadsheet turns 0055 into 55.
QByteArrayView keyWithoutZeros(QByteArrayView number, QByteArray &buffer)
{
    while (number.size() > 1 && number.front() == '0')
        number = number.sliced(1);
    return nameKey(number, buffer);
}

// Among more than this of one name, a row must have an entrant's ID, or its very school and category. Else it
// is a question.
constexpr qsizetype mostNamesakes = 100;

// The rows that have each text in a column, or each text and further details. It is filled only if it is
// asked.
class RowsByText
{
public:
    RowsByText(const Entrants &entrants, Detail detail, KeyOfText keyOf,
               const QList<TextColumn> &further = {})
        : m_texts(entrants.column(detail))
        , m_further(further)
        , m_size(entrants.size())
        , m_keyOf(keyOf)
    {
    }

    // Up to one more than the most namesakes.
    QList<int> rowsWith(QByteArrayView text, const QList<TextColumn> &further = {}, int theirRow = 0)
    {
        QList<int> rows;
        if (text.isEmpty() || m_texts.isBlank())
            return rows;
        if (m_next.empty())
            fill();
        const int number = m_index.find(keyFor(text, further, theirRow));
        for (int row = number < 0 ? -1 : m_first[number]; row >= 0 && rows.size() <= mostNamesakes;
             row = m_next[row])
            rows.append(row);
        return rows;
    }

private:
    QByteArrayView keyFor(QByteArrayView text, const QList<TextColumn> &further, int row)
    {
        if (further.isEmpty())
            return m_keyOf(text, m_buffer);
        m_joined = m_keyOf(text, m_buffer).toByteArray();
        for (const TextColumn &detail : further)
            m_joined.append('\n').append(looseKey(detail.utf8(row), m_buffer));
        return m_joined;
    }

    void fill()
    {
        m_next.resize(m_size);
        for (int row = m_size - 1; row >= 0; --row) {
            const auto [number, isNew] = m_index.add(keyFor(m_texts.utf8(row), m_further, row));
            if (isNew)
                m_first.push_back(-1);
            m_next[row] = std::exchange(m_first[number], row);
        }
    }

    const TextColumn &m_texts;
    QList<TextColumn> m_further;
    int m_size;
    KeyOfText m_keyOf;
    TextIndex m_index;
    std::vector<int> m_first;
    std::vector<int> m_next;
    QByteArray m_buffer;
    QByteArray m_joined;
};

// "No." columns that merely count a file's rows would match strangers.
bool merelyCountsRows(const Entrants &entrants)
{
    for (int row = 0; row < entrants.size(); ++row) {
        if (entrants.column(Detail::Number).utf8(row) != QByteArrayView(QByteArray::number(row + 1)))
            return false;
    }
    return true;
}

bool isNameless(const Entrants &entrants, int row)
{
    return entrants.column(Detail::Name).utf8(row) == entrants.column(Detail::Number).utf8(row);
}

// The columns of `own` by which namesakes can be told apart.
QList<TextColumn> detailsShared(const Entrants &own, const Entrants &other)
{
    QList<TextColumn> columns;
    for (const Detail detail : {Detail::Club, Detail::Category}) {
        if (!own.column(detail).isBlank() && !other.column(detail).isBlank())
            columns.append(own.column(detail));
    }
    return columns;
}

class EntrantMatcher
{
public:
    EntrantMatcher(const Entrants &known, const Entrants &incoming)
        : m_known(known)
        , m_incoming(incoming)
        , m_pairing{.trustsIds = !merelyCountsRows(incoming)}
    {
    }

    EntrantPairing run();

private:
    QList<int> rowsNumbered(int row);
    int rowFor(int row);
    int rowDespiteName(int row, const QList<int> &numbered, const QList<int> &named);
    QList<int> narrowed(QList<int> rows, int row) const;
    int misfit(int row, const Misfit &misfit)
    {
        m_pairing.misfits.insert(row, misfit);
        return -1;
    }
    bool conflicts(Detail detail, int knownRow, int row) const
    {
        return differInDetail(detail, m_known, knownRow, m_incoming, row);
    }

    const Entrants &m_known;
    const Entrants &m_incoming;
    EntrantPairing m_pairing;
    RowsByText m_byNumber{m_known, Detail::Number, nameKey};
    RowsByText m_byBareNumber{m_known, Detail::Number, keyWithoutZeros};
    RowsByText m_byName{m_known, Detail::Name, nameKey};
    QList<TextColumn> m_theirDetails = detailsShared(m_incoming, m_known);
    RowsByText m_byNameAndDetails{m_known, Detail::Name, nameKey, detailsShared(m_known, m_incoming)};
    RowsByText m_byPlainName{m_known, Detail::Name, plainKey};
    RowsByText m_incomingByNumber{m_incoming, Detail::Number, nameKey};
};

QList<int> EntrantMatcher::rowsNumbered(int row)
{
    const QByteArrayView number = m_incoming.column(Detail::Number).utf8(row);
    if (QList<int> exact = m_byNumber.rowsWith(number); !exact.isEmpty())
        return exact;
    // A file that has 007 as well as 7 has not lost its zeros.
    QList<int> rows = m_byBareNumber.rowsWith(number);
    rows.removeIf([&](int known) {
        return !m_incomingByNumber.rowsWith(m_known.column(Detail::Number).utf8(known)).isEmpty();
    });
    return rows;
}

// The ID is known, but the name beside it is not that entrant's.
int EntrantMatcher::rowDespiteName(int row, const QList<int> &numbered, const QList<int> &named)
{
    constexpr qsizetype mostRemarks = 100;
    const int known = numbered.first();
    const QString mismatch = Tr::tr("the ID %1 belongs to %2 here, but to %3 in the file")
                                 .arg(quoted(m_incoming.column(Detail::Number).at(row)),
                                      quoted(m_known.name(known)), quoted(m_incoming.name(row)));
    if (!named.isEmpty() || numbered.size() > 1)
        return misfit(row, {Misfit::Kind::WrongId, named + numbered, mismatch});
    const NameParts ours(m_known.name(known));
    const NameParts theirs(m_incoming.name(row));
    const auto distance = distanceBetween(ours, theirs);
    if (!distance)
        return misfit(row, {Misfit::Kind::OtherName, numbered, mismatch});
    if (*distance > 0 && m_pairing.remarks.size() < mostRemarks)
        m_pairing.remarks.append(mismatch);
    return known;
}

QList<int> EntrantMatcher::narrowed(QList<int> rows, int row) const
{
    rows.removeIf([&](int known) {
        return (m_pairing.trustsIds && conflicts(Detail::Number, known, row))
               || conflicts(Detail::Club, known, row);
    });
    QList<int> inCategory = rows;
    inCategory.removeIf(
        [&](int known) { return rows.size() > 1 && conflicts(Detail::Category, known, row); });
    return inCategory.isEmpty() ? rows : inCategory;
}

int EntrantMatcher::rowFor(int row)
{
    const QList<int> numbered = rowsNumbered(row);
    for (const int known : numbered) {
        const bool nameless = isNameless(m_incoming, row) || isNameless(m_known, known);
        if (nameless ? numbered.size() == 1 : !conflicts(Detail::Name, known, row))
            return known;
    }
    if (numbered.size() > 1 && isNameless(m_incoming, row))
        return misfit(row,
                      {Misfit::Kind::Namesakes, numbered, Tr::tr("several entrants have an ID like this")});

    const QByteArrayView name = m_incoming.column(Detail::Name).utf8(row);
    QList<int> named = m_byName.rowsWith(name);
    if (named.size() > mostNamesakes) {
        if (const QList<int> alike = m_byNameAndDetails.rowsWith(name, m_theirDetails, row); !alike.isEmpty())
            named = alike;
    }
    const bool isRewritten = named.isEmpty();
    if (isRewritten) {
        named = m_byPlainName.rowsWith(name);
        named.removeIf(
            [&](int known) { return !differOnlyInForm(m_known.name(known), m_incoming.name(row)); });
    }
    if (!numbered.isEmpty() && m_pairing.trustsIds) {
        const auto both = std::ranges::find_first_of(named, numbered);
        return both != named.end() ? *both : rowDespiteName(row, numbered, named);
    }

    const QList<int> fitting = named.size() > mostNamesakes ? named : narrowed(named, row);
    if (fitting.size() > 1)
        return misfit(row, {Misfit::Kind::Namesakes, fitting,
                            Tr::tr("several entrants are called %1; the file needs their IDs")
                                .arg(quoted(m_incoming.name(row)))});
    if (fitting.isEmpty())
        return named.isEmpty() ? -1 : misfit(row, {Misfit::Kind::OtherDetails, named});
    return isRewritten ? misfit(row, {Misfit::Kind::Rewritten, fitting}) : fitting.first();
}

EntrantPairing EntrantMatcher::run()
{
    std::vector<int> claims(m_known.size());
    m_pairing.rows.reserve(m_incoming.size());
    for (int row = 0; row < m_incoming.size(); ++row) {
        if (const int known = m_pairing.rows.emplace_back(rowFor(row)); known >= 0)
            ++claims[known];
    }
    for (int row = 0; row < m_incoming.size(); ++row) {
        if (const int known = m_pairing.rows[row]; known >= 0 && claims[known] > 1)
            m_pairing.rows[row] =
                misfit(row, {Misfit::Kind::Twice,
                             {known},
                             Tr::tr("two entrants in the file both fit %1; give the entrants IDs")
                                 .arg(quoted(m_known.name(known)))});
    }
    return m_pairing;
}

} // namespace

bool differInDetail(Detail detail, const Entrants &one, int row, const Entrants &other, int otherRow)
{
    const QByteArrayView first = one.column(detail).utf8(row);
    const QByteArrayView second = other.column(detail).utf8(otherRow);
    if (first.isEmpty() || second.isEmpty() || first == second)
        return false;
    KeyOfText keyOf = nameKey;
    if (detail == Detail::Number)
        keyOf = keyWithoutZeros;
    else if (detail == Detail::Club)
        keyOf = looseKey;
    std::array<QByteArray, 2> buffers;
    return keyOf(first, buffers[0]) != keyOf(second, buffers[1]);
}

EntrantPairing pairEntrants(const Entrants &known, const Entrants &incoming)
{
    return EntrantMatcher(known, incoming).run();
}

Result<std::vector<int>> matchEntrants(const Entrants &known, const Entrants &incoming)
{
    EntrantPairing pairing = pairEntrants(known, incoming);
    std::vector<bool> taken(known.size());
    for (const int row : pairing.rows) {
        if (row >= 0)
            taken[row] = true;
    }
    for (const auto &[row, misfit] : pairing.misfits.asKeyValueRange()) {
        if (misfit.kind == Misfit::Kind::OtherDetails)
            continue;
        if (misfit.kind != Misfit::Kind::Rewritten && misfit.kind != Misfit::Kind::OtherName)
            return failure(misfit.reason);
        if (const int only = misfit.rows.first(); !taken[only]) {
            pairing.rows[row] = only;
            taken[only] = true;
        }
    }
    return std::move(pairing.rows);
}

} // namespace podium
