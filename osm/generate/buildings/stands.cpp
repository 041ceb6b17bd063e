#include "osm/generate/buildings/stands.h"

#include "osm/base/random.h"
#include "osm/generate/buildings/footprint.h"
#include "osm/geometry/outline.h"
#include "osm/geometry/shapes.h"

namespace osm::buildings {
namespace {

constexpr double deepestStandM = 18;

bool holdsPitch(const Polygon &outline, const Site &site)
{
    return site.pitch && contains(outline.outer, centroid(site.pitch->outer));
}

/// What the seats look at.
Polygon fieldOf(const Volume &volume, const Site &site)
{
    if (!volume.footprint.holes.empty()) {
        Polygon field{std::ranges::min(volume.footprint.holes, {}, signedArea), {}};
        orient(field);
        return field;
    }
    const TurnedBox box = tightestBox(volume.footprint.outer);
    const auto door = std::ranges::find_if(volume.walls, &Wall::hasDoor);
    const Vec2 toward = site.pitch                   ? centroid(site.pitch->outer) - box.center
                        : door != volume.walls.end() ? door->outward()
                                                     : leftOf(box.axis);
    const Vec2 front = leftOf(box.axis) * std::copysign(1, dot(toward, leftOf(box.axis)));
    return outlineOf({box.center + front * (box.halfWidthM + 1), box.axis, box.halfLengthM + 1, 1});
}

} // namespace

bool isOpenStands(const Site &site)
{
    const Mapped &outline = site.outline;
    const Tags &tags = *outline.tags;
    const Polygon &polygon = outline.polygons.front();
    if (tags["building"] == "grandstand")
        return true;
    if (outline.type->form != Volume::Form::Stands && tags["leisure"] != "stadium")
        return false;
    const bool isRoofed = tags.isSet("covered") || tags.isSet("indoor") || tags.has("roof:shape");
    return !polygon.holes.empty()
           || (!isRoofed
               && (holdsPitch(polygon, site)
                   || (outline.type->form == Volume::Form::Stands
                       && thicknessM(polygon) < deepestStandM)));
}

Polygon withoutField(const Polygon &outline, const Site &site)
{
    constexpr double runOffM = 3;
    if (!outline.holes.empty() || !holdsPitch(outline, site))
        return outline;
    const Polygons field =
        shapes::intersect(shapes::grow({{site.pitch->outer, {}}}, runOffM, shapes::Corners::Sharp),
                          shapes::grow({outline}, -runOffM, shapes::Corners::Sharp));
    const Polygons rest = shapes::subtract({outline}, field);
    return rest.size() == 1 ? rest.front() : outline;
}

std::vector<Prism> tiersOf(const Volume &volume, const Site &site)
{
    constexpr std::array seats{0x2f5d9bU, 0xa3362fU, 0x3c7a4eU, 0x8d949bU};
    constexpr double rowM = 1.2;
    constexpr int mostTiers = 24;
    const Polygon field = fieldOf(volume, site);
    double nearM = Box::infinity;
    double farM = 0;
    for (const Vec2 point : densified(volume.footprint, 10).outer) {
        nearM = std::min(nearM, distanceToOutline(field, point));
        farM = std::max(farM, distanceToOutline(field, point));
    }
    // Around a field, the corners lie farther off than the sides, which must reach the top too.
    if (!volume.footprint.holes.empty()) {
        farM = (nearM + farM) / 2;
        nearM = 0;
    }
    const int count = std::clamp(int((farM - nearM) / rowM), 2, mostTiers);
    const QRgb seat = Random(volume.id.seed()).pick(seats);
    std::vector<Prism> tiers;
    // A wall closes the back of a bowl, wherever the tiers come up to it.

    Polygons rest =
        shapes::intersect({volume.footprint}, shapes::grow({{volume.footprint.outer, {}}}, -0.3,
                                                           shapes::Corners::Sharp));
    for (Polygon &wall :
         volume.footprint.holes.empty() ? Polygons() : shapes::subtract({volume.footprint}, rest))
        tiers.push_back({std::move(wall), volume.minHeightM, volume.heightM, volume.wallColor});
    for (int tier = 1; tier <= count; ++tier) {
        const Polygons within =
            shapes::grow({field}, mix(nearM, farM, double(tier) / count), shapes::Corners::Sharp);
        const bool isGangway = tier == count || tier % 7 == 1;
        for (Polygon &band : tier == count ? rest : shapes::intersect(rest, within))
            tiers.push_back({std::move(band), volume.minHeightM,
                             mix(volume.minHeightM, volume.heightM, double(tier) / count),
                             isGangway ? volume.wallColor : seat});
        rest = shapes::subtract(rest, within);
    }
    return tiers;
}

} // namespace osm::buildings
