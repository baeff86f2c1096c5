#pragma once

#include <QTemporaryDir>

namespace podium::test {

struct Ran
{
    int status = -1; // also if the program crashed or did not start
    QString out;
    QString err;
};

// An empty folder in which to run the real podium-cli, in English and with no display.
class Desk
{
public:
    void write(const QString &name, const QByteArray &bytes) const;
    QByteArray read(const QString &name) const;
    QStringList files() const;

    // The arguments are split at spaces, except within double quotes.
    Ran cli(const QString &arguments, const QByteArray &input = {}) const;
    Ran run(const QString &program, const QString &arguments, const QByteArray &input = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace podium::test
