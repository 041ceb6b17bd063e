#pragma once

#include "osm/model/land.h"
#include "osm/model/road.h"
#include "osm/model/tags.h"

#include <array>
#include <optional>

namespace osm {

enum class WayKind { Street, Path, Railway, Tram };

/// What the tags of a road, path or track say about its cross section.
struct WayProfile : Margins {
    static constexpr double usualSidewalkM = 2.6;
    static constexpr double parkingLaneM = 2;

    WayKind kind = WayKind::Street;
    RoadClass roadClass = RoadClass::Residential;
    Paving paving = Paving::Asphalt;
    double widthM = 0;
    int lanes = 0;
    int level = 0; ///< the layer tag
    bool isOneway = false;
    bool hasLaneLines = false;
    bool isWidthTagged = false;
    bool mayInferSidewalks = false;
    bool isBridge = false;
    bool isViaduct = false;
    bool isTunnel = false;
    bool isBored = false;
    bool isCutting = false; ///< a railway in the open, below the streets
    bool isMonorail = false;
    bool mayInferParking = false;
    bool isPassage = false;

    bool isRoad() const { return kind == WayKind::Street || kind == WayKind::Path; }
    /// Of each, where the carriageway is so wide.
    double laneWidthM(double carriagewayM) const
    {
        return Margins::laneWidthM(carriagewayM, lanes);
    }
    bool isDrawn() const { return !isTunnel || isBored; }
    /// Drops the margins that its width has no room for, and infers parking where it has.
    void fitMargins();

    /// From the centerline to the outside of the wider sidewalk.
    double reachM() const { return widthM / 2 + std::max(sidewalksM[0], sidewalksM[1]); }

    Cover cover() const;
    Layer layer() const;
};

/// Nothing if the line is no road, path, pier or track in use.
std::optional<WayProfile> wayProfile(const Tags &tags);

} // namespace osm
