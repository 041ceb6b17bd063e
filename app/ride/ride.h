#pragma once

#include "app/ride/place_photos.h"
#include "tour/track/track.h"
#include <QPointF>

namespace app {

/// A name that the picture shows at a place.
struct Sign {
    enum class Kind { Landmark, Settlement, Height, Waypoint, Start, Finish };

    Kind kind = Kind::Landmark;
    QString name;
    osm::Vec3 point;
    double seenFromM = 1e7;          ///< how far from its target the eye may be
    std::optional<double> passedAtM; ///< if the route goes right through it
};

/// A route as a story. Places on it count along the route that is shown.
struct Ride {
    std::shared_ptr<const tour::Logbook> logbook; ///< of the whole route; null if that has no path
    std::shared_ptr<const tour::Route> route;
    tour::Reading start;  ///< where it is trimmed to begin
    tour::Reading totals; ///< of all that the trimming leaves, the private ends included
    std::vector<Photo> photos;
    std::vector<Sign> signs; ///< the most notable first; none but in a ride film
    QStringList warnings;

    tour::Reading at(double alongM, double spanM = 0) const;
    /// "From – to", as far as there are names for its ends.
    QString title() const;
};

/// The heights along some stretches of a logbook's route.
struct Profile {
    tour::Stretch distanceM; ///< ridden
    double lowestM = 0;
    double highestM = 0;
    QList<QPointF> line; ///< across and up from 0 to 1; empty if the heights are unknown

    static Profile of(const tour::Logbook &logbook, const std::vector<tour::Stretch> &stretches);
    QPointF pointOf(const tour::Reading &reading) const;
};

/// The stretches of the whole route that may be shown: each file's, less its private ends, and
/// within the trim, which counts ridden meters.
std::vector<tour::Stretch> shownStretches(const tour::Route &whole, const tour::Logbook &logbook,
                                          double privacyM, std::optional<tour::Stretch> trim);

} // namespace app
