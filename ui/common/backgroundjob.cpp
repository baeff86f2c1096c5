#include "ui/common/backgroundjob.h"

#include "core/rules/terms.h"
#include "ui/common/messages.h"
#include "ui/common/theme.h"

#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <QtConcurrentRun>

namespace podium {

BackgroundJob::BackgroundJob()
{
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] {
        if (isRunning() && m_watcher.isFinished())
            end();
    });
}

void BackgroundJob::start(const Work &work, const std::function<void(bool)> &done)
{
    finish();
    m_progress = std::make_unique<Progress>();
    m_done = done;
    m_watcher.setFuture(
        QtConcurrent::run(&m_thread, [work, progress = m_progress.get()] { work(*progress); }));
}

void BackgroundJob::end()
{
    m_thread.waitForDone();
    const bool wasCancelled = std::exchange(m_progress, nullptr)->isCancelled();
    if (const auto done = std::exchange(m_done, {}))
        done(wasCancelled);
}

void BackgroundJob::finish()
{
    while (isRunning())
        end();
}

void BackgroundJob::finishBehindDialog(QWidget *parent, const QString &label, Waiting waiting)
{
    const int momentInMilliseconds = waiting.isLong ? 20 : 150;
    const bool canCancel = waiting.canCancel;
    while (isRunning()) {
        if (m_thread.waitForDone(momentInMilliseconds)) {
            end();
            continue;
        }
        // `done` may bring up a dialog of its own, so it waits until this one has gone.
        const QSignalBlocker blocker(m_watcher);
        QProgressDialog dialog({}, canCancel ? Tr::tr("Cancel") : QString(), 0, 0, parent);
        dialog.setWindowTitle("Podium");
        dialog.setLabel(plainLabel(label));
        dialog.setAutoReset(false);
        // A typist's Enter or Space must not press it.
        if (auto *cancel = dialog.findChild<QPushButton *>()) {
            cancel->setAutoDefault(false);
            cancel->setFocusPolicy(Qt::NoFocus);
        }
        QTimer ticker;
        QObject::connect(&ticker, &QTimer::timeout, &dialog, [&] {
            if (m_watcher.future().isFinished()) {
                dialog.accept();
            } else if (m_progress->percent() > 0) {
                dialog.setMaximum(100);
                dialog.setValue(m_progress->percent());
            }
        });
        ticker.start(30);
        if (dialog.exec() == QDialog::Rejected && canCancel)
            m_progress->cancel();
    }
}

bool BackgroundJob::finishWithin(int milliseconds)
{
    if (isRunning() && m_thread.waitForDone(milliseconds))
        end();
    return !isRunning();
}

void BackgroundJob::cancel()
{
    if (isRunning())
        m_progress->cancel();
}

void BackgroundJob::abandon()
{
    m_done = {};
    finish();
}

bool runInBackground(QWidget *parent, const QString &label, const BackgroundJob::Work &work, Waiting waiting)
{
    bool wasWanted = true;
    Result<void> ran;
    const auto guarded = [&](Progress &progress) {
        ran = unlessOutOfMemory([&] {
            work(progress);
            return Result<void>();
        });
    };
    BackgroundJob job;
    job.start(guarded, [&](bool wasCancelled) { wasWanted = !wasCancelled; });
    job.finishBehindDialog(parent, label, waiting);
    if (!ran)
        showError(parent, capitalised(ran.error().message));
    return wasWanted && ran;
}

} // namespace podium
