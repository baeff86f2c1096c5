#pragma once

#include "core/base/result.h"

namespace podium {

struct DecodedText
{
    QByteArray utf8;
    QString encoding;
    bool guessed = false; // by uchardet, which can be wrong about a short file
};

// With no `encoding`: by byte-order mark, else UTF-8 if it is that, else as uchardet says.
Result<DecodedText> decodeText(QByteArray bytes, const QString &encoding = {});

// A whole file in UTF-8, such as rules that PowerShell wrote in UTF-16.
Result<QByteArray> readText(const QString &path);

// The encodings to offer in a list; others that the system knows can be asked for.
QStringList commonEncodings();

} // namespace podium
