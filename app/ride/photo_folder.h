#pragma once

#include "osm/base/job.h"
#include "osm/geometry/projection.h"
#include <QStringList>
#include <optional>

namespace app {

/// What a picture's EXIF says.
struct PhotoFile {
    QString path;
    std::optional<osm::LatLon> place;
    std::optional<double> clockS; ///< what the camera's clock showed, as if that were UTC
    std::optional<int> utcOffsetS;
};

struct PhotoFolder {
    static constexpr int mostPhotos = 2000;

    std::vector<PhotoFile> photos; ///< by name
    QStringList unreadable;        ///< the names of pictures that cannot be shown

    /// Other kinds of file are passed over. Throws osm::Error.
    static PhotoFolder read(const QString &path, const osm::Job &job = {});
};

} // namespace app
