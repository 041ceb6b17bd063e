#include "osm/model/building.h"
#include <QStringList>
#include <algorithm>

namespace osm {

std::optional<double> RoofSurface::heightAt(Vec2 point) const
{
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const Vec3 &a = corners[indices[i]].position;
        const Vec3 &b = corners[indices[i + 1]].position;
        const Vec3 &c = corners[indices[i + 2]].position;
        const auto isInside = [&](const Vec3 &from, const Vec3 &to) {
            return cross((to - from).xy(), point - from.xy()) >= -1e-9;
        };
        if (const Vec3 normal = cross(b - a, c - a);
            normal.z > 0 && isInside(a, b) && isInside(b, c) && isInside(c, a))
            return a.z - dot(normal.xy(), point - a.xy()) / normal.z;
    }
    return {};
}

double Building::distanceTo(Vec2 point) const
{
    double nearestM = Box::infinity;
    for (const Polygon &polygon : outline)
        nearestM =
            std::min(nearestM, contains(polygon, point) ? 0 : distanceToOutline(polygon, point));
    return nearestM;
}

bool Building::holdsBefore(const Building *rival, Vec2 point) const
{
    const auto rankOf = [&](const Building &building) {
        return std::pair(building.distanceTo(point), area(building.outline));
    };
    return distanceTo(point) < onWallM && (!rival || rankOf(*this) < rankOf(*rival));
}

double Building::topM() const
{
    return std::ranges::max_element(volumes, {}, &Volume::topM)->topM();
}

QString Building::addressText() const
{
    QStringList texts;
    std::ranges::transform(addresses, std::back_inserter(texts), &Address::text);
    return texts.join("; ");
}

} // namespace osm
