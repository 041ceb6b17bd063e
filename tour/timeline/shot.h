#pragma once

#include "osm/base/error.h"
#include "tour/camera/key_path.h"
#include "tour/camera/orbit.h"

#include <variant>

namespace tour {

struct TourOptions {
    enum class Kind { Full, Orbit, Drive, Highlights };
    enum class Camera { Chase, Driver, Follow };

    Kind kind = Kind::Full;
    Camera camera = Camera::Chase;
    double chaseM = 30;
    std::optional<double> speedKmh; ///< the cruising speed; one that suits the vehicle if unset

    friend bool operator==(const TourOptions &, const TourOptions &) = default;
};

/// A stretch of the route.
struct DriveWish {
    std::optional<double> fromM; ///< if unset, where the drive before it ended
    std::optional<double> toM;   ///< if unset, as far as its seconds or the route go
    std::optional<TourOptions::Camera> camera;
    std::optional<double> pauseS; ///< at each stop on the way

    friend bool operator==(const DriveWish &, const DriveWish &) = default;
};

struct WholeRoute {
    friend bool operator==(WholeRoute, WholeRoute) = default;
};

/// What an orbit is around: an object, a point and the building that holds it, or the route.
using Around = std::variant<osm::OsmId, osm::LatLon, WholeRoute>;

/// What the camera does for a while, as it is saved.
struct Shot {
    /// To the camera, a card is an orbit.
    enum class Kind { Orbit, Flight, Drive, Keys, Card };

    Kind kind = Kind::Orbit;
    std::optional<double> seconds; ///< its natural length if unset
    bool dissolves = false;        ///< from the shot before, rather than cutting
    std::optional<Around> around;  ///< the whole town if unset
    OrbitWish orbit;
    DriveWish drive;
    std::vector<Key> keys;

    bool circles() const { return kind == Kind::Orbit || kind == Kind::Card; }
    bool circlesRoute() const { return circles() && around == Around(WholeRoute()); }
    bool circlesSight() const { return circles() && around && !circlesRoute(); }
    /// Its seconds then set its pace, and not how far it gets.
    bool follows() const
    {
        return kind == Kind::Drive && drive.camera == TourOptions::Camera::Follow;
    }

    friend bool operator==(const Shot &, const Shot &) = default;
};

/// A circle, a flight and the drive, or one of the first and last. Highlights are chosen elsewhere.
std::vector<Shot> usualShots(TourOptions::Kind kind);

/// A drive must have its own, since its natural length depends on its camera.
double secondsOf(const Shot &shot);
/// Of one that circles.
double sweepDegOf(const Shot &shot);

/// Of a shot that circles a sight. Throws badShot() if that is not in the town.
Subject subjectOf(const Shot &shot, std::size_t index, const Obstacles &obstacles);

/// Names a shot by its number from 1, and the key at fault.
osm::Error badShot(std::size_t index, const QString &key, const QString &cause);

} // namespace tour
