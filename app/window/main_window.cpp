#include "app/window/main_window.h"

#include "app/document/remembered.h"
#include "app/models/session.h"
#include "app/window/window_geometry.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQuickItem>
#include <QQuickStyle>
#include <QQuickWindow>

namespace app {

MainWindow::MainWindow(const WindowRequest &request)
    : m_request(request), m_startSettings(withRemembered(request.settings, request.givenOptions))
{
    // The embedded town is shown while a place downloads.
    if (!request.place.isEmpty())
        m_startSettings.world = withoutPlace(m_startSettings.world);
    m_session = std::make_unique<Session>(m_startSettings, request.tourPath, request.overpass,
                                          request.geocoder);
}

MainWindow::~MainWindow()
{
    if (!m_window)
        return;
    rememberGeometry(*m_window);
    rememberChanges(m_startSettings, m_session->document().settings());

    // In Qt 6.8, an inline View3D reads its freed node if it is still there when its window ends.
    qDeleteAll(m_window->findChildren<QQuickItem *>("picture"));
}

QQuickWindow &MainWindow::show()
{
    // Only tooltips follow this style, which obeys a dark palette.
    if (QQuickStyle::name() != "Fusion")
        QQuickStyle::setStyle("Fusion");
    m_engine.setInitialProperties({{"session", QVariant::fromValue(m_session.get())}});
    m_engine.loadFromModule("TownTour.Window", "Main");
    m_window = qobject_cast<QQuickWindow *>(m_engine.rootObjects().value(0));
    if (!m_window)
        throw osm::Error(QCoreApplication::translate(
            "app", "The window cannot be loaded. A Qt Quick module may be missing."));

    m_session->frames()->attach(*m_window);
    m_window->setIcon(QIcon(":/icons/towntour.svg"));
    showAsRemembered(*m_window, m_request.size);
    m_window->requestActivate();

    if (!m_request.place.isEmpty()) {
        WorldSettings wishes = withRemembered(m_request.settings, m_request.givenOptions).world;
        wishes.radiusM = m_request.settings.world.radiusM;
        m_session->places()->setWishes(wishes);
        m_session->places()->submit(m_request.place);
    }
    return *m_window;
}

} // namespace app
