#include "app/tileserver/tile_server.h"
#include "scene/tiles/tile_layer.h"
#include "tests/app/tileserver/http_client.h"
#include "tests/scene/tiles/scenery.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QFile>
#include <benchmark/benchmark.h>
#include <unistd.h>

namespace {

constexpr osm::LatLon berlin{52.519, 13.402};
constexpr double framesPerLoop = 150 * 60;

osm::Terrain terrainOf(const benchmark::State &state)
{
    return osm::Terrain(state.range(0) ? std::make_shared<testing::Hills>() : nullptr);
}

scene::View viewAbove(const osm::Terrain &terrain, double loops)
{
    scene::View view = testing::flightView(loops);
    const double groundM = terrain.heightAt(view.eye.xy());
    view.eye.z += groundM;
    view.target.z += groundM;
    return view;
}

bool startServer(app::TileServer &server)
{
    QEventLoop loop;
    QObject::connect(&server, &app::TileServer::ready, &loop, &QEventLoop::quit);
    QObject::connect(&server, &app::TileServer::failed, &loop, &QEventLoop::quit);
    server.startBuiltIn(testing::embeddedTownPath(), berlin);
    loop.exec();
    return server.isReady();
}

void waitForTiles(const scene::TileLayer &layer)
{
    while (!layer.isComplete())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double residentMegabytes()
{
    return testing::readFile("/proc/self/statm").split(' ').value(1).toDouble() * getpagesize()
           / 1e6;
}

void selectionPerFrame(benchmark::State &state)
{
    scene::TileSelector selector({osm::Projection(berlin), terrainOf(state)});
    double frame = 0;
    double tiles = 0;
    for ([[maybe_unused]] auto _ : state)
        tiles += selector.select(viewAbove(selector.land().terrain, frame++ / framesPerLoop), {})
                     .tiles.size();
    state.counters["tiles"] = tiles / frame;
}
BENCHMARK(selectionPerFrame)
    ->ArgName("hills")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(framesPerLoop)
    ->Unit(benchmark::kMillisecond);

/// All that a frame costs the GUI thread on hills: selection, meshing and slots.
void layerPerFrame(benchmark::State &state)
{
    const osm::Terrain terrain(std::make_shared<testing::Hills>());
    scene::TileLayer layer;
    layer.setLand(osm::Projection(berlin), terrain);
    double frame = 0;
    for ([[maybe_unused]] auto _ : state)
        layer.setView(viewAbove(terrain, frame++ / framesPerLoop));
}
BENCHMARK(layerPerFrame)->Iterations(framesPerLoop)->Unit(benchmark::kMillisecond);

/// Every tile of zoom 14 to 18 over the middle 1.2 km of the town, from a server with nothing
/// cached.
void tilesServed(benchmark::State &state, const char *style)
{
    app::TileServer server;
    if (!startServer(server))
        return state.SkipWithError("The tile server did not start.");
    const osm::Projection projection(berlin);
    QList<QUrl> urls;
    for (int zoom = 14; zoom <= 18; ++zoom) {
        const osm::Vec2 from = osm::toTileGrid(projection.toLatLon({-600, 600}), zoom);
        const osm::Vec2 to = osm::toTileGrid(projection.toLatLon({600, -600}), zoom);
        for (int y = int(from.y); y <= int(to.y); ++y) {
            for (int x = int(from.x); x <= int(to.x); ++x)
                urls.append(osm::tileUrl(server.urlTemplate(style), {zoom, x, y}));
        }
    }
    for ([[maybe_unused]] auto _ : state)
        state.SetItemsProcessed(
            std::ranges::count(testing::ask(urls), 200, &testing::Answer::status));
}
BENCHMARK_CAPTURE(tilesServed, map, "map")
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tilesServed, natural, "natural")
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// From starting the server to a complete first view from the air.
void firstView(benchmark::State &state, const char *style)
{
    for ([[maybe_unused]] auto _ : state) {
        app::TileServer server;
        if (!startServer(server))
            return state.SkipWithError("The tile server did not start.");
        scene::TileLayer layer;
        layer.configure({.urlTemplate = server.urlTemplate(style), .isOffscreen = true});
        layer.setLand(osm::Projection(berlin), osm::Terrain());
        layer.setView(testing::flightView(0));
        waitForTiles(layer);
        state.counters["tiles"] = layer.counters().loaded;
    }
}
BENCHMARK_CAPTURE(firstView, map, "map")
    ->Iterations(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(firstView, natural, "natural")
    ->Iterations(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void memoryOverTenLoops(benchmark::State &state)
{
    constexpr int viewsPerLoop = 30;
    app::TileServer server;
    if (!startServer(server))
        return state.SkipWithError("The tile server did not start.");
    scene::TileLayer layer;
    layer.configure(
        {.urlTemplate = server.urlTemplate("natural"), .cacheSize = 64, .isOffscreen = true});
    layer.setLand(osm::Projection(berlin), osm::Terrain());
    std::vector<double> megabytes;
    for ([[maybe_unused]] auto _ : state) {
        for (int view = 0; view < viewsPerLoop; ++view) {
            layer.setView(testing::flightView(double(view) / viewsPerLoop));
            waitForTiles(layer);
        }
        megabytes.push_back(residentMegabytes());
    }
    state.counters["MB_loop_1"] = megabytes.front();
    state.counters["MB_loop_10"] = megabytes.back();
    state.counters["evicted"] = layer.counters().evicted;
}
BENCHMARK(memoryOverTenLoops)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
