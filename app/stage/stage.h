#pragma once

#include "app/stage/guidance.h"
#include "app/stage/labels.h"
#include "app/stage/scenery.h"
#include "app/stage/tile_source.h"
#include "scene/quick/camera_model.h"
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
    Q_PROPERTY(app::Guidance *guidance READ guidance CONSTANT)
    Q_PROPERTY(app::TileSource *tileSource READ tileSource CONSTANT)
    Q_PROPERTY(bool hasTown READ hasTown NOTIFY setUp)
    Q_PROPERTY(scene::Look look READ look NOTIFY setUp)
    Q_PROPERTY(bool showsRoute READ showsRoute NOTIFY setUp)
    Q_PROPERTY(bool showsLabels READ showsLabels NOTIFY setUp)
    Q_PROPERTY(QString credit READ credit NOTIFY setUp)
    Q_PROPERTY(double horizonM READ horizonM NOTIFY setUp)
    Q_PROPERTY(double dataRadiusM READ dataRadiusM NOTIFY setUp)
    Q_PROPERTY(double unitPx READ unitPx NOTIFY setUp)
    Q_PROPERTY(double clockS READ clockS NOTIFY moved)
    Q_PROPERTY(double fade READ fade NOTIFY moved)
    Q_PROPERTY(double mirrorReachM READ mirrorReachM NOTIFY moved)
    Q_PROPERTY(double mirrorLevelM READ mirrorLevelM NOTIFY moved)

public:
    enum class Use { Window, Offscreen };

    explicit Stage(Use use);

    /// The old world stays on screen until the new one is ready.
    void setWorld(std::shared_ptr<const World> world);
    void setPicture(const PictureSettings &picture);
    void setLook(const scene::Look &look);

    /// In device-independent pixels.
    void setSize(QSize size);

    /// Its pose may be any pose; its time drives the water and the clouds.
    void show(const tour::Moment &moment);

    /// The world on screen; null until the first is ready.
    const std::shared_ptr<const World> &world() const { return m_world; }
    const tour::Moment &moment() const { return m_moment; }
    scene::View view() const;

    /// Whether a frame drawn now would lack nothing: town, light and tiles.
    bool isFinished() const;
    scene::TileCounters tileCounters() const { return m_tiles.counters(); }

    scene::TownModel *town() { return &m_town; }
    scene::LightModel *light() { return &m_light; }
    scene::CameraModel *camera() { return &m_camera; }
    scene::CameraModel *mirrorCamera() { return &m_mirrorCamera; }
    QAbstractItemModel *tiles() { return &m_tiles; }
    Labels *labels() { return &m_labels; }
    Guidance *guidance() { return &m_guidance; }
    TileSource *tileSource() { return &m_tileSource; }
    bool hasTown() const { return m_world != nullptr; }
    scene::Look look() const;
    bool showsRoute() const { return m_picture.showsRoute; }
    bool showsLabels() const { return m_picture.showsLabels; }
    QString credit() const;
    double horizonM() const { return m_picture.tiles.distanceM; }
    double dataRadiusM() const;
    double unitPx() const;
    double clockS() const { return m_moment.timeS; }
    double fade() const { return m_moment.fade; }
    double mirrorReachM() const { return m_mirrorLevelM ? m_mirrorReachM : 0; }
    double mirrorLevelM() const { return m_mirrorLevelM.value_or(0); }

signals:
    void setUp();
    void moved();

    /// Something arrived that isFinished() or tileCounters() depends on.
    void progressed();

    /// The tile server died or never answered, or a remote one told us to stop.
    void tilesFailed(const QString &reason);

    /// The world or its light could not be made ready.
    void failed(const QString &message);

private:
    void adopt(const Scenery::Prepared &prepared);
    void requestScenery();
    void configureTiles();
    void prefetchTiles();
    void refresh();

    Use m_use;
    std::shared_ptr<const World> m_wantedWorld;
    std::shared_ptr<const World> m_world;
    PictureSettings m_picture;
    scene::Look m_look;
    QSize m_size;
    tour::Moment m_moment;
    std::optional<double> m_mirrorLevelM;
    double m_mirrorReachM = 0;
    int m_prefetchedSecond = -1;

    scene::TownModel m_town;
    scene::LightModel m_light;
    scene::CameraModel m_camera;
    scene::CameraModel m_mirrorCamera;
    scene::TileLayer m_tiles;
    TileSource m_tileSource;
    Labels m_labels;
    Guidance m_guidance;
    Scenery m_scenery;
};

/// `Auto` is high, unless the renderer runs on the processor.
scene::Look lookOf(Quality quality, bool isSoftwareRenderer);

} // namespace app
