#pragma once

#include "app/shots/town_time.h"
#include "scene/light/weather.h"
#include "tour/timeline/shot.h"

namespace app {

/// A shot of a film: its camera, and how its picture differs from the tour's.
struct Shot : tour::Shot {
    QString caption; ///< its first line is set larger than the rest
    TownTime time;
    std::optional<scene::Weather> weather;
    std::optional<bool> showsLabels;
    std::optional<bool> showsRoute;

    QString heading() const { return caption.section('\n', 0, 0).trimmed(); }

    friend bool operator==(const Shot &, const Shot &) = default;
};

using Shots = std::vector<Shot>;

namespace limits {
constexpr std::size_t shots = 200;
constexpr std::size_t keys = 100; ///< of one shot
constexpr int captionLetters = 300;
} // namespace limits

std::vector<tour::Shot> camerasOf(const Shots &shots);

} // namespace app
