#pragma once

#include "app/document/file_kind.h"
#include "app/document/history.h"
#include "app/document/keeper.h"
#include "app/models/building_form.h"
#include "app/models/camera_options.h"
#include "app/models/camera_path.h"
#include "app/models/city_model.h"
#include "app/models/correction_list.h"
#include "app/models/exporter.h"
#include "app/models/frame_pacer.h"
#include "app/models/guess_finder.h"
#include "app/models/minimap_model.h"
#include "app/models/music_preview.h"
#include "app/models/notices.h"
#include "app/models/place_finder.h"
#include "app/models/problem_list.h"
#include "app/models/recent_towns.h"
#include "app/models/ride_options.h"
#include "app/models/scene_options.h"
#include "app/models/scene_picker.h"
#include "app/models/settings_in_force.h"
#include "app/models/shot_options.h"
#include "app/models/shot_thumbnails.h"
#include "app/models/sky_clock.h"
#include "app/models/town_search.h"
#include "app/stage/stage.h"

namespace app {

/// Everything behind one window, wired together. The QML is given this, and nothing else.
class Session : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(app::Stage *stage READ stage CONSTANT)
    Q_PROPERTY(app::TourController *tour READ tour CONSTANT)
    Q_PROPERTY(app::CityModel *city READ city CONSTANT)
    Q_PROPERTY(app::RouteModel *route READ route CONSTANT)
    Q_PROPERTY(app::RideOptions *ride READ ride CONSTANT)
    Q_PROPERTY(app::CameraOptions *camera READ camera CONSTANT)
    Q_PROPERTY(app::SceneOptions *sceneOptions READ sceneOptions CONSTANT)
    Q_PROPERTY(app::SettingsInForce *inForce READ inForce CONSTANT)
    Q_PROPERTY(app::Notices *notices READ notices CONSTANT)
    Q_PROPERTY(app::FramePacer *frames READ frames CONSTANT)
    Q_PROPERTY(app::MinimapModel *minimap READ minimap CONSTANT)
    Q_PROPERTY(app::ScenePicker *picker READ picker CONSTANT)
    Q_PROPERTY(app::Selection *selection READ selection CONSTANT)
    Q_PROPERTY(app::BuildingForm *building READ building CONSTANT)
    Q_PROPERTY(app::ProblemList *problems READ problems CONSTANT)
    Q_PROPERTY(app::CorrectionList *corrections READ corrections CONSTANT)
    Q_PROPERTY(app::GuessFinder *guesses READ guesses CONSTANT)
    Q_PROPERTY(app::SkyClock *clock READ clock CONSTANT)
    Q_PROPERTY(app::TownSearch *search READ search CONSTANT)
    Q_PROPERTY(app::RecentTowns *recent READ recent CONSTANT)
    Q_PROPERTY(app::PlaceFinder *places READ places CONSTANT)
    Q_PROPERTY(app::Exporter *exporter READ exporter CONSTANT)
    Q_PROPERTY(app::History *history READ history CONSTANT)
    Q_PROPERTY(app::Keeper *keeper READ keeper CONSTANT)
    Q_PROPERTY(app::FilmEditor *editor READ editor CONSTANT)
    Q_PROPERTY(app::ShotOptions *shot READ shot CONSTANT)
    Q_PROPERTY(app::ShotThumbnails *thumbnails READ thumbnails CONSTANT)
    Q_PROPERTY(app::CameraPath *cameraPath READ cameraPath CONSTANT)
    Q_PROPERTY(app::MusicPreview *music READ music CONSTANT)

public:
    /// It starts to load the town of the settings at once.
    Session(const Settings &settings, const QString &tourPath, const QUrl &overpass,
            const QUrl &geocoder);

    Document &document() { return m_document; }
    Stage *stage() { return &m_stage; }
    TourController *tour() { return &m_tour; }
    CityModel *city() { return &m_city; }
    RouteModel *route() { return &m_route; }
    RideOptions *ride() { return &m_ride; }
    CameraOptions *camera() { return &m_camera; }
    SceneOptions *sceneOptions() { return &m_sceneOptions; }
    SettingsInForce *inForce() { return &m_inForce; }
    Notices *notices() { return &m_notices; }
    FramePacer *frames() { return &m_frames; }
    MinimapModel *minimap() { return &m_minimap; }
    ScenePicker *picker() { return &m_picker; }
    Selection *selection() { return &m_selection; }
    BuildingForm *building() { return &m_building; }
    ProblemList *problems() { return &m_problems; }
    CorrectionList *corrections() { return &m_corrections; }
    GuessFinder *guesses() { return &m_guesses; }
    SkyClock *clock() { return &m_clock; }
    TownSearch *search() { return &m_search; }
    RecentTowns *recent() { return &m_recent; }
    PlaceFinder *places() { return &m_places; }
    Exporter *exporter() { return &m_exporter; }
    History *history() { return &m_history; }
    Keeper *keeper() { return &m_keeper; }
    FilmEditor *editor() { return &m_editor; }
    ShotOptions *shot() { return &m_shot; }
    ShotThumbnails *thumbnails() { return &m_thumbnails; }
    CameraPath *cameraPath() { return &m_cameraPath; }
    MusicPreview *music() { return &m_music; }

    /// Towns, saved tours, terrain, tracks, photos, logos, music and links to places, each
    /// according to its kind.
    Q_INVOKABLE void open(const QList<QUrl> &urls);
    Q_INVOKABLE void openTerrain(const QList<QUrl> &files);
    Q_INVOKABLE void openTracks(const QList<QUrl> &files);
    Q_INVOKABLE void moveCropToView() { m_city.moveCropTo(m_stage.moment().pose.target.xy()); }

private:
    void openFiles(FileKind kind, const QStringList &paths, bool hasTown);

    Stage m_stage{Stage::Use::Window};
    Document m_document;
    TourController m_tour{m_document, m_stage};
    History m_history{m_document};
    Keeper m_keeper{m_document};
    FilmEditor m_editor{m_document, m_stage, m_tour};
    ShotOptions m_shot{m_document, m_editor, m_tour};
    ShotThumbnails m_thumbnails{m_document, m_editor};
    CameraPath m_cameraPath{m_document, m_stage, m_tour, m_editor};
    MusicPreview m_music{m_document, m_stage, m_tour};
    CityModel m_city{m_document};
    RouteModel m_route{m_document};
    RideOptions m_ride{m_document, m_stage};
    CameraOptions m_camera{m_document};
    SceneOptions m_sceneOptions{m_document};
    SettingsInForce m_inForce{m_document};
    Notices m_notices{m_document, m_stage};
    FramePacer m_frames{m_document, m_stage, m_tour};
    MinimapModel m_minimap{m_document, m_stage, m_tour, m_route};
    SkyClock m_clock{m_document};
    Selection m_selection{m_document, m_stage, m_tour, m_editor};
    BuildingForm m_building{m_document, m_selection};
    ProblemList m_problems{m_document, m_selection};
    CorrectionList m_corrections{m_document, m_selection};
    GuessFinder m_guesses{m_document, m_stage, m_selection};
    ScenePicker m_picker{m_stage, m_tour, m_route, m_selection};
    TownSearch m_search{m_document, m_stage, m_selection, m_route, m_editor};
    RecentTowns m_recent{m_document};
    PlaceFinder m_places;
    Exporter m_exporter{m_document, m_stage, m_tour};
};

} // namespace app
