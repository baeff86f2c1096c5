#pragma once

#include <QByteArray>
#include <QString>

#include <cstdio>
#include <functional>
#include <optional>

class QFileDevice;

// All that differs between systems and that Qt does not hide. posix.cpp or windows.cpp is built.
namespace podium::os {

// Gets an open file onto its disk. Gives the error number, or 0.
int sync(const QFileDevice &file);
// Gives an open file the group of the one that it is to replace, by which colleagues share it.
void keepGroup(const QFileDevice &file);

struct Converted
{
    QByteArray utf8; // if it is not whole, at least the lines before the fault
    bool isWhole = false;
};
// Nothing for an encoding that the system does not know. QStringDecoder knows no legacy one without ICU.
std::optional<Converted> toUtf8(QByteArray bytes, const QString &encoding);

// From now on the standard streams carry exact bytes, and a terminal understands colours.
void useByteStreams();
bool outputIsTerminal();
bool outputShowsColours();
// Windows' console is given the characters, and anything else the bytes.
void writeText(std::FILE *stream, const QByteArray &utf8);

// Two hints, which change nothing but speed. A system hands out fresh memory a small page at a time, and for
// a million rows that is a third of the work. The first asks for large pages in a block that is about to be
// filled. The second lets the program use again what it has freed, and not hand it back.
void expectToFill(const void *block, qsizetype bytes);
void keepFreedMemory();

// Whether windows need a display server, which may not be there.
bool needsDisplayServer();

// Calls back from the event loop when a signal asks the program to end. Windows asks through Qt instead.
void onEndingSignal(const std::function<void(int signal)> &handle);

} // namespace podium::os
