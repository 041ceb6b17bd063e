#pragma once

#include "osm/generate/buildings/height_survey.h"

namespace osm::buildings {

/// What is still needed of the tags while one volume is finished.
struct VolumePlan {
    const Mapped *mapped = nullptr;
    Height height;
    int layer = 0; ///< differs between volumes that overlap
    bool needsPosts = false;
};

/// A building on its way from a site to the town.
struct Draft {
    const Site *site = nullptr;
    Building building;
    std::vector<VolumePlan> plans; ///< one for each volume
    std::vector<Problem> problems;
};

/// Decides which volumes there are, with their footprints, forms, uses and rough heights.
Draft draftBuilding(const Site &site, const HeightSurvey &survey);

} // namespace osm::buildings
