#include "osm/model/correction.h"

namespace osm {

Tags Correction::appliedTo(Tags mapped) const
{
    std::erase_if(mapped.pairs, [this](const auto &pair) { return tags.contains(pair.first); });
    for (const auto &[key, value] : tags) {
        if (!value.empty())
            mapped.pairs.emplace_back(key, value);
    }
    return mapped;
}

} // namespace osm
