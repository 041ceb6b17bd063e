#pragma once

#include "osm/model/cell.h"
#include "scene/materials/paint.h"

#include <functional>

namespace scene {

/// Lays convex, counterclockwise shapes on the terrain, cut along the terrain's own
/// triangles, so that nothing is buried or floats.
class GroundPainter {
public:
    /// Changes a vertex by where it lies.
    using Finish = std::function<void(Vec2 point, Vertex &vertex)>;

    /// High in the mountains, a float's rounding outweighs what the shader sets between layers. So
    /// on terrain, each layer also lies this much above the one below.
    static constexpr double layerStepM = 0.003;

    explicit GroundPainter(const osm::Cell &cell);

    /// Sets the paint of the shapes that follow.
    void dip(const Paint &paint, Finish finish = {});

    void lay(const osm::Ring &convex);

    /// At the corners' own heights, as on a bridge.
    void raise(const std::vector<Vec3> &convex);

    /// An upright strip under a line, seen from its right, and shaded like level ground.
    void hang(const std::vector<Vec3> &line, double depthM);

    /// Ends the work. The highest layer comes first, so that the depth test rejects what it hides.
    Mesh takeMesh();

private:
    std::uint32_t addVertex(const Vec3 &position, const Vec3 &normal);
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
    std::uint32_t vertexAt(Vec2 point);

    const osm::Heightfield *m_field;

    Paint m_paint;
    Finish m_finish;
    Mesh m_mesh; ///< its indices wait in the layers
    std::array<std::vector<std::uint32_t>, topGroundLayer + 1> m_layers;
    std::array<std::uint32_t, 2048> m_recent{}; ///< a hash table that forgets, to share vertices
    std::uint32_t m_firstShared = 0;            ///< earlier vertices have another paint
};

} // namespace scene
