#include "app/stage/stage.h"

#include "app/world/framing.h"
#include "osm/tiles/tile_policy.h"

#include <QThreadPool>

namespace app {

Stage::Stage(Use use) : m_use(use), m_size(defaultPictureSize)
{
    connect(&m_scenery, &Scenery::prepared, this, &Stage::adopt);
    connect(&m_scenery, &Scenery::failed, this, &Stage::failed);
    connect(&m_tileSource, &TileSource::changed, this, &Stage::configureTiles);
    connect(&m_tileSource, &TileSource::failed, this, &Stage::tilesFailed);
    connect(&m_tiles, &scene::TileLayer::stopped, this, &Stage::tilesFailed);
    connect(&m_tiles, &scene::TileLayer::changed, this, &Stage::progressed);
}

void Stage::setWorld(std::shared_ptr<const World> world)
{
    m_wantedWorld = std::move(world);
    m_tileSource.configure(m_picture.tiles, *m_wantedWorld);
    requestScenery();
}

void Stage::setPicture(const PictureSettings &picture)
{
    m_picture = picture;
    if (m_wantedWorld)
        m_tileSource.configure(m_picture.tiles, *m_wantedWorld);
    requestScenery();
    configureTiles();
    emit setUp();
}

void Stage::setLook(const scene::Look &look)
{
    m_look = look;
    requestScenery();
    configureTiles();
    emit setUp();
}

void Stage::setSize(QSize size)
{
    m_size = size.expandedTo({1, 1});
    refresh();
    emit setUp();
}

void Stage::show(const tour::Moment &moment)
{
    m_moment = moment;
    if (!m_picture.timeEnd.isNull())
        requestScenery();
    refresh();
}

scene::View Stage::view() const
{
    return viewOf(m_moment.pose, m_picture.fovDeg, m_size);
}

bool Stage::isFinished() const
{
    return m_world && !m_scenery.isBusy() && !m_tileSource.isStarting() && m_tiles.isComplete();
}

scene::Look Stage::look() const
{
    scene::Look look = m_look;
    look.showsGround = m_picture.ground == GroundStyle::Natural;
    return look;
}

QString Stage::credit() const
{
    QStringList credits{tr("© OpenStreetMap contributors"), m_picture.tiles.credit};
    if (m_world)
        credits += m_world->elevation.credit;
    credits.removeAll(QString());
    credits.removeDuplicates();
    return credits.join(" · ");
}

double Stage::dataRadiusM() const
{
    const bool hasEndlessLand = !m_picture.tiles.url.isEmpty() && m_picture.tiles.url != "none";
    if (!m_world || hasEndlessLand || !m_world->town->terrain.isFlat()
        || m_world->clip->dataBounds.isEmpty())
        return horizonM();
    const osm::Box &data = m_world->clip->dataBounds;
    return std::max({m_world->town->radiusM, -data.min.x, -data.min.y, data.max.x, data.max.y});
}

double Stage::unitPx() const
{
    return m_use == Use::Window ? 1
                                : std::max(0.4, std::min(m_size.width(), m_size.height()) / 720.0);
}

void Stage::adopt(const Scenery::Prepared &prepared)
{
    auto old = std::exchange(m_world, prepared.world);
    if (prepared.town)
        m_town.setTown(*prepared.town);
    if (prepared.lighting)
        m_light.setLighting(*prepared.lighting);
    if (m_world != old) {
        m_guidance.setRoute(m_world->route);
        m_labels.setTown(m_world->obstacles);
        configureTiles();
        emit setUp();
        // Freeing a town's many small parts would hold up the window for most of a frame.
        QThreadPool::globalInstance()->start([old = std::move(old)] {});
    }
    emit progressed();
}

void Stage::requestScenery()
{
    if (!m_wantedWorld)
        return;
    const QDateTime time = solarTimeAt(*m_wantedWorld, m_picture, m_moment.timeS);
    m_scenery.request(m_wantedWorld,
                      scene::sunAt(m_wantedWorld->town->projection.center().lat, time),
                      m_look.isPbr);
}

void Stage::configureTiles()
{
    if (!m_world)
        return;
    // A new town's server may be ready before the town is.
    const bool isSamePlace = m_world->clip == m_wantedWorld->clip;
    const QString url = isSamePlace ? m_tileSource.groundUrl(m_picture.ground) : QString();
    const bool isMap = m_picture.ground == GroundStyle::Map;
    m_tiles.configure({.urlTemplate = url,
                       .cacheSize = m_picture.tiles.cacheSize,
                       .distanceM = m_picture.tiles.distanceM,
                       .sharpness = (m_look.isPbr ? 1 : 0.6) * (isMap ? 1 : 0.6),
                       .mayPrefetch = (m_picture.tiles.prefetchesRemote && osm::allowsBulkUse(url))
                                      || osm::isLoopback(url),
                       .isOffscreen = m_use == Use::Offscreen});
    const osm::Town &town = *m_world->town;
    m_tiles.setLand(town.projection, town.terrain, isMap ? 0 : town.radiusM);
    refresh();
    emit progressed();
}

void Stage::prefetchTiles()
{
    const int second = int(m_moment.timeS);
    if (m_use != Use::Window || std::exchange(m_prefetchedSecond, second) == second)
        return;
    std::vector<scene::View> upcoming;
    for (const int aheadS : {2, 4})
        upcoming.push_back(viewOf(m_world->at(second + aheadS).pose, m_picture.fovDeg, m_size));
    m_tiles.prefetch(upcoming);
}

void Stage::refresh()
{
    if (!m_world)
        return;
    const scene::View seen = view();
    scene::Culling culling{scene::Frustum(seen), {}, look()};
    const double clearanceM = seen.eye.z - m_world->town->terrain.heightAt(seen.eye.xy());
    m_camera.setView(seen, clearanceM);

    m_mirrorReachM = 250 + 8 * std::max(clearanceM, 0.0);
    const bool wantsMirror = culling.look.hasMirror && culling.look.showsGround;
    m_mirrorLevelM =
        wantsMirror ? m_town.waterLevelIn(culling.frustum, m_mirrorReachM) : std::nullopt;
    if (m_mirrorLevelM) {
        scene::View mirrored = seen;
        mirrored.eye.z = 2 * *m_mirrorLevelM - seen.eye.z;
        mirrored.target.z = 2 * *m_mirrorLevelM - seen.target.z;
        m_mirrorCamera.setView(mirrored, clearanceM);
        culling.mirror.emplace(mirrored);
    }
    m_town.cull(culling);
    m_tiles.setView(seen);
    prefetchTiles();
    m_guidance.setMoment(m_moment);
    if (m_picture.showsLabels)
        m_labels.place(seen, unitPx());
    emit moved();
}

scene::Look lookOf(Quality quality, bool isSoftwareRenderer)
{
    if (quality == Quality::Low || (quality == Quality::Auto && isSoftwareRenderer))
        return scene::Look::low();
    return quality == Quality::Medium ? scene::Look::medium() : scene::Look::high();
}

} // namespace app
