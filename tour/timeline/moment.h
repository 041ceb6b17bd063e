#pragma once

#include "tour/camera/pose.h"
#include "tour/route/route.h"

namespace tour {

enum class Phase { Circle, Descend, Drive };

/// Everything about one instant of the tour.
struct Moment {
    double timeS = 0; ///< within the loop
    Phase phase = Phase::Circle;
    std::size_t shot = 0;
    double overrunS = 0; ///< past its shot's end, while the next one dissolves in
    Pose pose;
    Lens lens;
    bool isOwnView = false;
    double outgoingShare = 0; ///< of the shot before, in a dissolve
    double fade = 0;          ///< 1 is black; it hides the cut at the wrap
    Vec3 vehicle;             ///< waits where its next drive begins, or where its last one ended
    Vec3 vehicleForward{0, 1, 0};
    double bendPerM = 0; ///< radians, positive to the left
    double speedMps = 0;
    double progressM = 0;
    QString street;
    std::optional<Turn> nextTurn;

    /// The same instant, from a pose that is not the tour's.
    Moment seenFrom(const Pose &own) const
    {
        Moment moment = *this;
        moment.pose = own;
        moment.lens = {};
        moment.isOwnView = true;
        moment.fade = moment.outgoingShare = 0;
        return moment;
    }
};

/// A stretch of the tour's time, all through which the vehicle is near a place, or far from it.
struct Spell {
    double fromS = 0;
    double toS = 0;
    bool isNear = false;

    friend auto operator<=>(const Spell &, const Spell &) = default;
};

} // namespace tour
