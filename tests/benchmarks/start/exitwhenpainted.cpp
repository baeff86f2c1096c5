#include <QCoreApplication>
#include <QTableView>
#include <QTimer>

#include <cstdlib>

// Preloaded into a program, this ends it once the frame with its first table has been painted.
namespace {

class PaintWatcher : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<QTableView *>(watched->parent()) != nullptr)
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        return false;
    }
};

void watchPainting()
{
    QCoreApplication::instance()->installEventFilter(new PaintWatcher(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchPainting)
