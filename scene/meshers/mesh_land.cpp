#include "scene/meshers/mesh_land.h"

#include "osm/base/parallel.h"
#include "scene/materials/land_paints.h"
#include "scene/meshers/area_painter.h"
#include "scene/meshers/mesh_ground.h"
#include "scene/meshers/mesh_street.h"
#include "scene/meshers/mesh_structures.h"
#include "scene/meshers/mesh_trenches.h"
#include "scene/meshers/mesh_water.h"
#include "scene/meshers/solids.h"

#include <ranges>

namespace scene {
namespace {

struct Workbench {
    Chunk &chunk;
    GroundPainter &ground;
    GroundPainter deck;
    AreaPainter areas;

    GroundPainter &painter(bool isRaised) { return isRaised ? deck : ground; }
};

/// What there is to do, sorted by chunk so that the chunks can be meshed side by side.
class Agenda {
public:
    using Task = std::function<void(Workbench &)>;

    explicit Agenda(const CellMesh &mesh) : m_mesh(mesh), m_tasks(mesh.chunks.size()) {}

    void at(Vec2 point, Task task)
    {
        m_tasks[m_mesh.chunkIndexAt(point)].push_back(std::move(task));
    }

    void across(const osm::Box &bounds, const Task &task)
    {
        for (std::size_t i = 0; i < m_tasks.size(); ++i) {
            if (m_mesh.chunks[i].square.intersects(bounds))
                m_tasks[i].push_back(task);
        }
    }

