#pragma once

#include "app/stage/dresser.h"
#include "app/stage/edges.h"
#include "app/stage/guidance.h"
#include "app/stage/labels.h"
#include "app/stage/life.h"
#include "app/stage/lookout.h"
#include "app/stage/ride_board.h"
#include "app/stage/tile_source.h"
#include "app/stage/titles.h"
#include "scene/quick/camera_model.h"
#include "scene/quick/frame_values.h"
#include "scene/quick/light_model.h"
#include "scene/quick/town_model.h"
#include "scene/tiles/tile_layer.h"

namespace app {

/// All that Picture.qml draws, for the window, snapshots and films alike. It has no clock and takes
/// no input: it shows the moment that it is given.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by the program")
    Q_PROPERTY(scene::TownModel *town READ town CONSTANT)
    Q_PROPERTY(scene::LightModel *light READ light CONSTANT)
    Q_PROPERTY(scene::CameraModel *camera READ camera CONSTANT)
    Q_PROPERTY(scene::CameraModel *mirrorCamera READ mirrorCamera CONSTANT)
    Q_PROPERTY(QAbstractItemModel *tiles READ tiles CONSTANT)
    Q_PROPERTY(QAbstractItemModel *labels READ labels CONSTANT)
    Q_PROPERTY(app::Edges *edges READ edges CONSTANT)
    Q_PROPERTY(app::Guidance *guidance READ guidance CONSTANT)
    Q_PROPERTY(app::Titles *titles READ titles CONSTANT)
    Q_PROPERTY(app::RideBoard *ride READ ride CONSTANT)
    Q_PROPERTY(bool hasTown READ hasTown NOTIFY setUp)
    Q_PROPERTY(scene::Look look READ look NOTIFY setUp)
    Q_PROPERTY(bool showsRoute READ showsRoute NOTIFY moved)
    Q_PROPERTY(QString credit READ credit NOTIFY setUp)
    Q_PROPERTY(double roofAccent READ roofAccent NOTIFY setUp)
    Q_PROPERTY(int guesses READ guesses NOTIFY setUp)
    Q_PROPERTY(QList<QColor> basisColors READ basisColors CONSTANT)
    Q_PROPERTY(double unitPx READ unitPx NOTIFY setUp)
    Q_PROPERTY(double fade READ fade NOTIFY moved)
    Q_PROPERTY(bool hasPrecipitation MEMBER m_hasPrecipitation NOTIFY moved)
    Q_PROPERTY(int sampleIndex READ sampleIndex NOTIFY moved)
    Q_PROPERTY(double sampleShare READ sampleShare NOTIFY moved)
    Q_PROPERTY(bool mirrorsStreet MEMBER m_mirrorsStreet NOTIFY moved)
    Q_PROPERTY(bool showsMirror READ showsMirror NOTIFY moved)
    Q_PROPERTY(QMatrix4x4 frameValues READ frameValues NOTIFY moved)

public:
    enum class Use { Window, Offscreen };

    explicit Stage(Use use);

    /// The old world stays on screen until the new one is ready.
    void setWorld(std::shared_ptr<const World> world);
    void setPicture(const PictureSettings &picture);
    void setLook(const scene::Look &look);

    /// Around the crop's center; 0 for none.
    void setRing(double radiusM);
    /// In device-independent pixels.
    void setSize(QSize size);
    /// In a film's frame, all that is written scales with the picture.
    void setFilmFrame(bool isFilmFrame);

    /// For a film, whose moments come in order: has cells, tiles and traffic made before they are
    /// needed, as the window always does.
    void lookAhead() { m_looksAhead = true; }
    /// Its pose may be any pose; its time drives the water and the clouds.
    void show(const tour::Moment &moment);

    /// Shows one of the samples of the moment on show, as things are at a moment close to it. The
    /// next picture that is drawn is added to those of the lower indices. An index past the last
    /// holds their mean. Any other change goes back to single pictures.
    void expose(int index, const tour::Moment &within);
    bool isExposing() const { return m_sample.has_value(); }
    int sampleIndex() const { return m_sample ? m_sample->index : 0; }
    double sampleShare() const;

    /// The world on screen; null until the first is ready.
    const std::shared_ptr<const World> &world() const { return m_world; }
    const tour::Moment &moment() const { return m_moment; }
    scene::View view() const { return viewAt(m_moment); }

