#include "core/file/filejson.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/competition/marktext.h"

namespace podium {

void FileJson::flush()
{
    // It could not be opened again.
    if (m_bytesWritten += m_bytes.size(); m_bytesWritten > limits::fileBytes)
        m_written = failure(
            Tr::tr("the file is larger than %1 MB, which is the limit").arg(limits::fileBytes / 1'000'000));
    if (m_written)
        m_written = writeAll(m_device, m_bytes);
    m_bytes.resize(0);
    if (m_written && m_progress != nullptr
        && !m_progress->report(std::min(m_cellsWritten, m_cellsExpected), m_cellsExpected))
        m_written = failure(Tr::tr("cancelled"));
}

void FileJson::open(const char *key, char bracket)
{
    (m_depth == 0 ? m_json : startMember(key)).open(bracket);
    ++m_depth;
}

void FileJson::close(char bracket)
{
    m_json.onNewLine(--m_depth).close(bracket);
}

void FileJson::add(Gatherer &json, OptionalDecimal number)
{
    if (number)
        json.add(*number);
    else
        json.text() += "null";
}

void FileJson::add(Gatherer &json, Mark mark)
{
    if (mark.isPlain() || mark.isUnmarked())
        add(json, mark.isPlain() ? mark.number() : OptionalDecimal());
    else
        json.text() += '"' + markText(mark).toUtf8() + '"';
}

Result<void> FileJson::finish()
{
    m_bytes += '\n';
    flush();
    return m_written;
}

} // namespace podium
