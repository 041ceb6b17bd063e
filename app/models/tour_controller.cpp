#include "app/models/tour_controller.h"

#include "app/stage/stage.h"
#include "app/world/time_texts.h"
#include "tour/camera/manual.h"

namespace app {
namespace {

QString titleOf(tour::Phase phase)
{
    return QStringList{TourController::tr("Circle"), TourController::tr("Descend"),
                       TourController::tr("Drive")}[int(phase)];
}

bool isChase(const World &world, std::size_t index)
{
    const Shot &shot = world.shots[index];
    return shot.kind == Shot::Kind::Drive
           && shot.drive.camera.value_or(world.settings.tour.camera)
                  == tour::TourOptions::Camera::Chase;
}

} // namespace

TourController::TourController(Document &document, Stage &stage)
    : m_document(document), m_stage(stage), m_replay(document, [this] { playFrom(0); })
{
    connect(&document, &Document::placeChanged, this, [this] {
        m_isPaused = false;
        m_director.restart(m_document.world());
    });
    connect(&document, &Document::changed, this, &TourController::show);
    connect(&document, &Document::worldChanged, this, [this] {
        m_director.setWorld(m_document.world());
        show();
        emit phasesChanged();
    });
    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(std::chrono::seconds(2));
    connect(&m_previewTimer, &QTimer::timeout, this, [this] {
        m_director.setPreview({});
        show();
    });
}

double TourController::position() const
{
    return m_document.world() ? m_stage.moment().timeS / m_document.world()->durationS() : 0;
}

QString TourController::phaseText() const
{
    return isAuto() ? titleOf(m_stage.moment().phase) : tr("Manual");
}

QString TourController::clockText() const
{
    const double durationS = m_document.world() ? m_document.world()->durationS() : 0;
    return stopwatchText(m_stage.moment().timeS) + " / " + stopwatchText(durationS);
}

QList<PhaseBand> TourController::phases() const
{
    QList<PhaseBand> bands;
    if (const auto &world = m_document.world()) {
        for (const tour::PhaseSpan &span : world->phases()) {
            const QString heading = world->shots[bands.size()].heading();
            bands += {heading.isEmpty() ? titleOf(span.phase) : heading,
                      span.startS / world->durationS(), span.durationS / world->durationS()};
        }
    }
    return bands;
}

void TourController::setAuto(bool isAuto)
{
    if (isAuto) {
        m_isPaused = false;
        m_director.resume();
        show();
    } else {
        orbit(0, 0);
    }
}

void TourController::setScrubbing(bool isScrubbing)
{
    m_isScrubbing = isScrubbing;
    show();
}

void TourController::setRate(double rate)
{
    m_rate = std::clamp(rate, 0.25, 4.0);
    show();
}

void TourController::setPosition(double position)
{
    // The very end is the next loop's beginning.
    if (m_document.world())
        m_director.seek(std::clamp(position, 0.0, 0.9999) * m_document.world()->durationS());
    show();
}

void TourController::togglePlaying()
{
    m_isPaused = isPlaying();
    m_director.resume();
    show();
}

void TourController::showView(View view)
{
    m_director.glideTo([view](const tour::Pose &pose, const tour::Obstacles &obstacles) {
        return tour::presetPose(tour::ViewPreset(view), pose, obstacles);
    });
    show();
}

void TourController::reset()
{
    m_director.glideTo([this](const tour::Pose &, const tour::Obstacles &) {
        return m_document.world()->at(0).pose;
    });
    show();
}

void TourController::showRoute()
{
    if (!m_document.world())
        return;
    const std::vector<tour::PhaseSpan> spans = m_document.world()->phases();
    const auto descent = std::ranges::find(spans, tour::Phase::Descend, &tour::PhaseSpan::phase);
    playFrom(descent == spans.end() ? 0 : descent->startS);
}

void TourController::playFrom(double timeS)
{
    m_isPaused = false;
    m_director.glideToTour(timeS);
    show();
}

std::optional<double> TourController::chaseTimeS() const
{
    constexpr double underWayS = 6;
    const auto &world = m_document.world();
    for (std::size_t shot = 0; world && shot < world->shots.size(); ++shot) {
        if (!isChase(*world, shot))
            continue;
        const tour::PhaseSpan span = world->phases()[shot];
        return span.startS + std::min(underWayS, span.durationS / 2);
    }
    return {};
}

void TourController::previewChase(bool isHeld)
{
    if (!hasChase())
        return;
    if (!isAuto() || !isChase(*m_document.world(), m_stage.moment().shot))
        m_director.setPreview(chaseTimeS());
    if (isHeld)
        m_previewTimer.stop();
    else
        m_previewTimer.start();
    show();
}

void TourController::advance(double seconds)
{
    m_director.advance(seconds);
    show();
}

void TourController::orbit(double azimuthDeg, double elevationDeg)
{
    m_director.steer([=](const tour::Pose &pose, const tour::Obstacles &obstacles) {
        return tour::orbit(pose, azimuthDeg, elevationDeg, obstacles);
    });
    show();
}

void TourController::dolly(double distanceFactor)
{
    m_director.steer([=](const tour::Pose &pose, const tour::Obstacles &obstacles) {
        return tour::dolly(pose, distanceFactor, obstacles);
    });
    show();
}

void TourController::pan(osm::Vec2 offsetM)
{
    m_director.steer([=](const tour::Pose &pose, const tour::Obstacles &obstacles) {
        return tour::fly(pose, atHeight(offsetM, 0), obstacles);
    });
    show();
}

void TourController::setThrust(const osm::Vec3 &thrust)
{
    m_director.setThrust(thrust);
    show();
}

void TourController::flyTo(osm::Vec2 place)
{
    m_director.glideTo([place](const tour::Pose &pose, const tour::Obstacles &obstacles) {
        return tour::poseShowing(place, pose, obstacles);
    });
    show();
}

void TourController::flyTo(const tour::Pose &pose, const tour::Lens &lens)
{
    m_director.glideTo(
        [pose](const tour::Pose &, const tour::Obstacles &obstacles) {
            return tour::settle(pose, obstacles);
        },
        lens);
    show();
}

void TourController::showShot(std::size_t index, std::optional<double> sinceS)
{
    constexpr double captionUpS = 1.2;
    constexpr double instantS = 1e-3;
    const World &world = *m_document.world();
    const tour::PhaseSpan span = world.phases().at(index);
    const double withinS =
        sinceS ? *sinceS * world.stretch() : std::min(captionUpS, span.durationS / 2);
    m_isPaused = true;
    m_director.seek(span.startS + std::min(withinS, span.durationS - instantS));
    show();
}

void TourController::show()
{
    m_director.setRate(m_isPaused || m_isScrubbing ? 0 : m_rate);
    m_director.setCropRadius(m_document.isOpening() ? 0 : m_document.radiusM());
    m_stage.show(m_director.moment());
    emit moved();
}

} // namespace app
