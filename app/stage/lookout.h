#pragma once

#include "app/world/world.h"
#include "osm/base/parallel.h"

#include <QObject>

namespace app {

/// Works out on a worker where the tour will be in a few seconds. That also solves its camera
/// before the window needs it.
class Lookout : public QObject {
    Q_OBJECT

public:
    /// It looks again once for each second of the tour.
    void follow(const std::shared_ptr<const World> &world, double timeS);

signals:
    /// The next seconds, and last a moment much later.
    void foresaw(const std::vector<tour::Moment> &moments);

private:
    int m_second = -1;
    bool m_isBusy = false;
    osm::Workers m_workers{osm::Workers::Priority::Background};
};

} // namespace app
