#include "app/stage/lookout.h"

#include "osm/base/mishaps.h"

namespace app {

void Lookout::follow(const std::shared_ptr<const World> &world, double timeS)
{
    if (m_isBusy || std::exchange(m_second, int(timeS)) == int(timeS))
        return;
    m_isBusy = true;
    m_workers.start([this, world, second = m_second] {
        constexpr int solvedAheadS = 20;
        std::vector<tour::Moment> moments;
        try {
            moments = {world->at(second + 2), world->at(second + 4),
                       world->at(second + solvedAheadS)};
        } catch (...) {
            osm::noteMishap(osm::describeCurrentFailure());
        }
        const auto report = [this, moments] {
            m_isBusy = false;
            emit foresaw(moments);
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

} // namespace app
