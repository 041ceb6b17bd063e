#pragma once

#include "tour/camera/key_path.h"
#include <functional>
#include <vector>

namespace tour {

/// A place on the route that is worth some time.
struct Beat {
    double atM = 0;
    double holdS = 0; ///< 0 for one that is passed at speed unless there is time to come down to it
};

/// What the cameras make of a route.
struct Agenda {
    std::vector<Beat> beats; ///< of the follow camera, the most wanted first
    /// The recorded speed around a place, as a share of the ride's mean; even if unset.
    std::function<double(double alongM, double spanM)> paceAt;
    /// The view that a camera in the street turns to, once the vehicle has arrived.
    std::optional<Key> arrival;
};

} // namespace tour
