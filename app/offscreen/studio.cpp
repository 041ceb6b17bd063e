#include "app/offscreen/studio.h"

#include "app/stage/samples.h"
#include "osm/tiles/tile_policy.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QQmlComponent>
#include <QQuickWindow>
#include <QTimer>

namespace app {

using namespace std::chrono_literals;

Studio::Studio(const PictureSettings &picture, QSize size, osm::Job job)
    : m_job(std::move(job)), m_target(size, picture.gpu)
{
    if (osm::isTileTemplate(picture.tiles.url) && !osm::allowsBulkUse(picture.tiles.url))
        throw osm::Error(QCoreApplication::translate(
            "app", "The usage policy of tile.openstreetmap.org forbids rendering without a window. "
                   "Leave out --tiles, or use a server of your own."));
    for (const auto failed : {&Stage::tilesFailed, &Stage::failed})
        QObject::connect(&m_stage, failed, &m_stage,
                         [this](const QString &reason) { m_failure = reason; });

    if (const QString fault = logoFault(picture.logo); !fault.isEmpty())
        throw osm::Error(fault);

    scene::Look look = lookOf(picture.quality, m_target.isSoftware());
    look.isAntialiased = !look.takesSamples; // which does it better
    m_stage.setLook(look);
    m_stage.setPicture(picture);
    m_stage.setSize(size);

    QQmlComponent frame(&m_engine, "TownTour.Picture", "FilmFrame");
    m_picture.reset(qobject_cast<QQuickItem *>(
        frame.createWithInitialProperties({{"stage", QVariant::fromValue(&m_stage)},
                                           {"showsBanner", picture.overlays.banner},
                                           {"showsMinimap", picture.overlays.minimap}})));
    if (!m_picture)
        throw osm::Error(frame.errorString());
    m_picture->setParentItem(m_target.window().contentItem());
    m_picture->setSize(size);
}

void Studio::pose(const tour::Moment &moment)
{
    m_stage.show(moment);
    waitUntilFinished();
}

void Studio::waitUntilFinished()
{
    constexpr auto patience = 120s;
    QDeadlineTimer deadline(patience);
    const QObject waiting;
    QObject::connect(&m_stage, &Stage::moved, &waiting,
                     [&] { deadline.setRemainingTime(patience); });
    QTimer heartbeat;
    heartbeat.start(50ms);
    QCoreApplication::processEvents();
    while (m_failure.isEmpty() && !m_stage.isFinished()) {
        m_job.throwIfCanceled();
        if (deadline.hasExpired())
            throw osm::Error(QCoreApplication::translate(
                                 "app", "The map tiles did not arrive within %1 seconds.")
                                 .arg(patience.count()));
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    m_job.throwIfCanceled();
    if (!m_failure.isEmpty())
        throw osm::Error(m_failure);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QImage Studio::shoot(const tour::Moment &moment, const Motion &motion)
{
    pose(moment);
    for (int index = 0; m_stage.look().takesSamples && index < filmSamples; ++index) {
        if (index > 0) {
            m_target.draw();
            m_job.report(double(index) / filmSamples);
        }
        const tour::Moment within = motion ? motion((index + 0.5) / filmSamples - 0.5) : moment;
        // Whatever arrives meanwhile takes the sample back.
        do {
            m_stage.expose(index, within);
            waitUntilFinished();
        } while (!m_stage.isExposing());
    }
    return m_target.drawAndRead();
}

} // namespace app
