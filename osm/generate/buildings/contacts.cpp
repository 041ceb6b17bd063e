#include "osm/generate/buildings/contacts.h"

#include "osm/base/parallel.h"
#include "osm/generate/buildings/footprint.h"
#include "osm/geometry/outline.h"

namespace osm::buildings {
namespace {

constexpr double probeM = 0.25;
constexpr double layerWidthM = 0.04;
constexpr int topLayer = 4;
constexpr std::size_t mostContacts = 200;
constexpr double smallestRoomM2 = 5; // below it, a column or a buttress

/// Points just outside a wall.
Polyline probesOf(const Wall &wall)
{
    const Vec2 inset = normalized(wall.to - wall.from) * std::min(0.2, wall.lengthM() / 3);
    const Vec2 out = wall.outward() * probeM;
    return pointsAlong(wall.from + inset + out, wall.to - inset + out, 1.5);
}

/// Above this, the inside of a parapet is open to the sky.
double closedToM(const Volume &volume)
{
    const std::vector<RoofSurface::Corner> &deck = volume.roof.surface.corners;
    const bool isSunken = volume.roof.shape == RoofShape::Flat && !deck.empty();
    return volume.eavesM() + (isSunken ? deck.front().position.z : 0);
}

} // namespace

Contacts::Contacts(std::vector<Draft> &drafts)
{
    std::vector<Box> boxes;
    for (Draft &draft : drafts) {
        for (std::size_t i = 0; i < draft.plans.size(); ++i) {
            Volume &volume = draft.building.volumes[i];
            boxes.push_back(boundsOf(volume.footprint.outer).grown(probeM));
            m_solids.push_back(
                {&volume, &draft.plans[i], &draft, boxes.back(), area(volume.footprint)});
        }
    }
    const BoxIndex index(boxes);
    parallelFor(m_solids.size(), [&](std::size_t i) {
        std::vector<const Solid *> &near = m_solids[i].near;
        for (const std::size_t other : index.touching(boxes[i])) {
            if (other != i && m_solids[other].volume->form == Volume::Form::Walled)
                near.push_back(&m_solids[other]);
        }
        // The largest hide the most. Leaving out the rest at worst draws a wall that cannot be
        // seen.
        if (near.size() > mostContacts) {
            std::ranges::nth_element(near, near.begin() + mostContacts, {}, [](const Solid *solid) {
                return std::pair(-solid->areaM2, solid);
            });
            near = std::vector(near.begin(), near.begin() + mostContacts);
        }
    });
}

void Contacts::separateOverlaps()
{
    // The smaller of two goes in front, since it is the detail that someone took care to map.
    const auto isBefore = [](const Solid *a, const Solid *b) {
        return std::pair(-a->areaM2, a) < std::pair(-b->areaM2, b);
    };
    std::vector<std::vector<const Solid *>> behind(m_solids.size());
    parallelFor(m_solids.size(), [&](std::size_t i) {
        for (const Solid *other : m_solids[i].near) {
            if (isBefore(other, &m_solids[i]) && m_solids[i].overlaps(*other))
                behind[i].push_back(other);
        }
    });
    std::vector<const Solid *> order;
    for (std::size_t i = 0; i < m_solids.size(); ++i) {
        if (!behind[i].empty())
            order.push_back(&m_solids[i]);
    }
    std::ranges::sort(order, isBefore);
    for (const Solid *solid : order) {
        int layer = 0;
        for (const Solid *other : behind[solid - m_solids.data()])
            layer = std::max(layer, other->plan->layer);
        solid->plan->layer = layer % topLayer + 1;
        Polygon &footprint = solid->volume->footprint;
        footprint = moveEdges(footprint, solid->plan->layer * layerWidthM).value_or(footprint);
    }
}

void Contacts::raiseWalls()
{
    parallelFor(m_solids.size(), [&](std::size_t i) {
        const Solid &solid = m_solids[i];
        const bool hasRooms =
            solid.areaM2 > smallestRoomM2 && !solid.draft->site->outline.type->isBlind;
        forEachEdge(solid.volume->footprint, [&](Vec2 from, Vec2 to) {
            Wall wall{.from = from, .to = to, .hasWindows = hasRooms};
            wall.isShared = !solid.near.empty() && solid.isShared(wall);
            solid.volume->walls.push_back(wall);
        });
    });
}

void Contacts::coverWalls()
{
    parallelFor(m_solids.size(), [&](std::size_t i) {
        for (Wall &wall : m_solids[i].volume->walls) {
            if (wall.isShared)
                m_solids[i].cover(wall);
        }
    });
}

bool Contacts::Solid::holds(Vec2 point) const
{
    return bounds.contains(point) && contains(volume->footprint, point);
}

bool Contacts::Solid::overlaps(const Solid &other) const
{
    if (volume->minHeightM >= other.volume->heightM || other.volume->minHeightM >= volume->heightM)
        return false;
    bool isFound = false;
    forEachEdge(volume->footprint, [&](Vec2 from, Vec2 to) {
        isFound = isFound || other.holds((from + to) / 2 + leftOf(normalized(to - from)) * probeM);
    });
    return isFound;
}

bool Contacts::Solid::isShared(const Wall &wall) const
{
    const Polyline probes = probesOf(wall);
    const auto touching = std::ranges::count_if(probes, [&](Vec2 probe) {
        return std::ranges::any_of(near, [&](const Solid *other) {
            return other->volume->minHeightM <= volume->minHeightM + levelHeightM
                   && other->volume->heightM > 0.5 * volume->heightM && other->holds(probe);
        });
    });
    return 2 * touching > std::ssize(probes);
}

void Contacts::Solid::cover(Wall &wall) const
{
    double coveredToM = Box::infinity;
    bool isAgainstStranger = false;
    for (const Vec2 probe : probesOf(wall)) {
        double highestM = -Box::infinity;
        for (const Solid *other : near) {
            const Volume &neighbor = *other->volume;
            if ((neighbor.minHeightM == 0 || neighbor.bottomM() <= volume->bottomM())
                && other->holds(probe)) {
                highestM = std::max(highestM, closedToM(neighbor));
                isAgainstStranger = isAgainstStranger || other->draft != draft;
            }
        }
        coveredToM = std::min(coveredToM, highestM);
    }
    double topM = volume->eavesM();
    for (const Vec2 point : wall.top)
        topM = std::max(topM, volume->eavesM() + point.y);
    wall.isHidden = coveredToM >= topM - 1e-3 && volume->form == Volume::Form::Walled;
    // Only a tower looks out over its neighbor's roof.
    if (isAgainstStranger && volume->eavesM() - coveredToM < 5 * levelHeightM)
        wall.hasWindows = false;
}

} // namespace osm::buildings
