#pragma once

#include "osm/geometry/box_index.h"
#include "osm/model/cell.h"

#include <optional>

namespace osm {

/// The room that a town's roads, tracks and decks take. Safe to ask from any thread.
class Roadbed {
public:
    enum class Kind { Street, Path, Track, Deck };

    struct Stretch {
        Edge line;
        double halfWidthM = 0;
        Kind kind = Kind::Street;
    };

    struct Nearest {
        Vec3 center;     ///< on its centerline
        double gapM = 0; ///< from its edge; negative on it
        Kind kind = Kind::Street;
    };

    explicit Roadbed(const Cell &cell);

    /// Of the given kinds, the one whose edge is nearest, if that is within `reachM`.
    std::optional<Nearest> nearest(Vec2 point, double reachM,
                                   std::initializer_list<Kind> kinds) const;

    /// Whether a road or track runs within `marginM` of the point, and lower than it.
    bool passesUnder(const Vec3 &point, double marginM) const;

    const std::vector<Stretch> &stretches() const { return m_stretches; }

private:
    std::vector<Stretch> m_stretches;
    BoxIndex m_index;
};

} // namespace osm
