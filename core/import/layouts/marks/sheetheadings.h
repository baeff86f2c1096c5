#pragma once

#include "core/import/importrows.h"

namespace podium {

// Names the columns of a sheet that is being read, and gives the sheet the rules that suit them.
class SheetHeadings
{
public:
    explicit SheetHeadings(ImportRows &rows)
        : m_rows(rows)
    {
    }

    // One for each of the file's columns of marks. The subject and the judge are the row's own, if it has
    // them.
    QList<SubjectHeading> next(const QString &subject, const QString &judge);
    void finish(MarkSheet &sheet) const;

private:
    // The first spelling stands, and a later one that is nearly the same is pointed out.
    QString spelling(const QString &text, Role role);
    SubjectHeading headingFor(int column, const QString &subject, const QString &judge) const;

    ImportRows &m_rows;
    TextIndex m_titles;
    QHash<std::pair<int, QByteArray>, QString> m_spellings;
    QHash<std::pair<int, QString>, QString> m_looseSpellings;
};

} // namespace podium
