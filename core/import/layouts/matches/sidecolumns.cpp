#include "core/import/layouts/matches/sidecolumns.h"

#include "core/import/header.h"
#include "core/import/headerwords.h"
#include "core/text/names.h"

namespace podium {

SideColumns::SideColumns(ImportRows &rows, MatchContest &contest)
    : m_rows(rows)
    , m_contest(contest)
{
    // Entry order can decide a place, so these come before anyone is met in a match.
    for (const auto &[ruling, line] : rows.rulings()) {
        if (const int name = ruling.kind == RulingKind::Entrant ? numberOf(ruling.text.toUtf8()) : noName;
            name >= 0)
            entrantFor(name, {});
    }
}

int SideColumns::numberOfSpelling(const QString &text)
{
    const QString tidy = tidyName(text);
    const bool isPlaceholder = (looseKey(tidy).isEmpty() && cellWords().means(tidy, "blank"))
                               || cellWords().means(tidy, "undecided") || isPlaceInBracket(tidy);
    if (tidy.isEmpty() || (isPlaceholder && !m_rows.isOwnExport()))
        return noName;
    if (exactMeanings(tidy).has(Meaning::Bye) && !m_rows.isOwnExport())
        return bye;
    const auto [number, isNew] = m_nameKeys.add(nameKey(tidy));
    if (isNew) {
        m_names.append(tidy);
        m_entrantOfName.emplace_back();
    }
    return number;
}

// A pair is the same side whichever of the two is named first.
int SideColumns::numberOfPair(QByteArrayView one, QByteArrayView other)
{
    const bool isInOrder = one.compare(other, Qt::CaseInsensitive) < 0;
    return numberOf(
        QByteArray().append(isInOrder ? one : other).append(" & ").append(isInOrder ? other : one));
}

EntrantId SideColumns::enter(int name, GroupId group)
{
    EntrantId &id = m_entrantOfName[name];
    if (!id) {
        id = m_contest.nextEntrantId();
        m_contest.append({id, {group}, {m_names.at(name)}});
    } else if (group && !m_contest.entry(id.value - 1).group) {
        m_contest.stage.field.entries[id.value - 1].group = group;
    }
    return id;
}

} // namespace podium
