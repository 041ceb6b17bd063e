#pragma once

#include "osm/model/clip.h"

#include <QFlags>

#include <functional>

namespace osm {

enum class Theme { Built = 1, Lines = 2, Land = 4, Points = 8, Problems = 16, All = 31 };
Q_DECLARE_FLAGS(Themes, Theme)
Q_DECLARE_OPERATORS_FOR_FLAGS(Themes)

/// Built or Land. Turn restrictions go with the lines.
Theme themeOfArea(const Tags &tags);

/// The features whose bounds touch any of the boxes.
struct Selection {
    std::vector<Box> boxes;
    Themes themes = Theme::All;
    std::function<bool(const Tags &)> isWanted; ///< all if unset
};

using ClipSupply = std::function<Clip(const Selection &)>;

Clip selectFrom(const Clip &clip, const Selection &selection);

/// Sorted by id.
Clip merged(std::vector<Clip> clips);

} // namespace osm
