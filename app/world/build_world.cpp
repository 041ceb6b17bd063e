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

#include "app/world/build_houses.h"
#include "app/world/build_ride.h"
#include "osm/elevation/terrain_sources.h"
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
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
    const std::optional<osm::Travel> recorded =
        track && settings.isRideFilm() ? track->travel : std::nullopt;
    tour::RouteRequest request{settings.route.first() == "longest" ? Longest : Scenic,
                               {},
                               settings.travel.value_or(recorded.value_or(osm::Travel::Car)),
                               settings.driveOn};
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

/// Terrain that was given with no town stays. That of a kept town comes with it, but no server is
/// asked without consent.
KeptTown sourceOf(const World &world, const osm::Job &job)
{
    const WorldSettings &settings = world.settings;
    KeptTown asked{settings.townPath, settings.terrain};
    if (!settings.seeksTown || !world.track)
        return asked;
    KeptTown found = townFor(*world.track, asked, world.store.get(), job);
    if (asked.path.isEmpty() && !asked.terrain.isEmpty())
        found.terrain = asked.terrain;
    else if (found.path != asked.path)
        found.terrain.removeIf([&](const QString &source) {
            return osm::isTerrainUrl(source) ? !settings.consent.isGeneral
                                                   && !settings.consent.hosts.contains(
                                                       osm::consentTo({source}).hosts.value(0))
                                             : !QFileInfo::exists(source);
        });
    return {found.path, found.terrain};
}

/// Without a file it is the embedded town, or bare ground under a track that lies elsewhere.
void openStore(World &world, const World &old, const tour::RouteRequest &route, const osm::Job &job)
{
    const WorldSettings &settings = world.settings;
    if (world.source.path.isEmpty() && world.track) {
        if (!old.source.path.isEmpty() || world.track != old.track) {
            world.store =
                std::make_shared<const osm::Store>(osm::ReadRequest{embeddedTownPath(), {}}, job);
            if (coverageOf(*world.store, *world.track) == 0)
                world.store = std::make_shared<const osm::Store>(route.points);
        }
        world.townPath = world.store->path();
        return;
    }
    world.townPath = world.source.path.isEmpty() ? embeddedTownPath() : world.source.path;
    std::optional<osm::LatLon> place =
        settings.center ? settings.center : positionIn(settings.around);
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
osm::Crop chooseCrop(World &world, const tour::RouteRequest &route,
                     const std::optional<osm::Place> &house)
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
    } else if (house) {
        world.center = gist.projection.toLatLon(house->position);
    } else if (const QJsonValue center = embeddedTown()["center"];
               world.source.path.isEmpty() && center.isObject()) {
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
    if (world.source.path.isEmpty() && !world.isBare())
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
    if (world.store != old.store || world.source.terrain != old.source.terrain) {
        world.elevation =
            world.source.terrain.isEmpty()
                ? nullptr
                : osm::openElevation(world.store, world.source.terrain, settings.consent);
    }
    if (world.store != old.store || world.elevation != old.elevation
        || settings.driveOn != old.settings.driveOn)
        world.mapAtlas =
            std::make_shared<const osm::StoreAtlas>(world.store, world.elevation, settings.driveOn);
    world.terrainWarnings = world.elevation ? world.elevation->prepare(crop, job) : QStringList();
}

void findRoute(World &world, const World &old, tour::RouteRequest request)
{
    if (world.house && world.settings.leadsToHouse()) {
        request.kind = tour::RouteRequest::Kind::Approach;
        request.points = {world.town->projection().toLatLon(world.house->front.stop)};
    }
    world.travel = request.travel;
    if (world.mapTown != old.mapTown || world.travel != old.travel
        || differInRoute(withOptions(Option::OfRoute, world.settings, old.settings),
                         world.settings))
        world.wholeRoute =
            std::make_shared<const tour::Route>(planRoute(*world.mapObstacles, request));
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
        shots = usualShotsOf(*world.ride, settings.tour);
        if (world.house)
            shots = aboutHouse(shots, *world.house, *world.route, *world.town);
    }
    for (Shot &shot : shots) {
        if (shot.kind == Shot::Kind::Drive && settings.isRideFilm() && !areHighlights)
            shot.drive.camera = shot.drive.camera.value_or(settings.tour.camera);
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
    if (world.ride != old.ride || world.obstacles != old.obstacles
        || world.settings.tour != sameKind) {
        tour::Agenda agenda = agendaOf(world.ride);
        if (world.house && world.settings.leadsToHouse())
            agenda.arrival = arrivalAt(*world.house, *world.route, *world.obstacles);
        world.drives = std::make_shared<const tour::Drives>(world.obstacles, world.route,
                                                            world.settings.tour, agenda);
    }
    world.shots = chooseShots(world, time, job);
    if (world.drives != old.drives || camerasOf(world.shots) != old.tour->shots())
        world.tour = std::make_shared<const tour::Tour>(world.drives, camerasOf(world.shots));
    world.slides = slidesOf(world.ride->photos, *world.tour);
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
        world.track = std::make_shared<const tour::Track>(
            tour::readTracks(settings.route, job.part(0, 0.05)));
    const tour::RouteRequest request = routeRequestOf(settings, world.track.get());

    world.source = sourceOf(world, job);
    openStore(world, old, request, job.part(0.05, 0.6));
    const std::optional<osm::Place> house = housePlaceOf(world, old, job);
    const osm::Crop crop = chooseCrop(world, request, house);
    world.placeName = placeNameOf(world, crop);
    runStage(world, "terrain", [&] { openAtlas(world, old, crop, job.part(0.6, 0.7)); });
    if (world.mapAtlas != old.mapAtlas || crop != old.town->crop)
        runStage(world, "crop", [&] {
            world.mapTown = std::make_shared<const osm::Town>(
                surveyTown(world.mapAtlas, crop, job.part(0.7, 0.9)));
            world.mapObstacles = std::make_shared<const tour::Obstacles>(world.mapTown);
        });
    applyCorrections(world, old, job);
    if (!house)
        world.house.reset();
    else if (world.mapAtlas != old.mapAtlas || settings.around != old.settings.around)
        world.house = House::at(*house, *world.mapAtlas);
    runStage(world, "route", [&] {
        findRoute(world, old, request);
        buildRide(world, old, job.part(0.9, 1));
        planTour(world, old, time, job);
    });
    job.report(1);
    return std::make_shared<const World>(std::move(world));
}

} // namespace app
