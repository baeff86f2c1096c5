#include "core/import/layouts/marks/findentrants.h"

#include "core/base/tr.h"
#include "core/text/names.h"

#include <QRegularExpression>

namespace podium {
namespace {

bool holdsWords(const ColumnProfile &column)
{
    return !column.isMostly(CellKind::Number);
}

void findNameByHeader(Draft &draft)
{
    using enum Meaning;
    const auto worded = [&](Meaning meaning) {
        return draft.free(
            [&](const ColumnProfile &column) { return column.meanings.has(meaning) && holdsWords(column); });
    };
    QList<int> names = worded(Name) + worded(LastName) + worded(Person);
    // An empty column of names, or a list of each team's members, yields to one that tells the rows apart.
    std::ranges::stable_partition(names, [&](int column) { return draft[column].filled > 0; });
    draft.offer(Role::Name, names + worded(FirstName));
    if (draft.has(Role::Name) && !draft[draft.plan().columnOf(Role::Name)].meanings.has(FirstName))
        draft.offer(Role::FirstName, worded(FirstName));
}

// The words that vary the most, if their header does not say that they are something else.
void findNameByContent(Draft &draft)
{
    using enum Meaning;
    const bool hasIds = !draft.headed(Id).isEmpty();
    QList<int> texts = draft.free([&](const ColumnProfile &column) {
        const bool isTeamInPortuguese = looseKey(column.header) == u"time";
        const bool isFirst = &column == &draft[0];
        const bool isNickname = column.meanings.has(Login) && !holdsContacts(column);
        return (column.isUnexplained() || isTeamInPortuguese || isNickname
                || (column.meanings.has({Team, School}) && (!hasIds || column.isUnique())))
               && (column.holdsNames()
                   || (isFirst && column.filled > 0 && column.count(CellKind::Number) == 0));
    });
    if (draft.table().hasHeader())
        std::ranges::stable_sort(texts, std::greater(), [&](int column) {
            return std::pair(draft[column].isUnique()
                                 && draft[column].filled * 2 > draft[column].texts.size(),
                             draft[column].meanings.has(Team));
        });
    if (!draft.has(Role::Name) && !texts.isEmpty() && draft[texts.first()].meanings.has(Team))
        draft.give(Role::Name, texts.first());
    draft.offer(Role::Name, texts, Strength::Content, Tr::tr("its words tell the rows apart"));
    draft.offer(Role::Name, draft.headed({Name, LastName, Person, Team}));
}

// Whatever tells the rows apart is better than calling the entrants 1, 2, 3.
void findNameAsLastResort(Draft &draft)
{
    if (draft.has(Role::Name) || draft.has(Role::Number))
        return;
    const QList<int> texts = draft.free([](const ColumnProfile &column) {
        return column.holdsNames() && !column.meanings.has({Meaning::Notes, Meaning::Date, Meaning::Winner})
               && (column.isUnique() || column.meanings.has(Meaning::Login));
    });
    draft.offer(Role::Name, texts, Strength::Position, Tr::tr("no other column tells the rows apart"));
    if (!texts.isEmpty()
        && (holdsContacts(draft[texts.first()]) || draft[texts.first()].meanings.has(Meaning::Personal)))
        draft.doubt(
            texts.first(),
            Tr::tr("%1 is taken for the names, and will be printed as such").arg(draft.nameOf(texts.first())),
            {roleRemedy(Role::Name), leaveOutRemedy(texts.first())});
}

} // namespace

bool countsRows(const ColumnProfile &column)
{
    const QStringList cells = column.filledTexts();
    const int first = cells.value(0) == u"0" || cells.value(0).toInt() > 100 ? cells.first().toInt() : 1;
    for (int row = 0; row < cells.size(); ++row) {
        if (QString(cells[row]).remove(u'.') != QString::number(qint64(first) + row))
            return false;
    }
    return cells.size() >= 2;
}

bool isLikeNeighbour(const Draft &draft, const ColumnProfile &column, int offset)
{
    const int other = static_cast<int>(&column - &draft[0]) + offset;
    if (other < 0 || other >= draft.table().width() || other <= draft.plan().columnOf(Role::Name))
        return false;
    const ColumnProfile &beside = draft[other];
    const double most = beside.highest.value_or(0);
    return column.isMostly(CellKind::Number) && beside.isMostly(CellKind::Number) && beside.isUnexplained()
           && !beside.header.isEmpty() && column.highest <= 2 * most && column.highest >= most / 4;
}

bool standsAmongMarks(const Draft &draft, const ColumnProfile &column)
{
    const auto isLikeIt = [&](int offset) { return isLikeNeighbour(draft, column, offset); };
    // A class or a team is often given by its number, after the marks or before them.
    if (column.meanings.has({Meaning::Team, Meaning::School, Meaning::Group, Meaning::Category}))
        return std::ranges::any_of(std::array{-1, -2, -3}, isLikeIt)
               && std::ranges::any_of(std::array{1, 2, 3}, isLikeIt);
    return (isLikeIt(-1) && (isLikeIt(1) || isLikeIt(2) || isLikeIt(-2))) || (isLikeIt(-2) && isLikeIt(1));
}

bool holdsContacts(const ColumnProfile &column)
{
    const auto isContact = [](const QString &cell) {
        static const QRegularExpression telephone(R"(^(?!\d+\.\d+$)\+?(\d[ ()./-]{0,2}){8,}\d$)");
        return cell.contains(u'@') || (cell.size() > 8 && cell.contains(telephone));
    };
    return 2 * std::ranges::count_if(column.texts, isContact) > column.filled;
}

void findEntrantColumns(Draft &draft)
{
    findNameByHeader(draft);
    findNameByContent(draft);
    // A bare "Number" may be anything, so it is an ID only where it cannot be a telephone's.
    draft.offer(Role::Number, draft.free([&](const ColumnProfile &column) {
        // The number of a club, a judge or a game is no entrant's.
        using enum Meaning;
        const bool isAnothers = column.words.has({School, Aside, Fixture, Round, Subject})
                                || (column.words.has(Team) && draft.has(Role::Name));
        return column.meanings.has(Id) && (column.isUnique() || !isAnothers);
    }) + draft.free([&](const ColumnProfile &column) {
        return column.meanings.has(Meaning::Number) && !standsAmongMarks(draft, column)
               && !(draft.has(Role::Name) && holdsContacts(column));
    }));
    findNameAsLastResort(draft);
    static const auto details = std::to_array<std::pair<Role, Meaning>>({{Role::Group, Meaning::Group},
                                                                         {Role::Club, Meaning::School},
                                                                         {Role::Club, Meaning::Team},
                                                                         {Role::Guest, Meaning::Guest}});
    for (const auto &detail : details)
        draft.offer(detail.first, draft.free([&](const ColumnProfile &column) {
            return column.meanings.has(detail.second)
                   && (detail.first == Role::Guest || !standsAmongMarks(draft, column));
        }));
}

} // namespace podium
