#pragma once

#include "tour/obstacles/obstacles.h"

#include <functional>

namespace tour {

/// The places that a chasing eye may take: over the road already driven, and swung to the outside
/// of a coming turn so that it looks into it. Before its start the road goes straight back.
class Wake {
public:
    Wake(const std::vector<Vec3> &targets, double longestM, const Obstacles &obstacles);

    std::size_t pointCount() const { return m_points.size() - m_leadIn; }
    double lengthM() const { return m_spacingM * double(pointCount() - 1); }

    Vec3 targetAt(double alongM) const;
    double headingDegAt(double alongM) const;

    /// At the height that the target had there.
    Vec3 behind(double alongM, double behindM) const;

private:
    double positionAt(double alongM) const { return alongM / m_spacingM + double(m_leadIn); }

    double m_spacingM;
    std::size_t m_leadIn;
    std::vector<Vec3> m_points;
    std::vector<double> m_headingsDeg;
    std::vector<double> m_leftRoomM;
    std::vector<double> m_rightRoomM;
};

/// The bearing at each point, unwrapped so that it never jumps.
std::vector<double> headingsAlong(const std::vector<Vec3> &path);

/// The lowest that an eye can be and still see the target over the ground between them.
double lowestEyeOverM(const std::function<double(Vec2)> &groundAtM, int steps, const Vec3 &target,
                      Vec2 eye);
double lowestEyeOverGroundM(const Obstacles &obstacles, const Vec3 &target, Vec2 eye);

} // namespace tour
