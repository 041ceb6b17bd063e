#include "app/tileserver/server/tile_clip.h"

namespace app {

namespace {

constexpr int firstHouseZoom = 13;
constexpr int firstCourtyardZoom = 15;
/// A wider tile could hold a whole country, so it shows only the land around the center.
constexpr int firstWholeZoom = 11;
constexpr double overviewRadiusM = 20'000;

osm::Box boundsOfTiles(const osm::Projection &projection, osm::TileId corner,
                       const TileNeeds &needs)
{
    const double margin = needs.margin;
    const int side = needs.blockSide;
    constexpr double widestRoadM = 30;
    osm::Box bounds;
    for (const double y : {-margin, side / 2.0, side + margin}) {
        for (const double x : {-margin, side / 2.0, side + margin})
            bounds.add(
                projection.toLocal(osm::fromTileGrid({corner.x + x, corner.y + y}, corner.zoom)));
    }
    return bounds.grown(widestRoadM);
}

} // namespace

osm::Clip clipForTiles(const osm::Store &store, const osm::Crop &mapped, osm::TileId corner,
                       const TileNeeds &needs)
{
    using enum osm::Theme;
    constexpr int firstFlatZoom = 6; // wider tiles go round the Earth's edge
    osm::Box box = mapped.bounds();
    if (corner.zoom >= firstFlatZoom)
        box = overlapOf(box, boundsOfTiles(store.gist().projection, corner, needs));
    if (corner.zoom < firstWholeZoom)
        box = overlapOf(box, osm::Box::around(mapped.center, overviewRadiusM));
    if (box.isEmpty())
        return {};
    if (corner.zoom >= firstCourtyardZoom)
        return store.select({{box}, Built | Land | Lines | Points});
    std::vector<osm::Clip> clips(2);
    clips[0] = store.select(
        {{box}, Land | Points | (corner.zoom >= needs.firstLaneZoom ? Lines : MainLines)});
    if (corner.zoom >= firstHouseZoom)
        clips[1] = store.skimBuildings(box);
    return merged(std::move(clips));
}

} // namespace app
