#pragma once

#include <QNetworkDiskCache>

namespace osm {

/// Keeps tiles as long as their HTTP headers say, or for a week where they say nothing.
class TileDiskCache : public QNetworkDiskCache {
public:
    TileDiskCache(const QString &directory, qint64 maxBytes);

    static QString defaultDirectory();

    QIODevice *prepare(const QNetworkCacheMetaData &metaData) override;
};

} // namespace osm
