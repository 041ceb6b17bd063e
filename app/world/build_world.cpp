#include "app/shots/aim.h"
#include "app/shots/fit.h"
#include "app/shots/highlights.h"
#include "app/world/options.h"
#include "app/world/world.h"
#include "osm/base/data_files.h"
#include "osm/base/mishaps.h"
#include "osm/generate/atlas/open_elevation.h"
#include "osm/generate/atlas/survey_town.h"
#include "tour/route/plan_route.h"
#include "tour/route/seated_path.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonObject>

namespace app {

namespace {

/// Times the work, and keeps its mishaps under the stage's name.
void runStage(World &world, const QString &stage, const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    world.mishaps[stage] = osm::mishapsDuring(work);
    world.timingsMs[stage] = std::round(double(timer.nsecsElapsed()) / 1e5) / 10;
}

tour::RouteRequest routeRequestOf(const WorldSettings &settings, const tour::Track *track)
{
    using enum tour::RouteRequest::Kind;
    tour::RouteRequest request{
        settings.route == "longest" ? Longest : Scenic, {}, settings.travel, settings.driveOn};
    std::ranges::transform(settings.via, std::back_inserter(request.points), &Stop::place);
    if (!settings.via.empty())
        request.kind = Via;
    if (!track)
        return request;
    request.kind = Track;
    for (const tour::Fix &fix : track->fixes) {
        if (fix.followsGap)
            request.afterGaps.push_back(request.points.size());
        request.points.push_back(fix.place);
    }
    return request;
}

QJsonDocument embeddedTown()
{
    return osm::readJsonFile(osm::dataPath("town/town.json"));
}

void openStore(World &world, const tour::RouteRequest &route, const osm::Job &job)
{
    const WorldSettings &settings = world.settings;
    world.townPath =
        settings.townPath.isEmpty() ? osm::dataPath("town/town.osm.pbf") : settings.townPath;
    std::optional<osm::LatLon> place = settings.center;
    if (!place && settings.followsTrack())
        place = route.points.front();
    if (!world.store || world.store->path() != world.townPath
        || (place && !world.store->serves(*place)))
        runStage(world, "read", [&] {
            world.store =
                std::make_shared<const osm::Store>(osm::ReadRequest{world.townPath, place}, job);
        });
}

/// Sets the world's center too.
osm::Crop chooseCrop(World &world, const tour::RouteRequest &route)
{
    constexpr double nearbyM = 1300;
    const WorldSettings &settings = world.settings;
    const osm::Gist &gist = world.store->gist();
    double radiusM = settings.radiusM.value_or(defaultRadiusM);
    if (settings.center) {
        world.center = *settings.center;
    } else if (settings.followsTrack()) {
        const auto isOnMap = [&](osm::LatLon place) {
            return gist.dataBounds.contains(gist.projection.toLocal(place));
        };
        const tour::TrackFrame frame =
            tour::frameTrack(route.points, radiusM, settings.privacyM, isOnMap);
        world.center = frame.center;
        radiusM = settings.radiusM.value_or(std::max(radiusM, frame.radiusM));
    } else if (const QJsonValue center = embeddedTown()["center"];
               settings.townPath.isEmpty() && center.isObject()) {
        world.center = {center["lat"].toDouble(), center["lon"].toDouble()};
    } else {
        world.center = gist.projection.toLatLon(defaultCenter(*world.store, radiusM));
    }
    const osm::Crop crop{gist.projection.toLocal(world.center), radiusM};
    if (!settings.followsTrack())
        world.store->checkNotEmpty(osm::Box::around(crop.center, std::max(radiusM, nearbyM)));
    return crop;
}

QString placeNameOf(const World &world, const osm::Crop &crop)
{
    if (world.settings.townPath.isEmpty())
        return embeddedTown()["name"].toString();
    constexpr double reachM = 1500;
    const osm::Gist &gist = world.store->gist();
    for (const osm::Settlement &settlement : gist.settlements) {
        if (distance(gist.projection.toLocal(settlement.position), crop.center) < reachM)
            return settlement.name;
    }
    return {};
}

void openAtlas(World &world, const World &old, const osm::Crop &crop, const osm::Job &job)
{
    const WorldSettings &settings = world.settings;
    if (world.store != old.store || settings.terrain != old.settings.terrain) {
        world.elevation = settings.terrain.isEmpty()
                              ? nullptr
                              : osm::openElevation(world.store, settings.terrain, settings.consent);
    }
    if (world.store != old.store || world.elevation != old.elevation
        || settings.driveOn != old.settings.driveOn)
        world.atlas =
            std::make_shared<const osm::StoreAtlas>(world.store, world.elevation, settings.driveOn);
    world.terrainWarnings = world.elevation ? world.elevation->prepare(crop, job) : QStringList();
}

void findRoute(World &world, const World &old, const tour::RouteRequest &request)
{
    if (world.town != old.town)
        world.obstacles = std::make_shared<const tour::Obstacles>(world.town);
    if (world.town != old.town
        || differInRoute(withOptions(Option::OfRoute, world.settings, old.settings),
                         world.settings))
        world.wholeRoute =
            std::make_shared<const tour::Route>(planRoute(*world.obstacles, request));
    const double hiddenM = world.track && world.track->isRecorded ? world.settings.privacyM : 0;
    if (world.wholeRoute != old.wholeRoute || world.settings.privacyM != old.settings.privacyM)
        world.route =
            hiddenM > 0
                ? std::make_shared<const tour::Route>(world.wholeRoute->withoutEnds(hiddenM))
                : world.wholeRoute;
    if (world.route != old.route)
        world.thoroughfare = std::make_shared<const osm::Thoroughfare>(
            [route = world.route, obstacles = world.obstacles](const osm::Box &box) {
                return seatedWithin(*route, box, *obstacles);
            });
}

Shots chooseShots(World &world, const TownTime &time, const osm::Job &job)
{
    constexpr double highlightsS = 60;
    const WorldSettings &settings = world.settings;
    Shots shots = settings.shots;
    const bool areHighlights =
        shots.empty() && settings.tour.kind == tour::TourOptions::Kind::Highlights;
    if (areHighlights) {
        shots = cutHighlights(*world.drives, {world.caption(), settings.fitS.value_or(highlightsS),
                                              world.center, time});
    } else if (shots.empty()) {
        for (const tour::Shot &shot : usualShots(settings.tour.kind))
            shots.push_back({shot});
    }
    const bool usedTime = aimOrbits(shots, time, *world.obstacles, job);
    world.aimedFor = usedTime || areHighlights ? std::optional(time) : std::nullopt;
    return settings.fitS
               ? fitted(shots, world.drives, {*settings.fitS, world.track || !settings.via.empty()})
               : shots;
}

void planTour(World &world, const World &old, const TownTime &time, const osm::Job &job)
{
    tour::TourOptions sameKind = old.settings.tour;
    sameKind.kind = world.settings.tour.kind;
    if (world.route != old.route || world.settings.tour != sameKind)
        world.drives =
            std::make_shared<const tour::Drives>(world.obstacles, world.route, world.settings.tour);
    world.shots = chooseShots(world, time, job);
    if (world.drives != old.drives || camerasOf(world.shots) != old.tour->shots())
        world.tour = std::make_shared<const tour::Tour>(world.drives, camerasOf(world.shots));
    if (world.tour != old.tour)
        world.traffic =
            std::make_shared<const tour::Traffic>(world.obstacles, world.route, world.tour);
}

} // namespace

std::shared_ptr<const World> buildWorld(const WorldSettings &settings,
                                        const std::shared_ptr<const World> &previous,
                                        const osm::Job &job, const TownTime &time)
{
    const World old = previous ? *previous : World();
    World world = old;
    world.settings = settings;
    world.timingsMs = {{"read", 0}, {"terrain", 0}, {"crop", 0}, {"route", 0}};
    if (!settings.followsTrack())
        world.track.reset();
    else if (!old.track || settings.route != old.settings.route)
        world.track =
            std::make_shared<const tour::Track>(tour::readTrack(settings.route, job.part(0, 0.05)));
    const tour::RouteRequest request = routeRequestOf(settings, world.track.get());

    openStore(world, request, job.part(0.05, 0.6));
    const osm::Crop crop = chooseCrop(world, request);
    world.placeName = placeNameOf(world, crop);
    runStage(world, "terrain", [&] { openAtlas(world, old, crop, job.part(0.6, 0.7)); });
    if (world.atlas != old.atlas || crop != old.town->crop)
        runStage(world, "crop", [&] {
            world.town = std::make_shared<const osm::Town>(
                surveyTown(world.atlas, crop, job.part(0.7, 0.9)));
        });
    runStage(world, "route", [&] {
        findRoute(world, old, request);
        planTour(world, old, time, job);
    });
    job.report(1);
    return std::make_shared<const World>(std::move(world));
}

} // namespace app
