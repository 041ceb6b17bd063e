#pragma once

#include "osm/read/dataset.h"

/// The places by which a file's core is found: its buildings, or failing those its roads, or
/// failing those whatever it holds.
namespace osm::reading {

std::vector<LatLon> landmarksOf(const Dataset &data);

/// For a file too big to hold. Past a million landmarks, an even sample of them.
std::vector<LatLon> sampleLandmarks(const Source &source, const Job &job);

} // namespace osm::reading
