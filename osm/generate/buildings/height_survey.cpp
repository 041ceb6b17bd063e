#include "osm/generate/buildings/height_survey.h"

#include "osm/generate/buildings/footprint.h"
#include "osm/geometry/outline.h"
#include "osm/geometry/shapes.h"

namespace osm::buildings {
namespace {

constexpr double tallestOrdinaryM = 45;
constexpr double largestShedM2 = 21;
constexpr double shedHeightM = 3.2;

constexpr double streetBlockM = 13;

/// Long wings that turn corners are a row of town houses that was mapped as one.
bool isStreetBlock(const Mapped &outline)
{
    const Polygon &polygon = outline.polygons.front();
    return outline.areaM2 > 900 && thicknessM(polygon) < deepestWingM
           && outline.areaM2 < 0.7 * tightestBox(polygon.outer).areaM2();
}

bool isOrdinary(const Mapped &outline, const Height &height)
{
    using enum BuildingUse;
    const std::optional<BuildingUse> use = outline.type->use;
    return use != Shed && use != Church && use != Monument && outline.areaM2 > 30
           && height.meters >= levelHeightM && height.meters <= tallestOrdinaryM;
}

} // namespace

HeightSurvey::HeightSurvey(const std::vector<Site> &sites, const Cell &cell)
    : m_cell(cell), m_sites(sites)
{
    std::vector<Box> boxes;
    for (const Site &site : sites) {
        std::optional<Height> height = site.outline.measures.height();
        if (!height && !site.parts.empty())
            height = std::ranges::max_element(site.parts, {}, &Mapped::areaM2)->measures.height();
        if (height && isOrdinary(site.outline, *height)) {
            m_samples.push_back({&site.outline, *height});
            boxes.push_back(site.outline.bounds);
        }
    }
    m_index = BoxIndex(boxes);
    boxes.clear();
    for (const Site &site : sites)
        boxes.push_back(site.outline.bounds);
    m_siteIndex = BoxIndex(boxes);
    boxes.clear();
    for (const Deck &deck : cell.decks)
        boxes.push_back(boundsOf(Polyline{deck.from.xy(), deck.to.xy()}));
    m_deckIndex = BoxIndex(boxes);
}

Height HeightSurvey::guess(const Mapped &outline) const
{
    constexpr double tallestInVillageM = 10;
    Height height = guessInTown(outline);
    const bool isLandmark = outline.type->sizing == BuildingType::Sizing::Fixed
                            || outline.type->use == BuildingUse::Church
                            || outline.type->use == BuildingUse::Monument;
    if (height.meters > tallestInVillageM && !isLandmark && isAmongCottages(outline))
        height = {tallestInVillageM, false, height.source};
    return height;
}

/// Most of its neighbors are small, they stand far apart, and few are known to be tall.
bool HeightSurvey::isAmongCottages(const Mapped &outline) const
{
    constexpr double largestCottageM2 = 300;
    const Box around = outline.bounds.grown(reachM);
    int cottages = 0;
    int others = 0;
    int tall = 0;
    double builtM2 = 0;
    for (const std::size_t i : m_siteIndex.touching(around)) {
        const Mapped &other = m_sites[i].outline;
        if (other.id == outline.id || other.areaM2 < 2 * largestShedM2)
            continue;
        const bool isTall = other.measures.height().value_or(Height()).meters > 11;
        tall += isTall;
        ++(other.areaM2 < largestCottageM2 && !isTall ? cottages : others);
        builtM2 += other.areaM2;
    }
    return cottages >= std::max(2, 2 * others) && tall < 3
           && builtM2 < 0.22 * around.size().x * around.size().y;
}

Height HeightSurvey::guessInTown(const Mapped &outline) const
{
    using enum BuildingType::Sizing;
    const BuildingType &type = *outline.type;
    const Height byType{type.heightM, false,
                        type.sizing == Unknown ? HeightSource::Default : HeightSource::Type};
    if (type.sizing == Fixed)
        return byType;
    if (type.sizing == Unknown && outline.areaM2 < largestShedM2)
        return {shedHeightM, false, HeightSource::Default};
    if (const auto room = type.sizing == Unknown ? roomUnderDecks(outline) : std::nullopt)
        return *room;
    std::optional<Height> typical = typicalAround(outline);
    if (!typical)
        return type.sizing == Unknown && isStreetBlock(outline)
                   ? Height{streetBlockM, false, HeightSource::Default}
                   : byType;
    // A small footprint among tall blocks is an annex, not a needle.
    typical->meters = std::min(typical->meters, std::max(byType.meters, outline.areaM2 / 4));
    typical->source = HeightSource::Neighbors;
    return type.sizing == AtLeast && typical->meters < byType.meters ? byType : *typical;
}

std::optional<Height> HeightSurvey::typicalAround(const Mapped &outline) const
{
    std::vector<Sample> near;
    for (const std::size_t i : m_index.touching(outline.bounds.grown(reachM))) {
        const Mapped *other = m_samples[i].outline;
        if (other->id != outline.id && gapBetween(other->bounds, outline.bounds) <= reachM)
            near.push_back(m_samples[i]);
    }
    // A kiosk says nothing about the block behind it.
    std::erase_if(near, [&](const Sample &sample) {
        return sample.height.meters < 7.5 && 6 * sample.outline->areaM2 < outline.areaM2;
    });
    // One block of flats says nothing about the cottages around it.
    if (near.size() < 3) {
        std::erase_if(near, [&](const Sample &sample) {
            return sample.outline->areaM2 > 2.5 * outline.areaM2
                   && gapBetween(sample.outline->bounds, outline.bounds) > 1;
        });
    }
    if (near.empty())
        return std::nullopt;

    // The median by footprint, so that a few low annexes do not outvote the block they belong to.
    const auto weightOf = [](const Sample &sample) {
        return std::min(sample.outline->areaM2, 400.0);
    };
    std::ranges::stable_sort(near, {}, [](const Sample &sample) { return sample.height.meters; });
    double remaining = 0;
    for (const Sample &sample : near)
        remaining += weightOf(sample) / 2;
    auto median = near.begin();
    while ((remaining -= weightOf(*median)) > 0)
        ++median;
    return median->height;
}

/// The arches of a viaduct are often mapped as a building, which must not bury the tracks.
std::optional<Height> HeightSurvey::roomUnderDecks(const Mapped &outline) const
{
    double coveredM2 = 0;
    double roomM = Box::infinity;
    for (const std::size_t i : m_deckIndex.touching(outline.bounds)) {
        const Deck &deck = m_cell.decks[i];
        const double undersideM = std::min(deck.from.z, deck.to.z) - deck.thicknessM;
        for (const Polyline &line :
             shapes::keepInside({deck.from.xy(), deck.to.xy()}, outline.polygons)) {
            coveredM2 += length(line) * deck.widthM;
            roomM = std::min(roomM, undersideM - m_cell.terrain.heightAt(line.front()));
        }
    }
    if (coveredM2 < 0.3 * outline.areaM2)
        return std::nullopt;
    return Height{std::clamp(roomM, levelHeightM, 7.5), false, HeightSource::Deck};
}

} // namespace osm::buildings
