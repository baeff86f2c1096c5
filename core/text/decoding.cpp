#include "core/text/decoding.h"

#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/system/system.h"

#include <QStringConverter>

#include <uchardet.h>

#include <memory>

namespace podium {
namespace {

// Empty if uchardet has no opinion.
QString detectedEncoding(QByteArrayView bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), static_cast<size_t>(bytes.size()));
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

// These two go by number. Shift_JIS proper lacks characters that Excel writes, such as the 髙 of 髙橋.
QString systemName(const QString &encoding)
{
    QString name = encoding.toUpper();
    if (name == u"SHIFT_JIS")
        return "CP932";
    return name == u"WINDOWS-949" ? "CP949" : name;
}

Result<DecodedText> decodeAs(QByteArray bytes, const QString &encoding)
{
    std::optional<os::Converted> converted = os::toUtf8(std::move(bytes), systemName(encoding));
    if (!converted)
        return failure(Tr::tr("the encoding %1 is not known; try one of %2")
                           .arg(quoted(encoding), commonEncodings().join(", ")));
    QByteArray &utf8 = converted->utf8;
    if (!converted->isWhole) {
        return failure(
            Tr::tr("this is not valid %1 text; save the file as UTF-8, or choose its encoding").arg(encoding),
            static_cast<int>(std::max(utf8.count('\n'), utf8.count('\r'))) + 1);
    }
    return DecodedText{std::move(utf8), encoding};
}

Result<DecodedText> decodeWithMark(QByteArray bytes, QString encoding)
{
    if (const auto marked = QStringConverter::encodingForData(bytes); marked && encoding.isEmpty())
        encoding = QStringConverter::nameForEncoding(*marked);
    if (encoding.isEmpty() && bytes.left(1024).count('\0') > 3)
        return failure(Tr::tr("this is not a text file or an XLSX workbook"));
    if ((encoding.isEmpty() || encoding == u"UTF-8") && bytes.isValidUtf8())
        return DecodedText{std::move(bytes), "UTF-8"};
    if (!encoding.isEmpty())
        return decodeAs(std::move(bytes), encoding);

    // With no answer, the refusal shows where the text stops being UTF-8.
    encoding = detectedEncoding(bytes);
    auto decoded = decodeAs(std::move(bytes), encoding.isEmpty() ? "UTF-8" : encoding);
    if (decoded)
        decoded->guessed = true;
    return decoded;
}

} // namespace

Result<DecodedText> decodeText(QByteArray bytes, const QString &encoding)
{
    constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");
    auto decoded = decodeWithMark(std::move(bytes), encoding);
    if (decoded && decoded->utf8.startsWith(byteOrderMark))
        decoded->utf8.remove(0, byteOrderMark.size());
    return decoded;
}

Result<QByteArray> readText(const QString &path)
{
    return readFile(path)
        .and_then([](const QByteArray &bytes) { return decodeText(bytes); })
        .map([](const DecodedText &text) { return text.utf8; });
}

QStringList commonEncodings()
{
    return {"UTF-8",        "UTF-16LE",     "UTF-16BE",     "Big5",         "GB18030",      "Shift_JIS",
            "windows-949",  "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254",
            "windows-1255", "windows-1256", "windows-1257", "windows-1258"};
}

} // namespace podium
