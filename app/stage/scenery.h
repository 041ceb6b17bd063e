#pragma once

#include "app/world/world.h"
#include "scene/quick/light_model.h"
#include "scene/quick/town_model.h"

#include <QFutureWatcher>

namespace app {

/// Gets a world and a sun ready for the renderer on a worker. Only the latest request counts, and
/// nothing is made twice.
class Scenery : public QObject {
    Q_OBJECT

public:
    struct Prepared {
        std::shared_ptr<const World> world;
        scene::Sun sun;
        bool largePieces = false;
        std::shared_ptr<const scene::PackedTown> town;   ///< null if it is as before
        std::shared_ptr<const scene::Lighting> lighting; ///< null if it is as before
        QString failure;
    };

    Scenery();
    ~Scenery() override;

    void request(std::shared_ptr<const World> world, scene::Sun sun, bool largePieces);
    bool isBusy() const { return m_isBusy; }

signals:
    void prepared(const app::Scenery::Prepared &result);
    void failed(const QString &message);

private:
    void startIfNeeded();

    QFutureWatcher<Prepared> m_work;
    bool m_isBusy = false;
    Prepared m_wanted;
    Prepared m_done;
};

} // namespace app
