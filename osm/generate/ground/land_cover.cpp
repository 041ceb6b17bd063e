#include "osm/generate/ground/land_cover.h"

#include "osm/base/parallel.h"
#include "osm/geometry/box_index.h"
#include "osm/geometry/outline.h"
#include "osm/geometry/region.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"
#include "osm/rules/tree_rules.h"

namespace osm {
namespace {

struct MappedCover {
    const AreaFeature *feature = nullptr;
    AreaRule rule;
    double wholeM2 = 0; ///< before the cut, so that the order does not depend on it
    Polygons polygons;
    Layer layer = Layer::LowestArea;
};

std::vector<MappedCover> mappedCovers(const Clip &clip, const Box &box)
{
    std::vector<MappedCover> covers;
    for (const AreaFeature &feature : clip.areas) {
        if (!boundsOf(feature.polygons).intersects(box))
            continue;
        if (const std::optional<AreaRule> rule = areaRule(feature.tags);
            rule && !isWater(feature.tags))
            covers.push_back({&feature, *rule, area(feature.polygons), {}});
    }
    std::ranges::stable_sort(covers, {}, [](const MappedCover &cover) {
        return std::pair(cover.rule.rank, -cover.wholeM2);
    });
    return covers;
}

Polygons dryPartOf(Polygons polygons, const Polygons &wet, const Region &water)
{
    const Box bounds = boundsOf(polygons);
    if (polygons.empty() || !water.mayTouch(bounds))
        return polygons;
    Polygons near;
    std::ranges::copy_if(wet, std::back_inserter(near), [&](const Polygon &polygon) {
        return boundsOf(polygon.outer).intersects(bounds);
    });
    return shapes::subtract(polygons, near);
}

/// Areas that only share a border do not overlap. It looks just inside the smaller one's outline.
bool overlaps(const Polygon &smaller, const Polygons &larger)
{
    constexpr double insetM = 0.05;
    constexpr std::size_t probes = 12;
    const Ring &ring = smaller.outer;
    const auto insideEdge = [&](std::size_t i, double t) {
        const Vec2 next = ring[(i + 1) % ring.size()];
        return mix(ring[i], next, t) + leftOf(normalized(next - ring[i])) * insetM;
    };
    for (std::size_t i = 0; i < ring.size(); i += 1 + ring.size() / probes) {
        if (contains(larger, insideEdge(i, 0.5)))
            return true;
    }
    const Box bounds = boundsOf(ring);
    bool crosses = false;
    for (const Polygon &polygon : larger) {
        forEachEdge(polygon, [&](Vec2 from, Vec2 to) {
            Box edgeBounds{from, from};
            edgeBounds.add(to);
            for (std::size_t i = 0; !crosses && edgeBounds.intersects(bounds) && i < ring.size();
                 ++i)
                crosses = crossingFraction(insideEdge(i, 0.05), insideEdge(i, 0.95), from, to) <= 1;
        });
    }
    return crosses;
}

/// Puts each cover above those before it. Where the layers run out, it is cut out of them instead.
void stackCovers(std::vector<MappedCover> &covers)
{
    std::vector<Box> boxes;
    boxes.reserve(covers.size());
    for (const MappedCover &cover : covers)
        boxes.push_back(boundsOf(cover.polygons));
    const BoxIndex index(boxes);
    for (std::size_t i = 0; i < covers.size(); ++i) {
        MappedCover &cover = covers[i];
        for (const std::uint32_t j : index.touching(boxes[i])) {
            MappedCover &below = covers[j];
            const Layer above =
                Layer(int(below.layer)
                      + (below.rule.cover != cover.rule.cover || hasRows(cover.feature->tags)
                         || hasRows(below.feature->tags)));
            const auto isOver = [&](const Polygon &part) { return overlaps(part, below.polygons); };
            if (j >= i || above <= cover.layer || std::ranges::none_of(cover.polygons, isOver))
                continue;
            cover.layer = std::min(above, Layer::HighestArea);
            if (above > Layer::HighestArea)
                below.polygons = shapes::subtract(below.polygons, cover.polygons);
        }
    }
}

Vec2 rowsOf(const AreaFeature &feature)
{
    return hasRows(feature.tags) ? tightestBox(feature.polygons.front().outer).axis : Vec2();
}

} // namespace

std::vector<LandArea> findLandCover(const Clip &clip, const Polygons &wet, const Box &box)
{
    const Region water(wet, box);
    std::vector<MappedCover> covers = mappedCovers(clip, box);
    parallelFor(covers.size(), [&](std::size_t i) {
        covers[i].polygons =
            dryPartOf(shapes::cropToBox(covers[i].feature->polygons, box), wet, water);
    });
    stackCovers(covers);

    std::vector<LandArea> land;
    for (Polygon &polygon : dryPartOf({rectangle(box)}, wet, water))
        land.push_back({std::move(polygon)});
    for (auto &[feature, rule, wholeM2, polygons, layer] : covers) {
        for (Polygon &polygon : polygons)
            land.push_back({std::move(polygon), rule.cover, layer, rule.treesPerHectare,
                            readTreeHint(feature->tags), rowsOf(*feature)});
    }
    return land;
}

} // namespace osm
