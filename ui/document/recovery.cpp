#include "ui/document/recovery.h"

#include "core/base/files.h"
#include "core/file/podiumwriter.h"

#include <QDir>
#include <QUuid>

namespace podium {

namespace {

// A file, and what it was like at some moment.
QByteArray noteOf(const QString &path, const QByteArray &fingerprint)
{
    return fingerprint + '\n' + path.toUtf8();
}

SavedFile fileNotedIn(const QString &notePath)
{
    const QByteArray note = readFile(notePath).value_or(QByteArray());
    const qsizetype split = note.indexOf('\n');
    if (split < 0 || split + 1 == note.size())
        return {};
    return SavedFile(QString::fromUtf8(note.sliced(split + 1)), note.first(split));
}

} // namespace

RecoverySlot::RecoverySlot(const QString &base)
    : m_base(base)
    , m_lock(std::make_shared<QLockFile>(base + ".lock"))
{
    takeLock(*m_lock);
}

RecoverySlot RecoverySlot::fresh()
{
    return RecoverySlot(dataFolder("recovery") + u'/' + QUuid::createUuid().toString(QUuid::Id128));
}

std::optional<RecoverySlot> RecoverySlot::abandoned()
{
    for (const QFileInfo &copy :
         QDir(dataFolder("recovery")).entryInfoList({"*.podium"}, QDir::Files, QDir::Time)) {
        RecoverySlot slot(copy.path() + u'/' + copy.baseName());
        if (!slot.m_lock->isLocked())
            continue;
        if (!slot.isOvertaken()) {
            QFile::remove(slot.m_base + ".saving");
            return slot;
        }
        slot.clear();
    }
    return std::nullopt;
}

SavedFile RecoverySlot::origin() const
{
    return fileNotedIn(m_base + ".origin");
}

bool RecoverySlot::isOvertaken() const
{
    const SavedFile target = fileNotedIn(m_base + ".saving");
    return !target.path().isEmpty() && target.wasChangedOutside();
}

Result<void> RecoverySlot::saveAndClear(SavedFile &file, const Competition &competition,
                                        Progress *progress) const
{
    // A full home folder must not stop a save to a stick, so the note may fail.
    if (QFile::exists(copyPath()))
        std::ignore = writeFile(m_base + ".saving", noteOf(file.path(), fingerprintOf(file.path())));
    auto saved = file.save(competition, progress);
    if (saved)
        clear();
    QFile::remove(m_base + ".saving");
    return saved;
}

QStringList RecoverySlot::sources() const
{
    return QString(readFile(m_base + ".sources").value_or(QByteArray())).split(u'\n', Qt::SkipEmptyParts);
}

Result<void> RecoverySlot::write(const Competition &competition, const QString &path,
                                 const QByteArray &fingerprint, const QStringList &sources) const
{
    const auto keep = [this](const char *suffix, const QByteArray &note) {
        return readFile(m_base + suffix).value_or(QByteArray()) == note ? Result<void>()
                                                                        : writeFile(m_base + suffix, note);
    };
    return keep(".origin", noteOf(path, fingerprint))
        .and_then([&] { return keep(".sources", sources.join(u'\n').toUtf8()); })
        .and_then([&] {
            return savePodiumFile(copyPath(), competition).map([&] {
                QFile::setPermissions(copyPath(), QFile::ReadOwner | QFile::WriteOwner);
            });
        });
}

void RecoverySlot::clear() const
{
    // The copy first, since it is what marks a slot as holding work. Then whatever a crash left half written.
    QFile::remove(copyPath());
    const QFileInfo base(m_base);
    for (const QFileInfo &rest :
         base.dir().entryInfoList({base.fileName() + ".origin*", base.fileName() + ".saving*",
                                   base.fileName() + ".sources*", base.fileName() + ".podium.*"}))
        QFile::remove(rest.filePath());
}

QString RecoverySlot::setAside() const
{
    QFile::rename(copyPath(), m_base + ".unreadable");
    return m_base + ".unreadable";
}

Recovery::Recovery(const Document &document, const SavedFile &file, RecoverySlot slot)
    : m_document(document)
    , m_file(file)
    , m_slot(std::move(slot))
{
    m_worker.setMaxThreadCount(1);
    m_timer.setSingleShot(true);

    connect(&m_timer, &QTimer::timeout, this, &Recovery::update);
    connect(&document, &Document::officialChanged, this, &Recovery::schedule);
    // When undo has taken all the work back the copy goes at once, or a crash would restore it.
    connect(&document, &Document::modifiedChanged, &m_timer,
            [this] { m_document.isModified() ? schedule() : update(); });
    if (document.isModified())
        schedule();
}

Recovery::~Recovery()
{
    flush();
}

void Recovery::pause()
{
    m_isPaused = true;
    m_timer.stop();
    m_worker.clear();
}

Result<void> Recovery::save(SavedFile &file, const Competition &competition, Progress *progress)
{
    m_worker.waitForDone();
    return m_slot.saveAndClear(file, competition, progress);
}

void Recovery::resume()
{
    m_isPaused = false;
    schedule();
}

void Recovery::flush()
{
    if (std::exchange(m_isPaused, false) || m_timer.isActive())
        update();
    m_timer.stop();
    m_worker.waitForDone();
}

// The timer is not restarted, or steady typing would put the copy off for ever.
// A large copy keeps a core busy for a while, so it lets the standings go first.
void Recovery::schedule()
{
    if (!m_timer.isActive())
        m_timer.start(isSmall(m_document.competition()) ? 100 : 500);
}

void Recovery::update()
{
    if (m_isPaused)
        return;
    m_worker.clear(); // a copy that has not begun is out of date
    if (!m_document.isModified()) {
        m_worker.start([slot = m_slot] { slot.clear(); });
        return;
    }
    m_worker.start([this, slot = m_slot, competition = m_document.official(), path = m_file.path(),
                    fingerprint = m_file.fingerprint(), sources = m_document.sources()] {
        const auto written =
            unlessOutOfMemory([&] { return slot.write(competition, path, fingerprint, sources); });
        QMetaObject::invokeMethod(this, [this, written] {
            if (!std::exchange(m_hasFailed, !written) && !written)
                emit failed(written.error());
        });
    });
}

void Recovery::discard()
{
    m_document.disconnect(this);
    m_document.disconnect(&m_timer);
    m_isPaused = false;
    m_timer.stop();
    m_worker.clear();
    m_worker.waitForDone();
    m_slot.clear();
}

} // namespace podium
