#pragma once

#include "osm/geometry/vec.h"
#include "osm/model/cell_id.h"
#include "osm/model/osm_id.h"
#include "osm/model/road.h"

#include <array>
#include <map>
#include <optional>
#include <vector>

namespace osm {

enum class Travel { Car, Bike, Foot };
enum class Side { Right, Left };

/// One value for each way of traveling.
template <typename T>
struct PerTravel {
    std::array<T, 3> values{};

    T &operator[](Travel travel) { return values[std::size_t(travel)]; }
    const T &operator[](Travel travel) const { return values[std::size_t(travel)]; }
};

/// Limited is legal, but not meant for passing through: a gate, or a street for residents.
enum class Access { Closed, Limited, Open };

struct WayRules {
    /// Forward is the order of the way's nodes.
    enum class Flow { Both, Forward, Backward };

    PerTravel<Access> access;
    PerTravel<Flow> flow;
    std::optional<Side> side; ///< where the way is an exception in its town
    bool isRoundabout = false;
    bool isAisle = false;    ///< a parking aisle, driveway or drive-through
    bool isSidewalk = false; ///< or a crossing: part of a street that is mapped as well
    bool hasSeparateSidewalks = false;
};

/// It has a via node or via ways.
struct TurnRestriction {
    Travel travel = Travel::Car;
    bool isOnly = false; ///< the turn is the only one allowed, rather than forbidden
    std::vector<std::int64_t> fromWays;
    std::int64_t viaNode = 0;
    std::vector<std::int64_t> viaWays;
    std::vector<std::int64_t> toWays;
};

/// Roads, and the rules of driving on them.
struct Network {
    std::vector<Road> roads;
    std::map<OsmId, WayRules> ways;
    std::map<std::int64_t, PerTravel<Access>> barriers; ///< by node id
    std::vector<TurnRestriction> restrictions;
};

/// With its roads cut at the crop.
Network cutOut(Network network, const Crop &crop);

} // namespace osm
