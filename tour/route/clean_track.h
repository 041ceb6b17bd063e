#pragma once

#include "osm/geometry/polygon.h"

namespace tour {

/// A recorded line without its standstills, wild fixes and jitter. Points that lie far apart were
/// placed on purpose, and stay where they are.
osm::Polyline cleanTrack(const osm::Polyline &track);

/// The longest part of a line within a radius of the origin; empty if none is.
osm::Polyline longestPartWithin(const osm::Polyline &line, double radiusM);

} // namespace tour
