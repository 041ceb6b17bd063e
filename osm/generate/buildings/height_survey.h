#pragma once

#include "osm/generate/buildings/sites.h"
#include "osm/geometry/box_index.h"
#include "osm/model/cell.h"

namespace osm::buildings {

/// The tagged heights of ordinary buildings, from which those of their neighbors are guessed.
class HeightSurvey {
public:
    static constexpr double reachM = 50;

    /// Both must outlive its last guess.
    HeightSurvey(const std::vector<Site> &sites, const Cell &cell);

    /// From the type, a deck above, the neighbors or the default; never from the outline's own
    /// measures.
    Height guess(const Mapped &outline) const;

private:
    struct Sample {
        const Mapped *outline = nullptr;
        Height height;
    };

    Height guessInTown(const Mapped &outline) const;
    bool isAmongCottages(const Mapped &outline) const;
    std::optional<Height> typicalAround(const Mapped &outline) const;
    std::optional<Height> roomUnderDecks(const Mapped &outline) const;

    const Cell &m_cell;
    const std::vector<Site> &m_sites;
    BoxIndex m_siteIndex;
    std::vector<Sample> m_samples;
    BoxIndex m_index;
    BoxIndex m_deckIndex;
};

} // namespace osm::buildings
