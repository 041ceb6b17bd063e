#pragma once

#include "osm/read/elements.h"

#include <map>

class OGRGeometry;
class OGRSimpleCurve;

namespace osm::reading {

[[noreturn]] void throwUnknownCoordinates();

/// Turns features, in degrees, into OSM objects whose corners have made-up ids.
class GisObjects {
public:
    explicit GisObjects(const Sink &sink) : m_sink(sink) {}

    void add(const Element &element, const OGRGeometry &geometry);

private:
    void addLine(Element element, const OGRSimpleCurve &line, bool isPolygon);
    void addRings(Element element,
                  const std::vector<std::pair<const OGRSimpleCurve *, bool>> &rings);
    std::vector<std::int64_t> addCorners(const OGRSimpleCurve &line) const;
    OsmId spareId();

    /// The pieces of a split feature all carry its id. Only the first may keep it.
    OsmId claim(OsmId id, bool isPolygon, const OGRSimpleCurve &line);

    const Sink &m_sink;
    std::int64_t m_spareNumber = 0;
    std::map<std::pair<OsmId, bool>, std::size_t> m_shapeHashes;
};

} // namespace osm::reading
