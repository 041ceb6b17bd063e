#include "app/document/document.h"

#include "app/stage/stage.h"
#include "app/world/options.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace app {
namespace {

/// With the town and the crop that were found written in, so that later edits do not move it.
WorldSettings pinned(WorldSettings settings, const World &world)
{
    if (std::exchange(settings.seeksTown, false)) {
        settings.townPath = world.source.path;
        settings.terrain = world.source.terrain;
    }
    settings.center = world.center;
    settings.radiusM = world.town->crop.radiusM;
    return settings;
}

/// From the map file as it is now, or else as it was, with the reason.
std::pair<std::shared_ptr<const World>, QString>
rebuildFromFile(const WorldSettings &settings, const std::shared_ptr<const World> &previous,
                const osm::Job &job, const TownTime &time)
{
    const auto unread = std::make_shared<World>(*previous);
    unread->store.reset();
    try {
        return {buildWorld(settings, unread, job, time), {}};
    } catch (const osm::Error &error) {
        return {buildWorld(settings, previous, job, time), error.message()};
    }
}

} // namespace

bool isSamePlace(const World &a, const World &b)
{
    return a.townPath == b.townPath && a.center == b.center;
}

WorldSettings withoutPlace(WorldSettings settings)
{
    settings = withOptions(Option::OfPlace, settings, {});
    settings.townPath.clear();
    settings.shots.clear();
    settings.corrections.clear();
    settings.consent.hosts.clear();
    if (settings.followsTrack()) {
        settings.route = WorldSettings().route;
        settings.radiusM.reset();
        settings.seeksTown = false;
        if (settings.isRideFilm()) {
            settings.tour.camera = tour::TourOptions().camera;
            settings.travel.reset();
        }
    }
    return settings;
}

Document::Document(Stage &stage, const Settings &settings) : m_stage(stage), m_fallback(settings)
{
    m_fallback.world = withoutPlace(settings.world);
    take(m_fallback);
    connect(&m_stage, &Stage::setUp, this, &Document::noticeStage);
    connect(&m_watcher, &MapWatcher::changed, this, &Document::rereadMap);
    connect(&m_loading, &Task::failed, this, &Document::revert);
    connect(&m_loading, &Task::canceled, this, &Document::revert);
    connect(&m_loading, &Task::neededConsent, this, [this](const QString &host) {
        m_onceAgreed = m_settings;
        m_wasOpeningAsked = m_isOpeningAsked;
        m_onceAgreed.world.consent.hosts += host;
        revert();
        emit consentNeeded(host);
    });
}

void Document::open(const Settings &settings, const QString &tourPath)
{
    withLeave([=, this] {
        m_openingPath = tourPath;
        m_isOpeningAsked = true;
        reopen(settings);
    });
}

void Document::withLeave(const std::function<void()> &replace)
{
    if (!m_isGuarded || m_hasLeave)
        return replace();
    m_awaitingLeave = replace;
    emit leaveNeeded();
}

void Document::giveLeave()
{
    const QScopedValueRollback leave(m_hasLeave, true);
    if (const auto replace = std::exchange(m_awaitingLeave, {}))
        replace();
}

void Document::reopen(const Settings &settings)
{
    m_readsAfresh = true;
    take(settings);
    build();
}

void Document::openTown(const QString &path, std::optional<osm::LatLon> center,
                        std::optional<double> radiusM, const QStringList &terrain)
{
    Settings next = m_settings;
    next.picture.overlays.ride &= !next.world.followsTrack();
    next.world = withoutPlace(next.world);
    next.world.townPath = path;
    if (path == m_settings.world.townPath)
        next.world.corrections = m_settings.world.corrections;
    next.world.center = center;
    next.world.terrain = terrain;
    if (radiusM)
        next.world.radiusM = std::clamp(*radiusM, limits::radiusM.min, limits::radiusM.max);
    open(next);
}

