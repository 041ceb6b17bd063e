#include "app/models/frame_pacer.h"

#include "app/stage/samples.h"
#include "app/stage/stage.h"

#include <QQuickWindow>
#include <rhi/qrhi.h>

namespace app {
namespace {

bool runsOnProcessor(const QRhiDriverInfo &driver)
{
    const QByteArray name = driver.deviceName.toLower();
    return driver.deviceType == QRhiDriverInfo::CpuDevice || name.contains("llvmpipe")
           || name.contains("softpipe") || name.contains("swiftshader");
}

} // namespace

FramePacer::FramePacer(Document &document, Stage &stage, TourController &tour)
    : m_document(document), m_stage(stage), m_tour(tour)
{
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(std::chrono::milliseconds(400));
    connect(&m_restTimer, &QTimer::timeout, this, &FramePacer::suitRenderer);
    connect(&document, &Document::changed, this, &FramePacer::suitRenderer);
    connect(&tour, &TourController::moved, this, &FramePacer::noticeMotion);
    connect(&stage, &Stage::progressed, this, &FramePacer::measured);
    const auto wake = [this] {
        if (m_window && m_stage.look().takesSamples && !m_stage.isExposing())
            m_window->update();
    };
    connect(&m_restTimer, &QTimer::timeout, this, wake);
    connect(&stage, &Stage::progressed, this, wake);
    connect(&stage, &Stage::moved, this, wake);
}

void FramePacer::attach(QQuickWindow &window)
{
    m_window = &window;
    connect(&window, &QQuickWindow::afterAnimating, this, &FramePacer::beginFrame);
    connect(&window, &QWindow::visibilityChanged, this, [this] { m_sinceFrame.invalidate(); });

    const auto askDriver = [this, &window] {
        const bool isSoftware = !window.rhi() || runsOnProcessor(window.rhi()->driverInfo());
        const auto learn = [this, isSoftware] {
            m_isSoftware = isSoftware;
            suitRenderer();
            emit changed();
        };
        QMetaObject::invokeMethod(this, learn, Qt::QueuedConnection);
    };
    // This signal comes on the render thread, where the driver may be asked.
    connect(&window, &QQuickWindow::sceneGraphInitialized, this, askDriver, Qt::DirectConnection);
}

QString FramePacer::statistics() const
{
    const scene::TileCounters tiles = m_stage.tileCounters();
    return QStringList{
        tr("Frame time: %L1 ms").arg(1000 * m_meanFrameS, 0, 'f', 1),
        tr("Render scale: %L1%").arg(qRound(100 * m_renderScale)),
        tr("Tiles visible: %L1").arg(tiles.visible),
        tr("Tiles loaded: %L1").arg(tiles.loaded),
        tr("Tiles cached: %L1").arg(tiles.cached),
        tr("Tiles evicted: %L1").arg(tiles.evicted),
        tr("Tiles failed: %L1").arg(tiles.failed),
    }
        .join('\n');
}

void FramePacer::warmUp()
{
    if (m_coldFrames == 0 || !m_look || (m_stage.heldCellCount() == 0 && !m_stage.isFinished()))
        return;
    if (--m_coldFrames == 0)
        emit changed();
    m_window->update();
}

void FramePacer::beginFrame()
{
    warmUp();
    if (!m_tour.isMoving()) {
        m_sinceFrame.invalidate();
        refine();
        return;
    }
    const double frameS = m_sinceFrame.isValid() ? m_sinceFrame.nsecsElapsed() / 1e9 : 0;
    m_sinceFrame.start();
    if (frameS > 0)
        measure(frameS);

    // After a stall, the tour goes on from where it was.
    constexpr double longestStepS = 0.5;
    m_tour.advance(std::min(frameS, longestStepS));
}

/// At rest, each frame adds a sample to the picture, until it has them all.
void FramePacer::refine()
{
    const int next = m_stage.isExposing() ? m_stage.sampleIndex() + 1 : 0;
    if (!m_stage.look().takesSamples || m_restTimer.isActive() || !m_stage.isFinished()
        || next > filmSamples)
        return;
    m_stage.expose(next, m_stage.moment());
    m_window->update();
}

void FramePacer::measure(double frameS)
{
    if (m_document.settings().picture.quality == Quality::Auto)
        m_governor.addFrame(frameS,
                            m_stage.view().sizePx.height() * m_window->effectiveDevicePixelRatio());

    constexpr double sampleS = 0.5;
    m_sampleS += frameS;
    ++m_sampleFrames;
    if (m_sampleS >= sampleS) {
        m_meanFrameS = std::exchange(m_sampleS, 0) / std::exchange(m_sampleFrames, 0);
        emit measured();
    }
}

void FramePacer::noticeMotion()
{
    m_restTimer.start();
    suitRenderer();
    if (m_window && m_tour.isMoving())
        m_window->update();
}

void FramePacer::suitRenderer()
{
    if (!m_isSoftware)
        return;
    const Quality quality = m_document.settings().picture.quality;
    const scene::Look look = lookOf(quality, *m_isSoftware);
    if (std::exchange(m_look, look) != look) {
        m_stage.setLook(look);
        emit changed();
    }

    const bool isAtRest = !m_restTimer.isActive() && !m_tour.isMoving();
    const double scale = quality != Quality::Auto || isAtRest ? 1 : m_governor.scale();
    if (std::exchange(m_renderScale, scale) != scale) {
        emit changed();
        emit measured();
    }
}

} // namespace app
