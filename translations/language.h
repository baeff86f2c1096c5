#pragma once

#include <QStringList>

namespace podium {

// The codes of the languages that are built in, such as "zh_CN".
QStringList availableLanguages();

// Makes the program speak this language, or the system's if `code` is empty. Call it once, at the start.
void installLanguage(const QString &code);

} // namespace podium
