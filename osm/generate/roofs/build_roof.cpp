#include "osm/generate/roofs/build_roof.h"

#include "osm/generate/roofs/flat_roof.h"
#include "osm/generate/roofs/lathe.h"
#include "osm/generate/roofs/slopes.h"
#include "osm/geometry/outline.h"

#include <map>

namespace osm::roofs {
namespace {

struct ShapeRule {
    double pitchDeg = 35;          ///< from the eaves to the top
    double usualLimitM = 6;        ///< of a roof whose height and pitch are both unknown
    Polyline rise{{0, 0}, {1, 1}}; ///< the way in from the eaves, and the height; both from 0 to 1
    double smoothBelowDeg = 0;     ///< above 0 for a shape that is lathed
};

Polyline quarterCircle(int steps)
{
    Polyline points{{0, 0}};
    for (int i = 1; i < steps; ++i) {
        const double angle = radians(90.0 * i / steps);
        points.push_back({1 - std::cos(angle), std::sin(angle)});
    }
    points.push_back({1, 1});
    return points;
}

const ShapeRule &ruleOf(RoofShape shape)
{
    using enum RoofShape;
    static const Polyline straight{{0, 0}, {1, 1}};
    static const std::map<RoofShape, ShapeRule> rules{
        {Gabled, {}},
        {Hipped, {30}},
        {HalfHipped, {40}},
        {Saltbox, {}},
        {Skillion, {12, 4}},
        {Gambrel, {42, 6, {{0, 0}, {0.35, 0.65}, {1, 1}}}},
        {Mansard, {40, 4}},
        {Round, {35, 10, quarterCircle(6)}},
        {Pyramidal, {38, 10, straight, 20}},
        {Cone, {52, 15, straight, 62}},
        {Dome, {45, 25, quarterCircle(7), 50}},
        {Onion,
         {62, 25, {{0, 0}, {0.1, 0.35}, {0.3, 0.55}, {0.65, 0.68}, {0.88, 0.8}, {1, 1}}, 50}},
    };
    return rules.at(shape);
}

double heightOver(double runM, const RoofRequest &request)
{
    const ShapeRule &rule = ruleOf(request.shape);
    const double usualM = std::min(runM * std::tan(radians(rule.pitchDeg)), rule.usualLimitM);
    const double pitchedM = request.pitchDeg ? runM * std::tan(radians(*request.pitchDeg)) : usualM;
    return std::min(request.heightM.value_or(pitchedM), request.maxHeightM);
}

BuiltRoof lathedRoof(const Ring &ring, const RoofRequest &request)
{
    // Only a lathe can turn a bulge over a narrower neck.
    static const Polyline bulb{{0, 0},       {0.2, 0.05},  {0.05, 0.16}, {0, 0.28},    {0.06, 0.41},
                               {0.27, 0.54}, {0.58, 0.65}, {0.82, 0.76}, {0.94, 0.88}, {1, 1}};
    const ShapeRule &rule = ruleOf(request.shape);
    const double heightM = heightOver(tightestBox(ring).halfWidthM, request);
    Polyline profile;
    for (const Vec2 point : request.shape == RoofShape::Onion ? bulb : rule.rise)
        profile.push_back({1 - point.x, point.y * heightM});
    return {heightM, lathe(ring, profile, rule.smoothBelowDeg)};
}

/// The footprint with its overhangs, which only straight slopes have.
Polygon rimOf(const Polygon &footprint, const RoofRequest &request)
{
    if (request.overhangM <= 0 || request.shape == RoofShape::Mansard
        || ruleOf(request.shape).rise.size() > 2)
        return footprint;
    std::vector<double> distancesM(edgesOf(footprint).size());
    for (std::size_t i = 0; i < distancesM.size(); ++i)
        distancesM[i] = request.isShared(i) ? 0 : request.overhangM;
    return moveEdges(footprint, distancesM).value_or(footprint);
}

Polyline riseOf(RoofShape shape, double runM, double heightM)
{
    // A mansard's lower slope is equally steep on a narrow house and on a deep block.
    if (shape == RoofShape::Mansard)
        return {{0, 0}, {std::min(0.4, 0.8 * heightM / runM), 0.85}, {1, 1}};
    return ruleOf(shape).rise;
}

void addOverhangs(const RoofFaces &facets, const OutlineEdge &rim, const OutlineEdge &wall,
                  std::vector<Overhang> &overhangs)
{
    const Polyline section = sectionOf(facets, rim.from, rim.to);
    const auto onRim = [&](std::size_t i) {
        return atHeight(rim.from + rim.direction() * section[i].x, section[i].y);
    };
    const auto onWall = [&](std::size_t i) {
        if (i == 0 || i + 1 == section.size())
            return i == 0 ? wall.from : wall.to;
        return mix(wall.from, wall.to, nearestFraction(onRim(i).xy(), wall.from, wall.to));
    };
    for (std::size_t i = 1; i < section.size(); ++i)
        overhangs.push_back({onRim(i - 1), onRim(i), onWall(i - 1), onWall(i)});
}

std::optional<BuiltRoof> slopedRoof(const Polygon &footprint, const RoofRequest &request)
{
    const Polygon rim = rimOf(footprint, request);
    const RoofFaces slopes =
        fitsBox(footprint, request) ? boxSlopes(rim, request) : skeletonSlopes(rim, request);
    const std::vector<OutlineEdge> walls = edgesOf(footprint);
    double eaves = Box::infinity;
    for (const OutlineEdge &wall : walls) {
        for (const Vec2 point : sectionOf(slopes, wall.from, wall.to))
            eaves = std::min(eaves, point.y);
    }
    const double runM = highestOf(slopes) - eaves;
    if (runM < 0.01)
        return std::nullopt;

    BuiltRoof roof{heightOver(runM, request)};
    Polyline profile = riseOf(request.shape, runM, roof.heightM);
    for (Vec2 &point : profile)
        point = {eaves + point.x * runM, point.y * roof.heightM};
    const RoofFaces facets = bend(slopes, profile);
    roof.surface = surfaceOf(facets);
    const std::vector<OutlineEdge> rims = edgesOf(rim);
    for (std::size_t i = 0; i < walls.size(); ++i) {
        Polyline top = sectionOf(facets, walls[i].from, walls[i].to);
        if (std::ranges::all_of(top, [](Vec2 point) { return point.y < 1e-3; }))
            top.clear();
        roof.wallTops.push_back(std::move(top));
        if (cross(walls[i].direction(), rims[i].from + rims[i].to - walls[i].from * 2) < -0.01)
            addOverhangs(facets, rims[i], walls[i], roof.overhangs);
    }
    return roof;
}

} // namespace

std::optional<BuiltRoof> buildRoof(const Polygon &footprint, const RoofRequest &request)
{
    if (request.shape == RoofShape::Flat)
        return flatRoof(footprint, request.parapetM);
    if (ruleOf(request.shape).smoothBelowDeg > 0 && footprint.holes.empty()
        && latheRadiusM(footprint.outer) > 0.2 * tightestBox(footprint.outer).halfWidthM)
        return lathedRoof(footprint.outer, request);
    return slopedRoof(footprint, request);
}

RoofSurface buildSphere(const Ring &footprint, double heightM)
{
    constexpr int bands = 14;
    Polyline profile{{0, 0}};
    for (int i = 1; i < bands; ++i) {
        const double angle = radians(180.0 * i / bands);
        profile.push_back({std::sin(angle), (1 - std::cos(angle)) * heightM / 2});
    }
    profile.push_back({0, heightM});
    const TurnedBox box = tightestBox(footprint);
    return lathe(disc(box.center, box.halfWidthM, 2 * bands).outer, profile, 90);
}

} // namespace osm::roofs
