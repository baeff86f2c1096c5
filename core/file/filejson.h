#pragma once

#include "core/base/gatherer.h"
#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/competition/mark.h"
#include "core/text/json.h"
#include "core/text/jsontext.h"

#include <QIODevice>

namespace podium {

// Writes JSON straight to a device, so that saving a million rows takes no more memory than saving ten.
class FileJson
{
public:
    // Progress is told by the cells of the columns, of which roughly so many are to come.
    FileJson(QIODevice &device, Progress *progress, qint64 cellsExpected)
        : m_device(device)
        , m_progress(progress)
        , m_cellsExpected(cellsExpected)
    {
    }

    // Each starts a line. Items of a list have no key.
    void open(const char *key, char bracket);
    void close(char bracket);
    void member(const char *key, const QJsonValue &value) { startMember(key).value(value); }
    template <typename ValueAt>
    void column(const char *key, qsizetype size, ValueAt valueAt);
    // Left out when every value is its type's default.
    template <typename ValueAt, typename Text>
    void sparseColumn(const char *key, qsizetype size, ValueAt valueAt, Text text);

    Result<void> finish();

private:
    JsonText &startMember(const char *key)
    {
        return key == nullptr ? m_json.onNewLine(m_depth) : m_json.onNewLine(m_depth).key(key);
    }
    void flush();
    static void add(Gatherer &json, qint64 number) { json.add(Decimal::whole(number)); }
    static void add(Gatherer &json, QByteArrayView text) { appendJsonString(json.text(), text); }
    static void add(Gatherer &json, const QString &text) { appendJsonString(json.text(), text.toUtf8()); }
    static void add(Gatherer &json, OptionalDecimal number);
    static void add(Gatherer &json, Mark mark);

    QIODevice &m_device;
    Progress *m_progress;
    qint64 m_cellsExpected;
    qint64 m_cellsWritten = 0;
    qint64 m_bytesWritten = 0;
    QByteArray m_bytes;
    JsonText m_json{m_bytes};
    Result<void> m_written;
    int m_depth = 0;
};

template <typename ValueAt>
void FileJson::column(const char *key, qsizetype size, ValueAt valueAt)
{
    constexpr qsizetype bufferSize = 1 << 18;
    Gatherer json(startMember(key).raw());
    json.add('[');
    for (int row = 0; row < size && m_written; ++row, ++m_cellsWritten) {
        if (row > 0)
            json.add(',');
        add(json, valueAt(row));
        if (m_bytes.size() > bufferSize)
            flush();
    }
    json.add(']');
}

template <typename ValueAt, typename Text>
void FileJson::sparseColumn(const char *key, qsizetype size, ValueAt valueAt, Text text)
{
    for (int row = 0; row < size; ++row) {
        if (valueAt(row) != decltype(valueAt(row))()) {
            column(key, size, [&](int at) { return text(valueAt(at)); });
            return;
        }
    }
}

} // namespace podium
