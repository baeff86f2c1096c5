#include "core/base/vocabulary.h"

#include "core/base/names.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace podium {
namespace {

QString wordKey(QStringView text)
{
    const QString key = looseKey(text);
    return key.isEmpty() ? QString::fromUtf8(nameKey(text)).remove(u' ') : key;
}

} // namespace

Vocabulary::Vocabulary(const QString &resourceName)
{
    QFile file(":/words/" + resourceName + ".json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The vocabulary %s is not built in", qPrintable(resourceName));
    const QJsonObject meanings = QJsonDocument::fromJson(file.readAll()).object();
    for (auto entry = meanings.begin(); entry != meanings.end(); ++entry) {
        const QString meaning = entry.key();
        for (const auto &line : entry.value().toArray()) {
            for (const QString &word : line.toString().split(u'|'))
                m_meanings[wordKey(word)].append(meaning);
        }
    }
}

bool Vocabulary::means(QStringView text, const char *meaning) const
{
    return meaningsOf(text).contains(QLatin1String(meaning));
}

QStringList Vocabulary::meaningsOf(QStringView text) const
{
    return m_meanings.value(wordKey(text));
}

const Vocabulary &cellWords()
{
    static const Vocabulary words("cells");
    return words;
}

} // namespace podium
