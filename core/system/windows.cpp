#include "core/system/system.h"

#include <QFileDevice>
#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

#include <cerrno>
#include <cstdio>

namespace podium::os {
namespace {

// Qt keeps the stack of its compiled patterns in a thread_local, whose memory MinGW frees before it runs the
// destructor. A thread that had matched a pattern would then corrupt the heap as it ended.
void interpretPatterns()
{
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(interpretPatterns)

// 0 for a name that is not known.
UINT codePageOf(const QString &encoding)
{
    static const QRegularExpression numbered(R"(^(?:(?:WINDOWS|CP|IBM)-?(\d+)|ISO-8859-(\d+))$)");
    // Wine has only the part of GB18030 that Excel writes. Windows has no ISO-8859-16, which is what the
    // detector calls Excel's Romanian: those letters have the same bytes in both.
    static const QHash<QString, UINT> named = {{"UTF-8", CP_UTF8},
                                               {"UTF8", CP_UTF8},
                                               {"ASCII", 20127},
                                               {"ISO-8859-11", 874},
                                               {"ISO-8859-16", 1250},
                                               {"BIG5", 950},
                                               {"GBK", 936},
                                               {"GB2312", 936},
                                               {"GB18030", IsValidCodePage(54936) != 0 ? 54936 : 936},
                                               {"EUC-JP", 20932},
                                               {"EUC-KR", 949},
                                               {"UHC", 949},
                                               {"KOI8-R", 20866},
                                               {"KOI8-U", 21866},
                                               {"TIS-620", 874},
                                               {"LATIN1", 28591},
                                               {"MACINTOSH", 10000},
                                               {"MAC-CYRILLIC", 10007},
                                               {"MAC-CENTRALEUROPE", 10029}};
    constexpr UINT firstIsoPage = 28590;
    const auto parts = numbered.match(encoding);
    return named.value(encoding, parts.hasCaptured(2) ? firstIsoPage + parts.captured(2).toUInt()
                                                      : parts.captured(1).toUInt());
}

std::optional<QString> decoded(QByteArrayView bytes, UINT codePage)
{
    QString text(bytes.size(), Qt::Uninitialized);
    const auto size = static_cast<int>(bytes.size());
    text.truncate(MultiByteToWideChar(codePage, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                      reinterpret_cast<wchar_t *>(text.data()), size));
    return text.isEmpty() && size > 0 ? std::nullopt : std::optional(text);
}

} // namespace

int sync(const QFileDevice &file)
{
    return _commit(file.handle()) == 0 ? 0 : errno;
}

// A new file takes its rights from its folder.
void keepGroup(const QFileDevice &) {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): iconv, behind the same header, wants a copy
std::optional<Converted> toUtf8(QByteArray bytes, const QString &encoding)
{
    // Windows has no code page for these two.
    if (encoding.startsWith(u"UTF-16") || encoding.startsWith(u"UTF-32")) {
        QStringDecoder decoder(qPrintable(encoding), QStringDecoder::Flag::Stateless);
        if (!decoder.isValid())
            return std::nullopt;
        const QString text = decoder.decode(bytes);
        return Converted{text.toUtf8(), !decoder.hasError() && text.isValidUtf16()};
    }
    const UINT codePage = codePageOf(encoding);
    if (codePage == 0 || IsValidCodePage(codePage) == 0)
        return std::nullopt;
    // Line by line, since Windows does not say where it failed.
    Converted converted;
    for (const char *from = bytes.cbegin(); from != bytes.cend();) {
        const char *end =
            std::find_if(from + 1, bytes.cend(), [](char byte) { return byte == '\n' || byte == '\r'; });
        const std::optional<QString> line = decoded({from, end}, codePage);
        if (!line)
            return Converted{converted.utf8 + *from};
        converted.utf8 += line->toUtf8();
        from = end;
    }
    converted.isWhole = true;
    return converted;
}

void useByteStreams()
{
    for (FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
    // The console outlives the program, and is left as it was found.
    static DWORD mode = 0;
    if (GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0)
        SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    std::atexit([] { SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode); });
}

void writeText(std::FILE *stream, const QByteArray &utf8)
{
    HANDLE handle = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    const QString text = QString::fromUtf8(utf8);
    // It fails for whatever is not a console.
    if (DWORD written = 0;
        WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) == 0)
        std::fwrite(utf8.constData(), 1, utf8.size(), stream);
}

bool outputIsTerminal()
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0;
}

bool outputShowsColours()
{
    DWORD mode = 0;
    GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode);
    return (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void expectToFill(const void *, qsizetype) {}

void keepFreedMemory() {}

bool needsDisplayServer()
{
    return false;
}

void onEndingSignal(const std::function<void(int signal)> &) {}

} // namespace podium::os
