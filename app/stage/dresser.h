#pragma once

#include "app/world/world.h"
#include "osm/base/parallel.h"
#include "scene/light/daylight.h"
#include "scene/light/light_map.h"
#include "scene/stream/packed_cell.h"

#include "scene/stream/land.h"
#include <QObject>

namespace app {

/// Makes, on a worker, what all cells share: the land, the light and the ribbon. Only the latest
/// request counts, and nothing is made twice.
class Dresser : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::shared_ptr<const World> world;
        scene::Sun sun;
        scene::Weather weather = scene::Weather::Clear;
        scene::Season season;
        bool wantsBounce = false;
        Trail trail = Trail::Plain;
        scene::LandPlot plot;
        osm::Vec2 focus; ///< where the light and the ribbon are finest
        std::vector<std::shared_ptr<const osm::Cell>> cells;

        friend bool operator==(const Request &, const Request &) = default;
    };

    /// Each optional part is missing if it is as before.
    struct Dressing {
        Request request;
        osm::Terrain land;
        std::optional<scene::Daylight> daylight;
        QByteArray skyMap; ///< with the daylight
        std::optional<scene::LightMap> landLight;
        std::optional<scene::LightMap> bounce;
        std::optional<scene::LightMap> townLight;
        std::optional<scene::PackedMesh> ribbon;
    };

    void request(Request request);
    bool isBusy() const { return m_isBusy; }

signals:
    void dressed(const app::Dresser::Dressing &dressing);
    void failed(const QString &message);

private:
    void startIfNeeded();

    bool m_isBusy = false;
    Request m_wanted;
    Request m_done;
    osm::Workers m_workers{osm::Workers::Priority::Asked};
};

/// Those that need no waiting, since these cells are at hand.
tour::Obstacles obstaclesAmong(const std::vector<std::shared_ptr<const osm::Cell>> &cells,
                               const World &world);

} // namespace app
