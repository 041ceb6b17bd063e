#pragma once

#include "osm/model/town.h"
#include "scene/mesh/paint.h"

#include <functional>

namespace scene {

/// Lays convex, counterclockwise shapes on the terrain, cut at the rim and along the terrain's own
/// triangles, so that nothing is buried or floats.
class GroundPainter {
public:
    /// Changes a vertex by where it lies.
    using Finish = std::function<void(Vec2 point, Vertex &vertex)>;

    explicit GroundPainter(const osm::Town &town);

    void lay(const osm::Ring &convex, const Paint &paint, const Finish &finish = {});

    /// At the corners' own heights, as on a bridge.
    void raise(const std::vector<Vec3> &convex, const Paint &paint, const Finish &finish = {});

    /// The highest layer comes first, so that the depth test rejects what it hides.
    Mesh mesh() const;

private:
    osm::Ring withinRim(const osm::Ring &convex) const;
    std::uint32_t vertexAt(Vec2 point, const Paint &paint, const Finish &finish);
    Mesh &layerOf(const Paint &paint) { return m_layers[std::size_t(paint.detail[0])]; }

    const osm::Heightfield *m_field;
    double m_radiusM;
    osm::Ring m_rim;
    std::array<Mesh, topGroundLayer + 1> m_layers;
    std::vector<std::uint32_t> m_recent; ///< a hash table that forgets, for sharing vertices
};

} // namespace scene
