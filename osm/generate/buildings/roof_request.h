#pragma once

#include "osm/generate/buildings/draft.h"
#include "osm/generate/roofs/build_roof.h"
#include "osm/rules/climate.h"

namespace osm::buildings {

/// Nothing if the tags name no shape, or one that is not known.
std::optional<RoofShape> taggedRoofShape(const Tags &tags);

/// The value of roof:shape.
QString nameOf(RoofShape shape);

/// The roof that a volume's tags ask for, with guesses for what they leave out.
roofs::RoofRequest requestRoof(const Volume &volume, const VolumePlan &plan, const Site &site,
                               Climate climate);

} // namespace osm::buildings
