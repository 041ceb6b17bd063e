#include "osm/generate/buildings/add_buildings.h"

#include "osm/base/parallel.h"
#include "osm/generate/buildings/add_roofs.h"
#include "osm/generate/buildings/addresses.h"
#include "osm/generate/buildings/contacts.h"
#include "osm/generate/buildings/corrections.h"
#include "osm/generate/buildings/families.h"
#include "osm/generate/buildings/finishes.h"
#include "osm/generate/buildings/footing.h"
#include "osm/generate/buildings/fronts.h"
#include "osm/generate/buildings/passages.h"
#include "osm/generate/buildings/prisms.h"
#include "osm/generate/buildings/roof_request.h"
#include "osm/generate/buildings/spans.h"
#include "osm/rules/tag_rules.h"

namespace osm {
namespace buildings {
namespace {

/// The buildings of a clip that touch a box, as they are mapped and as they are corrected.
class Sites {
public:
    Sites(const Clip &mapped, const Corrections &corrections, const Box &box)
        : m_corrections(corrections), m_mapped(findSites(mapped, box))
    {
        if (corrections.empty())
            return;
        m_clip = corrected(mapped, corrections);
        m_corrected = findSites(m_clip, box);
    }

    /// They point into it.
    std::vector<Draft> draftWithin(const Box &box, const Cell &cell) const
    {
        std::vector<const Site *> within;
        for (const Site &site : m_corrections.empty() ? m_mapped : m_corrected) {
            if (site.outline.bounds.intersects(box))
                within.push_back(&site);
        }
        const HeightSurvey survey(m_mapped, cell);
        std::vector<Draft> drafts(within.size());
        parallelFor(drafts.size(), [&](std::size_t i) {
            drafts[i] = draftBuilding(*within[i], survey);
            noteBases(drafts[i], m_corrections);
        });
        return drafts;
    }

private:
    const Corrections &m_corrections;
    Clip m_clip;
    std::vector<Site> m_mapped;
    std::vector<Site> m_corrected;
};

/// Nothing for small and raised parts that are lost among the roofs.
std::optional<Block> blockOf(const Volume &volume, const VolumePlan &plan)
{
    constexpr double smallestM2 = 12;
    const double areaM2 = area(volume.footprint);
    const bool isRaised = volume.minHeightM > 0.7 * volume.heightM;
    if ((areaM2 < smallestM2 || isRaised) && volume.heightM <= Block::skylineM)
        return std::nullopt;
    Block block{.box = tightestBox(volume.footprint.outer),
                .heightM = float(volume.heightM),
                .wallColor = volume.wallColor,
                .roofColor = volume.roof.color,
                .bases = volume.bases};
    const bool isBall = volume.form == Volume::Form::Sphere;
    block.minHeightM = isRaised || isBall ? float(volume.minHeightM) : 0;
    if (isBall) {
        block.shape = Block::Shape::Ball;
        return block;
    }
    const double fill = std::min(1.0, areaM2 / block.box.areaM2());
    block.box.halfWidthM *= std::pow(fill, 0.75);
    block.box.halfLengthM *= std::pow(fill, 0.25);
    if (volume.roof.shape != RoofShape::Flat) {
        block.shape = Block::Shape::Pitched;
        block.heightM += plan.height.isOfWalls ? float(levelHeightM) : 0;
    }
    return block;
}

void finishDrafts(std::vector<Draft> &drafts, const LocalStyle &style, const Clip &clip,
                  const Cell &cell)
{
    const Footing footing(cell);
    const Streets streets(clip, cell.roads);
    for (Draft &draft : drafts)
        spanStreets(draft, streets);
    Contacts contacts(drafts);
    contacts.separateOverlaps();
    contacts.raiseWalls();
    parallelFor(drafts.size(), [&](std::size_t i) {
        addRoofs(drafts[i], style.climate);
        addFinishes(drafts[i], style);
        chooseFacades(drafts[i], style);
        faceStreets(drafts[i], streets);
        addPrisms(drafts[i]);
        footing.seat(drafts[i].building);
        openPassages(drafts[i].building, streets);
    });
    contacts.coverWalls();
    addAddresses(drafts, clip);
}

} // namespace
} // namespace buildings

Box buildingReach(const Clip &clip, const Box &square)
{
    constexpr double gardenM = 22;
    Box reach = square.grown(gardenM);
    for (const AreaFeature &feature : clip.areas) {
        for (const Polygon &polygon : feature.polygons) {
            if (const Box bounds = boundsOf(polygon.outer);
                bounds.intersects(square) && isBuilding(feature.tags))
                reach.join(bounds.grown(1));
        }
    }
    return reach;
}

void addBuildings(const Clip &mapped, const buildings::LocalStyle &style, Cell &cell,
                  const Corrections &corrections)
{
    // Those at the edge have parts and neighbors beyond it.
    constexpr double marginM = buildings::HeightSurvey::reachM + 40;
    const Box reach = buildingReach(mapped, cell.square);
    const buildings::Sites sites(mapped, corrections, reach.grown(marginM));
    std::vector<buildings::Draft> drafts = sites.draftWithin(reach, cell);
    buildings::finishDrafts(drafts, style, mapped, cell);
    for (buildings::Draft &draft : drafts) {
        if (cell.square.owns(draft.building.middle())) {
            for (const Problem &problem : draft.problems)
                cell.problems.push_back({problem, Box::around(draft.building.middle(), 0)});
        }
        cell.buildings.push_back(std::move(draft.building));
    }
}

std::vector<Block> sketchBuildings(const Clip &mapped, const buildings::LocalStyle &style,
                                   const Box &square, const Corrections &corrections)
{
    using namespace buildings;
    const Sites sites(mapped, corrections, square.grown(HeightSurvey::reachM));
    std::vector<Block> blocks;
    for (Draft &draft : sites.draftWithin(square, Cell())) {
        if (!square.owns(draft.building.middle()))
            continue;
        for (std::size_t i = 0; i < draft.plans.size(); ++i) {
            Volume &volume = draft.building.volumes[i];
            volume.roof.shape =
                requestRoof(volume, draft.plans[i], *draft.site, style.climate).shape;
        }
        addFinishes(draft, style);
        for (std::size_t i = 0; i < draft.plans.size(); ++i) {
            if (const auto block = blockOf(draft.building.volumes[i], draft.plans[i]))
                blocks.push_back(*block);
        }
    }
    return blocks;
}

} // namespace osm
