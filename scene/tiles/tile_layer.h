#pragma once

#include "osm/tiles/tile_fetcher.h"
#include "scene/tiles/tile_selector.h"

#include <QAbstractListModel>
#include <QVector3D>
#include <QVector4D>

class QQuick3DGeometry;
class QQuick3DTextureData;

namespace scene {

class TileStore;

struct TileSettings {
    QString urlTemplate; ///< empty: no imagery, bare ground
    int cacheSize = 256;
    double distanceM = 12000;
    double sharpness = 1; ///< texels wanted for each screen pixel; lower is cheaper
    bool mayPrefetch = false;
    bool isOffscreen = false; ///< no upload budget, and no stand-ins are fetched

    friend bool operator==(const TileSettings &, const TileSettings &) = default;
};

struct TileCounters {
    int visible = 0; ///< chosen for the current view
    int loaded = 0;  ///< taken into the cache so far
    int cached = 0;  ///< in the cache now
    int evicted = 0; ///< dropped from the cache so far
    int failed = 0;  ///< of the visible ones
};

/// The ground out to the horizon, as a Repeater3D's model. Its rows are a pool of slots that only
/// grows; a tile keeps its slot for as long as it is chosen.
class TileLayer : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        ShownRole = Qt::UserRole,
        MeshRole,    ///< QQuick3DGeometry *
        ImageryRole, ///< QQuick3DTextureData *, null for bare ground
        OriginRole,  ///< where the mesh belongs
        WindowRole,  ///< the tile's offset (x, y) and scale (z, w) within the imagery
    };

    explicit TileLayer(QObject *parent = nullptr, const osm::FetchLimits &limits = {});
    ~TileLayer() override;

    void configure(const TileSettings &settings);

    void setLand(const osm::Projection &projection, const osm::Terrain &terrain);
    /// Tiles wholly within `coveredM` of the eye, measured level, are left out.
    void setView(const View &view, double coveredM = 0);

    /// Replaces the views to fetch ahead for, the soonest first.
    void prefetch(const std::vector<View> &upcoming);

    /// Every chosen tile is shown at its own level, or has failed for good.
    bool isComplete() const;
    TileCounters counters() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    /// Tiles arrived, or the counters moved.
    void changed();
    /// The server refuses this client.
    void stopped(const QString &reason);

private:
    struct Slot {
        std::unique_ptr<QQuick3DGeometry> mesh;
        std::optional<TileId> tile; ///< whose mesh it holds
        bool isShown = false;
        QQuick3DTextureData *imagery = nullptr;
        QVector4D window{0, 0, 1, 1};
        QVector3D origin;
    };
    using Textures = std::map<TileId, std::unique_ptr<QQuick3DTextureData>>;

    SelectionLimits limitsFor(const View &view) const;
    void refresh();
    void showSelection();
    void assignSlots();
    void dressSlots();

    osm::FetchLimits m_fetchLimits;
    TileSettings m_settings;
    std::optional<TileSelector> m_selector;
    std::optional<View> m_view;
    double m_coveredM = 0;
    TileSelection m_selection;
    std::vector<TileId> m_upcoming;
    std::unique_ptr<TileStore> m_store;
    Textures m_textures; ///< of those cached images that are on show
    std::vector<Slot> m_slots;
};

} // namespace scene
