#include "app/world/reports.h"

#include "app/world/framing.h"
#include "app/world/shot_file.h"
#include "app/world/tour_time.h"
#include "osm/base/parallel.h"
#include "osm/generate/buildings/describe_building.h"
#include "scene/meshers/mesh_cell.h"

#include <QElapsedTimer>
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
    QJsonObject report = placeReport(town.projection().toLatLon(point.xy()));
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

QJsonValue orNull(const std::optional<double> &value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject rideReport(const tour::Reading &reading)
{
    return {
        {"distance_m", reading.distanceM},       {"elapsed_s", orNull(reading.elapsedS)},
        {"moving_s", orNull(reading.movingS)},   {"elevation_m", orNull(reading.elevationM)},
        {"climb_m", orNull(reading.climbM)},     {"grade_percent", orNull(reading.gradePercent)},
        {"speed_mps", orNull(reading.speedMps)}, {"heart_rate_bpm", orNull(reading.heartRateBpm)},
        {"power_w", orNull(reading.powerW)}};
}

QJsonArray photosReport(const World &world)
{
    QJsonArray photos;
    for (const Photo &photo : world.ride->photos) {
        const auto slide =
            std::ranges::find(world.slides, std::size_t(photos.size()), &Slide::photo);
        photos += QJsonObject{{"file", photo.path},
                              {"route_progress_m", photo.atM},
                              {"shown", slide != world.slides.end()}};
    }
    return photos;
}

QJsonObject routeReport(const World &world)
{
    const osm::Town &town = *world.town;
    const tour::Route &route = *world.wholeRoute;
    tour::Reading totals;
    if (world.logbook)
        totals = world.logbook->totals();
    const auto coordinates = [&](osm::Vec2 point) {
        const osm::LatLon place = town.projection().toLatLon(point);
        return QJsonArray{std::round(place.lon * 1e7) / 1e7, std::round(place.lat * 1e7) / 1e7};
    };
    return {{"length_m", route.lengthM},
            {"distance_m", totals.distanceM},
            {"climb_m", orNull(totals.climbM)},
            {"descent_m", orNull(totals.descentM)},
            {"elapsed_s", orNull(totals.elapsedS)},
            {"moving_s", orNull(totals.movingS)},
            {"ways", arrayOf(route.ways, &osm::OsmId::toString)},
            {"coordinates", arrayOf(route.centerline, coordinates)},
            {"turns", arrayOf(route.turns, [](const auto &turn) { return turnReport(turn, 0); })},
            {"gaps", arrayOf(route.gaps, gapReport)},
            {"travel", std::array{"car", "bike", "foot"}[int(route.travel)]},
            {"drive_on", route.side == osm::Side::Left ? "left" : "right"}};
}

QJsonObject problemReport(const osm::LocatedProblem &found)
{
    const osm::Problem &problem = found.problem;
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

QJsonArray shotsReport(const World &world)
{
    QJsonArray shots;
    for (const tour::PhaseSpan &span : world.phases()) {
        QJsonObject shot = saveShots({world.shots[shots.size()]}).first().toObject();
        shot["start_s"] = span.startS;
        shot["duration_s"] = span.durationS;
        shots += shot;
    }
    return shots;
}

QJsonObject settlementReport(const osm::Settlement &settlement)
{
    QJsonObject report = placeReport(settlement.position);
    report["name"] = settlement.name;
    report["kind"] = settlement.kind;
    return report;
}

using DescribedBuilding = std::pair<osm::OsmId, QJsonObject>;

struct CropContents {
    std::vector<DescribedBuilding> buildings;
    std::vector<osm::LocatedProblem> problems;
    double waterM2 = 0;
    qint64 trees = 0;
    std::map<std::string_view, std::array<qint64, 2>> props; ///< inferred and mapped
    qint64 triangles = 0;
    double meshMs = 0;
};

/// A cell at a time, so that a large crop is never held whole.
CropContents contentsOf(const osm::Town &town, const osm::Thoroughfare &route)
{
    QElapsedTimer timer;
    timer.start();
    const std::vector<osm::CellId> ids = town.crop.cells();
    std::vector<CropContents> parts(ids.size());
    osm::parallelFor(ids.size(), [&](std::size_t i) {
        osm::Cell cell = cutOut(*town.atlas->cell(ids[i]), town.crop);
        CropContents &part = parts[i];
        for (const osm::Building &building : cell.buildings)
            part.buildings.emplace_back(building.id, osm::describe(building, town.projection()));
        addProblemsWithin(town.crop, cell.problems, part.problems);
        for (const osm::Water &water : cell.waters)
            part.waterM2 += area(water.outline);
        part.trees = std::ssize(cell.trees);
        clearWay(route, cell.square, cell.props);
        for (const osm::Prop &prop : cell.props)
            ++part.props[prop.kind->name][prop.id.has_value()];
        part.triangles = qint64(scene::meshCell(cell).triangleCount());
    });

    CropContents all{.problems = town.problems};
    for (const osm::PropKind &kind : osm::propCatalog())
        all.props[kind.name] = {};
    for (CropContents &part : parts) {
        std::ranges::move(part.buildings, std::back_inserter(all.buildings));
        std::ranges::move(part.problems, std::back_inserter(all.problems));
        all.waterM2 += part.waterM2;
        all.trees += part.trees;
        for (const auto &[name, counts] : part.props)
            std::ranges::transform(all.props[name], counts, all.props[name].begin(), std::plus());
        all.triangles += part.triangles;
    }
    std::ranges::stable_sort(all.buildings, {}, &DescribedBuilding::first);
    osm::sortProblems(all.problems);
    all.meshMs = double(timer.elapsed());
    return all;
}

} // namespace

QJsonObject inspectReport(const World &world)
{
    const osm::Town &town = *world.town;
    const CropContents contents = contentsOf(town, *world.thoroughfare);
    QJsonObject props;
    for (const auto &[name, counts] : contents.props)
        props[QString::fromUtf8(name)] =
            QJsonObject{{"mapped", counts[1]}, {"inferred", counts[0]}};
    QJsonObject timings{{"mesh", contents.meshMs}};
    for (const auto &[stage, milliseconds] : world.timingsMs.asKeyValueRange())
        timings[stage] = milliseconds;
    return {{"name", world.name()},
            {"center", placeReport(world.center)},
            {"radius_m", town.crop.radiusM},
            {"triangles", contents.triangles},
            {"water_m2", contents.waterM2},
            {"trees", contents.trees},
            {"props", props},
            {"buildings", arrayOf(contents.buildings, &DescribedBuilding::second)},
            {"route", routeReport(world)},
            {"photos", photosReport(world)},
            {"phases", arrayOf(world.phases(), phaseReport)},
            {"shots", shotsReport(world)},
            {"places", arrayOf(world.store->gist().settlements, settlementReport)},
            {"problems", arrayOf(contents.problems, problemReport)},
            {"warnings", QJsonArray::fromStringList(world.warnings())},
            {"timings_ms", timings}};
}

QJsonArray actorsReport(const World &world, const PictureSettings &picture,
                        const tour::Moment &moment)
{
    constexpr double reachM = 150;
    const osm::Bustle bustle =
        world.traffic->bustleAt({moment.pose.target.xy(), reachM}, moment.timeS / world.stretch(),
                                busynessOf(world, picture));
    return arrayOf(bustle.actors, [&](const osm::Actor &actor) {
        QJsonObject report = pointReport(*world.town, actor.coaches.front().position);
        report["id"] = qint64(actor.id);
        report["kind"] = QString::fromUtf8(typeOf(actor.kind).name);
        report["heading_deg"] = bearingDeg(actor.coaches.front().forward.xy());
        report["speed_mps"] = actor.speedMps / world.stretch();
        return report;
    });
}

QJsonObject stateReport(const World &world, const PictureSettings &picture,
                        const tour::Moment &moment, const scene::BuildingCounts &counts,
                        bool isTourActive)
{
    const osm::Vec3 eye = moment.pose.eye();
    const double groundM = world.obstacles->floorM(eye);
    const scene::Sun sun = sunAt(world, picture, moment);
    return {
        {"time_s", moment.timeS},
        {"sun", QJsonObject{{"azimuth_deg", sun.azimuthDeg}, {"elevation_deg", sun.elevationDeg}}},
        {"duration_s", world.durationS()},
        {"tour_active", isTourActive},
        {"tour_phase", phaseName(moment.phase)},
        {"shot", qint64(moment.shot)},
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
        {"ride",
         world.route->path.empty() ? QJsonValue() : rideReport(world.ride->at(moment.progressM))},
        {"speed_mps", moment.speedMps},
        {"route_progress_m", moment.progressM}};
}

} // namespace app
