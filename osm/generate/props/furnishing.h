#pragma once

#include "osm/generate/props/free_ground.h"
#include "osm/generate/props/ground_plan.h"
#include "osm/geometry/outline.h"
#include "osm/model/network.h"

namespace osm {

/// Calls `test(point)` all over a box, and stops at the first that fails.
template <typename Test>
bool holdsAllOver(const TurnedBox &box, double stepM, const Test &test)
{
    const int columns = 1 + int(2 * box.halfLengthM / stepM);
    const int rows = 1 + int(2 * box.halfWidthM / stepM);
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            if (!test(box.center + box.axis * (box.halfLengthM * (2.0 * column / columns - 1))
                      + leftOf(box.axis) * (box.halfWidthM * (2.0 * row / rows - 1))))
                return false;
        }
    }
    return true;
}

/// The props of a cell while they are being placed, and the room that is left.
class Furnishing {
public:
    /// How a prop looks for room.
    struct Leeway {
        double searchM = 0;
        bool mayBlockPath = false;
        bool isUp = false; ///< on a bridge, rather than under it
    };

    /// The cell must have its trees and barriers, and receives the props.
    Furnishing(Cell &built, const FreeGround &free, const std::vector<const Polygon *> &houses,
               Side drivingSide);

    /// The height at which it can stand where it is.
    std::optional<double> footingM(const Prop &prop, const Leeway &leeway) const;
    /// Adds it at the nearest place with room, if there is one.
    bool place(Prop prop, const Leeway &leeway);
    /// Wherever it is. It takes the room that it stands on.
    void add(Prop prop);
    void take(const TurnedBox &box);
    bool isTaken(Vec2 point) const { return marksAt(point) != 0; }
    bool hasBarrier(Vec2 point) const { return (marksAt(point) & barrierMark) != 0; }
    /// Says that a mapped object is not drawn.
    void report(OsmId id, Vec2 place, Problem::Kind why, const PropKind &kind);

    /// Paints a straight band on the ground.
    void paint(Vec2 from, Vec2 to, double widthM, Cover cover, Layer layer);

    Cell &cell;
    const FreeGround &ground;
    const GroundPlan plan;
    const Side side;

private:
    static constexpr std::uint8_t propMark = 1;
    static constexpr std::uint8_t barrierMark = 2;

    std::uint8_t marksAt(Vec2 point) const;
    void mark(const TurnedBox &box, std::uint8_t with);

    std::vector<std::uint8_t> m_marks;
};

/// Of what it has near the ground.
TurnedBox footprintOf(const Prop &prop);

} // namespace osm
