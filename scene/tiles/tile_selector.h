#pragma once

#include "scene/mesh/view.h"
#include "scene/tiles/tile_land.h"

#include <map>

namespace scene {

struct SelectionLimits {
    double distanceM = 12000; ///< from the eye, measured level
    double sharpness = 1;     ///< texels wanted for each screen pixel
    int maxTiles = 64;        ///< at most four roots are chosen even if it is less
    int maxZoom = 19;
    double coveredM = 0; ///< modeled ground covers all that is nearer
};

struct TileSelection {
    /// They cover all ground in view and never overlap; the nearest comes first.
    std::vector<TileId> tiles;
    /// The coarse tiles that hold all ground within reach, in view or not.
    std::vector<TileId> roots;

    friend bool operator==(const TileSelection &, const TileSelection &) = default;
};

/// Walks the tile quadtree, always splitting the tile that looks blurriest. The result depends on
/// the arguments alone; the selector only remembers bounds, to be quick.
class TileSelector {
public:
    explicit TileSelector(TileLand land) : m_land(std::move(land)) {}

    const TileLand &land() const { return m_land; }
    TileSelection select(const View &view, const SelectionLimits &limits);

private:
    struct Candidate {
        TileId tile;
        double distanceM = 0;
        double texelPx = 0; ///< the size on screen of its nearest texel
    };

    std::vector<TileId> rootsAround(Vec2 point, double reachM, int maxZoom) const;
    std::optional<Candidate> consider(TileId tile, const View &view, const Frustum &frustum,
                                      double reachM, double coveredM);
    const Bounds &boundsOf(TileId tile);

    TileLand m_land;
    std::map<TileId, Bounds> m_bounds;
};

} // namespace scene
