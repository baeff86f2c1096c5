#pragma once

#include "core/base/memo.h"
#include "core/import/importrows.h"

namespace podium {

// Turns the names in a match list into the contest's entrants. A name is numbered when it is seen, but
// becomes an entrant only with a row that is sound.
class SideColumns
{
public:
    // In place of a name's number.
    static constexpr int noName = -1;
    static constexpr int bye = -2;

    SideColumns(ImportRows &rows, MatchContest &contest);

    int numberOf(QByteArrayView name)
    {
        return m_spellings.of(withoutFormulaGuard(name),
                              [this](const QString &text) { return numberOfSpelling(text); });
    }
    // Of the side in the current row.
    int numberIn(Role side, Role partner)
    {
        const QByteArrayView own = m_rows.cell(m_rows.column(side));
        const QByteArrayView other = m_rows.cell(m_rows.column(partner));
        return other.isEmpty() || own.isEmpty() ? numberOf(own.isEmpty() ? other : own)
                                                : numberOfPair(own, other);
    }
    EntrantId entrantFor(int name, GroupId group)
    {
        const EntrantId known = m_entrantOfName[name];
        return known && !group ? known : enter(name, group);
    }

    qsizetype count() const { return m_names.size(); }
    const QString &name(int number) const { return m_names.at(number); }
    bool isEntered(int name) const { return bool(m_entrantOfName[name]); }

private:
    int numberOfSpelling(const QString &text);
    int numberOfPair(QByteArrayView one, QByteArrayView other);
    EntrantId enter(int name, GroupId group);

    ImportRows &m_rows;
    MatchContest &m_contest;
    Memo<int> m_spellings;
    TextIndex m_nameKeys;
    QStringList m_names;
    std::vector<EntrantId> m_entrantOfName;
};

} // namespace podium