    /// Whether a frame drawn now would lack nothing: cells, light, tiles and actors.
    bool isFinished() const;
    /// Whether houses in view are still those of an earlier world.
    bool isRenewing() const { return m_stream.isRenewing(scene::Detail::Roofscape); }
    /// What is on screen, which answers without waiting. It needs a world.
    tour::Obstacles obstacles() const { return obstaclesAmong(m_cells, *m_worldOfCells); }
    std::size_t heldCellCount() const { return m_stream.heldCount(); }
    scene::TileCounters tileCounters() const { return m_tiles.counters(); }

    scene::TownModel *town() { return &m_town; }
    scene::LightModel *light() { return &m_light; }
    scene::CameraModel *camera() { return &m_camera; }
    scene::CameraModel *mirrorCamera() { return &m_mirrorCamera; }
    QAbstractItemModel *tiles() { return &m_tiles; }
    Labels *labels() { return &m_labels; }
    Edges *edges() { return &m_edges; }
    Guidance *guidance() { return &m_guidance; }
    Titles *titles() { return &m_titles; }
    RideBoard *ride() { return &m_ride; }
    TileSource *tileSource() { return &m_tileSource; }
    bool hasTown() const { return m_world != nullptr; }
    scene::Look look() const;
    bool showsRoute() const { return m_pictureNow.showsRoute; }

    QString credit() const;

    double roofAccent() const { return m_picture.roofAccent; }
    int guesses() const { return int(m_picture.guesses); }
    /// In the order of osm::Basis.
    static QList<QColor> basisColors();
    double unitPx() const;
    double fade() const { return m_moment.fade; }
    bool showsMirror() const { return m_values.mirrorReachM > 0; }
    QMatrix4x4 frameValues() const { return m_values.packed(); }

signals:
    void setUp();
    void moved();

    /// Something arrived that isFinished() or tileCounters() depends on.
    void progressed();

    /// The tile server died or never answered, or a remote one told us to stop.
    void tilesFailed(const QString &reason);

    /// The world or its light could not be made ready.
    void failed(const QString &message);
    /// Part of a cell is missing from the picture. Each cause is told once.
    void warned(const QString &message);

private:
    struct Sample {
        int index = 0;
        tour::Moment moment;
    };

    const tour::Moment &instant() const { return m_sample ? m_sample->moment : m_moment; }
    scene::View viewAt(const tour::Moment &moment) const;
    void dropSamples();
    void frame();
    void adopt(const Dresser::Dressing &dressing);
    void configure(bool isSameLand = true);
    void configureTiles();
    void requestDressing();
    void prepareFor(const std::vector<tour::Moment> &moments);
    void refresh();
    void warnOf(const QString &cause);
    scene::Reach reachOf(const scene::View &view) const;
    scene::Extent extent() const;
    void placeCameras(const scene::View &seen, const scene::PackedCells &cells,
                      scene::Culling &culling);

    Use m_use;
    bool m_looksAhead = m_use == Use::Window;
    std::shared_ptr<const World> m_wantedWorld;
    std::shared_ptr<const World> m_world;
    PictureSettings m_picture;
    PictureSettings m_pictureNow; ///< with what the shot changes
    bool m_isFilmFrame;
    scene::Look m_look;
    QSize m_size;
    tour::Moment m_moment;
    std::optional<Sample> m_sample;
    bool m_hasPrecipitation = false;
    bool m_mirrorsStreet = false;
    scene::FrameValues m_values;
    double m_ringM = 0;
    osm::Terrain m_land;
    scene::LandPlot m_plot;
    std::vector<std::shared_ptr<const osm::Cell>>
        m_cells; ///< of the last view that had all of its own
    std::shared_ptr<const World> m_worldOfCells;
    std::vector<scene::CellKey> m_upcoming;
    std::vector<tour::Moment> m_foreseen;
    QSet<QString> m_faults;

    scene::TownModel m_town;
    scene::LightModel m_light;
    scene::CameraModel m_camera;
    scene::CameraModel m_mirrorCamera;
    scene::TileLayer m_tiles;
    TileSource m_tileSource;
    Labels m_labels;
    Guidance m_guidance;
    Titles m_titles;
    RideBoard m_ride{m_use == Use::Offscreen};
    Edges m_edges;
    scene::Stream m_stream;
    Dresser m_dresser;
    Lookout m_lookout;
    Life m_life;
};

/// `Auto` is the best, unless the renderer runs on the processor.
scene::Look lookOf(Quality quality, bool isSoftwareRenderer);

} // namespace app
