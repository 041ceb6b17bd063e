#include "tests/support/towns.h"

#include "osm/generate/atlas/generate_cell.h"
#include "osm/generate/atlas/open_elevation.h"
#include "osm/generate/atlas/survey_town.h"

namespace testing {

namespace {

osm::Censuses censusesOf(const osm::Clip &clip)
{
    const osm::Box square = osm::Box::around({}, 3000);
    return {std::make_shared<osm::Census>(
        takeCensus(selectFrom(clip, {{square}, osm::Theme::Built}), square))};
}

osm::Crop cropOf(const osm::Store &store, std::optional<osm::LatLon> center, double radiusM)
{
    return {center ? store.gist().projection.toLocal(*center) : defaultCenter(store, radiusM),
            radiusM};
}

} // namespace

CenteredClip readClip(const ClipRequest &request, const osm::Job &job)
{
    const osm::Store store({request.path, request.center, request.maxObjects}, job);
    const osm::Gist &gist = store.gist();
    const osm::Vec2 center = cropOf(store, request.center, request.radiusM).center;
    const osm::Box cover = osm::Box::around(center, request.coverRadiusM);
    store.checkNotEmpty(cover);
    CenteredClip clip{store.select({{cover}}),
                      osm::Projection(request.center.value_or(gist.projection.toLatLon(center))),
                      gist.dataBounds, gist.settlements};

    const auto move = [&](osm::Vec2 &point) {
        if (std::isfinite(point.x) && clip.projection.center() != gist.projection.center())
            point = clip.projection.toLocal(gist.projection.toLatLon(point));
    };
    move(clip.dataBounds.min);
    move(clip.dataBounds.max);
    for (osm::PointFeature &point : clip.points)
        move(point.position);
    for (osm::LineFeature &line : clip.lines)
        std::ranges::for_each(line.points, move);
    for (osm::AreaFeature &area : clip.areas) {
        for (osm::Polygon &polygon : area.polygons) {
            std::ranges::for_each(polygon.outer, move);
            for (osm::Ring &hole : polygon.holes)
                std::ranges::for_each(hole, move);
        }
    }
    for (osm::LocatedProblem &problem : clip.problems) {
        move(problem.bounds.min);
        move(problem.bounds.max);
    }
    return clip;
}

osm::buildings::LocalStyle styleOf(const osm::Clip &clip, double latitudeDeg)
{
    return learnStyle(censusesOf(clip), osm::buildings::usualStyleAt({latitudeDeg, 20}, 0));
}

osm::Cell buildCell(const osm::Clip &clip, double radiusM,
                    std::shared_ptr<const osm::Elevation> elevation, double latitudeDeg)
{
    const osm::Box square = osm::Box::around({}, radiusM);
    return generateCell(square, std::bind_front(osm::selectFrom, std::cref(clip)),
                        {osm::Terrain(std::move(elevation)), styleOf(clip, latitudeDeg),
                         densityOf(square, censusesOf(clip), square)});
}

osm::Cell buildCrop(const CenteredClip &clip, double radiusM,
                    std::shared_ptr<const osm::Elevation> elevation)
{
    osm::Cell cell =
        cutOut(buildCell(clip, radiusM, std::move(elevation), clip.projection.center().lat),
               {{}, radiusM});
    cell.problems.insert(cell.problems.end(), clip.problems.begin(), clip.problems.end());
    return cell;
}

std::shared_ptr<const osm::Town> openTown(const std::shared_ptr<const osm::Store> &store,
                                          std::optional<osm::LatLon> center, double radiusM,
                                          std::shared_ptr<const osm::Elevation> elevation)
{
    return std::make_shared<osm::Town>(
        surveyTown(std::make_shared<osm::StoreAtlas>(store, std::move(elevation)),
                   cropOf(*store, center, radiusM)));
}

std::shared_ptr<const osm::Town> openTown(const QString &path, std::optional<osm::LatLon> center,
                                          double radiusM, const QString &terrain)
{
    const auto store = std::make_shared<const osm::Store>(osm::ReadRequest{path, center});
    const auto elevation = terrain.isEmpty() ? nullptr : openElevation(store, {terrain}, {});
    if (elevation)
        elevation->prepare(cropOf(*store, center, radiusM));
    return openTown(store, center, radiusM, elevation);
}

osm::Cell gathered(const osm::Atlas &atlas, const std::vector<osm::CellId> &ids)
{
    osm::Cell all;
    for (const osm::CellId id : ids) {
        const auto cell = atlas.cell(id);
        std::ranges::copy(cell->buildings, std::back_inserter(all.buildings));
        std::ranges::copy(cell->decks, std::back_inserter(all.decks));
        std::ranges::copy(cell->trees, std::back_inserter(all.trees));
        std::ranges::copy(cell->waters, std::back_inserter(all.waters));
    }
    return all;
}

osm::Cell gathered(const osm::Town &town)
{
    return gathered(*town.atlas, town.crop.cells());
}

LoadedElevation loadElevation(const osm::TerrainRequest &request, const osm::Projection &projection,
                              double radiusM, const osm::Job &job)
{
    const auto elevation = std::make_shared<const osm::TiledElevation>(request, projection);
    const QStringList warnings = elevation->prepare({{}, radiusM}, job);
    return {elevation, elevation->credit(), warnings, elevation->files()};
}

} // namespace testing
