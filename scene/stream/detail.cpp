#include "scene/stream/detail.h"

namespace scene {

namespace {

int sizeOf(Detail detail)
{
    return std::array{osm::cellSizeM, osm::cellSizeM, osm::districtSizeM,
                      osm::horizonSizeM}[std::size_t(detail)];
}

bool mayHoldAnything(CellKey key, const Extent &extent)
{
    constexpr double woodsBeyondM = 2000;
    const osm::Box square = key.id.square();
    if (extent.cutOut && square.distanceTo(extent.cutOut->center) >= extent.cutOut->radiusM)
        return false;
    return key.detail <= Detail::Roofscape || extent.data.grown(woodsBeyondM).intersects(square);
}

Bounds roomOf(const osm::Box &square, const osm::Terrain &land)
{
    constexpr double tallM = 120;
    const osm::Box box = square.grown(overhangM);
    Bounds room;
    for (const Vec2 corner :
         {box.min, box.max, box.center(), Vec2{box.min.x, box.max.y}, Vec2{box.max.x, box.min.y}})
        room.add(atHeight(corner, land.heightAt(corner)));
    const double reliefM = land.isFlat() ? 0 : box.size().x / 6;
    room.min.z -= reliefM;
    room.max.z += reliefM + tallM;
    return room;
}

template <typename Test>
std::vector<CellKey> cellsWithin(Vec2 eye, const Reach &reach, const Extent &extent,
                                 const Test &isWanted)
{
    std::vector<CellKey> keys;
    for (const Detail detail :
         {Detail::Roofscape, Detail::Street, Detail::Massing, Detail::Horizon}) {
        for (const osm::CellId id : osm::Crop{eye, reach[detail]}.cells(sizeOf(detail))) {
            if (const CellKey key{detail, id}; mayHoldAnything(key, extent) && isWanted(key))
                keys.push_back(key);
        }
    }
    std::ranges::stable_sort(keys, {}, [&](CellKey key) {
        return std::max(key.id.square().distanceTo(eye), reach.startM(key.detail));
    });
    return keys;
}

} // namespace

Reach reachAt(double altitudeM, double detailM, double horizonM)
{
    const double upM = std::max(altitudeM, 0.0);
    const auto levelM = [&](double awayM) {
        return std::sqrt(std::max(0.0, awayM * awayM - upM * upM));
    };
    Reach reach{{levelM(1.5 * detailM + overhangM),
                 std::min(900 + 2 * upM, levelM(1600 + 4.4 * detailM)),
                 std::min(2200 + 5 * upM, 5000.0), horizonM}};
    // From higher still no house covers a pixel, and the tiles show all.
    for (double &meters : reach.meters)
        meters = std::min(meters, horizonM) * osm::smoothstep(8000, 4000, upM);
    return reach;
}

std::vector<CellKey> cellsInView(const View &view, const Reach &reach, const Extent &extent)
{
    constexpr double shadowM = 170; // what stands this near may cast one into view
    const Frustum frustum(view);
    const Vec2 eye = view.eye.xy();
    return cellsWithin(eye, reach, extent, [&](CellKey key) {
        if (key.id.square().farthestFrom(eye) + overhangM < reach.startM(key.detail))
            return false;
        const Bounds room = roomOf(key.id.square(), extent.land);
        return frustum.touches(room)
               || (key.detail == Detail::Roofscape
                   && frustum.distanceTo(room) < shadowM - overhangM);
    });
}

std::vector<CellKey> cellsAround(Vec2 eye, const Reach &reach, const Extent &extent)
{
    constexpr double nearM = 500;
    Reach near = reach;
    near[Detail::Roofscape] = std::min(reach[Detail::Roofscape], nearM);
    near[Detail::Massing] = std::min(reach[Detail::Massing], 4 * nearM);
    near[Detail::Horizon] = 0;
    return cellsWithin(eye, near, extent, [](CellKey) { return true; });
}

} // namespace scene
