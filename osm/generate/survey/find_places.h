#pragma once

#include "osm/model/town.h"
#include "osm/store/store.h"
#include <set>

namespace osm {

/// Those of these buildings, parts and points that the file has, wherever they are.
std::map<OsmId, Place> findObjects(const Store &store, const std::set<OsmId> &ids,
                                   const Job &job = {});

struct FoundPlaces {
    std::vector<Place> places;
    bool areOnlyNear = false; ///< they resemble the address that was asked for, which is missing
};

/// What a search box offers: addresses and objects from all of the file, and the town's places.
/// The best comes first, and of equal ones the nearest.
FoundPlaces findPlaces(const Store &store, const Town &town, const QString &query, Vec2 from,
                       std::size_t limit, const Job &job = {});

/// The one house that an address or an id names. Throws Error, with the nearest matches.
Place findHouse(const Store &store, const QString &text, const Job &job = {});

} // namespace osm
