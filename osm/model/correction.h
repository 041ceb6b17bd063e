#pragma once

#include "osm/model/osm_id.h"
#include "osm/model/tags.h"
#include <map>
#include <string>

namespace osm {

/// What the user knows better than the map about one building or part.
struct Correction {
    std::map<std::string, std::string, std::less<>> tags; ///< an empty value takes the tag away
    bool hides = false;

    bool isEmpty() const { return tags.empty() && !hides; }
    Tags appliedTo(Tags mapped) const;
    friend auto operator<=>(const Correction &, const Correction &) = default;
};

using Corrections = std::map<OsmId, Correction>;

} // namespace osm
