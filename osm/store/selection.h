#pragma once

#include "osm/model/clip.h"

#include <QFlags>

#include <functional>

namespace osm {

enum class Theme {
    Built = 1,
    MainLines = 2,
    Lanes = 4, ///< the small streets and paths, which are most lines
    Lines = MainLines | Lanes,
    Land = 8,
    Points = 16,
    Problems = 32,
    All = 63,
};
Q_DECLARE_FLAGS(Themes, Theme)
Q_DECLARE_OPERATORS_FOR_FLAGS(Themes)

/// Built or Land.
Theme themeOfArea(const Tags &tags);
/// MainLines or Lanes. Turn restrictions go with the lanes.
Theme themeOfLine(const Tags &tags);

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
