#pragma once

#include <QDateTime>
#include <QDir>
#include <QUrl>
#include <optional>

namespace osm {

/// A tile as its server sent it, with what is needed to ask whether it has changed.
struct TileFile {
    QByteArray bytes;
    QByteArray entityTag;
    QByteArray lastModified;
    QDateTime expiry; ///< null if it must not be kept
};

/// One file for each tile, replaced atomically, so that any number of processes can share a folder.
/// Expired tiles stay until their room is needed.
class TileDiskCache {
public:
    TileDiskCache(const QString &directory, qint64 maxBytes);

    static QString defaultDirectory();

    std::optional<TileFile> find(const QUrl &url) const;
    void keep(const QUrl &url, const TileFile &tile);

private:
    QString pathOf(const QUrl &url) const;
    void makeRoom() const;

    QDir m_folder;
    qint64 m_maxBytes;
    qint64 m_bytesUntilCheck = 0;
};

} // namespace osm
