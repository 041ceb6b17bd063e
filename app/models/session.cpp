#include "app/models/session.h"

#include "app/world/tour_file.h"

#include <QDir>

namespace app {

Session::Session(const Settings &settings, const QString &tourPath, const QUrl &overpass,
                 const QUrl &geocoder)
    : m_document(m_stage, settings), m_places(m_document, overpass, geocoder)
{
    connect(&m_route, &RouteModel::pickingStarted, &m_tour,
            [this] { m_tour.showView(TourController::View::Top); });
    connect(&m_route, &RouteModel::pickingStarted, &m_selection, &Selection::clear);
    connect(&m_route, &RouteModel::routePicked, &m_tour, &TourController::showRoute);
    connect(m_places.download(), &Activity::failed, &m_notices, &Notices::showError);
    connect(&m_exporter, &Exporter::failed, &m_notices, &Notices::showError);
    connect(&m_exporter, &Exporter::savedTour, &m_notices, [this](const QString &path) {
        m_notices.announce(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
    connect(&m_exporter, &Exporter::savedTour, &m_keeper, &Keeper::noteSaved);
    connect(&m_keeper, &Keeper::restored, &m_editor, [this] { m_editor.setOpen(true); });
    connect(&m_keeper, &Keeper::failed, &m_notices, &Notices::showError);
    connect(&m_ride, &RideOptions::failed, &m_notices, &Notices::showError);
    connect(&m_ride, &RideOptions::filmMade, &m_editor, &FilmEditor::present);
    connect(&m_search, &TownSearch::wantedElsewhere, &m_places, &PlaceFinder::propose);
    connect(&m_search, &TownSearch::noted, &m_notices, &Notices::announce);
    connect(&m_places, &PlaceFinder::arrived, &m_search, &TownSearch::findHouse);
    connect(m_exporter.saved(), &SavedFile::noted, &m_notices, &Notices::announce);
    connect(&m_editor, &FilmEditor::noted, &m_notices, &Notices::announce);
    connect(&m_building, &BuildingForm::noted, &m_notices, &Notices::announce);
    connect(&m_clock, &SkyClock::refused, &m_notices, &Notices::showError);
    connect(&m_music, &MusicPreview::warned, &m_notices, &Notices::announce);
    m_document.open(settings, tourPath);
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
    QMap<FileKind, QStringList> byKind;
    for (const QString &path : std::as_const(paths))
        byKind[fileKindOf(path)] += path;
    const bool hasTown = byKind.contains(FileKind::Tour) || byKind.contains(FileKind::Town);
    const auto openAll = [this, byKind, hasTown] {
        try {
            for (const auto &[kind, files] : byKind.asKeyValueRange())
                openFiles(kind, files, hasTown);
        } catch (const osm::Error &error) {
            m_notices.showError(error.message());
        }
    };
    if (hasTown)
        m_document.withLeave(openAll);
    else
        openAll();
}

void Session::openTerrain(const QList<QUrl> &files)
{
    QStringList paths;
    std::ranges::transform(files, std::back_inserter(paths), &QUrl::toLocalFile);
    m_city.setTerrain(paths);
}

void Session::openTracks(const QList<QUrl> &files)
{
    QStringList paths;
    std::ranges::transform(files, std::back_inserter(paths), &QUrl::toLocalFile);
    m_route.follow(paths, true);
}

void Session::openFiles(FileKind kind, const QStringList &paths, bool hasTown)
{
    const bool arePhotos =
        kind == FileKind::Logo && paths.size() > 1 && m_document.settings().world.followsTrack();
    if (arePhotos)
        return m_ride.setPhotos(QUrl::fromLocalFile(paths.first()));
    if (kind != FileKind::Terrain && kind != FileKind::Track && paths.size() > 1)
        throw osm::Error(tr("Open one of these at a time: %1").arg(paths.join(", ")));
    switch (kind) {
    case FileKind::Tour:
        return m_document.open(loadTour(paths.first(), m_document.settings()), paths.first());
    case FileKind::Town:
        return m_document.openTown(paths.first());
    case FileKind::Terrain:
        return m_city.setTerrain(paths);
    case FileKind::Track:
        return m_route.follow(paths, !hasTown);
    case FileKind::Photos:
        return m_ride.setPhotos(QUrl::fromLocalFile(paths.first()));
    case FileKind::Logo:
        return m_exporter.film()->setLogo(QUrl::fromLocalFile(paths.first()));
    case FileKind::Music:
        return m_exporter.film()->setMusic(QUrl::fromLocalFile(paths.first()));
    }
}

} // namespace app
