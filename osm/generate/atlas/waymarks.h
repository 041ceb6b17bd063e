#pragma once

#include "osm/store/store.h"

namespace osm {

/// What a traveler would tell the way by.
struct Waymark {
    /// The most notable first.
    enum class Kind { Town, Pass, Village, Peak, Hamlet };

    Kind kind = Kind::Town;
    QString name;
    Vec2 position;
};

std::vector<Waymark> waymarksWithin(const Store &store, const std::vector<Box> &boxes);

} // namespace osm
