#include "core/base/csvtext.h"

#include <algorithm>

namespace podium {
namespace {

bool looksLikeFormula(QByteArrayView text)
{
    while (text.startsWith('\''))
        text = text.sliced(1);
    return !text.isEmpty() && QByteArrayView("=+-@\t\r").contains(text.front());
}

} // namespace

void appendCsvCell(QByteArray &csv, QByteArrayView text, char delimiter)
{
    // Semicolons and tabs are quoted too, since a spreadsheet may be set to split on them.
    const auto needsQuotes = [delimiter](char byte) {
        return byte == delimiter || byte == '"' || static_cast<uchar>(byte) < ' '
               || (byte == ';' && delimiter == ',');
    };
    if (std::ranges::none_of(text, needsQuotes))
        csv.append(text);
    else
        csv.append('"').append(text.toByteArray().replace("\"", "\"\"")).append('"');
}

void appendCsvText(QByteArray &csv, QByteArrayView text, char delimiter)
{
    if (looksLikeFormula(text))
        appendCsvCell(csv, QByteArray('\'' + text.toByteArray()), delimiter);
    else
        appendCsvCell(csv, text, delimiter);
}

QByteArrayView withoutFormulaGuard(QByteArrayView text)
{
    if (text.isEmpty() || (text.front() != '\'' && text.front() != '='))
        return text;
    if (text.size() >= 3 && text.startsWith("=\"") && text.endsWith('"'))
        return text.sliced(2, text.size() - 3);
    return text.front() == '\'' && looksLikeFormula(text) ? text.sliced(1) : text;
}

} // namespace podium
