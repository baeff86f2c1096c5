#include "tests/support/suite.h"
#include "tests/ui/document/crashchild.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    QApplication::setOrganizationName("podium");
    // Each process has a name, and so settings and recovery copies, of its own.
    if (const QString path = qEnvironmentVariable(podium::test::crashFileVariable); !path.isEmpty()) {
        QApplication::setApplicationName(QFileInfo(path).dir().dirName());
        const QCoreApplication application(argc, argv);
        return podium::test::editUntilKilled(path,
                                             std::max(1, QCoreApplication::arguments().value(1).toInt()));
    }

    // No display is needed, and the user's own settings and recovery copies are out of reach.
    const QTemporaryDir home;
    QApplication::setApplicationName(QDir(home.path()).dirName());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return podium::test::runSuite(QApplication::arguments());
}
