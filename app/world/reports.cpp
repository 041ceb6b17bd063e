#include "app/world/reports.h"

#include "app/world/tour_time.h"
#include "osm/generate/buildings/describe_building.h"

#include <QJsonArray>

namespace app {
namespace {

template <typename Items, typename Convert>
QJsonArray arrayOf(const Items &items, const Convert &convert)
{
    QJsonArray array;
    for (const auto &item : items)
        array.append(std::invoke(convert, item));
    return array;
}

QJsonObject placeReport(osm::LatLon place)
{
    return {{"lat", place.lat}, {"lon", place.lon}};
}

QJsonObject pointReport(const osm::Town &town, const osm::Vec3 &point)
{
    QJsonObject report = placeReport(town.projection.toLatLon(point.xy()));
    report["height_m"] = point.z;
    return report;
}

QJsonObject turnReport(const tour::Turn &turn, double progressM)
{
    QJsonObject report{
        {"kind", turn.kindName()}, {"distance_m", turn.atM - progressM}, {"street", turn.street}};
    if (turn.kind == tour::Turn::Kind::Roundabout) {
        report["exit"] = turn.exit;
        report["angle_deg"] = turn.angleDeg;
    }
    return report;
}

QJsonObject gapReport(tour::Stretch gap)
{
    return {{"from_m", gap.fromM}, {"to_m", gap.toM}};
}

QJsonObject routeReport(const osm::Town &town, const tour::Route &route)
{
    const auto coordinates = [&](osm::Vec2 point) {
        const osm::LatLon place = town.projection.toLatLon(point);
        return QJsonArray{std::round(place.lon * 1e7) / 1e7, std::round(place.lat * 1e7) / 1e7};
    };
    return {{"length_m", route.lengthM},
            {"ways", arrayOf(route.ways, &osm::OsmId::toString)},
            {"coordinates", arrayOf(route.centerline, coordinates)},
            {"turns", arrayOf(route.turns, [](const auto &turn) { return turnReport(turn, 0); })},
            {"gaps", arrayOf(route.gaps, gapReport)},
            {"travel", std::array{"car", "bike", "foot"}[int(route.travel)]},
            {"drive_on", route.side == osm::Side::Left ? "left" : "right"}};
}

QJsonObject problemReport(const osm::Problem &problem)
{
    QJsonObject report{{"id", problem.id.toString()}, {"kind", problem.kindName()}};
    if (!problem.detail.isEmpty())
        report["detail"] = problem.detail;
    if (problem.isCutOff)
        report["cut_off"] = true;
    return report;
}

QJsonObject phaseReport(const tour::PhaseSpan &span)
{
    return {
        {"phase", phaseName(span.phase)}, {"start_s", span.startS}, {"duration_s", span.durationS}};
}

QJsonObject settlementReport(const osm::Settlement &settlement)
{
    QJsonObject report = placeReport(settlement.position);
    report["name"] = settlement.name;
    report["kind"] = settlement.kind;
    return report;
}

} // namespace

QJsonObject inspectReport(const World &world)
{
    const osm::Town &town = *world.town;
    double waterM2 = 0;
    for (const osm::Water &water : town.waters)
        waterM2 += area(water.outline);
    QJsonObject timings;
    for (const auto &[stage, milliseconds] : world.timingsMs.asKeyValueRange())
        timings[stage] = milliseconds;
    const auto describe = [&](const auto &building) {
        return osm::describe(building, town.projection);
    };

    return {{"name", world.name()},
            {"center", placeReport(town.projection.center())},
            {"radius_m", town.radiusM},
            {"triangles", qint64(world.mesh->triangleCount())},
            {"water_m2", waterM2},
            {"trees", qint64(town.trees.size())},
            {"buildings", arrayOf(town.buildings, describe)},
            {"route", routeReport(town, *world.wholeRoute)},
            {"phases", arrayOf(world.phases(), phaseReport)},
            {"places", arrayOf(world.clip->settlements, settlementReport)},
            {"problems", arrayOf(town.problems, problemReport)},
            {"warnings", QJsonArray::fromStringList(world.warnings())},
            {"timings_ms", timings}};
}

QJsonObject stateReport(const World &world, const tour::Moment &moment,
                        const scene::BuildingCounts &counts)
{
    const osm::Vec3 eye = moment.pose.eye();
    const double groundM = world.town->terrain.heightAt(eye.xy());
    return {{"time_s", moment.timeS},
            {"duration_s", world.durationS()},
            {"tour_active", true},
            {"tour_phase", phaseName(moment.phase)},
            {"eye", pointReport(*world.town, eye)},
            {"target", pointReport(*world.town, moment.pose.target)},
            {"vehicle", pointReport(*world.town, moment.vehicle)},
            {"ground_m", groundM},
            {"altitude_m", eye.z - groundM},
            {"azimuth_deg", moment.pose.azimuthDeg},
            {"elevation_deg", moment.pose.elevationDeg},
            {"distance_m", moment.pose.distanceM},
            {"buildings_visible", counts.inView},
            {"building_vertices", counts.all},
            {"houses_left", counts.left},
            {"houses_right", counts.right},
            {"street", moment.street},
            {"next_turn",
             moment.nextTurn ? turnReport(*moment.nextTurn, moment.progressM) : QJsonValue()},
            {"speed_mps", moment.speedMps},
            {"route_progress_m", moment.progressM}};
}

} // namespace app
