#pragma once

#include "osm/tiles/tile_fetcher.h"
#include "scene/tiles/lru_cache.h"
#include "scene/tiles/tile_selector.h"

#include <QTimer>
#include <deque>

namespace scene {

/// The images of one tile server: decides which to hold, and fetches the missing ones on a thread
/// of its own.
class TileStore : public QObject {
    Q_OBJECT

public:
    /// Offscreen, images are taken in as fast as they come, and no stand-ins are fetched.
    TileStore(const QString &urlTemplate, int capacity, bool isOffscreen,
              const osm::FetchLimits &limits);

    /// Holds what the selection needs and, as far as there is room, the upcoming tiles.
    void demand(const TileSelection &selection, const std::vector<TileId> &upcoming);

    /// The tile itself if it is held, or else its nearest ancestor that is.
    std::optional<TileId> sourceOf(TileId tile) const;
    bool hasFailed(TileId tile) const;
    bool isAwaited(TileId tile) const;

    const LruCache<TileId, osm::TileImage> &images() const { return m_images; }
    int loadedCount() const { return m_loadedCount; }

signals:
    void changed();
    void stopped(const QString &reason);

private:
    std::optional<TileId> standInToFetch(TileId tile) const;
    void plan();
    void receive(TileId tile, const osm::TileImage &image);
    void noteFailure(TileId tile, const QString &reason, bool isFinal);
    void admitArrivals();

    bool m_isOffscreen;
    osm::ThreadedTileFetcher m_fetcher;
    QTimer m_admitTimer;
    TileSelection m_selection;
    std::vector<TileId> m_upcoming;
    std::set<TileId> m_kept; ///< held or wanted; never more than the cache has room for
    std::vector<TileId> m_wanted;
    std::deque<std::pair<TileId, osm::TileImage>> m_arrivals;
    LruCache<TileId, osm::TileImage> m_images;
    std::map<TileId, bool> m_failures; ///< true where it is final
    int m_loadedCount = 0;
    bool m_isStopped = false;
};

} // namespace scene
