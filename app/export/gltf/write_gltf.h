#pragma once

#include "scene/mesh/town_mesh.h"
#include "tour/camera/pose.h"

namespace app {

struct ModelSource {
    const osm::Town &town;
    const scene::TownMesh &mesh;
    std::function<tour::Pose(double timeS)> poseAt; ///< without it, the model has no camera
    double durationS = 0;
    double fovDeg = 50; ///< vertical
    QString name;
    QString terrainCredit;
};

/// Writes binary glTF 2.0 in meters, with x east, y up and z south. If it throws osm::Error, the
/// file is as it was.
void writeGltf(const ModelSource &source, const QString &path);

} // namespace app
