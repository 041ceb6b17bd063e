#include "osm/generate/atlas/waymarks.h"

namespace osm {
namespace {

std::optional<Waymark::Kind> waymarkKindOf(const Tags &tags)
{
    using enum Waymark::Kind;
    if (tags.isAnyOf("place", {"city", "town"}))
        return Town;
    if (tags.isSet("mountain_pass") || tags["natural"] == "saddle")
        return Pass;
    if (tags["place"] == "village")
        return Village;
    if (tags.isAnyOf("natural", {"peak", "volcano"}))
        return Peak;
    return tags.isAnyOf("place", {"hamlet", "suburb"}) ? std::optional(Hamlet) : std::nullopt;
}

} // namespace

std::vector<Waymark> waymarksWithin(const Store &store, const std::vector<Box> &boxes)
{
    const auto isWaymark = [](const Tags &tags) { return tags.has("name") && waymarkKindOf(tags); };
    std::vector<Waymark> marks;
    for (const PointFeature &point : store.select({boxes, Theme::Points, isWaymark}).points) {
        if (const auto kind = waymarkKindOf(point.tags))
            marks.push_back({*kind, point.tags.text("name"), point.position});
    }
    return marks;
}

} // namespace osm
