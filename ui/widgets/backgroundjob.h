#pragma once

#include "core/base/progress.h"

#include <QString>

#include <functional>

class QWidget;

namespace podium {

// Runs a job on another thread and returns when it has ended. If that takes more than a moment, the window
// stays alive behind a progress dialog. Returns false if the job was cancelled.
bool runInBackground(QWidget *parent, const QString &label, const std::function<void(Progress &)> &job,
                     bool canCancel = true);

} // namespace podium
