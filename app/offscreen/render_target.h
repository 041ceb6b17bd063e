#pragma once

#include <QImage>
#include <memory>

class QQuickWindow;

namespace app {

/// Call before making the QGuiApplication of a program that opens no window.
void prepareOffscreenPlatform();

/// A Qt Quick window that is drawn into a texture, on demand.
class RenderTarget {
public:
    /// `gpu` is as chooseCard() takes it. Throws osm::Error if there is no usable graphics driver.
    explicit RenderTarget(QSize size, const QString &gpu = {});
    ~RenderTarget();
    Q_DISABLE_COPY_MOVE(RenderTarget)

    QQuickWindow &window();
    QString deviceName() const;
    bool isSoftware() const;

    /// Whether the user named the card, or it is one of several.
    bool hadChoice() const { return m_hadChoice; }

    /// Returns when the frame is done, and leaves its pixels on the device.
    void draw();
    QImage drawAndRead();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
    bool m_hadChoice = false;
};

} // namespace app
