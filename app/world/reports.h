#pragma once

#include "app/world/world.h"
#include "scene/meshers/building_counter.h"

#include <QJsonArray>
#include <QJsonObject>

/// The JSON that scripts rely on. Keys may be added, never changed or removed.
namespace app {

QJsonObject inspectReport(const World &world);

QJsonObject stateReport(const World &world, const PictureSettings &picture,
                        const tour::Moment &moment, const scene::BuildingCounts &counts,
                        bool isTourActive);

/// Those near the camera's target. It waits for their timetables.
QJsonArray actorsReport(const World &world, const PictureSettings &picture,
                        const tour::Moment &moment);

} // namespace app
