#pragma once

#include <QOperatingSystemVersion>
#include <QTest>

namespace podium::test {

constexpr bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

// Makes a test class known to its program, under its name in lower case and without "Test".
bool addToSuite(const char *className, QObject *(*make)()) noexcept;

// Runs the class that the first argument names, or all of them. Further arguments are Qt Test's own.
int runSuite(const QStringList &arguments);

} // namespace podium::test

// Goes after the class, before the #include of its .moc file.
#define PODIUM_TEST(Class)                                                                                   \
    const bool added##Class = podium::test::addToSuite(#Class, []() -> QObject * { return new (Class); });
