#include "ui/widgets/backgroundjob.h"

#include "core/base/tr.h"
#include "ui/widgets/theme.h"

#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

namespace podium {

bool runInBackground(QWidget *parent, const QString &label, const std::function<void(Progress &)> &job,
                     bool canCancel)
{
    constexpr int momentInMilliseconds = 15;
    constexpr int beforeDialog = 250;
    Progress progress;
    const std::unique_ptr<QThread> thread(QThread::create([&] { job(progress); }));
    QEventLoop loop;
    QObject::connect(thread.get(), &QThread::finished, &loop, &QEventLoop::quit);
    thread->start();
    if (thread->wait(momentInMilliseconds))
        return true;

    // Until the dialog shuts the window off, the window is painted but keys and clicks wait their turn.
    QTimer::singleShot(beforeDialog, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!thread->isFinished()) {
        QProgressDialog dialog({}, canCancel ? Tr::tr("Cancel") : QString(), 0, 0, parent);
        dialog.setLabel(plainLabel(label));
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setAutoReset(false);
        QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] {
            if (canCancel)
                progress.cancel();
            dialog.show();
        });
        QTimer ticker;
        QObject::connect(&ticker, &QTimer::timeout, &dialog, [&] {
            if (thread->isFinished())
                loop.quit();
            dialog.setMaximum(progress.percent() > 0 ? 100 : 0);
            dialog.setValue(progress.percent());
        });
        ticker.start(momentInMilliseconds);
        dialog.show();
        loop.exec();
    }
    thread->wait();
    return !progress.isCancelled();
}

} // namespace podium
