#pragma once

#include "app/world/world.h"
#include "scene/mesh/visibility.h"

#include <QJsonObject>

/// The JSON that scripts rely on. Keys may be added, never changed or removed.
namespace app {

QJsonObject inspectReport(const World &world);

QJsonObject stateReport(const World &world, const tour::Moment &moment,
                        const scene::BuildingCounts &counts);

} // namespace app
