#pragma once

#include "app/world/world.h"
#include "osm/base/parallel.h"

#include <QObject>

namespace app {

/// The actors around the eye. Their timetables are made on a worker, and it never waits for one.
class Life : public QObject {
    Q_OBJECT

public:
    struct Sight {
        tour::Moment moment;
        double altitudeM = 0;
        double rangeScale = 1;
    };

    /// Our vehicle, and whatever else is ready. The timetables of the moments `ahead` are made
    /// next.
    osm::Bustle bustleOf(const std::shared_ptr<const World> &world, const PictureSettings &picture,
                         const Sight &sight, const std::vector<tour::Moment> &ahead);
    /// Whether the last answer lacked nothing.
    bool isComplete() const { return m_isComplete; }

signals:
    void arrived();
    void faulted(const QString &cause);

private:
    osm::Bustle trafficOf(const World &world, double busyness, const Sight &sight,
                          const std::vector<tour::Moment> &ahead);
    void request(const tour::Traffic::Key &key);

    std::shared_ptr<const tour::Traffic> m_traffic;
    std::map<tour::Traffic::Key, std::shared_ptr<const tour::Timetable>>
        m_held; ///< null if it failed
    bool m_isComplete = true;
    bool m_isBusy = false;
    osm::Workers m_workers{osm::Workers::Priority::Background};
};

} // namespace app
