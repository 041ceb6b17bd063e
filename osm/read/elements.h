#pragma once

#include "osm/base/unpacked_file.h"
#include "osm/geometry/projection.h"
#include "osm/model/problem.h"
#include "osm/model/tags.h"

#include <optional>

/// OSM objects as a file gives them, whatever its format.
namespace osm::reading {

/// On OSM's own grid of 1e-7 degrees.
struct Position {
    static constexpr double stepsPerDeg = 1e7;
    std::int32_t lat = 0;
    std::int32_t lon = 0;

    /// Nothing for a place that is not on Earth.
    static std::optional<Position> of(LatLon place);
    LatLon toLatLon() const { return {lat / stepsPerDeg, lon / stepsPerDeg}; }

    /// Stands in for the node id that a file left out. It is far below any real id.
    std::int64_t madeUpId() const;
    friend auto operator<=>(Position, Position) = default;
};

struct Element {
    OsmId id;
    Tags tags;
    int version = 0;
    bool isDeleted = false;
};

struct OsmNode : Element {
    Position position;
};

struct OsmWay : Element {
    std::vector<std::int64_t> nodeIds; ///< 0 where the file left a gap
    bool isPolygon = false;            ///< a GIS file gave it as one
};

struct Member {
    OsmId id;
    std::string role;
};

struct OsmRelation : Element {
    std::vector<Member> members;
};

/// Other relations, such as routes and boundaries, draw nothing and can be huge.
bool isUseful(const OsmRelation &relation);

struct GeoBox {
    LatLon southWest;
    LatLon northEast;
};

/// Takes a file's objects in the file's order, repeats included. Set only the parts that are
/// wanted: a source may then skip the rest.
struct Sink {
    std::function<void(const OsmNode &)> node;
    std::function<void(const OsmWay &)> way;
    std::function<void(const OsmRelation &)> relation;
    std::function<void(const GeoBox &)> bounds;
    std::function<void(const Problem &)> problem; ///< an object that the source could not make out

    void add(const OsmNode &element) const;
    void add(const OsmWay &element) const;
    void add(const OsmRelation &element) const;
    void add(const Problem &skipped) const;

    /// Adds a corner that a way carries itself, and gives its id: `id`, or a made-up one for 0.
    std::int64_t addCorner(Position position, std::int64_t id = 0) const;
};

/// Each call reads the whole file once. Throws Error with the cause alone, not the file's name.
using Source = std::function<void(const Sink &, const Job &)>;

/// Of "node", "way" or "relation".
std::optional<OsmId::Type> typeNamed(QStringView name);

/// Throws if Overpass says in this remark that it gave up before the end.
void checkRemark(const QString &remark);

void checkTagCount(const Tags &tags);

} // namespace osm::reading
