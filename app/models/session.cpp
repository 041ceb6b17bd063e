#include "app/models/session.h"

#include "app/models/core/file_kind.h"
#include "app/world/tour_file.h"

#include <QDir>

namespace app {

Session::Session(const Settings &settings, const QUrl &overpass, const QUrl &geocoder)
    : m_document(m_stage, settings), m_places(m_document, overpass, geocoder)
{
    connect(&m_route, &RouteModel::pickingStarted, &m_tour,
            [this] { m_tour.showView(TourController::View::Top); });
    connect(&m_route, &RouteModel::pickingStarted, &m_picker, &ScenePicker::clear);
    connect(&m_route, &RouteModel::routePicked, &m_tour, &TourController::showRoute);
    connect(m_places.download(), &Activity::failed, &m_notices, &Notices::showError);
    connect(&m_exporter, &Exporter::failed, &m_notices, &Notices::showError);
    connect(&m_exporter, &Exporter::saved, &m_notices, [this](const QString &path) {
        m_notices.announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
    m_document.open(settings);
}

void Session::open(const QList<QUrl> &urls)
{
    QStringList paths;
    for (const QUrl &url : urls) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
        else
            m_places.submit(url.toString());
    }
    std::ranges::stable_sort(paths, {}, fileKindOf);
    try {
        for (const QString &path : paths)
            openFile(path);
    } catch (const osm::Error &error) {
        m_notices.showError(error.message());
    }
}

void Session::openTerrain(const QUrl &file)
{
    m_city.setTerrain(file.toLocalFile());
}

void Session::openFile(const QString &path)
{
    switch (fileKindOf(path)) {
    case FileKind::Tour:
        return m_document.open(loadTour(path, m_document.settings()));
    case FileKind::Town:
        return m_document.openTown(path);
    case FileKind::Terrain:
        return m_city.setTerrain(path);
    case FileKind::Track:
        return m_route.follow(path);
    }
}

} // namespace app
