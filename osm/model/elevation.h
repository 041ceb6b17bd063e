#pragma once

#include "osm/geometry/polygon.h"

namespace osm {

/// The heights of the untouched land around a town. Safe to ask from any thread.
class Elevation {
public:
    virtual ~Elevation() = default;

    /// Above the datum: smooth, finite and defined everywhere.
    virtual double heightAt(Vec2 point) const = 0;

    virtual double lowestM() const = 0;
    virtual double highestM() const = 0;

    /// Of the water behind a coastline.
    virtual double seaLevelM() const { return 0; }
};

} // namespace osm
