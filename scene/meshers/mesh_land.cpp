#include "scene/meshers/mesh_land.h"

#include "osm/base/parallel.h"
#include "scene/meshers/area_painter.h"
#include "scene/meshers/mesh_ground.h"
#include "scene/meshers/mesh_structures.h"
#include "scene/meshers/mesh_water.h"

#include <atomic>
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

    explicit Agenda(const TownMesh &mesh) : m_mesh(mesh), m_tasks(mesh.chunks.size()) {}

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
    const TownMesh &m_mesh;
    std::vector<std::vector<Task>> m_tasks;
};

void planGround(const osm::Town &town, Agenda &agenda)
{
    constexpr double largestWholeM = 80;
    for (const osm::LandArea &land : town.land | std::views::reverse) {
        const osm::Box bounds = boundsOf(land.outline.outer);
        if (std::max(bounds.size().x, bounds.size().y) < largestWholeM)
            agenda.at(bounds.center(),
                      [&](Workbench &bench) { bench.areas.paint(land, land.outline); });
        else
            agenda.across(bounds, [&](Workbench &bench) {
                bench.areas.paintWithin(land, bench.chunk.square);
            });
    }
    for (const osm::Facet &facet : town.facets) {
        agenda.at(facet.corners.front().xy(), [&](Workbench &bench) {
            paintFacet(facet, bench.painter(facet.isRaised));
            if (facet.thicknessM > 0)
                meshUnderside(facet, bench.chunk);
        });
    }
    for (const osm::RailTrack &track : town.tracks) {
        agenda.at(track.points[track.points.size() / 2].xy(),
                  [&](Workbench &bench) { paintTrack(track, bench.painter(track.isRaised)); });
    }
}

void planWater(const osm::Town &town, const Density &density, Agenda &agenda)
{
    for (const osm::Water &water : town.waters) {
        agenda.across(boundsOf(water.outline.outer),
                      [&](Workbench &bench) { meshWater(water, bench.chunk); });
    }
    for (const osm::Shore &shore : town.shores) {
        agenda.at(shore.from.xy(),
                  [&](Workbench &bench) { meshShore(shore, town.terrain, density, bench.chunk); });
    }
}

void planStructures(const osm::Town &town, Agenda &agenda)
{
    for (const osm::Curb &curb : town.curbs)
        agenda.at(curb.foot.from.xy(),
                  [&](Workbench &bench) { meshCurb(curb, town.terrain, bench.chunk); });
    for (const osm::Barrier &barrier : town.barriers)
        agenda.at(barrier.line[barrier.line.size() / 2],
                  [&](Workbench &bench) { meshBarrier(barrier, town.terrain, bench.chunk); });
    for (const osm::DeckSide &side : town.deckSides)
        agenda.at(side.top.from.xy(),
                  [&](Workbench &bench) { meshDeckSide(side, town.terrain, bench.chunk); });
    for (const osm::Edge &railing : town.railings)
        agenda.at(railing.from.xy(), [&](Workbench &bench) { meshRailing(railing, bench.chunk); });
    for (const osm::Pier &pier : town.piers)
        agenda.at(pier.from, [&](Workbench &bench) { meshPier(pier, bench.chunk); });
}

void planSkirt(const osm::Town &town, Agenda &agenda)
{
    for (const osm::LandArea &land : town.land) {
        if (land.layer != osm::Layer::Bare)
            continue;
        forEachEdge(land.outline, [&](Vec2 from, Vec2 to) {
            if (length(mix(from, to, 0.5)) > town.radiusM)
                agenda.at(from, [&town, from, to](Workbench &bench) {
                    meshSkirt({atHeight(from, 0), atHeight(to, 0)}, town.terrain, bench.chunk);
                });
        });
    }
}

} // namespace

void meshLand(const osm::Town &town, TownMesh &mesh, const osm::Job &job)
{
    const Density density(town);
    Agenda agenda(mesh);
    planGround(town, agenda);
    planWater(town, density, agenda);
    planStructures(town, agenda);
    if (!town.terrain.isFlat())
        planSkirt(town, agenda);

    std::atomic<std::size_t> done = 0;
    osm::parallelFor(mesh.chunks.size(), [&](std::size_t i) {
        GroundPainter ground(town);
        Workbench bench{mesh.chunks[i], ground, GroundPainter(town), {town, density, ground}};
        for (const Agenda::Task &task : agenda.tasksOf(i))
            task(bench);
        bench.chunk[Surface::Ground] = bench.ground.takeMesh();
        bench.chunk[Surface::Deck] = bench.deck.takeMesh();
        job.report(double(++done) / mesh.chunks.size());
    });
}

} // namespace scene