void Document::edit(const std::function<void(Settings &)> &change, const QString &gesture)
{
    const Settings before = m_settings;
    Settings next = before;
    change(next);
    if (next == before)
        return;
    if (!next.world.followsTrack())
        next.world.trim.reset();
    // A distance along one route means nothing on another.
    if (differInRoute(next.world, before.world)) {
        for (Shot &shot : next.world.shots)
            shot.drive.fromM = shot.drive.toM = std::nullopt;
    }
    restore(next);
    emit edited(before, gesture);
}

bool Document::isCurrent() const
{
    return m_shown && pinned(m_shown->settings, *m_shown) == m_settings.world
           && suitsTime(*m_shown);
}

bool Document::suitsTime(const World &world) const
{
    return world.aimedFor.value_or(m_settings.picture.time) == m_settings.picture.time;
}

void Document::restore(const Settings &next)
{
    const bool hasNewWorld = next.world != m_settings.world;
    const WorldSettings standing = m_fallback.world;
    m_fallback = next;
    m_fallback.world = standing;
    take(next);

    // A change of camera waits for the build under way, so that a slider shows each step it can.
    const bool isUnlit = m_built && !suitsTime(*m_built);
    if ((hasNewWorld || isUnlit) && (!m_loading.isBusy() || differInRoute(m_building, next.world)))
        build();
}

double Document::radiusM() const
{
    return m_settings.world.radiusM.value_or(m_shown ? m_shown->town->crop.radiusM : 0);
}

void Document::showCrop(bool isShown)
{
    m_showsCrop = isShown;
    m_stage.setRing(isShown ? radiusM() : 0);
}

void Document::answerConsent(bool isGiven)
{
    Settings settings = m_onceAgreed;
    if (!isGiven) {
        settings.world.terrain.clear();
        settings.world.consent.hosts.clear();
    }
    m_isOpeningAsked = m_wasOpeningAsked;
    reopen(settings);
}

void Document::take(const Settings &settings)
{
    if (std::exchange(m_settings, settings).picture != settings.picture)
        m_stage.setPicture(settings.picture);
    showCrop(m_showsCrop);
    emit changed();
}

void Document::build()
{
    m_building = m_settings.world;
    const bool rereads = m_isMapOutdated && !m_readsAfresh;
    const QString file = QFileInfo(m_building.townPath).fileName();
    m_loading.run(
        m_readsAfresh && !file.isEmpty() ? tr("Opening %1").arg(file) : tr("Building the town"),
        [settings = m_building, time = m_settings.picture.time, rereads,
         previous = m_readsAfresh ? nullptr : m_built](const osm::Job &job) {
            return rereads ? rebuildFromFile(settings, previous, job, time)
                           : std::pair(buildWorld(settings, previous, job, time), QString());
        },
        [this, rereads](const auto &built) {
            m_isMapOutdated = false;
            adopt(built.first);
            if (rereads)
                emit reread(built.second);
        });
}

void Document::rereadMap()
{
    m_isMapOutdated = true;
    if (!m_readsAfresh)
        build();
}

void Document::adopt(const std::shared_ptr<const World> &world)
{
    const bool isStale = m_settings.world != world->settings || !suitsTime(*world);
    m_built = world;
    m_readsAfresh = false;
    m_settings.world = pinned(m_settings.world, *world);
    m_fallback = m_settings;
    m_fallback.world = pinned(world->settings, *world);
    m_stage.setWorld(world);
    m_watcher.watch(world->source.path, world->store->stamp());
    if (std::exchange(m_isOpeningAsked, false))
        emit opened(m_openingPath);
    emit changed();
    if (isStale)
        build();
}

void Document::revert()
{
    m_readsAfresh = m_isOpeningAsked = false;
    take(m_fallback);
    emit reverted();
    if (!m_built && m_building != m_fallback.world)
        build();
}

void Document::noticeStage()
{
    if (m_stage.world() == m_shown)
        return;
    const auto old = std::exchange(m_shown, m_stage.world());
    if (!old || !isSamePlace(*old, *m_shown))
        emit placeChanged();
    emit worldChanged();
}

} // namespace app
