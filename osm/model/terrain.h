#pragma once

#include "osm/model/elevation.h"

#include <memory>

namespace osm {

/// The ground that everything stands on. Cheap to copy, and safe to ask from any thread.
class Terrain {
public:
    /// Without an elevation, the ground is level at height 0.
    explicit Terrain(std::shared_ptr<const Elevation> elevation = {})
        : m_elevation(std::move(elevation))
    {
    }

    bool isFlat() const { return !m_elevation; }

    /// Above the datum, and defined everywhere. Within the crop it is exactly the drawn ground.
    double heightAt(Vec2 point) const { return m_elevation ? m_elevation->heightAt(point) : 0; }

    double lowestM() const { return m_elevation ? m_elevation->lowestM() : 0; }
    double highestM() const { return m_elevation ? m_elevation->highestM() : 0; }

private:
    std::shared_ptr<const Elevation> m_elevation;
};

} // namespace osm
