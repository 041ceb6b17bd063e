#pragma once

#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"
#include "tour/route/route.h"

namespace tour {

enum class Phase { Circle, Descend, Drive };

struct TourOptions {
    enum class Kind { Full, Orbit, Drive };
    enum class Camera { Chase, Driver };

    Kind kind = Kind::Full;
    Camera camera = Camera::Chase;
    double chaseM = 30;
    std::optional<double> speedKmh; ///< the cruising speed; one that suits the vehicle if unset

    friend bool operator==(const TourOptions &, const TourOptions &) = default;
};

/// Half open: `startS` belongs to it, and the end does not.
struct PhaseSpan {
    Phase phase = Phase::Circle;
    double startS = 0;
    double durationS = 0;
};

/// Everything about one instant of the tour.
struct Moment {
    double timeS = 0; ///< within the loop
    Phase phase = Phase::Circle;
    Pose pose;
    double fade = 0; ///< 1 is black; it hides the cut at the wrap
    Vec3 vehicle;    ///< waits at the route's start until the drive begins
    Vec3 vehicleForward{0, 1, 0};
    double bendPerM = 0; ///< radians, positive to the left
    double speedMps = 0;
    double progressM = 0;
    QString street;
    std::optional<Turn> nextTurn;
};

/// A stretch of the tour's time, all through which the vehicle is near a place, or far from it.
struct Spell {
    double fromS = 0;
    double toS = 0;
    bool isNear = false;

    friend auto operator<=>(const Spell &, const Spell &) = default;
};

/// The camera as a pure function of time. Far along a drive, the first look waits while that part
/// is solved.
class Tour {
public:
    Tour(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
         const TourOptions &options);

    double durationS() const;

    /// In order, and only those that this kind of tour has.
    const std::vector<PhaseSpan> &phases() const;

    /// Any time will do: the tour loops. The first loop starts in full light, and later ones fade
    /// in, so give a running clock unwrapped.
    Moment at(double timeS) const;
    /// For a time within the loop. It never waits.
    Spell spellAt(double timeS, const osm::Box &place) const;

private:
    struct Shots;

    std::shared_ptr<const Obstacles> m_obstacles;
    std::shared_ptr<const Route> m_route;
    std::shared_ptr<const Shots> m_shots;
    std::vector<PhaseSpan> m_phases;
};

} // namespace tour
