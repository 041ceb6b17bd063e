#pragma once

#include "app/world/settings.h"

/// Saved tours: NAME.tour.json. Both directions throw osm::Error.
namespace app {

bool isTourFile(const QString &path);

/// `base` with everything that a tour holds replaced by the file's.
Settings loadTour(const QString &path, const Settings &base = {});

/// Atomic.
void saveTour(const Settings &settings, const QString &path);

} // namespace app
