#pragma once

#include "app/ride/photo_folder.h"
#include "tour/ride/logbook.h"

namespace app {

struct Photo {
    QString path;
    double atM = 0;                    ///< along a route
    std::optional<osm::Vec2> position; ///< if the picture itself has one
};

struct PlacedPhotos {
    std::vector<Photo> photos; ///< in the order of the route
    QStringList warnings;      ///< they name each picture that is left out
};

/// By position, or else by time, to which `shiftS` is added. The route is the logbook's.
PlacedPhotos placePhotos(const PhotoFolder &folder, double shiftS, const tour::Logbook &logbook,
                         const tour::Route &route, const osm::Projection &projection);

} // namespace app
