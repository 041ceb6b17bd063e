#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace osm {

/// Local meters: x east, y north.
struct Vec2 {
    double x = 0;
    double y = 0;
    friend bool operator==(Vec2, Vec2) = default;
};

/// Local meters: x east, y north, z up from the terrain's datum.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;
    Vec2 xy() const { return {x, y}; }
    friend bool operator==(const Vec3 &, const Vec3 &) = default;
};

inline Vec2 operator+(Vec2 a, Vec2 b)
{
    return {a.x + b.x, a.y + b.y};
}
inline Vec2 operator-(Vec2 a, Vec2 b)
{
    return {a.x - b.x, a.y - b.y};
}
inline Vec2 operator-(Vec2 a)
{
    return {-a.x, -a.y};
}
inline Vec2 operator*(Vec2 a, double k)
{
    return {a.x * k, a.y * k};
}
inline Vec2 operator/(Vec2 a, double k)
{
    return {a.x / k, a.y / k};
}
inline double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
inline Vec2 leftOf(Vec2 direction)
{
    return {-direction.y, direction.x};
}
inline Vec3 atHeight(Vec2 a, double z)
{
    return {a.x, a.y, z};
}

inline Vec3 operator+(const Vec3 &a, const Vec3 &b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec3 operator-(const Vec3 &a, const Vec3 &b)
{
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vec3 operator-(const Vec3 &a)
{
    return {-a.x, -a.y, -a.z};
}
inline Vec3 operator*(const Vec3 &a, double k)
{
    return {a.x * k, a.y * k, a.z * k};
}
inline Vec3 operator/(const Vec3 &a, double k)
{
    return {a.x / k, a.y / k, a.z / k};
}
inline double dot(const Vec3 &a, const Vec3 &b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
inline Vec3 cross(const Vec3 &a, const Vec3 &b)
{
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <typename T>
concept Vector = std::same_as<T, Vec2> || std::same_as<T, Vec3>;

template <Vector V>
double length(const V &a)
{
    return std::sqrt(dot(a, a));
}

template <Vector V>
double distance(const V &a, const V &b)
{
    return length(a - b);
}

/// The zero vector stays zero.
template <Vector V>
V normalized(const V &a)
{
    const double size = length(a);
    return size > 0 ? a / size : V{};
}

template <typename V>
V mix(const V &a, const V &b, double t)
{
    return a + (b - a) * t;
}

/// Rises from 0 at `from` to 1 at `to`, level at both ends.
inline double smoothstep(double from, double to, double value)
{
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

constexpr double radians(double degrees)
{
    return degrees * std::numbers::pi / 180;
}
constexpr double degrees(double radians)
{
    return radians * 180 / std::numbers::pi;
}

/// Into [0, 360).
inline double wrapDeg(double angleDeg)
{
    return std::fmod(std::fmod(angleDeg, 360) + 360, 360);
}

/// The short way round, positive clockwise.
inline double turnDeg(double fromDeg, double toDeg)
{
    return std::remainder(toDeg - fromDeg, 360);
}

/// Clockwise from north.
inline double bearingDeg(Vec2 direction)
{
    return wrapDeg(degrees(std::atan2(direction.x, direction.y)));
}

inline Vec2 directionOf(double bearingDeg)
{
    return {std::sin(radians(bearingDeg)), std::cos(radians(bearingDeg))};
}

} // namespace osm
