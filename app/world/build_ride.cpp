#include "app/world/build_ride.h"

#include "app/ride/signs.h"
#include "tour/route/seated_path.h"
#include <QCoreApplication>
#include <QFileInfo>

namespace app {
namespace {

/// A route that was planned here has its own points for fixes.
std::shared_ptr<const tour::Logbook> logbookOf(const World &world)
{
    constexpr double longestFineM = 4000; // planning should not wait for more terrain than that
    const tour::Route &route = *world.wholeRoute;
    const osm::Projection &projection = world.town->projection();
    if (route.path.empty())
        return nullptr;
    tour::Fixes planned;
    for (std::size_t i = 0; i < route.centerline.size() && !world.track; ++i)
        planned.push_back({projection.toLatLon(route.centerline[i])});
    const auto terrainM = [&](osm::Vec2 point, bool isRough) {
        return world.elevation
                   ? world.elevation->knownHeightAt(
                         point, isRough || (!world.track && route.lengthM > longestFineM))
                   : std::nullopt;
    };
    return std::make_shared<const tour::Logbook>(world.track ? world.track->fixes : planned, route,
                                                 projection, terrainM);
}

std::shared_ptr<const tour::Route> shownRouteOf(const World &world)
{
    const std::optional<tour::Stretch> trim = world.settings.trim;
    if (trim && (!world.track || !world.logbook))
        throw osm::Error(QCoreApplication::translate("app", "Only a track can be trimmed."));
    if (!world.logbook || (world.privacyM() == 0 && !trim && world.logbook->files().size() == 1))
        return world.wholeRoute;
    if (const double wholeM = world.logbook->totals().distanceM; trim && trim->fromM >= wholeM)
        throw osm::Error(
            QCoreApplication::translate("app", "The trim begins after the ride ends, at %1 m.")
                .arg(std::lround(wholeM)));
    return std::make_shared<const tour::Route>(world.wholeRoute->only(
        shownStretches(*world.wholeRoute, *world.logbook, world.privacyM(), trim)));
}

/// Also as the crow flies, since the route that is shown may pass close to the door.
bool isPrivate(const World &world, osm::Vec2 point)
{
    const tour::Route &whole = *world.wholeRoute;
    const auto isNear = [&](double endM) {
        return distance(whole.pointAt(endM).xy(), point) < world.privacyM();
    };
    return std::ranges::any_of(world.logbook->files(), [&](tour::Stretch file) {
        return isNear(file.fromM) || isNear(file.toM);
    });
}

void addPhotos(const World &world, Ride &ride)
{
    PlacedPhotos placed = placePhotos(*world.photoFolder, world.settings.photoShiftS,
                                      *world.logbook, *world.wholeRoute, world.town->projection());
    ride.warnings += placed.warnings;
    QStringList hidden;
    for (const Photo &photo : placed.photos) {
        const std::optional<double> atM = world.route->keptM(photo.atM);
        if (atM
            && !isPrivate(world,
                          photo.position.value_or(world.wholeRoute->pointAt(photo.atM).xy())))
            ride.photos.push_back({photo.path, *atM, photo.position});
        else
            hidden += QFileInfo(photo.path).fileName();
    }
    if (!hidden.isEmpty())
        ride.warnings +=
            QCoreApplication::translate(
                "app", "Photos from the private or trimmed ends of the ride are left out: %1.")
                .arg(hidden.join(", "));
}

Ride rideOf(const World &world)
{
    Ride ride{world.logbook, world.route};
    if (!world.logbook)
        return ride;
    const tour::Logbook &logbook = *world.logbook;
    ride.totals = logbook.totals();
    if (const std::optional<tour::Stretch> trim = world.settings.trim) {
        ride.start = logbook.at(logbook.routeMAtDistance(trim->fromM));
        ride.totals = logbook.at(logbook.routeMAtDistance(trim->toM)).since(ride.start);
    }
    if (world.photoFolder)
        addPhotos(world, ride);
    if (!world.settings.isRideFilm())
        return ride;
    std::vector<tour::Waypoint> waypoints =
        world.track ? world.track->waypoints : std::vector<tour::Waypoint>();
    std::erase_if(waypoints, [&](const tour::Waypoint &waypoint) {
        return isPrivate(world, world.town->projection().toLocal(waypoint.place));
    });
    ride.signs = signsAlong(*world.route, waypoints, *world.store, world.atlas->terrain());
    return ride;
}

} // namespace

void buildRide(World &world, const World &old, const osm::Job &job)
{
    const WorldSettings &settings = world.settings;
    if (world.wholeRoute != old.wholeRoute)
        world.logbook = logbookOf(world);
    if (world.wholeRoute != old.wholeRoute || settings.privacyM != old.settings.privacyM
        || settings.trim != old.settings.trim)
        world.route = shownRouteOf(world);
    if (world.route != old.route)
        world.thoroughfare = std::make_shared<const osm::Thoroughfare>(
            [route = world.route, obstacles = world.mapObstacles](const osm::Box &box) {
                return seatedWithin(*route, box, *obstacles);
            });
    if (settings.photos != old.settings.photos)
        world.photoFolder =
            settings.photos.isEmpty()
                ? nullptr
                : std::make_shared<const PhotoFolder>(PhotoFolder::read(settings.photos, job));
    if (world.route != old.route || world.photoFolder != old.photoFolder
        || settings.photoShiftS != old.settings.photoShiftS
        || settings.isRideFilm() != old.settings.isRideFilm())
        world.ride = std::make_shared<const Ride>(rideOf(world));
}

} // namespace app
