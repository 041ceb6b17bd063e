#include "app/stage/scenery.h"

#include "osm/base/mishaps.h"

#include <QtConcurrentRun>

namespace app {

Scenery::Scenery()
{
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        const Prepared result = m_work.future().takeResult();
        m_isBusy = false;
        if (!result.failure.isEmpty()) {
            emit failed(result.failure);
            return;
        }
        m_done = {result.world, result.sun, result.largePieces};
        startIfNeeded();
        emit prepared(result);
    });
}

Scenery::~Scenery()
{
    m_work.waitForFinished();
}

void Scenery::request(std::shared_ptr<const World> world, scene::Sun sun, bool largePieces)
{
    m_wanted = {std::move(world), sun, largePieces};
    startIfNeeded();
}

void Scenery::startIfNeeded()
{
    const bool hasNewSize = m_wanted.largePieces != m_done.largePieces;
    if (m_isBusy || (m_wanted.world == m_done.world && m_wanted.sun == m_done.sun && !hasNewSize))
        return;
    m_isBusy = true;
    const bool hasNewMesh = !m_done.world || m_done.world->mesh != m_wanted.world->mesh;
    const bool hasNewLight = hasNewMesh || m_wanted.sun != m_done.sun;
    m_work.setFuture(QtConcurrent::run([wanted = m_wanted, hasNewPieces = hasNewMesh || hasNewSize,
                                        hasNewLight] {
        Prepared result = wanted;
        const World &world = *result.world;
        try {
            if (hasNewPieces)
                result.town = std::make_shared<const scene::PackedTown>(*world.town, *world.mesh,
                                                                        result.largePieces);
            if (hasNewLight)
                result.lighting =
                    std::make_shared<const scene::Lighting>(*world.town, *world.mesh, result.sun);
        } catch (...) {
            result.failure = osm::describeCurrentFailure();
        }
        return result;
    }));
}

} // namespace app
