#include "tour/obstacles/surroundings.h"

#include <QVarLengthArray>

namespace tour {
namespace {

void addSlab(std::vector<Slab> &slabs, Slab slab)
{
    slab.from = std::max(slab.from, 0.0);
    slab.to = std::min(slab.to, 1.0);
    if (slab.from <= slab.to)
        slabs.push_back(slab);
}

void cutPrism(const Solid &solid, Vec2 from, Vec2 along, std::vector<Slab> &slabs)
{
    QVarLengthArray<double, 16> crossings;
    forEachEdge(*solid.footprint, [&](Vec2 a, Vec2 b) {
        const double sideA = cross(along, a - from);
        const double sideB = cross(along, b - from);
        if ((sideA > 0) != (sideB > 0)) {
            const Vec2 crossing = mix(a, b, sideA / (sideA - sideB));
            crossings.append(dot(crossing - from, along) / dot(along, along));
        }
    });
    std::ranges::sort(crossings);
    for (qsizetype i = 1; i < crossings.size(); i += 2)
        addSlab(slabs, {crossings[i - 1], crossings[i], solid.bottomM, solid.topM, &solid});
}

/// The cut is an ellipse; the slab is the rectangle of the same area.
void cutCrown(const Solid &solid, Vec2 from, Vec2 along, std::vector<Slab> &slabs)
{
    const double lengthM = length(along);
    const double radiusM = solid.bounds.size().x / 2;
    const Vec2 toCenter = solid.bounds.center() - from;
    const double aside = cross(along, toCenter) / lengthM / radiusM;
    if (std::abs(aside) >= 1)
        return;
    const double scale = std::sqrt((1 - aside * aside) * std::numbers::pi / 4);
    const double middle = dot(along, toCenter) / (lengthM * lengthM);
    const double half = scale * radiusM / lengthM;
    const double middleM = (solid.bottomM + solid.topM) / 2;
    const double halfM = scale * (solid.topM - middleM);
    addSlab(slabs, {middle - half, middle + half, middleM - halfM, middleM + halfM, &solid});
}

bool mayCross(const osm::Box &bounds, Vec2 from, Vec2 along)
{
    const Vec2 half = bounds.size() / 2;
    return std::abs(cross(along, bounds.center() - from))
           <= half.x * std::abs(along.y) + half.y * std::abs(along.x);
}

} // namespace

double Solid::distanceM(Vec2 point) const
{
    if (!footprint)
        return std::max(0.0, distance(point, bounds.center()) - bounds.size().x / 2);
    return contains(*footprint, point) ? 0 : distanceToOutline(*footprint, point);
}

bool Solid::holds(const Vec3 &point, double marginM) const
{
    return point.z > bottomM - marginM && point.z < topM + marginM
           && bounds.grown(marginM).contains(point.xy()) && distanceM(point.xy()) <= marginM;
}

std::optional<double> Slab::entry(double fromHeightM, double toHeightM) const
{
    const double enterM = std::lerp(fromHeightM, toHeightM, from);
    const double leaveM = std::lerp(fromHeightM, toHeightM, to);
    if (std::max(enterM, leaveM) < bottomM || std::min(enterM, leaveM) > topM)
        return {};
    const double faceM = std::clamp(enterM, bottomM, topM);
    return faceM == enterM ? from : (faceM - fromHeightM) / (toHeightM - fromHeightM);
}

std::vector<Slab> Surroundings::cut(Vec2 from, Vec2 to) const &
{
    constexpr Vec2 shortest{1e-6, 0}; // gives an upright line a plane
    const Vec2 along = distance(from, to) < shortest.x ? shortest : to - from;
    osm::Box reach{from, from};
    reach.add(to);
    std::vector<Slab> slabs;
    for (const Solid *solid : solids) {
        if (solid->bounds.intersects(reach) && mayCross(solid->bounds, from, along))
            (solid->footprint ? cutPrism : cutCrown)(*solid, from, along, slabs);
    }
    return slabs;
}

double Surroundings::wallDistanceM(Vec2 from, Vec2 direction, double reachM) const
{
    double nearest = 1;
    for (const Slab &slab : cut(from, from + direction * reachM)) {
        if (slab.solid->building)
            nearest = std::min(nearest, slab.from);
    }
    return nearest * reachM;
}

} // namespace tour
