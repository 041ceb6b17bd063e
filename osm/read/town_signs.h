#pragma once

#include "osm/read/dataset.h"
#include "osm/read/find_core.h"

/// What a file's heart is found by: its shops and buildings, or failing those its roads, or
/// failing those whatever it holds.
namespace osm::reading {

std::vector<TownSign> townSignsOf(const Dataset &data);

/// For a file too big to hold. Past a million, an even sample of them.
std::vector<TownSign> sampleTownSigns(const Source &source, const Job &job);

} // namespace osm::reading
