#include "scene/mesh/view.h"

namespace scene {

Frustum::Frustum(const View &view)
    : m_eye(view.eye),
      m_forward(normalized(view.target - view.eye)),
      m_right(atHeight(osm::directionOf(bearingDeg(m_forward.xy()) + 90), 0)),
      m_up(cross(m_right, m_forward)),
      m_centerPx{view.sizePx.width() / 2.0, view.sizePx.height() / 2.0},
      m_focalLengthPx(m_centerPx.y / std::tan(osm::radians(view.verticalFovDeg / 2)))
{
    const Vec3 halfWide = m_forward * (m_centerPx.x / m_focalLengthPx);
    const Vec3 halfHigh = m_forward * (m_centerPx.y / m_focalLengthPx);
    m_inwardNormals = {m_forward, halfWide + m_right, halfWide - m_right, halfHigh + m_up,
                       halfHigh - m_up};
}

bool Frustum::contains(const Vec3 &point) const
{
    return std::ranges::all_of(m_inwardNormals,
                               [&](const Vec3 &normal) { return dot(normal, point - m_eye) >= 0; });
}

bool Frustum::touches(const Bounds &box) const
{
    // Both are doubled.
    const Vec3 middle = box.min + box.max - m_eye * 2;
    const Vec3 size = box.max - box.min;
    return std::ranges::all_of(m_inwardNormals, [&](const Vec3 &normal) {
        return dot(normal, middle)
                   + dot({std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)}, size)
               >= 0;
    });
}

double Frustum::distanceTo(const Bounds &box) const
{
    return distance(m_eye, Vec3{std::clamp(m_eye.x, box.min.x, box.max.x),
                                std::clamp(m_eye.y, box.min.y, box.max.y),
                                std::clamp(m_eye.z, box.min.z, box.max.z)});
}

std::optional<Vec2> Frustum::project(const Vec3 &point) const
{
    const Vec3 offset = point - m_eye;
    const double depthM = dot(offset, m_forward);
    if (depthM <= 0)
        return std::nullopt;
    return m_centerPx + Vec2{dot(offset, m_right), -dot(offset, m_up)} * (m_focalLengthPx / depthM);
}

Vec3 Frustum::rayThrough(Vec2 pixel) const
{
    const Vec2 offset = pixel - m_centerPx;
    return normalized(m_forward * m_focalLengthPx + m_right * offset.x - m_up * offset.y);
}

} // namespace scene
