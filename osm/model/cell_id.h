#pragma once

#include "osm/geometry/polygon.h"

#include <compare>

namespace osm {

/// The sides of cells, by what they hold.
constexpr int cellSizeM = 500;
constexpr int districtSizeM = 1000;
constexpr int horizonSizeM = 4000;

/// A square of the world's grid. It holds its west and south edges.
struct CellId {
    int sizeM = cellSizeM;
    int column = 0;
    int row = 0;

    static CellId at(Vec2 point, int sizeM = cellSizeM)
    {
        return {sizeM, int(std::floor(point.x / sizeM)), int(std::floor(point.y / sizeM))};
    }

    Box square() const
    {
        return {Vec2{column + 0.0, row + 0.0} * sizeM, Vec2{column + 1.0, row + 1.0} * sizeM};
    }

    friend auto operator<=>(const CellId &, const CellId &) = default;
};

/// Row by row from the southwest.
std::vector<CellId> cellsTouching(const Box &box, int sizeM = cellSizeM);

/// The disc that the user chose as the town.
struct Crop {
    Vec2 center;
    double radiusM = 0;

    bool contains(Vec2 point) const { return distance(point, center) <= radiusM; }
    Box bounds() const { return Box::around(center, radiusM); }
    /// Convex, with its corners on the circle.
    Ring outline() const;
    std::vector<CellId> cells(int sizeM = cellSizeM) const;

    friend bool operator==(const Crop &, const Crop &) = default;
};

} // namespace osm
