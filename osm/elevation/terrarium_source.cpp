#include "osm/elevation/terrarium_source.h"

#include "osm/elevation/fill_voids.h"
#include "osm/elevation/terrarium_tiles.h"
#include "osm/geometry/polygon.h"

#include <QCoreApplication>
#include <QRect>
#include <QScopeGuard>

namespace osm {
namespace {

/// Tiles joined into one grid.
struct TerrariumMosaic {
    Grid grid;
    Vec2 corner;         ///< on the map of the world that is one unit wide
    double cellSize = 0; ///< in that unit

    Vec2 toCell(Vec2 world) const { return (world - corner) / cellSize - Vec2{0.5, 0.5}; }
    Vec2 toWorld(int x, int y) const { return corner + Vec2{x + 0.5, y + 0.5} * cellSize; }
};

/// The cells of a grid of `count` across the world that a window needs, with room for a spline.
QRect cellsUnder(const Box &window, int count)
{
    const Box box = Box{window.min * count, window.max * count}.grown(4);
    return {QPoint(int(std::floor(box.min.x)), int(std::floor(box.min.y))),
            QPoint(int(std::floor(box.max.x)), int(std::floor(box.max.y)))};
}

void pasteTile(TerrariumMosaic &mosaic, const Box &window, const Grid &tile, TileId id)
{
    const int count = tile.width() << id.zoom;
    const QRect cells = cellsUnder(window, count);
    if (mosaic.grid.width() == 0)
        mosaic = {Grid(cells.width(), cells.height()),
                  Vec2{double(cells.x()), double(cells.y())} / count, 1.0 / count};
    if (mosaic.cellSize != 1.0 / count)
        throw Error(QCoreApplication::translate("osm", "The terrain tiles differ in size."));
    const QRect area(id.x * tile.width(), id.y * tile.height(), tile.width(), tile.height());
    const QRect shared = area & cells;
    for (int y = shared.top(); y <= shared.bottom(); ++y)
        for (int x = shared.left(); x <= shared.right(); ++x)
            mosaic.grid.at(x - cells.x(), y - cells.y()) = tile.at(x - area.x(), y - area.y());
}

void fillFromCoarser(TerrariumMosaic &mosaic, const TerrariumMosaic &coarser)
{
    Grid filled = coarser.grid;
    fillVoids(filled);
    for (int y = 0; y < mosaic.grid.height(); ++y) {
        for (int x = 0; x < mosaic.grid.width(); ++x) {
            const Vec2 cell = coarser.toCell(mosaic.toWorld(x, y));
            if (Grid::isVoid(mosaic.grid.at(x, y)) && !Grid::isVoid(coarser.grid.nearest(cell)))
                mosaic.grid.at(x, y) = float(filled.interpolate(cell));
        }
    }
}

class TerrariumSource : public ElevationSource {
public:
    TerrariumSource(const QString &urlTemplate, const Projection &projection,
                    const Consent &consent)
        : m_tiles(urlTemplate, consent), m_projection(projection)
    {
    }

    HeightPatch read(Vec2 center, double reachM, int /*cells*/, const Job &job) override
    {
        Box window;
        for (const double y : {-reachM, 0.0, reachM})
            for (const double x : {-reachM, 0.0, reachM})
                window.add(toWorld(center + Vec2{x, y}));
        // At this zoom the window is under two tiles wide, so it touches three by three at most.

        const double widest = std::max(window.size().x, window.size().y);
        const int zoom =
            int(std::clamp(std::log2(1.95 / widest), 0.0, double(TerrariumTiles::deepestZoom)));

        const auto resting = qScopeGuard([this] { m_tiles.rest(); });
        TerrariumMosaic mosaic = join(window, zoom, job);
        if (mosaic.grid.hasHeights())
            m_tiles.keepAbsences();
        else
            m_tiles.checkConsent();
        Grid grid = std::exchange(mosaic.grid, {});
        return {
            std::move(grid),
            [this, mosaic, center](Vec2 point) { return mosaic.toCell(toWorld(center + point)); },
            center};
    }

    void checkConsentAt(Vec2 point) const override
    {
        constexpr int coarsestTownZoom = 12; // coarser tiles are kept for a horizon
        for (int zoom = coarsestTownZoom; zoom <= TerrariumTiles::deepestZoom; ++zoom) {
            const Vec2 place = toTileGrid(m_projection.toLatLon(point), zoom);
            if (m_tiles.isKept({zoom, int(place.x), int(place.y)}))
                return;
        }
        m_tiles.checkConsent();
    }

    QString describeExtent() const override
    {
        return m_tiles.failure().isEmpty()
                   ? QCoreApplication::translate("osm", "The server has no tiles there.")
                   : m_tiles.failure();
    }

    /// Whatever their zoom, in most of the world these tiles are made from coarser data.
    double resolutionM() const override { return 35; }

    bool hasSeaFloor() const override { return true; }

    QStringList warnings() const override
    {
        if (m_tiles.failure().isEmpty())
            return {};
        return {
            QCoreApplication::translate(
                "osm", "Some terrain tiles could not be fetched, so the hills may lack detail. %1")
                .arg(m_tiles.failure())};
    }

private:
    /// Across the antimeridian, x runs on below 0 or above 1.
    Vec2 toWorld(Vec2 point) const
    {
        const double centerX = toTileGrid(m_projection.center(), 0).x;
        const Vec2 world = toTileGrid(m_projection.toLatLon(point), 0);
        return {centerX + std::remainder(world.x - centerX, 1), world.y};
    }

    /// Where a tile is absent, lower zooms stand in.
    TerrariumMosaic join(const Box &window, int zoom, const Job &job)
    {
        constexpr double splineMarginTiles = 5.0 / 256;
        const int count = 1 << zoom;
        const Box box = Box{window.min * count, window.max * count}.grown(splineMarginTiles);
        std::vector<TileId> ids;
        for (int y = std::max(0, int(box.min.y)); y <= std::min(count - 1, int(box.max.y)); ++y)
            for (int x = int(std::floor(box.min.x)); x <= int(box.max.x); ++x)
                ids.push_back({zoom, x, y});

        TerrariumMosaic mosaic;
        bool isWhole = true;
        const double share = 0.8 / double(ids.size());
        double done = 0;
        for (const TileId id : ids) {
            const TileId wrapped{zoom, (id.x + count) % count, id.y};
            const Grid &tile = m_tiles.tile(wrapped, job.part(done, done + share));
            job.report(done += share);
            if (tile.width() > 0)
                pasteTile(mosaic, window, tile, id);
            isWhole = isWhole && tile.width() > 0 && m_tiles.isKept(wrapped);
        }
        if (isWhole || zoom == 0)
            return mosaic;
        TerrariumMosaic coarser = join(window, zoom - 1, job.part(done, 1));
        if (mosaic.grid.width() == 0)
            return coarser;
        if (coarser.grid.hasHeights())
            fillFromCoarser(mosaic, coarser);
        return mosaic;
    }

    TerrariumTiles m_tiles;
    Projection m_projection;
};

} // namespace

std::unique_ptr<ElevationSource> openTerrariumSource(const QString &urlTemplate,
                                                     const Projection &projection,
                                                     const Consent &consent)
{
    return std::make_unique<TerrariumSource>(urlTemplate, projection, consent);
}

} // namespace osm
