#include "osm/store/selection.h"

#include "osm/geometry/box_index.h"
#include "osm/rules/building_type.h"
#include "osm/rules/tag_rules.h"

#include <ranges>

namespace osm {

Theme themeOfArea(const Tags &tags)
{
    return isBuilding(tags) || buildings::isStructure(tags) ? Theme::Built : Theme::Land;
}

Theme themeOfLine(const Tags &tags)
{
    return tags.isAnyOf("highway", {"residential", "service", "living_street", "track", "path",
                                    "footway", "cycleway", "steps"})
               ? Theme::Lanes
               : Theme::MainLines;
}

Clip selectFrom(const Clip &clip, const Selection &selection)
{
    const std::vector<Box> &boxes = selection.boxes;
    const BoxIndex index(boxes);
    const auto touches = [&](const Box &bounds) {
        return boxes.size() == 1 ? bounds.intersects(boxes.front())
                                 : !index.touching(bounds).empty();
    };
    const auto isWanted = [&](const Tags &tags) {
        return !selection.isWanted || selection.isWanted(tags);
    };
    const auto copy = [&](Themes themes, const auto &from, auto &to, const auto &isChosen) {
        if (selection.themes.testAnyFlags(themes))
            std::ranges::copy_if(from, std::back_inserter(to), isChosen);
    };
    Clip chosen;
    copy(Theme::Points, clip.points, chosen.points, [&](const PointFeature &point) {
        return touches({point.position, point.position}) && isWanted(point.tags);
    });
    copy(Theme::Lines, clip.lines, chosen.lines, [&](const LineFeature &line) {
        return touches(boundsOf(line.points)) && isWanted(line.tags)
               && (selection.themes.testFlag(Theme::Lines)
                   || selection.themes.testFlag(themeOfLine(line.tags)));
    });
    copy(Theme::Lanes, clip.restrictions, chosen.restrictions, [&](const RestrictionFeature &rule) {
        return touches(rule.bounds) && isWanted(rule.tags);
    });
    copy(Theme::Built | Theme::Land, clip.areas, chosen.areas, [&](const AreaFeature &area) {
        return touches(boundsOf(area.polygons)) && isWanted(area.tags)
               && selection.themes.testFlag(themeOfArea(area.tags));
    });
    // What the file does not place at all could be anywhere.
    copy(Theme::Problems, clip.problems, chosen.problems, [&](const LocatedProblem &problem) {
        return problem.bounds.isEmpty() || touches(problem.bounds);
    });
    return chosen;
}

Clip merged(std::vector<Clip> clips)
{
    Clip all;
    const auto join = [&](auto Clip::*features) {
        for (Clip &clip : clips)
            std::ranges::move(clip.*features, std::back_inserter(all.*features));
        return std::ranges::ref_view(all.*features);
    };
    std::ranges::stable_sort(join(&Clip::points), {}, &PointFeature::id);
    std::ranges::stable_sort(join(&Clip::lines), {}, &LineFeature::id);
    std::ranges::stable_sort(join(&Clip::areas), {}, &AreaFeature::id);
    std::ranges::stable_sort(join(&Clip::restrictions), {}, &RestrictionFeature::id);
    join(&Clip::problems);
    return all;
}

} // namespace osm
