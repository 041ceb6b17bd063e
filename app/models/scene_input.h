#pragma once

#include "app/models/session.h"

#include <QQuickItem>
#include <QSet>

namespace app {

/// Turns mouse and keys into camera moves. As the parent of the picture and the panels, it gets
/// whatever they leave unhandled.
class SceneInput : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(app::Session *session MEMBER m_session REQUIRED)
    Q_PROPERTY(QQuickItem *picture MEMBER m_picture REQUIRED)

public:
    explicit SceneInput(QQuickItem *parent = nullptr);

    /// Takes how much the fingers have spread since the last call.
    Q_INVOKABLE void pinch(double spread);

protected:
    void componentComplete() override;

    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    TourController &tour() const { return *m_session->tour(); }
    /// Nothing for a point beside the picture.
    std::optional<QPointF> pixelOf(const QMouseEvent &event) const;
    void pan(QPointF stepPx);
    bool stepByKey(const QKeyEvent &event);
    void holdKeys(const QSet<int> &keys);

    Session *m_session = nullptr;
    QQuickItem *m_picture = nullptr;
    QPointF m_lastPx;
    bool m_isDragging = false;
    bool m_isClick = false;
    QSet<int> m_heldKeys;
};

} // namespace app
