#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

namespace podium {

// A name as it is kept and shown: composed, on one line, with single spaces and no invisible characters.
QString tidyName(QStringView text);

// Equal for names that differ only in case, spacing or Unicode form: such names are one entrant.
QByteArray nameKey(QStringView name);

// Letters and digits only, in lower case and without accents. Equal for near misses such as "Man Utd" and
// "Man Utd.", and for the spellings of a column header.
QString looseKey(QStringView text);

// The same three for UTF-8, with a short cut for common letters. The answer may be a part of `buffer`.
QByteArrayView tidyName(QByteArrayView utf8, QByteArray &buffer);
QByteArrayView nameKey(QByteArrayView utf8, QByteArray &buffer);
QByteArrayView looseKey(QByteArrayView utf8, QByteArray &buffer);

// The wanted name, with a number behind it if it is taken: "Pools 2".
QString freeName(const QStringList &taken, const QString &wanted);

// Orders "Group 2" before "Group 10", and by the alphabet of the user's language.
bool naturalLess(const QString &left, const QString &right);

} // namespace podium
