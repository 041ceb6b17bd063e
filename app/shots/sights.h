#pragma once

#include "tour/camera/orbit.h"

namespace app {

struct Sight {
    osm::OsmId id;
    QString title;
    tour::Subject subject;
    double worth = 0;
};

/// The buildings of the crop that are most worth a shot, by their tags, size and height. The best
/// comes first, and each can be seen clearly.
std::vector<Sight> findSights(const tour::Obstacles &obstacles, std::size_t most);

} // namespace app
