#include "core/text/subjectwords.h"

#include <QRegularExpression>

namespace podium {

const Vocabulary &subjectWords()
{
    static const Vocabulary words("marks");
    return words;
}

bool mentions(const QString &name, const char *meaning)
{
    static const QRegularExpression between(R"([^\pL\pM]+)");
    const QStringList words = name.split(between, Qt::SkipEmptyParts);
    const auto means = [&](const QString &word) { return subjectWords().means(word, meaning); };
    return means(words.join(u' ')) || std::ranges::any_of(words, means);
}

bool namesDistance(const QString &name)
{
    static const QRegularExpression distance(
        R"(^(?:\d ?x ?)?(?:\d{2,4} ?(m|M|yd|yds|y|米)(?!\pL)|\d{1,3}[05] (\pL+)))");
    const auto parts = distance.match(name);
    return parts.hasCaptured(1) || subjectWords().means(parts.captured(2), "stroke");
}

} // namespace podium
