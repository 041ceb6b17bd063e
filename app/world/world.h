#pragma once

#include "app/world/settings.h"
#include "osm/elevation/load_elevation.h"
#include "osm/model/clip.h"
#include "scene/mesh/town_mesh.h"

#include <QMap>

namespace app {

/// A town with its meshes, route and tour. It never changes, and shares parts with its successors.
struct World {
    WorldSettings settings; ///< as they were asked for
    QString townPath;       ///< of the embedded town too
    QString name;
    std::shared_ptr<const osm::Clip> clip;
    osm::LoadedElevation elevation;
    std::shared_ptr<const osm::Town> town;
    std::shared_ptr<const scene::TownMesh> mesh;
    std::shared_ptr<const tour::Obstacles> obstacles;
    std::shared_ptr<const tour::Route> route;
    std::shared_ptr<const tour::Tour> tour;
    QMap<QString, double> timingsMs;

    /// These are the tour's, stretched to `settings.durationS`.
    double durationS() const;
    std::vector<tour::PhaseSpan> phases() const;
    tour::Moment at(double timeS) const;

    QStringList warnings() const { return elevation.warnings + route->warnings; }
};

/// Builds only what differs from `previous`. It blocks, and throws osm::Error or osm::Canceled.
std::shared_ptr<const World> buildWorld(const WorldSettings &settings,
                                        const std::shared_ptr<const World> &previous = {},
                                        const osm::Job &job = {});

} // namespace app
