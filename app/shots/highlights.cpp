#include "app/shots/highlights.h"

#include "app/shots/sights.h"
#include "tour/camera/framing.h"
#include "tour/route/scenery.h"

namespace app {
namespace {

constexpr double sightS = 5.5;

Shot shotOf(const Sight &sight)
{
    return {{.seconds = sightS, .around = sight.id}, sight.title};
}

/// The finest stretch of each part of the route, named after its street.
Shots streetShots(const tour::Drives &drives, double totalS)
{
    constexpr double shortestS = 4;
    constexpr double usualS = 11;
    constexpr int mostStreets = 12;
    const tour::Route &route = drives.route();
    if (route.path.empty() || totalS < shortestS)
        return {};
    const auto drive = drives.with({});
    totalS = std::min(totalS, 0.6 * drive->durationS());
    const int count = std::clamp(int(totalS / usualS + 0.3), 1, mostStreets);
    const double lengthM = 1.15 * route.lengthM * totalS / count / drive->durationS();

    Shots shots;
    for (int i = 0; i < count; ++i) {
        const double fromM = std::floor(
            finestStartM(route, {route.lengthM * i / count, route.lengthM * (i + 1) / count},
                         lengthM, drives.obstacles()));
        shots.push_back({{.kind = Shot::Kind::Drive, .seconds = totalS / count, .drive = {fromM}},
                         route.streetAt(fromM + 0.3 * lengthM)});
    }
    return shots;
}

/// For a place with few sights: low over the finest houses of the route.
Shot housesShot(const tour::Drives &drives)
{
    constexpr double lengthM = 100;
    const tour::Route &route = drives.route();
    const double atM =
        finestStartM(route, {0, route.lengthM}, lengthM, drives.obstacles()) + lengthM / 2;
    const osm::LatLon place =
        drives.obstacles().town().projection().toLatLon(route.pointAt(atM).xy());
    return {{.seconds = sightS, .around = place, .orbit = {.elevationDeg = 17, .distanceM = 100}}};
}

/// When the sun is low and warm, or as low as it gets.
TownTime eveningAt(double latitudeDeg)
{
    constexpr double elevationDeg = 15;
    constexpr int stepS = 300;
    QDateTime time = scene::flatteringTime(latitudeDeg);
    while (time.time().hour() < 23
           && scene::sunAt({latitudeDeg, 0}, time).elevationDeg > elevationDeg)
        time = time.addSecs(stepS);
    return {time, {}};
}

} // namespace

Shots cutHighlights(const tour::Drives &drives, const HighlightsRequest &request)
{
    constexpr double openingS = 4.5;
    constexpr double flightS = 4.5;
    constexpr double closingS = 4.5;
    constexpr double streetShare = 0.27;
    constexpr std::size_t mostSights = 20;
    const tour::Obstacles &obstacles = drives.obstacles();
    const double bodyS = std::max(request.totalS - openingS - flightS - closingS, sightS);
    const auto wanted = std::size_t(std::lround(bodyS * (1 - streetShare) / sightS));
    const std::vector<Sight> sights =
        findSights(obstacles, std::clamp<std::size_t>(wanted, 1, mostSights));

    // The best sight opens, and the second best is kept for last.
    Shots body;
    std::ranges::transform(sights, std::back_inserter(body), shotOf);
    if (body.size() > 2)
        std::rotate(body.begin() + 1, body.begin() + 2, body.end());
    if (body.size() < 2 && wanted >= 2 && !drives.route().path.empty())
        body.push_back(housesShot(drives));
    const std::size_t orbits = body.size();
    const Shots streets = streetShots(drives, bodyS - sightS * double(body.size()));
    for (std::size_t i = streets.size(); i-- > 0;)
        body.insert(
            body.begin()
                + std::ptrdiff_t(((i + 1) * orbits + streets.size()) / (streets.size() + 1)),
            streets[i]);

    const double sunDeg =
        scene::sunAt(request.center, solarTimeOf(request.time, request.center)).azimuthDeg;
    const double townM = tour::frameTown(obstacles.town()).radiusM;
    Shots shots{{{.seconds = openingS,
                  .orbit = {.elevationDeg = 14, .distanceM = std::round(0.75 * townM)}},
                 request.caption}};
    if (!body.empty())
        shots.push_back({{Shot::Kind::Flight, flightS}});
    shots.insert(shots.end(), body.begin(), body.end());

    Shot closing{{.kind = Shot::Kind::Card,
                  .seconds = closingS,
                  .orbit = {.fromDeg = std::round(osm::wrapDeg(sunDeg + 20)),
                            .elevationDeg = 10,
                            .distanceM = std::round(0.5 * townM)}},
                 request.caption};
    if (request.time.isNull())
        closing.time = eveningAt(request.center.lat);
    shots.push_back(closing);

    for (std::size_t i = 0; i < shots.size(); ++i) {
        shots[i].dissolves = i > 2 || shots[i].kind == Shot::Kind::Card;
        if (shots[i].kind != Shot::Kind::Flight)
            shots[i].showsLabels = shots[i].showsRoute = false;
        shots[i].caption.truncate(limits::captionLetters);
    }
    return shots;
}

} // namespace app
