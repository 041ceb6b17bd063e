#pragma once

#include "osm/model/building.h"
#include <QImage>

namespace app {

/// The pattern of a wall's or a roof's material, as a picture that repeats. It stands in for the
/// shaders, and multiplies the surface's color.
struct Grain {
    const char *name = nullptr;
    osm::Vec2 blockM; ///< one brick, board or tile
    osm::Vec2 joint;  ///< the share of a block that its joints take
    double jointShade = 0;
    double variety = 0; ///< from block to block
    bool isStaggered = false;
    double roughness = 0.9;

    static const Grain &of(osm::WallMaterial material);
    static const Grain &of(osm::RoofMaterial material);

    osm::Vec2 sizeM() const;
    QImage image() const;
    /// By how much the picture darkens a color, since it cannot brighten a joint.
    double dimming() const;
};

} // namespace app
