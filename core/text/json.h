#pragma once

#include "core/base/decimal.h"
#include "core/base/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace podium {

// Parses a JSON object; a syntax error is given with its line.
Result<QJsonObject> parseJsonObject(const QByteArray &text);

// A JSON number, or a number in a string: JSON readers round numbers past fifteen digits.
OptionalDecimal decimalFromJson(const QJsonValue &value);
QJsonValue decimalToJson(Decimal number);

// A whole number from `least` to `most`.
std::optional<int> intFromJson(const QJsonValue &value, int least, int most);

// Appends UTF-8 text as a JSON string.
void appendJsonString(QByteArray &json, QByteArrayView text);

template <typename T, typename Function>
QJsonArray arrayOf(const QList<T> &values, Function toJson)
{
    QJsonArray array;
    for (const T &value : values)
        array.append(toJson(value));
    return array;
}

} // namespace podium
