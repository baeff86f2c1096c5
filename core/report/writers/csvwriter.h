#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/report/report.h"

#include <QIODevice>

namespace podium {

// One table with untranslated headers; sections follow each other, named in a last column.
// Excel needs the byte-order mark to see that a file is UTF-8.
Result<void> writeCsv(QIODevice &device, const Report &whole, bool withByteOrderMark,
                      Progress *progress = nullptr);

// Separated by tabs, with the headings as shown, for pasting into a spreadsheet.
Result<void> writeTabbed(QIODevice &device, const Report &report);

} // namespace podium
