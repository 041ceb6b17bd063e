#include "tour/timeline/shot.h"

#include <QCoreApplication>

namespace tour {
namespace {

constexpr double townDegPerS = 4;

} // namespace

std::vector<Shot> usualShots(TourOptions::Kind kind)
{
    constexpr double skylineElevationDeg = 20;
    if (kind == TourOptions::Kind::Orbit)
        return {{.seconds = 360 / townDegPerS, .orbit = {.elevationDeg = skylineElevationDeg}}};
    if (kind == TourOptions::Kind::Drive)
        return {{Shot::Kind::Drive}};
    return {{Shot::Kind::Orbit, 20}, {Shot::Kind::Flight, 8}, {Shot::Kind::Drive}};
}

double secondsOf(const Shot &shot)
{
    constexpr double stillS = 3;
    if (shot.kind == Shot::Kind::Keys)
        return shot.seconds.value_or(shot.keys.size() > 1 ? shot.keys.back().atS
                                                          : shot.keys.back().atS + stillS);
    return shot.seconds.value_or(shot.kind == Shot::Kind::Orbit    ? 8
                                 : shot.kind == Shot::Kind::Flight ? 5
                                                                   : 4);
}

double sweepDegOf(const Shot &shot)
{
    constexpr double sightDegPerS = 7;
    return shot.orbit.sweepDeg.value_or(secondsOf(shot)
                                        * (shot.circlesSight() ? sightDegPerS : townDegPerS));
}

Subject subjectOf(const Shot &shot, std::size_t index, const Obstacles &obstacles)
{
    constexpr double beyondM = 3000;
    const osm::Town &town = obstacles.town();
    const Around &around = shot.around.value();
    const auto missing = [&](const QString &what) {
        return badShot(index, "around",
                       QCoreApplication::translate("tour", "%1 is not in the town.").arg(what));
    };

    if (const auto *place = std::get_if<osm::LatLon>(&around)) {
        const Vec2 point = town.projection().toLocal(*place);
        if (town.atlas->dataBounds().distanceTo(point) > beyondM
            && distance(point, town.crop.center) > town.crop.radiusM)
            throw missing(QString("%1,%2").arg(place->lat).arg(place->lon));
        return subjectOf(osm::Box::around(point, 0), {}, obstacles);
    }

    const auto id = std::get<osm::OsmId>(around);
    const auto known = std::ranges::find(town.places, id, &osm::Place::id);
    osm::Box bounds =
        known == town.places.end() ? town.atlas->locate(id, town.crop.bounds()) : known->bounds;
    if (bounds.isEmpty())
        bounds = town.atlas->locate(id, town.crop.bounds().grown(beyondM));
    if (bounds.isEmpty())
        throw missing(id.toString());
    return subjectOf(bounds, id, obstacles);
}

osm::Error badShot(std::size_t index, const QString &key, const QString &cause)
{
    return osm::Error(QCoreApplication::translate("tour", "Shot %1, \"%2\": %3")
                          .arg(QString::number(index + 1), key, cause));
}

} // namespace tour
