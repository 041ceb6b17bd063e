#include "app/window/run_window.h"

#include "app/window/main_window.h"
#include "osm/base/error.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>
#include <QTextStream>

namespace app {
namespace {

QString noDriverMessage()
{
    return QCoreApplication::translate(
        "app", "TownTour found no graphics driver that can draw in 3D. It needs OpenGL 3 or "
               "later: install your graphics card's driver, or Mesa's software renderer.");
}

bool canDrawIn3D()
{
    const QSGRendererInterface::GraphicsApi api = QQuickWindow::graphicsApi();
    if (QQuickWindow::sceneGraphBackend() == "software" || api == QSGRendererInterface::Software)
        return false;
    QOpenGLContext context;
    return api != QSGRendererInterface::OpenGL
           || (context.create() && context.format().majorVersion() >= 3);
}

/// In a window too, for those who did not start from a terminal.
void explainMissingDriver()
{
    QTextStream(stderr) << noDriverMessage() << Qt::endl;
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QQmlApplicationEngine engine;
    engine.setInitialProperties({{"message", noDriverMessage()}});
    engine.loadFromModule("TownTour.Window", "NoDriverWindow");
    if (!engine.rootObjects().isEmpty())
        QGuiApplication::exec();
}

} // namespace

int runWindow(const WindowRequest &request)
{
    try {
        // The town is already loading while the driver is tried.
        MainWindow window(request);
        if (!canDrawIn3D()) {
            explainMissingDriver();
            return 1;
        }
        const auto giveUp = [](QQuickWindow::SceneGraphError, const QString &cause) {
            QTextStream(stderr) << noDriverMessage() << '\n' << cause << Qt::endl;
            QCoreApplication::exit(1);
        };
        QObject::connect(&window.show(), &QQuickWindow::sceneGraphError, qApp, giveUp,
                         Qt::QueuedConnection);
        return QGuiApplication::exec();
    } catch (const osm::Error &error) {
        QTextStream(stderr) << error.message() << Qt::endl;
        return 1;
    }
}

} // namespace app
