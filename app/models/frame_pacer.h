#pragma once

#include "app/document/scale_governor.h"
#include "app/models/tour_controller.h"
#include "scene/quick/look.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

class QQuickWindow;

namespace app {

/// Ties the tour to a window's frames. It asks for one only while something moves, so none is drawn
/// at rest or while the window is hidden, and it suits the picture to the renderer.
class FramePacer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool knowsRenderer READ knowsRenderer NOTIFY changed)
    Q_PROPERTY(bool isWarmingUp READ isWarmingUp NOTIFY changed)
    Q_PROPERTY(double renderScale READ renderScale NOTIFY changed)
    Q_PROPERTY(QString statistics READ statistics NOTIFY measured)

public:
    FramePacer(Document &document, Stage &stage, TourController &tour);

    /// Before the window is first shown.
    void attach(QQuickWindow &window);

    bool knowsRenderer() const { return m_isSoftware.has_value(); }

    /// The first frames of a rich look wait seconds for their shaders, and show nothing of use.
    bool isWarmingUp() const { return m_coldFrames > 0 && m_look && m_look->isPbr; }

    /// The picture is always sharp at rest.
    double renderScale() const { return m_renderScale; }
    QString statistics() const;

signals:
    void changed();
    void measured();

private:
    void beginFrame();
    void warmUp();
    void refine();
    void measure(double frameS);
    void noticeMotion();
    void suitRenderer();

    Document &m_document;
    Stage &m_stage;
    TourController &m_tour;
    QPointer<QQuickWindow> m_window;
    std::optional<bool> m_isSoftware;
    std::optional<scene::Look> m_look;
    ScaleGovernor m_governor;
    int m_coldFrames = 3; ///< still to be drawn with a town in them
    double m_renderScale = 1;
    QElapsedTimer m_sinceFrame; ///< invalid while nothing moves
    QTimer m_restTimer;
    double m_meanFrameS = 0;
    double m_sampleS = 0;
    int m_sampleFrames = 0;
};

} // namespace app
