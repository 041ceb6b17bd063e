#include "osm/model/building.h"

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

} // namespace osm
