#pragma once

#include "app/models/route_model.h"
#include "app/models/tour_controller.h"
#include "app/tileserver/tile_relay.h"
#include "osm/base/scratch_folder.h"

#include <QTimer>

namespace app {

/// Where the minimap's tiles come from. QtLocation can be told only once, so a new source needs a
/// new map.
struct MapSource {
    Q_GADGET
    QML_VALUE_TYPE(mapSource)
    Q_PROPERTY(QString host MEMBER host CONSTANT)
    Q_PROPERTY(QString cachePath MEMBER cachePath CONSTANT)

public:
    QString host; ///< where Z/X/Y.png is appended; empty for a map without tiles
    QString cachePath;
};

/// What the minimap shows. It follows the camera a few times a second, to stay cheap.
class MinimapModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(QList<app::MapSource> sources READ sources NOTIFY sourceChanged)
    Q_PROPERTY(QGeoCoordinate cropCenter MEMBER m_cropCenter NOTIFY cropChanged)
    Q_PROPERTY(double cropRadiusM MEMBER m_cropRadiusM NOTIFY cropChanged)
    Q_PROPERTY(QGeoCoordinate center MEMBER m_center NOTIFY moved)
    Q_PROPERTY(double bearingDeg MEMBER m_bearingDeg NOTIFY moved)
    Q_PROPERTY(double zoomLevel MEMBER m_zoomLevel NOTIFY moved)
    Q_PROPERTY(double sidePx MEMBER m_sidePx WRITE setSidePx NOTIFY moved)
    Q_PROPERTY(bool isAdjusted READ isAdjusted NOTIFY moved)
    Q_PROPERTY(QGeoCoordinate camera MEMBER m_camera NOTIFY moved)
    Q_PROPERTY(double headingDeg MEMBER m_headingDeg NOTIFY moved)

public:
    MinimapModel(Document &document, Stage &stage, TourController &tour, RouteModel &route);

    /// Always exactly one, as the model of a Repeater.
    QList<MapSource> sources() const { return {m_source}; }

    /// Adds a stop while they are being picked, and otherwise flies there.
    Q_INVOKABLE void click(const QGeoCoordinate &coordinate);

    void setSidePx(double sidePx);
    /// Whether the user has zoomed or panned it.
    bool isAdjusted() const { return m_zoomSteps != 0 || m_isHeld; }
    Q_INVOKABLE void zoomBy(int steps);
    /// Drags the map, which then stays where it is put.
    Q_INVOKABLE void pan(QPointF stepPx);
    Q_INVOKABLE void reset();

signals:
    void sourceChanged();
    void cropChanged();
    void moved();

private:
    void noticeSource();
    void noticeWorld();
    void follow();
    QGeoCoordinate coordinateOf(osm::Vec2 point) const;

    Stage &m_stage;
    TourController &m_tour;
    RouteModel &m_route;
    MapSource m_source;
    QString m_url;
    std::unique_ptr<TileRelay> m_relay;
    osm::ScratchFolder m_scratch;
    int m_sourceCount = 0;
    QTimer m_followTimer;
    QGeoCoordinate m_cropCenter{0, 0};
    double m_cropRadiusM = 1;
    osm::Box m_routeBounds;
    QGeoCoordinate m_center{0, 0};
    double m_bearingDeg = 0;
    double m_zoomLevel = 0;
    double m_sidePx = 1;
    int m_zoomSteps = 0; ///< the user's, from the level that suits the view
    bool m_isHeld = false;
    QGeoCoordinate m_camera{0, 0};
    double m_headingDeg = 0;
};

} // namespace app
