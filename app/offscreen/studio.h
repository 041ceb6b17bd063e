#pragma once

#include "app/offscreen/render_target.h"
#include "app/stage/stage.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace app {

/// Makes finished frames with no window. Its methods block, and throw osm::Error or osm::Canceled.
class Studio {
public:
    /// The moment at a share of the shutter's time, from -0.5 to 0.5.
    using Motion = std::function<tour::Moment(double share)>;

    Studio(const PictureSettings &picture, QSize size, osm::Job job = {});

    Stage &stage() { return m_stage; }
    RenderTarget &target() { return m_target; }
    QQuickItem &picture() { return *m_picture; }

    /// Shows a moment and waits until its cells, light and tiles are there.
    void pose(const tour::Moment &moment);

    /// Only film quality blurs what moves.
    QImage shoot(const tour::Moment &moment, const Motion &motion = {});

private:
    void waitUntilFinished();

    osm::Job m_job;
    QString m_failure;
    RenderTarget m_target;
    Stage m_stage{Stage::Use::Offscreen};
    QQmlEngine m_engine;
    std::unique_ptr<QQuickItem> m_picture;
};

} // namespace app
