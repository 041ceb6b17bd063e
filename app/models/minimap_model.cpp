#include "app/models/minimap_model.h"

#include "app/stage/stage.h"

namespace app {
namespace {

constexpr Range zoomLevels{3, 19};

double metersPerPx(double zoomLevel, double lat)
{
    constexpr double equatorMetersPerPx = 156543.03; // at zoom 0
    return equatorMetersPerPx * std::cos(osm::radians(lat)) / std::exp2(zoomLevel);
}

/// 0 for the whole crop with north up, 1 for the streets ahead with the heading up.
double closenessAt(const World &world, const tour::Moment &moment)
{
    const std::vector<tour::PhaseSpan> spans = world.phases();
    const std::size_t shot = std::min(moment.shot, spans.size() - 1);
    const auto isDrive = [&](std::size_t index) {
        return double(spans[index].phase == tour::Phase::Drive);
    };
    if (spans[shot].phase != tour::Phase::Descend)
        return isDrive(shot);
    return osm::mix(isDrive(shot - 1), isDrive(shot + 1),
                    osm::smoothstep(spans[shot].startS, spans[shot].endS(), moment.timeS));
}

} // namespace

MinimapModel::MinimapModel(Document &document, Stage &stage, TourController &tour,
                           RouteModel &route)
    : m_stage(stage), m_tour(tour), m_route(route)
{
    m_followTimer.setSingleShot(true);
    m_followTimer.setInterval(std::chrono::milliseconds(100));
    const auto followSoon = [this] {
        if (!m_followTimer.isActive())
            m_followTimer.start();
    };
    connect(&m_followTimer, &QTimer::timeout, this, &MinimapModel::follow);
    connect(&tour, &TourController::moved, this, followSoon);
    connect(&route, &RouteModel::edited, this, followSoon);
    connect(&document, &Document::worldChanged, this, &MinimapModel::noticeWorld);
    connect(&document, &Document::placeChanged, this, &MinimapModel::reset);
    connect(stage.tileSource(), &TileSource::changed, this, &MinimapModel::noticeSource);
}

void MinimapModel::click(const QGeoCoordinate &coordinate)
{
    if (!m_stage.world() || !coordinate.isValid())
        return;
    const osm::Vec2 place = m_stage.world()->town->projection().toLocal(
        {coordinate.latitude(), coordinate.longitude()});
    if (m_route.isPicking())
        m_route.addStop(place);
    else
        m_tour.flyTo(place);
}

void MinimapModel::setSidePx(double sidePx)
{
    m_sidePx = std::max(1.0, sidePx);
    follow();
}

void MinimapModel::zoomBy(int steps)
{
    const double level =
        std::clamp(std::round(m_zoomLevel) + steps, zoomLevels.min, zoomLevels.max);
    m_zoomSteps += int(level - std::round(m_zoomLevel));
    m_zoomLevel = level;
    follow();
}

void MinimapModel::pan(QPointF stepPx)
{
    m_isHeld = true;
    m_zoomLevel = std::round(m_zoomLevel);
    const osm::Vec2 backPx{-stepPx.x(), stepPx.y()};
    m_center = m_center.atDistanceAndAzimuth(length(backPx)
                                                 * metersPerPx(m_zoomLevel, m_center.latitude()),
                                             m_bearingDeg + osm::bearingDeg(backPx));
    emit moved();
}

void MinimapModel::reset()
{
    m_isHeld = false;
    m_zoomSteps = 0;
    follow();
}

void MinimapModel::noticeSource()
{
    const QString url = m_stage.tileSource()->mapUrl();
    if (std::exchange(m_url, url) == url)
        return;
    // The old map goes first, so that it does not see its server vanish.
    const std::unique_ptr<TileRelay> old = std::move(m_relay);
    m_source = {};
    try {
        // QtLocation's cache ignores the host and never expires, so each source gets a new one.
        const QString cachePath = m_scratch.folder().filePath(QString::number(++m_sourceCount));
        if (!url.isEmpty()) {
            m_relay = std::make_unique<TileRelay>(url);
            m_source = {m_relay->baseUrl(), cachePath};
        }
    } catch (const osm::Error &error) {
        emit m_stage.failed(error.message());
    }
    emit sourceChanged();
}

void MinimapModel::noticeWorld()
{
    m_routeBounds = boundsOf(m_stage.world()->route->centerline);
    m_cropCenter = coordinateOf(m_stage.world()->town->crop.center);
    m_cropRadiusM = m_stage.world()->town->crop.radiusM;
    emit cropChanged();
    follow();
}

void MinimapModel::follow()
{
    if (!m_stage.world())
        return;
    constexpr double streetSpanM = 300;
    const tour::Moment &moment = m_stage.moment();
    const osm::Vec2 eye = moment.pose.eye().xy();
    const bool ridesAlong = m_tour.isAuto() && !m_route.isPicking();
    // A ride film moves faster than tiles come, and is best followed on a map of all of it.
    const bool showsRoute =
        ridesAlong && m_stage.world()->settings.isRideFilm() && !m_routeBounds.isEmpty();
    const double closeness = ridesAlong && !showsRoute ? closenessAt(*m_stage.world(), moment) : 0;
    // Once the camera is far from the crop, the map goes along with it.
    const osm::Vec2 crop = m_stage.world()->town->crop.center;
    const double awayM = m_route.isPicking() ? 0 : distance(eye, crop);
    const osm::Vec2 middle =
        showsRoute ? m_routeBounds.center()
                   : mix(crop, eye, osm::smoothstep(3 * m_cropRadiusM, 5 * m_cropRadiusM, awayM));
    const double wholeSpanM = showsRoute
                                  ? streetSpanM + 1.1 * length(m_routeBounds.size())
                                  : 1.9 * std::clamp(awayM, m_cropRadiusM, 4 * m_cropRadiusM);
    // Between two levels the tiles are stretched, and their names with them.
    const double lat = m_cropCenter.latitude();
    const auto levelHolding = [&](double spanM) {
        return std::floor(std::log2(metersPerPx(0, lat) * m_sidePx / spanM));
    };

    m_camera = coordinateOf(showsRoute ? moment.vehicle.xy() : eye);
    m_headingDeg = osm::wrapDeg(moment.pose.azimuthDeg + 180);
    if (!m_isHeld) {
        m_zoomLevel = std::clamp(
            osm::mix(levelHolding(wholeSpanM), levelHolding(streetSpanM), closeness) + m_zoomSteps,
            zoomLevels.min, zoomLevels.max);
        const double spanM = m_sidePx * metersPerPx(m_zoomLevel, lat);
        const osm::Vec2 ahead = eye + osm::directionOf(m_headingDeg) * (0.2 * spanM);
        // Closer in, the map no longer holds everything, so it shows what the camera does.
        m_center =
            coordinateOf(mix(m_zoomSteps > 0 ? moment.pose.target.xy() : middle, ahead, closeness));
        m_bearingDeg = osm::wrapDeg(osm::turnDeg(0, m_headingDeg) * closeness);
    }
    emit moved();
}

QGeoCoordinate MinimapModel::coordinateOf(osm::Vec2 point) const
{
    const osm::LatLon place = m_stage.world()->town->projection().toLatLon(point);
    return {place.lat, place.lon};
}

} // namespace app
