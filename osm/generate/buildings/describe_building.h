#pragma once

#include "osm/geometry/projection.h"
#include "osm/model/building.h"

#include <QJsonObject>

namespace osm {

/// One entry of `inspect`'s `buildings`, as built. Heights and the roof are the tallest volume's.
QJsonObject describe(const Building &building, const Projection &projection);

} // namespace osm
