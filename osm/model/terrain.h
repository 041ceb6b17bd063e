#pragma once

#include "osm/model/elevation.h"

#include <memory>

namespace osm {

class Heightfield;

/// The ground that everything stands on. Cheap to copy, and safe to ask from any thread.
class Terrain {
public:
    /// Without an elevation, the ground is level at height 0.
    explicit Terrain(std::shared_ptr<const Elevation> elevation = {})
        : m_elevation(std::move(elevation))
    {
    }

    /// The same land, with the crop replaced by ground that was shaped for its roads and water.
    Terrain graded(std::shared_ptr<const Heightfield> field) const;

    bool isFlat() const { return !m_elevation; }

    /// Above the datum, and defined everywhere. Within the crop it is exactly the drawn ground.
    double heightAt(Vec2 point) const;

    double lowestM() const;
    double highestM() const;

    /// The untouched land; null if flat.
    const std::shared_ptr<const Elevation> &elevation() const { return m_elevation; }

    /// The triangles of the crop; null if flat or not yet graded.
    const Heightfield *field() const { return m_field.get(); }

private:
    std::shared_ptr<const Elevation> m_elevation;
    std::shared_ptr<const Heightfield> m_field;
};

} // namespace osm
