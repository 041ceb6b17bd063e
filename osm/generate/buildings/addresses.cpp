#include "osm/generate/buildings/addresses.h"

#include "osm/geometry/box_index.h"

namespace osm::buildings {
namespace {

void addAddress(const Tags &tags, Building &building)
{
    const Address address = Address::of(tags);
    if (!address.isEmpty()
        && std::ranges::count(building.addresses, address.text(), &Address::text) == 0)
        building.addresses.push_back(address);
}

} // namespace

void addAddresses(std::vector<Draft> &drafts, const Clip &clip)
{
    std::vector<Box> boxes;
    for (Draft &draft : drafts) {
        addAddress(*draft.site->outline.tags, draft.building);
        for (const Mapped &part : draft.site->parts)
            addAddress(*part.tags, draft.building);
        boxes.push_back(draft.site->outline.bounds);
    }

    const BoxIndex index(boxes);
    for (const PointFeature &point : clip.points) {
        if (!point.tags.has("addr:housenumber"))
            continue;
        Building *holder = nullptr;
        for (const std::uint32_t i :
             index.touching(Box::around(point.position, Building::onWallM))) {
            if (drafts[i].building.holdsBefore(holder, point.position))
                holder = &drafts[i].building;
        }
        if (holder)
            addAddress(point.tags, *holder);
    }
}

} // namespace osm::buildings
