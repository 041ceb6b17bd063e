#include "osm/generate/buildings/sites.h"

#include "osm/base/error.h"
#include "osm/base/parallel.h"
#include "osm/geometry/box_index.h"
#include "osm/geometry/shapes.h"

#include <QCoreApplication>

#include <ranges>

namespace osm::buildings {
namespace {

/// The radius of a tower or chimney that is mapped as a point; 0 for masts and anything else.
double pointRadiusM(const Tags &tags)
{
    const bool isMast = tags.isAnyOf("tower:type", {"communication", "lighting", "radar", "siren"})
                        || tags["tower:construction"].ends_with("lattice");
    if (tags["man_made"] == "chimney")
        return 1.3;
    return !isMast && tags.isAnyOf("man_made", {"tower", "water_tower", "lighthouse"}) ? 2.5 : 0;
}

/// The outers of one relation may lie miles apart. Each huddle of them is a building of its own.
std::vector<Polygons> huddlesOf(const Polygons &polygons)
{
    constexpr double widestGapM = 200;
    std::vector<std::pair<Box, Polygons>> huddles;
    for (const Polygon &polygon : polygons) {
        const Box bounds = boundsOf(polygon.outer);
        auto huddle = std::ranges::find_if(huddles, [&](const auto &other) {
            return gapBetween(other.first, bounds) <= widestGapM;
        });
        if (huddle == huddles.end())
            huddle = huddles.emplace(huddle);
        huddle->first.join(bounds);
        huddle->second.push_back(polygon);
    }
    std::vector<Polygons> all;
    std::ranges::move(huddles | std::views::values, std::back_inserter(all));
    return all;
}

std::vector<Mapped> mappedWithin(const Clip &clip, const Box &box)
{
    std::vector<Mapped> all;
    const auto add = [&](OsmId id, const Tags &tags, const Polygons &polygons) {
        if (!boundsOf(polygons).intersects(box) || isOutOfSight(tags))
            return;
        for (Polygons &huddle : huddlesOf(polygons)) {
            const Box bounds = boundsOf(huddle);
            const double areaM2 = area(huddle);
            if (bounds.intersects(box))
                all.push_back({id, &tags, std::move(huddle), bounds, areaM2});
        }
    };
    for (const PointFeature &point : clip.points) {
        if (point.tags.has("man_made") && pointRadiusM(point.tags) > 0)
            add(point.id, point.tags, {disc(point.position, pointRadiusM(point.tags), 16)});
    }
    for (const AreaFeature &feature : clip.areas) {
        if (isOutline(feature.tags) || isPart(feature.tags))
            add(feature.id, feature.tags, feature.polygons);
    }
    parallelFor(all.size(), [&](std::size_t i) {
        all[i].type = &typeOf(*all[i].tags, all[i].areaM2);
        all[i].measures = readMeasures(all[i].id, *all[i].tags, all[i].problems);
        all[i].looks = readLooks(all[i].id, *all[i].tags, all[i].problems);
    });
    return all;
}

/// All later steps compare a building with those around it, so a heap would cost its square.
void checkNotHeaped(const std::vector<Mapped> &all, const BoxIndex &index)
{
    constexpr std::size_t mostOverlaps = 2000;
    // Such as the outline and roofs of a cathedral with many parts.
    constexpr int mostLargeOnes = 50;
    int largeOnes = 0;
    for (const Mapped &mapped : all) {
        if (all.size() > mostOverlaps && index.touching(mapped.bounds).size() > mostOverlaps
            && ++largeOnes > mostLargeOnes)
            throw Error(
                QCoreApplication::translate(
                    "osm", "More than the limit of %L1 buildings lie on top of each other, at %2.")
                    .arg(mostOverlaps)
                    .arg(mapped.id.toString()));
    }
}

/// The largest one within it, or else the nearest.
const Polygon *pitchNear(const Mapped &stands, const Clip &clip)
{
    const Polygon *best = nullptr;
    std::pair bestRank(25.0, 0.0);
    for (const AreaFeature &feature : clip.areas) {
        if (!feature.tags.isAnyOf("leisure", {"pitch", "track"}) || feature.tags.isSet("indoor")
            || feature.tags.isSet("covered"))
            continue;
        const Polygon &pitch = feature.polygons.front();
        if (const std::pair rank(gapBetween(boundsOf(pitch.outer), stands.bounds),
                                 -signedArea(pitch.outer));
            rank < bestRank) {
            bestRank = rank;
            best = &pitch;
        }
    }
    return best;
}

/// The smallest outline that holds the object's middle, or else the object itself.
std::size_t hostOf(std::size_t guest, const std::vector<Mapped> &all, const BoxIndex &index)
{
    const Mapped &part = all[guest];
    const Vec2 middle = shapes::interiorPoint(part.polygons.front());
    // Of two that are both outline and part, only the larger can hold the other.
    const double leastM2 = part.areaM2 * (isOutline(*part.tags) ? 1.001 : leastOutlineShare);
    const auto rankOf = [&](std::size_t i) {
        return std::pair(isPart(*all[i].tags), all[i].areaM2);
    };
    std::size_t host = guest;
    for (const std::size_t i : index.touching(Box::around(middle, 0))) {
        const bool holds = i != guest && all[i].id.type != OsmId::Type::Node
                           && isOutline(*all[i].tags) && all[i].areaM2 >= leastM2
                           && contains(all[i].polygons, middle);
        if (holds && (host == guest || rankOf(i) < rankOf(host)))
            host = i;
    }
    return host;
}

} // namespace

bool isPart(const Tags &tags)
{
    return tags.isSet("building:part");
}

bool isOutline(const Tags &tags)
{
    return tags.isSet("building") || (isStructure(tags) && !tags.has("building") && !isPart(tags));
}

std::vector<Site> findSites(const Clip &clip, const Box &box)
{
    std::vector<Mapped> all = mappedWithin(clip, box);
    std::vector<Box> boxes;
    std::ranges::transform(all, std::back_inserter(boxes), &Mapped::bounds);
    const BoxIndex index(boxes);
    checkNotHeaped(all, index);
    std::vector<std::size_t> hosts(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const bool isPoint = all[i].id.type == OsmId::Type::Node;
        hosts[i] = isPart(*all[i].tags) || isPoint ? hostOf(i, all, index) : i;
    }

    std::vector<Site> sites(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::size_t host = i;
        while (hosts[host] != host)
            host = hosts[host];
        // A point within a building only marks it.
        if (host == i)
            sites[i].outline = std::move(all[i]);
        else if (all[i].id.type != OsmId::Type::Node)
            sites[host].parts.push_back(std::move(all[i]));
    }
    std::erase_if(sites, [](const Site &site) { return !site.outline.tags; });
    for (Site &site : sites) {
        if (site.outline.type->form == Volume::Form::Stands
            || (*site.outline.tags)["leisure"] == "stadium")
            site.pitch = pitchNear(site.outline, clip);
    }
    return sites;
}

double gapBetween(const Box &a, const Box &b)
{
    return length(Vec2{std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                       std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})});
}

} // namespace osm::buildings
