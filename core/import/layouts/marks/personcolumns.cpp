#include "core/import/layouts/marks/personcolumns.h"

#include "core/base/tr.h"
#include "core/text/vocabulary.h"

namespace podium {

PersonColumns::PersonColumns(ImportRows &rows, Groups &groups)
    : m_rows(rows)
    , m_groups(groups)
    , m_columns{rows.column(Role::Name), rows.column(Role::Number), rows.column(Role::Club),
                rows.column(Role::Category)}
{
}

Result<Person> PersonColumns::read(GroupId headingGroup)
{
    Person person{.entry = {.group = headingGroup}};
    for (size_t detail = 0; detail < person.details.size(); ++detail)
        person.details.at(detail) = m_rows.name(m_columns.at(detail), m_buffers.at(detail));
    if (const QByteArrayView first = m_rows.name(m_rows.column(Role::FirstName), m_buffers.back());
        !first.isEmpty()) {
        const QByteArray last = person[Detail::Name].toByteArray();
        const bool isHan = QString::fromUtf8(first).front().script() == QChar::Script_Han;
        person.details.front() = m_buffers.front() =
            isHan ? last + first.toByteArray() : (first.toByteArray() + ' ' + last).trimmed();
    }
    if (const QByteArrayView group = m_rows.cell(m_rows.column(Role::Group)); !group.isEmpty()) {
        GroupId &known = m_groupOfText[group.toByteArray()];
        person.entry.group = known = known ? known : m_groups.named(QString::fromUtf8(group));
        if (const auto fits = m_groups.checkCount(); !fits)
            m_rows.abandon(m_rows.wrong(m_rows.column(Role::Group), fits.error().message).value());
    }
    if (!m_rows.cell(m_rows.column(Role::Guest)).isEmpty()) {
        const QString guest = m_rows.text(m_rows.column(Role::Guest));
        person.entry.guest = cellWords().means(guest, "yes");
        if (!person.entry.guest && !cellWords().means(guest, "no") && !cellWords().means(guest, "blank"))
            return m_rows.wrong(m_rows.column(Role::Guest),
                                Tr::tr("%1 is neither yes nor no").arg(quoted(guest)));
    }
    return person;
}

// An ID tells entrants apart; without one, the name does, together with whatever else is known of them.
QByteArrayView PersonColumns::keyOf(const Person &person)
{
    QByteArray &buffer = m_buffers.at(detailIds.size());
    if (!person[Detail::Number].isEmpty()) {
        m_key.resize(0);
        return m_key.append('\n').append(nameKey(person[Detail::Number], buffer));
    }
    const QByteArrayView name = nameKey(person[Detail::Name], buffer);
    if (column(Detail::Club) < 0 && column(Detail::Category) < 0 && !person.entry.group)
        return name;
    m_key.resize(0);
    m_key.append(name);
    for (const Detail detail : {Detail::Club, Detail::Category})
        m_key.append('\n').append(nameKey(person[detail], buffer));
    return m_key.append('\n').append(m_groups.name(person.entry.group).toCaseFolded().toUtf8());
}

} // namespace podium
