#pragma once

#include "osm/model/land.h"
#include "osm/model/tags.h"

#include <map>
#include <optional>

namespace osm {

struct AreaRule {
    /// A zone says what land is used for, and lies under whatever is mapped within it.
    enum class Rank { Zone = 1, Surface };

    Cover cover = Cover::Ground;
    Rank rank = Rank::Surface;
    double treesPerHectare = 0;
};

std::optional<AreaRule> areaRule(const Tags &tags);

/// By key, the values that have a rule.
std::map<std::string_view, std::vector<std::string_view>> landCoverTags();

/// The cover that `surface` names.
std::optional<Cover> surfaceCover(const Tags &tags);

/// A field or a vineyard.
bool hasRows(const Tags &tags);
/// Water that is mapped, but is not there for most of the year.
bool isDry(const Tags &tags);
/// In a tunnel, indoors or below the street.
bool isUnderground(const Tags &tags);

/// Dry ground that was built out into the water.
bool isPier(const Tags &tags);

/// Nothing unless it is the centerline of open water.
std::optional<double> waterwayWidthM(const Tags &tags);

/// A length from a tag, if it is within reason.
std::optional<double> lengthTagM(const Tags &tags, std::string_view key, double minM, double maxM);

} // namespace osm
