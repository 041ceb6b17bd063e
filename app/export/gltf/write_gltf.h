#pragma once

#include "app/export/gltf/crop_model.h"
#include "tour/camera/pose.h"

#include "scene/light/daylight.h"
#include <functional>

namespace app {

struct ModelSource {
    const CropModel &model;
    std::function<tour::Pose(double timeS)> poseAt; ///< without it, the model has no camera
    double durationS = 0;
    double fovDeg = 50; ///< vertical
    QString name;
    QString terrainCredit;
    double aspect = 16.0 / 9; ///< of the film
    scene::Daylight daylight;
};

/// Writes binary glTF 2.0 in meters, with x east, y up and z south. If it throws osm::Error, the
/// file is as it was.
void writeGltf(const ModelSource &source, const QString &path, const osm::Job &job = {});

} // namespace app
