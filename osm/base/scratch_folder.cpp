#include "osm/base/scratch_folder.h"

#include "osm/base/save_file.h"

#include <QStandardPaths>

namespace osm {
namespace {

/// However old it is, a lock holds for as long as its process lives.
std::unique_ptr<QLockFile> ownershipOf(const QDir &scratch)
{
    auto lock = std::make_unique<QLockFile>(scratch.filePath(".owner"));
    lock->setStaleLockTime(0);
    return lock;
}

void clearAbandoned(const QDir &parent)
{
    for (const QString &name :
         parent.entryList({".towntour-??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QDir scratch(parent.filePath(name));
        if (ownershipOf(scratch)->tryLock())
            scratch.removeRecursively();
    }
}

QDir scratchParent()
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
    return QDir().mkpath(cache) && QFileInfo(cache).isWritable() ? QDir(cache) : QDir::temp();
}

} // namespace

std::unique_ptr<QLockFile> lockFolder(const QDir &folder)
{
    auto lock = std::make_unique<QLockFile>(folder.filePath(".towntour.lock"));
    lock->lock();
    return lock;
}

ScratchFolder::ScratchFolder() : ScratchFolder(scratchParent()) {}

ScratchFolder::ScratchFolder(const QDir &parent) : m_parent(parent.absolutePath())
{
    // Otherwise another run could clear the new folder before it is owned.
    const auto turn = lockFolder(m_parent);
    clearAbandoned(m_parent);
    m_folder = std::make_unique<QTemporaryDir>(m_parent + "/.towntour-XXXXXX");
    if (m_folder->isValid()) {
        m_ownership = ownershipOf(m_folder->path());
        m_ownership->tryLock();
    }
}

QDir ScratchFolder::folder() const
{
    if (!m_folder->isValid())
        throw cannotWrite(m_parent, m_folder->errorString());
    return m_folder->path();
}

} // namespace osm
