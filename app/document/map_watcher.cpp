#include "app/document/map_watcher.h"

#include "osm/store/store.h"
#include <QFileInfo>
#include <utility>

namespace app {

MapWatcher::MapWatcher()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(300));
    const auto lookSoon = [this] {
        if (!m_settling.isActive())
            m_settling.start();
    };
    connect(&m_settling, &QTimer::timeout, this, &MapWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
}

void MapWatcher::watch(const QString &path, const QByteArray &stamp)
{
    if (path == m_path && stamp == m_read)
        return;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path = path;
    m_read = m_told = m_seen = stamp;
    look();
}

void MapWatcher::look()
{
    const QFileInfo file(QFileInfo(m_path).canonicalFilePath());
    if (!file.exists())
        return;
    // An editor may save by putting a new file in the place of the one that was watched.
    m_watcher.addPaths({file.filePath(), file.path()});
    const QByteArray stamp = osm::Store::stampOf(m_path);
    if (std::exchange(m_seen, stamp) != stamp)
        m_settling.start();
    else if (std::exchange(m_told, stamp) != stamp)
        emit changed();
}

} // namespace app
