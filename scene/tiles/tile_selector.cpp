#include "scene/tiles/tile_selector.h"

#include <QVarLengthArray>

namespace scene {
namespace {

constexpr double tileSidePx = 256;
constexpr std::size_t maxRememberedBounds = 8192;

/// Past this, a flat town on a round Earth makes no sense.
constexpr double longestReachM = 600'000;

} // namespace

TileSelection TileSelector::select(const View &view, const SelectionLimits &limits)
{
    if (m_bounds.size() > maxRememberedBounds)
        m_bounds.clear();
    const Frustum frustum(view);
    const double reachM = std::min(limits.distanceM, longestReachM);
    const auto isSharper = [](const Candidate &a, const Candidate &b) {
        return std::tie(a.texelPx, a.tile) < std::tie(b.texelPx, b.tile);
    };

    TileSelection selection{.roots = rootsAround(view.eye.xy(), reachM, limits.maxZoom)};
    std::vector<Candidate> open; // a heap, the blurriest on top
    std::vector<Candidate> chosen;
    for (const TileId root : selection.roots) {
        if (const auto candidate = consider(root, view, frustum, reachM, limits.coveredM))
            open.push_back(*candidate);
    }
    std::ranges::make_heap(open, isSharper);

    // Splitting halves a texel, so splitting at √2 keeps texels around the wanted size.
    while (!open.empty() && open.front().texelPx * limits.sharpness > std::numbers::sqrt2) {
        std::ranges::pop_heap(open, isSharper);
        const Candidate blurriest = open.back();
        open.pop_back();
        if (blurriest.tile.zoom >= limits.maxZoom) {
            chosen.push_back(blurriest);
            continue;
        }
        QVarLengthArray<Candidate, 4> children;
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (const auto child =
                    consider(blurriest.tile.child(quarter), view, frustum, reachM, limits.coveredM))
                children.push_back(*child);
        }
        if (children.size() > 1
            && std::ssize(chosen) + std::ssize(open) + children.size() > limits.maxTiles) {
            chosen.push_back(blurriest);
            break;
        }
        for (const Candidate &child : children) {
            open.push_back(child);
            std::ranges::push_heap(open, isSharper);
        }
    }

    chosen.insert(chosen.end(), open.begin(), open.end());
    std::ranges::sort(chosen, {}, [](const Candidate &c) { return std::tie(c.distanceM, c.tile); });
    for (const Candidate &candidate : chosen)
        selection.tiles.push_back(candidate.tile);
    return selection;
}

/// At most two by two tiles that hold everything within reach.
std::vector<TileId> TileSelector::rootsAround(Vec2 point, double reachM, int maxZoom) const
{
    constexpr double equatorM = 40'075'017;
    constexpr double scaleMargin = 1.15; // Mercator's scale changes within the reach
    const osm::LatLon place = m_land.projection.toLatLon(point);
    const double reachInWorlds =
        scaleMargin * reachM / (equatorM * std::cos(osm::radians(place.lat)));
    const int zoom = int(std::clamp(-std::log2(2 * reachInWorlds), 2.0, double(maxZoom)));
    const int count = 1 << zoom;
    const Vec2 corner = osm::toTileGrid(place, zoom) - Vec2{0.5, 0.5};

    std::vector<TileId> roots;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const int x = int(std::floor(corner.x)) + quarter % 2;
        const int y = int(std::floor(corner.y)) + quarter / 2;
        if (y >= 0 && y < count)
            roots.push_back({zoom, (x + count) % count, y});
    }
    return roots;
}

std::optional<TileSelector::Candidate> TileSelector::consider(TileId tile, const View &view,
                                                              const Frustum &frustum, double reachM,
                                                              double coveredM)
{
    const Bounds &bounds = boundsOf(tile);
    const osm::Box footprint{bounds.min.xy(), bounds.max.xy()};

    if (!frustum.touches(bounds) || footprint.farthestFrom(view.eye.xy()) < coveredM
        || footprint.distanceTo(view.eye.xy()) > reachM)
        return std::nullopt;

    // Ground seen at a grazing angle is squeezed on screen, and needs fewer texels.
    const double distanceM = std::max({frustum.distanceTo(bounds), coveredM, 1.0});
    const double riseM = std::max(view.eye.z - bounds.min.z, bounds.max.z - view.eye.z);
    const double facing = std::clamp(riseM / distanceM, 0.02, 1.0);
    const double texelM = footprint.size().x / tileSidePx;
    return Candidate{tile, distanceM,
                     texelM * frustum.focalLengthPx() / distanceM * std::sqrt(facing)};
}

const Bounds &TileSelector::boundsOf(TileId tile)
{
    const auto [entry, isNew] = m_bounds.try_emplace(tile);
    if (isNew)
        entry->second = m_land.boundsOf(tile);
    return entry->second;
}

} // namespace scene
