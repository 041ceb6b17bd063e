#pragma once

#include "osm/buildings/sites.h"
#include "osm/geometry/box_index.h"

namespace osm::buildings {

/// The tagged heights of ordinary buildings, from which those of their neighbors are guessed.
class HeightSurvey {
public:
    static constexpr double reachM = 50;

    explicit HeightSurvey(const std::vector<Site> &sites);

    /// From the type, the neighbors or the default; never from the outline's own measures.
    Height guess(const Mapped &outline) const;

private:
    struct Sample {
        const Mapped *outline = nullptr;
        Height height;
    };

    std::optional<Height> typicalAround(const Mapped &outline) const;

    std::vector<Sample> m_samples;
    BoxIndex m_index;
};

} // namespace osm::buildings
