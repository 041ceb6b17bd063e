#pragma once

#include "app/world/world.h"
#include <QColor>

namespace app {

/// Whether the route is drawn as a ride's bold trail, and not as a navigator's ribbon.
inline bool showsTrail(const World &world, Trail trail)
{
    return world.settings.isRideFilm() || trail != Trail::Plain;
}

/// The color of a trail at each place.
class TrailColors {
public:
    TrailColors(std::shared_ptr<const Ride> ride, Trail trail);

    /// False if it is plain, as it is where the ride has no such figure.
    bool hasScale() const { return m_range.max > m_range.min; }
    /// In meters a second, or percent.
    Range range() const { return m_range; }
    static QList<QColor> scale();
    QColor at(double alongM) const;

private:
    tour::Reading::Value valueAt(double alongM) const;

    std::shared_ptr<const Ride> m_ride;
    Trail m_trail;
    Range m_range;
};

} // namespace app
