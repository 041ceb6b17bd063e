#include "app/document/document.h"

#include "app/stage/stage.h"
#include "app/world/options.h"

#include <QFileInfo>

namespace app {
namespace {

bool differOnlyInTour(const WorldSettings &a, const WorldSettings &b)
{
    return withOptions(Option::OfCamera, a, b) == b;
}

/// With the crop that was found written in, so that later edits do not move it.
WorldSettings pinned(WorldSettings settings, const World &world)
{
    settings.center = world.center;
    settings.radiusM = world.town->crop.radiusM;
    return settings;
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
    settings.consent.hosts.clear();
    if (settings.followsTrack()) {
        settings.route = WorldSettings().route;
        settings.radiusM.reset();
    }
    return settings;
}

Document::Document(Stage &stage, const Settings &settings) : m_stage(stage), m_fallback(settings)
{
    m_fallback.world = withoutPlace(settings.world);
    take(m_fallback);
    connect(&m_stage, &Stage::setUp, this, &Document::noticeStage);
    connect(&m_loading, &Task::failed, this, &Document::revert);
    connect(&m_loading, &Task::canceled, this, &Document::revert);
    connect(&m_loading, &Task::neededConsent, this, [this](const QString &host) {
        m_onceAgreed = m_settings;
        m_onceAgreed.world.consent.hosts += host;
        revert();
        emit consentNeeded(host);
    });
}

void Document::open(const Settings &settings)
{
    m_readsAfresh = true;
    take(settings);
    build();
}

void Document::openTown(const QString &path, std::optional<osm::LatLon> center,
                        std::optional<double> radiusM, const QStringList &terrain)
{
    Settings next = m_settings;
    next.world = withoutPlace(next.world);
    next.world.townPath = path;
    next.world.center = center;
    next.world.terrain = terrain;
    if (radiusM)
        next.world.radiusM = std::clamp(*radiusM, limits::radiusM.min, limits::radiusM.max);
    open(next);
}

void Document::edit(const std::function<void(Settings &)> &change)
{
    Settings next = m_settings;
    change(next);
    if (next == m_settings)
        return;
    const bool hasNewWorld = next.world != m_settings.world;
    m_fallback = {m_fallback.world, next.picture, next.size, next.fps};
    take(next);

    // A change of camera waits for the build under way, so that a slider shows each step it can.
    if (hasNewWorld && !(m_loading.isBusy() && differOnlyInTour(m_building, next.world)))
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
    open(settings);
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
    const QString file = QFileInfo(m_building.townPath).fileName();
    m_loading.run(
        m_readsAfresh && !file.isEmpty() ? tr("Opening %1").arg(file) : tr("Building the town"),
        [settings = m_building, previous = m_readsAfresh ? nullptr : m_built](const osm::Job &job) {
            return buildWorld(settings, previous, job);
        },
        [this](const std::shared_ptr<const World> &world) { adopt(world); });
}

void Document::adopt(const std::shared_ptr<const World> &world)
{
    const bool isStale = m_settings.world != world->settings;
    m_built = world;
    m_readsAfresh = false;
    m_settings.world = pinned(m_settings.world, *world);
    m_fallback = m_settings;
    m_fallback.world = pinned(world->settings, *world);
    m_stage.setWorld(world);
    emit changed();
    if (isStale)
        build();
}

void Document::revert()
{
    m_readsAfresh = false;
    take(m_fallback);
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
