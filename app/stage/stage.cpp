#include "app/stage/stage.h"

#include "app/stage/samples.h"
#include "app/world/framing.h"
#include "osm/tiles/tile_policy.h"
#include "scene/stream/land.h"

#include <ranges>

namespace app {

namespace {

/// The light is baked again when the view has moved this far.
constexpr int focusStepM = 125;

/// Ahead of the eye, where most of what it sees is.
osm::Vec2 focusOf(const scene::View &view)
{
    constexpr double nearestM = 350;
    constexpr double farthestM = 900;
    const osm::Vec2 ahead = (view.target - view.eye).xy();
    const double aheadM = std::clamp(
        length(ahead), nearestM * length(normalized(view.target - view.eye).xy()), farthestM);
    return view.eye.xy() + normalized(ahead) * aheadM;
}

} // namespace

Stage::Stage(Use use) : m_use(use), m_isFilmFrame(use == Use::Offscreen), m_size(defaultPictureSize)
{
    connect(this, &Stage::progressed, this, &Stage::dropSamples);
    connect(&m_dresser, &Dresser::dressed, this, &Stage::adopt);
    connect(&m_dresser, &Dresser::failed, this, &Stage::failed);
    connect(&m_lookout, &Lookout::foresaw, this, &Stage::prepareFor);
    connect(&m_stream, &scene::Stream::arrived, this, &Stage::refresh);
    connect(&m_stream, &scene::Stream::arrived, this, &Stage::progressed);
    connect(&m_stream, &scene::Stream::faulted, this, &Stage::warnOf);
    connect(&m_life, &Life::arrived, this, &Stage::refresh);
    connect(&m_life, &Life::arrived, this, &Stage::progressed);
    connect(&m_life, &Life::faulted, this, &Stage::warnOf);
    connect(&m_tileSource, &TileSource::changed, this, &Stage::configureTiles);
    connect(&m_tileSource, &TileSource::failed, this, &Stage::tilesFailed);
    connect(&m_tiles, &scene::TileLayer::stopped, this, &Stage::tilesFailed);
    connect(&m_tiles, &scene::TileLayer::changed, this, &Stage::progressed);
}

void Stage::setWorld(std::shared_ptr<const World> world)
{
    m_wantedWorld = std::move(world);
    m_tileSource.configure(m_picture.tiles, *m_wantedWorld);
    requestDressing();
}

void Stage::setPicture(const PictureSettings &picture)
{
    m_picture = picture;
    m_titles.setPicture(picture);
    if (m_wantedWorld)
        m_tileSource.configure(m_picture.tiles, *m_wantedWorld);
    requestDressing();
    configure();
}

void Stage::setLook(const scene::Look &look)
{
    m_look = look;
    requestDressing();
    configure();
}

void Stage::setRing(double radiusM)
{
    if (std::exchange(m_ringM, radiusM) != radiusM && m_world) {
        m_edges.setWorld(*m_world, m_picture, m_ringM);
        dropSamples();
    }
}

void Stage::setSize(QSize size)
{
    m_size = size.expandedTo({1, 1});
    refresh();
    emit setUp();
}

void Stage::setFilmFrame(bool isFilmFrame)
{
    m_isFilmFrame = isFilmFrame;
    setSize(m_size);
}

void Stage::show(const tour::Moment &moment)
{
    m_moment = moment;
    refresh();
}

void Stage::expose(int index, const tour::Moment &within)
{
    m_sample = {index, within};
    frame();
}

double Stage::sampleShare() const
{
    return sampleIndex() < filmSamples ? 1.0 / (sampleIndex() + 1) : 0;
}

void Stage::dropSamples()
{
    if (std::exchange(m_sample, {}))
        frame();
}

scene::View Stage::viewAt(const tour::Moment &moment) const
{
    return viewOf(moment.pose, moment.lens.fovDeg(m_picture.fovDeg), m_size);
}

bool Stage::isFinished() const
{
    return m_world && m_stream.isComplete() && !m_dresser.isBusy() && !m_tileSource.isStarting()
           && m_tiles.isComplete() && m_life.isComplete();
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
        credits += m_world->terrainCredit();
    credits.removeAll(QString());
    credits.removeDuplicates();
    return credits.join(" · ");
}

QList<QColor> Stage::basisColors()
{
    using enum osm::Basis;
    return {scene::colorOf(Guessed), scene::colorOf(Mapped), scene::colorOf(Corrected)};
}

double Stage::unitPx() const
{
    return m_isFilmFrame ? std::max(0.4, std::min(m_size.width(), m_size.height()) / 720.0) : 1;
}

void Stage::adopt(const Dresser::Dressing &dressing)
{
    const auto old = std::exchange(m_world, dressing.request.world);
    const bool isSameLand = old && old->sharesLandWith(*m_world);
    const bool isNewPlot =
        std::exchange(m_plot, dressing.request.plot) != m_plot && !dressing.land.isFlat();
    if (!isSameLand) {
        m_cells.clear();
        m_worldOfCells = m_world;
        m_upcoming.clear();
        m_foreseen.clear();
    }
    m_land = dressing.land;
    if (dressing.daylight)
        m_light.setDaylight(*dressing.daylight, dressing.skyMap, dressing.request.season);
    if (dressing.bounce)
        m_light.bounceMap()->setMap(*dressing.bounce);
    if (dressing.landLight)
        m_light.landMap()->setMap(*dressing.landLight);
    if (dressing.townLight)
        m_light.townMap()->setMap(*dressing.townLight);
    if (dressing.ribbon)
        m_guidance.ribbon()->setMesh(*dressing.ribbon);
    if (m_world != old) {
        m_guidance.setRoute(m_world->route);
        m_labels.setSigns(*m_world->town, *m_world->ride);
        configure(isSameLand);
    } else if (isNewPlot || (dressing.ribbon && !look().showsGround && !m_land.isFlat())) {
        configureTiles();
    }
    emit progressed();
}

void Stage::configure(bool isSameLand)
{
    if (m_world) {
        m_stream.setSource({m_world->atlas, extent().cutOut, m_look.isPbr, m_world->thoroughfare,
                            m_picture.guesses},
                           isSameLand);
        m_edges.setWorld(*m_world, m_picture, m_ringM);
        m_ride.setWorld(*m_world, m_picture);
    }
    // First, so that whoever shows the moments has one of the new world ready.
    emit setUp();
    configureTiles();
}

void Stage::requestDressing()
{
    if (!m_wantedWorld)
        return;
    const World &world = *m_wantedWorld;
    // Other land has another frame, in which the moment on screen means nothing.
    const bool isOnShow = m_world && m_world->sharesLandWith(world);
    const scene::View seen = isOnShow ? view() : viewAt(world.at(0));
    const PictureSettings now = pictureAt(world, m_picture, m_moment);
    const QDateTime solarTime = now.time.reading;
    m_dresser.request({m_wantedWorld, scene::sunAt(world.center, solarTime), now.weather,
                       seasonAt(world.center.lat, solarTime.date(), now.weather), m_look.isPbr,
                       m_picture.trail, scene::LandPlot::of(seen, m_picture.tiles.distanceM),
                       osm::CellId::at(focusOf(seen), focusStepM).square().center(),
                       isOnShow ? m_cells : decltype(m_cells)()});
}

void Stage::configureTiles()
{
    if (!m_world)
        return;
    // A new town's server may be ready before the town is.
    const bool isSamePlace = m_world->store == m_wantedWorld->store;
    const QString url = isSamePlace ? m_tileSource.groundUrl(m_picture.ground) : QString();
    const bool isMap = m_picture.ground == GroundStyle::Map;
    m_tiles.configure({.urlTemplate = url,
                       .cacheSize = m_picture.tiles.cacheSize,
                       .distanceM = m_picture.tiles.distanceM,
                       .sharpness = (m_look.isPbr ? 1 : 0.6) * (isMap ? 1 : 0.6),
                       .mayPrefetch = (m_picture.tiles.prefetchesRemote && osm::allowsBulkUse(url))
                                      || osm::isLoopback(url),
                       .isOffscreen = m_use == Use::Offscreen});
    m_tiles.setLand(m_world->town->projection(), isMap ? scene::groundOf(m_cells, m_land) : m_land);
    refresh();
    emit progressed();
}

void Stage::warnOf(const QString &cause)
{
    if (!m_faults.contains(cause) && m_world->mishaps.value("crop").count(cause) == 0)
        emit warned(tr("Part of the land could not be built, and is left out (%1).").arg(cause));
    m_faults.insert(cause);
}

void Stage::prepareFor(const std::vector<tour::Moment> &moments)
{
    m_foreseen = moments;
    std::vector<scene::View> views;
    m_upcoming.clear();
    for (const tour::Moment &moment : moments | std::views::take(2)) {
        views.push_back(viewAt(moment));
        std::ranges::copy(cellsInView(views.back(), reachOf(views.back()), extent()),
                          std::back_inserter(m_upcoming));
    }
    m_tiles.prefetch(views);
}

scene::Reach Stage::reachOf(const scene::View &view) const
{
    return scene::reachAt(view.eye.z - m_land.heightAt(view.eye.xy()), m_look.detailM,
                          m_picture.tiles.distanceM);
}

scene::Extent Stage::extent() const
{
    return {m_land, m_world->atlas->dataBounds(),
            m_picture.showsSurroundings ? std::nullopt : std::optional(m_world->town->crop)};
}

void Stage::placeCameras(const scene::View &seen, const scene::PackedCells &cells,
                         scene::Culling &culling)
{
    constexpr double highestOverStreetM = 70;

    const tour::Obstacles atHand = obstacles();
    const double clearanceM = seen.eye.z - atHand.floorM(seen.eye);
    m_camera.setView(seen, clearanceM, m_edges.sceneOrigin());

    const double mirrorReachM = 250 + 8 * std::max(clearanceM, 0.0);
    const bool wantsMirror = culling.look.hasMirror && culling.look.showsGround;
    const scene::Conditions &conditions = conditionsOf(m_pictureNow.weather);
    const bool isUnderground = seen.eye.z < atHand.groundM(seen.eye.xy());
    m_hasPrecipitation = (conditions.wetness == 1 || conditions.snow == 1) && !isUnderground;
    m_mirrorsStreet = wantsMirror && conditions.wetness == 1 && clearanceM < highestOverStreetM;
    std::optional<double> levelM;
    if (m_mirrorsStreet)
        levelM = atHand.floorM(seen.target);
    else if (wantsMirror)
        levelM = waterLevelIn(cells, culling.frustum, mirrorReachM);
    m_values.mirrorLevelM = levelM.value_or(0);
    m_values.mirrorReachM = levelM ? mirrorReachM : 0;
    if (levelM) {
        scene::View mirrored = seen;
        mirrored.eye.z = 2 * *levelM - seen.eye.z;
        mirrored.target.z = 2 * *levelM - seen.target.z;
        m_mirrorCamera.setView(mirrored, clearanceM, m_edges.sceneOrigin());
        culling.mirror.emplace(mirrored);
    }
}

void Stage::refresh()
{
    if (!m_world)
        return;
    m_pictureNow = pictureAt(*m_world, m_picture, m_moment);
    m_titles.setMoment(*m_world, m_moment);
    const scene::View seen = view();
    const osm::Vec2 eye = seen.eye.xy();
    const scene::Reach reach = reachOf(seen);
    std::vector<scene::CellKey> ahead;
    if (m_looksAhead) {
        m_lookout.follow(m_world, m_moment.timeS);
        ahead = m_upcoming;
    }
    if (m_use == Use::Window)
        std::ranges::copy(cellsAround(eye, reach, extent()), std::back_inserter(ahead));
    m_stream.demand(cellsInView(seen, reach, extent()), std::move(ahead));

    const double modeledM = m_stream.readyPartOf(reach, eye)[scene::Detail::Roofscape];
    if (modeledM == reach[scene::Detail::Roofscape] && !isRenewing()) {
        m_cells = modeledAmong(m_stream.ready());
        m_worldOfCells = m_world;
    }
    m_tiles.setView(seen, look().showsGround ? scene::tilesFromShare * modeledM : 0);
    requestDressing();
    m_labels.place(seen, unitPx(), obstacles(), m_pictureNow.showsLabels, m_pictureNow.showsRoute);
    m_ride.setMoment(*m_world, m_pictureNow, m_moment, seen);

    m_sample.reset();
    frame();
}

/// Places the cameras, and all that moves, among the cells that are at hand.
void Stage::frame()
{
    const tour::Moment &moment = instant();
    scene::View seen = viewAt(moment);
    if (m_sample)
        seen = sampleOf(seen, m_sample->index, m_picture.hasDepthOfField);
    m_light.aimFrom(sunSampleOf(sampleIndex()));
    m_edges.setEye(seen.eye.xy());
    const osm::Vec2 focus = focusOf(view());
    m_values = {scene::toRenderVector(seen.eye - atHeight(m_edges.sceneOrigin(), 0)),
                moment.timeS,
                {float(focus.x), float(-focus.y), scene::townLightWidthM / 2 - 0.75 * focusStepM},
                scene::Frustum(seen).focalLengthPx(),
                m_land.heightAt(seen.eye.xy()),
                m_picture.tiles.distanceM * view().horizonScale(),
                sampleIndex()};

    scene::Culling culling{scene::Frustum(seen),
                           {},
                           look(),
                           seen.eye,
                           m_stream.readyPartOf(reachOf(view()), view().eye.xy()),
                           scene::Skyline(seen.eye),
                           m_light.towardKey(),
                           m_light.areTreesInLeaf()};
    // A frame of a film must not depend on what happens to be ready early.
    const scene::PackedCells cells = m_use == Use::Window ? m_stream.atHand() : m_stream.ready();
    for (const auto &cell : modeledAmong(cells))
        culling.skyline.add(*cell);
    placeCameras(seen, cells, culling);
    const Life::Sight sight{moment, seen.eye.z - m_values.groundM, m_look.rangeScale()};
    m_town.show(cells,
                m_life.bustleOf(m_world, m_picture, sight,
                                m_stream.isComplete() ? m_foreseen : decltype(m_foreseen)()),
                culling);
    m_guidance.setMoment(m_moment, moment, m_pictureNow, showsTrail(*m_world, m_picture.trail),
                         m_edges.sceneOrigin());
    emit moved();
}

scene::Look lookOf(Quality quality, bool isSoftwareRenderer)
{
    if (quality == Quality::Low || (quality == Quality::Auto && isSoftwareRenderer))
        return scene::Look::low();
    scene::Look look = quality == Quality::Medium ? scene::Look::medium()
                       : quality == Quality::High ? scene::Look::high()
                                                  : scene::Look::film();
    look.hasSolidShaders = !isSoftwareRenderer;
    return look;
}

} // namespace app
