#pragma once

#include "osm/model/figure.h"

#include <string_view>

namespace osm {

enum class ActorKind { Car, Van, Bus, Tram, Train, Cyclist, Walker };

struct ActorType {
    std::string_view name;
    double lengthM = 0; ///< of one coach
    double widthM = 0;
    int coaches = 1;
    double rangeM = 0; ///< from where it is seen, at the lowest quality
    std::vector<QRgb> tints;
    Figure figure;
};

/// In the order of ActorKind.
const std::vector<ActorType> &actorTypes();

inline const ActorType &typeOf(ActorKind kind)
{
    return actorTypes()[std::size_t(kind)];
}

/// Where a rigid body is, by the middle of its underside.
struct Stance {
    Vec3 position;
    Vec3 forward{0, 1, 0};
};

/// A vehicle or a person at one instant.
struct Actor {
    static constexpr std::uint64_t ownId = 0; ///< of the vehicle that the tour follows

    std::uint64_t id = 0;
    ActorKind kind = ActorKind::Car;
    std::vector<Stance> coaches; ///< from the front; most have one
    double speedMps = 0;
    double traveledM = 0;
    double bendPerM = 0; ///< radians, positive to the left
    double size = 1;     ///< it grows from nothing as it sets out
    QRgb tint = 0;
    bool isSeenFromWithin = false; ///< then only its lights show
};

/// The lamp that a traffic signal has lit.
struct SignalLight {
    enum class Color { Red, Amber, Green };

    Vec3 foot; ///< of the signal
    double bearingDeg = 0;
    Color color = Color::Red;
};

/// All that moves or changes in the streets, at one instant.
struct Bustle {
    std::vector<Actor> actors;
    std::vector<SignalLight> lights;
};

} // namespace osm
