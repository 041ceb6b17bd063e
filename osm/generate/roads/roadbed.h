#pragma once

#include "osm/geometry/box_index.h"
#include "osm/model/cell.h"

#include <optional>

namespace osm {

/// The room that a town's roads, tracks and decks take. Safe to ask from any thread.
class Roadbed {
public:
    enum class Kind { Street, Path, Track, Deck, Trench };

    struct Stretch {
        Edge line;
        double halfWidthM = 0;
        Kind kind = Kind::Street;
        const Road *road = nullptr; ///< of a street or path

        Vec2 direction() const { return normalized((line.to - line.from).xy()); }
    };

    struct Nearest {
        Vec3 center;     ///< on its centerline
        double gapM = 0; ///< from its edge; negative on it
        const Stretch *stretch = nullptr;
    };

    explicit Roadbed(const Cell &cell);

    /// Of the given kinds, the one whose edge is nearest, if that is within `reachM`.
    std::optional<Nearest> nearest(Vec2 point, double reachM,
                                   std::initializer_list<Kind> kinds) const;

    /// Whether a road or track runs within `marginM` of the point, and lower than it.
    bool passesUnder(const Vec3 &point, double marginM) const;

    std::vector<const Stretch *> touching(const Box &box) const;
    const std::vector<Stretch> &stretches() const { return m_stretches; }

private:
    std::vector<Stretch> m_stretches;
    BoxIndex m_index;
};

} // namespace osm
