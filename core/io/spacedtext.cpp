#include "core/io/spacedtext.h"

#include "core/io/sample.h"

#include <QRegularExpression>

namespace podium {
namespace {

// Pasted by hand, so never large; and a huge list of names should not be gone through twice.
constexpr qsizetype mostSpacedBytes = 1'000'000;

// "Ana Alt 70 80" ends in two. One would not do, as "Team 1" is a name.
qsizetype numbersEnding(const QString &line)
{
    const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
    const auto name = std::find_if(words.rbegin(), words.rend(),
                                   [](const QString &word) { return kindOfCell(word) != CellKind::Number; });
    return name == words.rend() ? 0 : name - words.rbegin();
}

template <typename Split>
std::optional<QByteArray> joinedIfRegular(const QStringList &lines, Split split)
{
    QStringList rows;
    QSet<qsizetype> widths;
    for (const QString &line : lines) {
        const QStringList cells = line.isEmpty() ? QStringList() : split(line);
        if (!line.isEmpty())
            widths.insert(cells.size());
        rows.append(cells.join(u'\t'));
    }
    return widths.size() == 1 && *widths.begin() > 1 ? std::optional(rows.join(u'\n').toUtf8())
                                                     : std::nullopt;
}

} // namespace

std::optional<QByteArray> withTabsForSpaces(const QByteArray &text)
{
    static const QRegularExpression lineEnd(R"( *(?:\r\n|\r|\n) *)");
    static const QRegularExpression gap(" {2,}");
    if (text.size() > mostSpacedBytes)
        return std::nullopt;
    const QStringList lines = QString::fromUtf8(text).split(lineEnd);
    QStringList filled = lines;
    filled.removeAll(QString());
    if (filled.size() < 2)
        return std::nullopt;
    // One wide gap, and no number, is only a name that was typed loosely.
    static const QRegularExpression tableRow(R"(\d|  .*\S  )");
    if (auto aligned = joinedIfRegular(lines, [](const QString &line) { return line.trimmed().split(gap); });
        aligned && filled.last().contains(tableRow))
        return aligned;

    const qsizetype marks = numbersEnding(filled.last());
    if (marks < 2
        || !std::ranges::all_of(
            filled.sliced(1), [&](const QString &line) { return numbersEnding(line) == marks; }))
        return std::nullopt;
    return joinedIfRegular(lines, [&](const QString &line) {
        const QStringList words = line.split(u' ', Qt::SkipEmptyParts);
        const qsizetype inName = words.size() - marks;
        return inName > 0 ? QStringList{words.first(inName).join(u' ')} + words.sliced(inName)
                          : QStringList();
    });
}

} // namespace podium
