#include "tests/tour/stage.h"

#include "osm/base/data_files.h"
#include "osm/generate/atlas/store_atlas.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/swept_towns.h"
#include "tests/support/towns.h"
#include "tour/route/seated_path.h"

namespace testing {

Stage::Stage(const Source &source)
    : m_obstacles(std::make_shared<tour::Obstacles>(
          openTown(source.path, source.center, source.radiusM, source.terrain)))
{
}

Stage::Stage(const OsmDocument &document, double radiusM,
             std::shared_ptr<const osm::Elevation> elevation)
    : m_obstacles(std::make_shared<tour::Obstacles>(
          openTown(std::make_shared<osm::Store>(osm::ReadRequest{document.save("stage.osm")}),
                   OsmDocument::defaultCenter, radiusM, std::move(elevation))))
{
}

osm::Clip Stage::clip() const
{
    return dynamic_cast<const osm::StoreAtlas &>(*town().atlas)
        .store()
        .select({{town().atlas->dataBounds().grown(1000)}, osm::Theme::Lines | osm::Theme::Points});
}

std::vector<osm::Vec3> Stage::seated(const tour::Route &route) const
{
    return seatedPath(route, 0, route.path.size() - 1, *m_obstacles);
}

const Stage &Stage::embedded()
{
    static const Stage stage = [] {
        const QJsonValue center = osm::readJsonFile(osm::dataPath("town/town.json"))["center"];
        return Stage(Source{embeddedTownPath(),
                            osm::LatLon{center["lat"].toDouble(), center["lon"].toDouble()}});
    }();
    return stage;
}

tour::RouteRequest Stage::request(tour::RouteRequest::Kind kind, const osm::Polyline &points,
                                  osm::Travel travel) const
{
    tour::RouteRequest request{.kind = kind, .travel = travel};
    for (const osm::Vec2 point : points)
        request.points.push_back(town().projection().toLatLon(point));
    return request;
}

tour::Route Stage::plan(const tour::RouteRequest &request) const
{
    return planRoute(*m_obstacles, request);
}

tour::Route Stage::via(const osm::Polyline &points, osm::Travel travel) const
{
    return plan(request(tour::RouteRequest::Kind::Via, points, travel));
}

QString Stage::refusal(const tour::RouteRequest &request) const
{
    return testing::errorOf([&] { plan(request); });
}

tour::Tour Stage::tour(const tour::Route &route, const tour::TourOptions &options) const
{
    return {m_obstacles, std::make_shared<tour::Route>(route), options};
}

QList<qint64> waysOf(const tour::Route &route)
{
    QList<qint64> ways;
    for (const osm::OsmId id : route.ways)
        ways.append(id.number);
    return ways;
}

double distanceToLineM(osm::Vec2 point, const osm::Polyline &line)
{
    double nearestM = osm::Box::infinity;
    for (std::size_t i = 1; i < line.size(); ++i)
        nearestM = std::min(nearestM, distanceToSegment(point, line[i - 1], line[i]));
    return nearestM;
}

} // namespace testing
