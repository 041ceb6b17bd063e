#pragma once

#include "osm/model/elevation.h"

#include <memory>

namespace osm {

class Heightfield;

/// The ground that everything stands on. Cheap to copy, and safe to ask from any thread.
class Terrain {
public:
    /// Level, at height 0.
    Terrain() = default;
    explicit Terrain(std::shared_ptr<const Elevation> elevation) : m_elevation(std::move(elevation))
    {
    }

    /// The same land, with a square replaced by ground that was shaped for its roads and water.
    Terrain graded(std::shared_ptr<const Heightfield> field) const;

    bool isFlat() const { return !m_elevation; }

    /// Above the datum, and defined everywhere. Where it is graded, it is exactly the drawn ground.
    double heightAt(Vec2 point) const;

    /// Of the untouched land, and with less detail.
    double roughHeightAt(Vec2 point) const;

    /// The untouched land; null if flat.
    const std::shared_ptr<const Elevation> &elevation() const { return m_elevation; }

    /// The graded triangles; null if flat or not yet graded.
    const Heightfield *field() const { return m_field.get(); }

private:
    std::shared_ptr<const Elevation> m_elevation;
    std::shared_ptr<const Heightfield> m_field;
};

} // namespace osm
