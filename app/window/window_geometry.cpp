#include "app/window/window_geometry.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QWindow>

namespace app {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto maximizedKey = "window/isMaximized";

} // namespace

void showAsRemembered(QWindow &window, std::optional<QSize> size)
{
    const QSettings store;
    const QRect last = store.value(geometryKey).toRect();
    const QScreen *lastScreen = last.isValid() ? QGuiApplication::screenAt(last.center()) : nullptr;
    const QSize room = (lastScreen ? lastScreen : window.screen())->availableSize();
    const QSize wanted = size.value_or(last.isValid() ? last.size() : window.size());
    window.resize(wanted.boundedTo(room).expandedTo(window.minimumSize()));
    if (lastScreen && !size)
        window.setPosition(last.topLeft());
    if (store.value(maximizedKey).toBool() && !size)
        window.showMaximized();
    else
        window.showNormal();
}

void rememberGeometry(const QWindow &window)
{
    QSettings store;
    store.setValue(maximizedKey, window.windowStates().testFlag(Qt::WindowMaximized));
    if (window.windowStates() == Qt::WindowNoState)
        store.setValue(geometryKey, window.geometry());
}

} // namespace app
