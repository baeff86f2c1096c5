#include "ui/window/termination.h"

#include "core/system/system.h"
#include "ui/window/mainwindow.h"

#include <QApplication>

namespace podium {
namespace {

void keepWorkOfAllWindows()
{
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (const auto *window = qobject_cast<MainWindow *>(widget))
            window->workspace().keepUnsavedWork();
    }
}

} // namespace

void keepWorkOnTermination(const std::function<void(int signal)> &end)
{
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, qApp, keepWorkOfAllWindows);
    os::onEndingSignal([end](int signal) {
        keepWorkOfAllWindows();
        end(signal);
    });
}

} // namespace podium
