#include "osm/model/town.h"

#include <algorithm>

namespace osm {

std::shared_ptr<const Building> buildingOf(const Place &place, const Atlas &atlas)
{
    const std::shared_ptr<const Cell> cell = atlas.cell(CellId::at(place.position));
    const Building *holder = nullptr;
    for (const std::vector<Building> *buildings : {&cell->buildings, &cell->neighbors}) {
        for (const Building &building : *buildings) {
            if (building.id == place.id
                || std::ranges::count(building.volumes, place.id, &Volume::id) > 0)
                return {cell, &building};
            if (place.bounds.size() == Vec2() && building.holdsBefore(holder, place.position))
                holder = &building;
        }
    }
    return {holder ? cell : nullptr, holder};
}

} // namespace osm