    const std::vector<Task> &tasksOf(std::size_t chunk) const { return m_tasks[chunk]; }

private:
    const CellMesh &m_mesh;
    std::vector<std::vector<Task>> m_tasks;
};

void planGround(const osm::Cell &cell, Agenda &agenda)
{
    constexpr double largestWholeM = 80;
    for (const osm::LandArea &land : cell.land | std::views::reverse) {
        const osm::Box bounds = boundsOf(land.outline.outer);
        if (std::max(bounds.size().x, bounds.size().y) < largestWholeM)
            agenda.at(bounds.center(),
                      [&](Workbench &bench) { bench.areas.paint(land, land.outline); });
        else
            agenda.across(bounds, [&](Workbench &bench) {
                bench.areas.paintWithin(land, bench.chunk.square);
            });
    }
    for (const osm::Facet &facet : cell.facets) {
        agenda.at(facet.corners.front().xy(), [&](Workbench &bench) {
            paintFacet(facet, bench.painter(facet.isRaised));
            if (facet.thicknessM > 0)
                meshUnderside(facet, bench.chunk);
            if (facet.isUnderRoof)
                meshTunnelRoof(facet, bench.chunk);
        });
    }
    for (const osm::RailTrack &track : cell.tracks) {
        agenda.at(track.points[track.points.size() / 2].xy(),
                  [&](Workbench &bench) { paintTrack(track, bench.painter(track.isRaised)); });
    }
}

void planWater(const osm::Cell &cell, Agenda &agenda)
{
    for (const osm::Water &water : cell.waters) {
        agenda.across(boundsOf(water.outline.outer),
                      [&](Workbench &bench) { meshWater(water, bench.chunk); });
    }
    for (const osm::Shore &shore : cell.shores) {
        agenda.at(shore.from.xy(), [&](Workbench &bench) {
            meshShore(shore, cell.terrain, cell.density, bench.chunk);
        });
    }
}

bool isSlight(const osm::Barrier &barrier)
{
    return barrier.kind == osm::Barrier::Kind::Fence || barrier.kind == osm::Barrier::Kind::Pickets;
}

void planStructures(const osm::Cell &cell, Agenda &agenda)
{
    for (const osm::Barrier &barrier : cell.barriers) {
        if (!isSlight(barrier))
            agenda.at(barrier.line.front(),
                      [&](Workbench &bench) { meshBarrier(barrier, cell.terrain, bench.chunk); });
    }
    for (const osm::DeckSide &side : cell.deckSides)
        agenda.at(side.top.from.xy(),
                  [&](Workbench &bench) { meshDeckSide(side, cell.terrain, bench.chunk); });

    for (const osm::TrenchWall &wall : cell.trenchWalls)
        agenda.at(wall.foot.from.xy(),
                  [&](Workbench &bench) { meshTrenchWall(wall, cell.terrain, bench.chunk); });
    for (const osm::Pier &pier : cell.piers)
        agenda.at(pier.from, [&](Workbench &bench) { meshPier(pier, bench.chunk); });
}

std::vector<Vec3> lowered(std::vector<Vec3> line, double byM)
{
    for (Vec3 &point : line)
        point.z -= byM;
    return line;
}

/// Toward a neighbor, a strip under the edge fills any hairline between the two. Where a cut-out
/// ends, it gets a side.
void planEdge(const osm::Cell &cell, const osm::Polygon &area, const osm::Water *water,
              Agenda &agenda)
{
    constexpr double onEdgeM = 1e-4;
    const osm::Box inner = cell.square.grown(-onEdgeM);
    const osm::Polygon outline{cell.outline};
    forEachEdge(area, [&](Vec2 from, Vec2 to) {
        const Vec2 middle = mix(from, to, 0.5);
        const bool isSeam = !inner.contains(middle);
        if (isSeam ? water != nullptr : distanceToOutline(outline, middle) > onEdgeM)
            return;
        agenda.at(middle, [=, &cell](Workbench &bench) {
            const std::vector<Vec3> line = water ? std::vector{atHeight(from, water->levelAt(from)),
                                                               atHeight(to, water->levelAt(to))}
                                                 : drape({from, to}, cell.terrain, 0.02);
            if (!isSeam)
                return meshPlinth(line, bench.chunk);
            bench.ground.dip(coverPaint(osm::Cover::Ground, osm::Layer::Bare));
            bench.ground.hang(lowered(line, 0.03), cell.trenches.empty() ? 1.5 : 0.4);
        });
    });
}

} // namespace

void meshLand(const osm::Cell &cell, CellMesh &mesh)
{
    Agenda agenda(mesh);
    planGround(cell, agenda);
    planWater(cell, agenda);
    planStructures(cell, agenda);
    for (const osm::LandArea &land : cell.land) {
        if (land.layer == osm::Layer::Bare)
            planEdge(cell, land.outline, nullptr, agenda);
    }
    for (const osm::Water &water : cell.waters)
        planEdge(cell, water.outline, &water, agenda);

    osm::parallelFor(mesh.chunks.size(), [&](std::size_t i) {
        GroundPainter ground(cell);
        Workbench bench{mesh.chunks[i], ground, GroundPainter(cell), {cell, ground}};
        for (const Agenda::Task &task : agenda.tasksOf(i))
            task(bench);
        bench.chunk[Surface::Ground] = bench.ground.takeMesh();
        bench.chunk[Surface::Deck] = bench.deck.takeMesh();
    });
}

void meshLandDetail(const osm::Cell &cell, CellMesh &mesh)
{
    const auto chunkAt = [&](Vec2 point) -> Chunk & {
        return mesh.chunks[mesh.chunkIndexAt(point)];
    };
    for (const osm::Curb &curb : cell.curbs)
        meshCurb(curb, cell.terrain, chunkAt(curb.foot.from.xy()));
    for (const osm::Barrier &barrier : cell.barriers) {
        if (isSlight(barrier))
            meshBarrier(barrier, cell.terrain, chunkAt(barrier.line.front()));
    }
    for (const osm::Edge &railing : cell.railings)
        meshRailing(railing, chunkAt(railing.from.xy()));
    for (const osm::Edge &wire : cell.wires)
        meshWire(wire, chunkAt(wire.from.xy()));
    for (const osm::Road &road : cell.roads) {
        if (road.roadClass == osm::RoadClass::Steps && !road.isTunnel)
            meshSteps(road, cell, mesh);
    }
    for (const osm::Trench &trench : cell.trenches) {
        if (trench.isCovered && contains(cell.outline, trench.from.xy()))
            meshTunnelLamps(trench, chunkAt(trench.from.xy()));
    }
}

} // namespace scene
