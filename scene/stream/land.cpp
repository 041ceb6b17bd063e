#include "scene/stream/land.h"

#include <map>

namespace scene {

namespace {

class BoundedLand : public osm::Elevation {
public:
    BoundedLand(osm::Terrain terrain, const osm::Box &bounds)
        : m_terrain(std::move(terrain)), m_bounds(bounds)
    {
    }

    double heightAt(Vec2 point) const override
    {
        return m_terrain.roughHeightAt({std::clamp(point.x, m_bounds.min.x, m_bounds.max.x),
                                        std::clamp(point.y, m_bounds.min.y, m_bounds.max.y)});
    }

private:
    osm::Terrain m_terrain;
    osm::Box m_bounds;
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

osm::CellId landSquareOf(Vec2 eye)
{
    return osm::CellId::at(eye, osm::horizonSizeM);
}

osm::Terrain landAround(const osm::Terrain &terrain, osm::CellId square)
{
    constexpr double horizonM = 12'000;
    if (terrain.isFlat())
        return terrain;
    const osm::Box bounds = square.square().grown(horizonM);
    const auto land = std::make_shared<BoundedLand>(terrain, bounds);
    for (const osm::CellId sample : cellsTouching(bounds, osm::horizonSizeM))
        land->heightAt(sample.square().min);
    return osm::Terrain(land);
}

osm::Terrain groundOf(const std::vector<std::shared_ptr<const osm::Cell>> &cells,
                      const osm::Terrain &land)
{
    return land.isFlat() ? land : osm::Terrain(std::make_shared<CellGround>(cells, land));
}

} // namespace scene
