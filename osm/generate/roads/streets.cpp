#include "osm/generate/roads/streets.h"

#include "osm/generate/roads/corners.h"
#include "osm/generate/roads/exposure.h"
#include "osm/generate/roads/islands.h"

namespace osm {
namespace {

/// The carriageways, and all their sides that have a curb unless another carriageway is there.
struct Carriageways {
    std::vector<Facet> facets;
    std::vector<Curb> sides;

    void add(Ribbon shape, const Facet &look, bool hasCurb)
    {
        addFacets(std::move(shape.pieces), look, facets);
        for (std::size_t i = 0; hasCurb && i < shape.sides.size(); ++i)
            sides.push_back({shape.sides[i], look.isRaised});
    }
};

void addTrack(const Run &run, Cell &cell)
{
    using enum RailTrack::Kind;
    const Way &way = *run.way;
    RailTrack track{{},
                    way.kind == WayKind::Tram ? Tram
                    : way.isMonorail          ? Monorail
                                              : Railway,
                    run.isRaised,
                    way.source->tags.has("service"),
                    way.isBored};
    for (const Station &station : run.outline())
        track.points.push_back(station.at);
    cell.tracks.push_back(std::move(track));
}

/// Sidewalks in town, and gravel shoulders on the open road.
void addVerges(const Run &run, Cell &cell)
{
    constexpr double shoulderM = 0.45;
    const Way &way = *run.way;
    if (way.hasSidewalk())
        addFacets(ribbonAlong(run.outline(way.sidewalksM), run.onward).pieces,
                  {{}, Cover::Paving, Layer::Sidewalk}, cell.facets);
    else if (way.mayInferSidewalks)
        addFacets(ribbonAlong(run.outline({shoulderM, shoulderM}), run.onward).pieces,
                  {{}, Cover::Ballast, Layer::Ballast}, cell.facets);
}

} // namespace

void addStreets(const std::vector<Run> &runs, const WayGraph &graph, Cell &cell)
{
    const Box near = cell.square.grown(45);
    Carriageways carriageways;
    for (const Run &run : runs) {
        const Way &way = *run.way;
        if (!way.isRoad())
            addTrack(run, cell);
        Ribbon surface = ribbonAlong(run.outline(), run.onward);
        // A tram's bed is a carriageway too, so that no curb or sidewalk lies across its rails.
        if (way.kind == WayKind::Street || way.kind == WayKind::Tram)
            carriageways.add(std::move(surface), run.look(way.cover(), way.layer()),
                             way.hasSidewalk() && !way.isBored);
        else if (!run.isRaised) // a raised one is its deck
            addFacets(std::move(surface.pieces), {{}, way.cover(), way.layer()}, cell.facets);
        if (!run.isRaised && way.paving != Paving::Gravel)
            addVerges(run, cell);
    }
    for (StreetCorner &corner : streetCorners(graph, near))
        carriageways.add(std::move(corner.shape), {{}, corner.way->cover(), corner.way->layer()},
                         corner.hasCurb);

    std::ranges::move(pavedIslands(graph, near), std::back_inserter(carriageways.facets));

    std::ranges::copy(carriageways.facets, std::back_inserter(cell.facets));
    const Exposure exposure(std::move(carriageways.facets), cell.terrain);
    for (const auto &[side, isRaised, sidewalkM] : carriageways.sides) {
        if (!boundsOf(std::array{side.from, side.to}).intersects(cell.square))
            continue;
        for (const Edge &part : exposure.exposedParts(side, isRaised))
            cell.curbs.push_back({part, isRaised});
    }
}

} // namespace osm
