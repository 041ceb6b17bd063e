#pragma once

#include "osm/geometry/polygon.h"

namespace osm {

/// The heights of the untouched land around a town. Safe to ask from any thread.
class Elevation {
public:
    virtual ~Elevation() = default;

    /// Above the datum: smooth, finite and defined everywhere.
    virtual double heightAt(Vec2 point) const = 0;

    /// With less detail, where that is cheaper over wide land.
    virtual double roughHeightAt(Vec2 point) const { return heightAt(point); }

    /// With little but the mountains, for a view of a whole region.
    virtual double farHeightAt(Vec2 point) const { return roughHeightAt(point); }
    /// Of the water behind a coastline.
    virtual double seaLevelM() const { return 0; }
};

} // namespace osm
