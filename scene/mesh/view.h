#pragma once

#include "scene/mesh/mesh.h"

#include <QSize>
#include <optional>

namespace scene {

/// A level camera with no roll, and the picture that it makes.
struct View {
    Vec3 eye;
    Vec3 target{0, 1, 0};
    double verticalFovDeg = 50;
    QSize sizePx{1280, 720};

    /// 1, or more for an eye so high that the usual horizon would lie within the picture.
    double horizonScale() const { return std::max(1.0, (eye.z - target.z) / 2200); }

    friend bool operator==(const View &, const View &) = default;
};

/// What a view can see, without near or far limits.
class Frustum {
public:
    explicit Frustum(const View &view);

    bool contains(const Vec3 &point) const;

    /// Never false for a box that is in view; may be true for one just outside.
    bool touches(const Bounds &box) const;

    double distanceTo(const Bounds &box) const;

    /// The size on screen of one meter, one meter from the eye.
    double focalLengthPx() const { return m_focalLengthPx; }

    /// Pixels from the top left; nothing for a point behind the eye.
    std::optional<Vec2> project(const Vec3 &point) const;

    /// The unit direction from the eye through a pixel.
    Vec3 rayThrough(Vec2 pixel) const;

private:
    Vec3 m_eye;
    Vec3 m_forward;
    Vec3 m_right;
    Vec3 m_up;
    Vec2 m_centerPx;
    double m_focalLengthPx;
    std::array<Vec3, 5> m_inwardNormals;
};

} // namespace scene
