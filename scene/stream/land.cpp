#include "scene/stream/land.h"

#include <map>

namespace scene {

namespace {

class BoundedLand : public osm::Elevation {
public:
    BoundedLand(std::shared_ptr<const osm::Elevation> land, const osm::Box &bounds,
                const osm::Box &farBounds)
        : m_land(std::move(land)), m_bounds(bounds), m_farBounds(farBounds)
    {
    }

    double heightAt(Vec2 point) const override
    {
        constexpr double blendM = 1500;
        const double farShare =
            m_farBounds.isEmpty()
                ? 0
                : osm::smoothstep(0, blendM, m_bounds.grown(-blendM).distanceTo(point));
        return (farShare < 1 ? (1 - farShare) * m_land->roughHeightAt(heldIn(m_bounds, point)) : 0)
               + (farShare > 0 ? farShare * m_land->farHeightAt(heldIn(m_farBounds, point)) : 0);
    }

private:
    static Vec2 heldIn(const osm::Box &box, Vec2 point)
    {
        return {std::clamp(point.x, box.min.x, box.max.x),
                std::clamp(point.y, box.min.y, box.max.y)};
    }

    std::shared_ptr<const osm::Elevation> m_land;
    osm::Box m_bounds;
    osm::Box m_farBounds;
};

class CellGround : public osm::Elevation {
public:
    CellGround(const std::vector<std::shared_ptr<const osm::Cell>> &cells, osm::Terrain land)
        : m_land(std::move(land))
    {
        for (const auto &cell : cells)
            m_graded[osm::CellId::at(cell->square.center())] = cell->terrain;
    }

    double heightAt(Vec2 point) const override
    {
        const auto graded = m_graded.find(osm::CellId::at(point));
        return (graded == m_graded.end() ? m_land : graded->second).heightAt(point);
    }

private:
    osm::Terrain m_land;
    std::map<osm::CellId, osm::Terrain> m_graded;
};

} // namespace

LandPlot LandPlot::of(const View &view, double horizonM)
{
    constexpr double farthestM = 200'000;
    const double scale = view.horizonScale();
    const Vec2 middle = mix(view.eye.xy(), view.target.xy(), osm::smoothstep(1, 1.5, scale));
    return {osm::CellId::at(middle, osm::horizonSizeM),
            scale > 1 ? std::min(horizonM * std::exp2(std::ceil(std::log2(scale))), farthestM) : 0};
}

osm::Terrain landAround(const osm::Terrain &terrain, const LandPlot &plot)
{
    constexpr double horizonM = 12'000;
    constexpr int farStepM = 40'000;
    if (terrain.isFlat())
        return terrain;
    const osm::Box bounds = plot.square.square().grown(horizonM);
    const osm::Box farBounds =
        plot.farM > horizonM ? plot.square.square().grown(plot.farM) : osm::Box();
    const auto land = std::make_shared<BoundedLand>(terrain.elevation(), bounds, farBounds);
    for (const osm::CellId sample : cellsTouching(bounds, osm::horizonSizeM))
        land->heightAt(sample.square().min);
    if (!farBounds.isEmpty()) {
        for (const osm::CellId sample : cellsTouching(farBounds.grown(farStepM), farStepM))
            land->heightAt(sample.square().min);
    }
    return osm::Terrain(land);
}

osm::Terrain groundOf(const std::vector<std::shared_ptr<const osm::Cell>> &cells,
                      const osm::Terrain &land)
{
    return land.isFlat() ? land : osm::Terrain(std::make_shared<CellGround>(cells, land));
}

} // namespace scene
