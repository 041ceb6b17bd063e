#include "app/models/route_model.h"

namespace app {
namespace {

constexpr std::array<std::optional<osm::Side>, 3> sideChoices{std::nullopt, osm::Side::Left,
                                                              osm::Side::Right};

QList<QGeoCoordinate> coordinatesOf(const osm::Polyline &line, const World &world)
{
    QList<QGeoCoordinate> coordinates;
    for (const osm::Vec2 point : line) {
        const osm::LatLon place = world.town->projection().toLatLon(point);
        coordinates.emplace_back(place.lat, place.lon);
    }
    return coordinates;
}

} // namespace

RouteModel::RouteModel(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &RouteModel::noticeSettings);
    connect(&document, &Document::worldChanged, this, &RouteModel::planned);
    connect(&document, &Document::worldChanged, this, &RouteModel::edited);
    connect(&document, &Document::placeChanged, this, [this] {
        m_isPicking = false;
        noticeSettings();
    });
}

RouteModel::Kind RouteModel::kind() const
{
    if (m_isPicking || !settings().via.empty())
        return Kind::Own;
    if (settings().followsTrack())
        return Kind::Track;
    return settings().route.first() == "longest" ? Kind::Longest : Kind::Scenic;
}

void RouteModel::setKind(Kind kind)
{
    m_isPicking = kind == Kind::Own;
    if (m_isPicking)
        emit pickingStarted();
    else
        m_document.edit([kind](Settings &settings) {
            settings.world.route = {kind == Kind::Longest ? "longest" : "scenic"};
            settings.world.via.clear();
            settings.world.around.clear();
        });
    noticeSettings();
}

int RouteModel::travel() const
{
    return int(settings().travel.value_or(m_document.world() ? m_document.world()->travel
                                                             : osm::Travel::Car));
}

void RouteModel::setTravel(int travel)
{
    m_document.edit([=](Settings &settings) { settings.world.travel = osm::Travel(travel); });
}

int RouteModel::driveOn() const
{
    return std::ranges::find(sideChoices, settings().driveOn) - sideChoices.begin();
}

void RouteModel::setDriveOn(int side)
{
    m_document.edit([=](Settings &settings) { settings.world.driveOn = sideChoices.at(side); });
}

QList<QGeoCoordinate> RouteModel::stops() const
{
    QList<QGeoCoordinate> coordinates;
    for (const Stop &stop : m_stops)
        coordinates.emplace_back(stop.place.lat, stop.place.lon);
    return coordinates;
}

QStringList RouteModel::stopNames() const
{
    QStringList names;
    std::ranges::transform(m_stops, std::back_inserter(names), &Stop::name);
    return names;
}

QList<QGeoCoordinate> RouteModel::path() const
{
    const auto &world = m_document.world();
    return world ? coordinatesOf(world->route->centerline, *world) : QList<QGeoCoordinate>();
}

QList<QGeoPath> RouteModel::gaps() const
{
    QList<QGeoPath> paths;
    if (const auto &world = m_document.world()) {
        for (const tour::Stretch gap : world->route->gaps)
            paths += QGeoPath(coordinatesOf(world->route->centerlineOf(gap), *world));
    }
    return paths;
}

bool RouteModel::isRecorded() const
{
    const auto &world = m_document.world();
    return world && world->track && world->track->isRecorded;
}

void RouteModel::setPrivacyM(double privacyM)
{
    m_document.edit([=](Settings &settings) { settings.world.privacyM = privacyM; });
}

QString RouteModel::houseText() const
{
    const auto &world = m_document.world();
    if (!world || !world->house)
        return {};
    return world->house->title().isEmpty()
               ? tr("Touring one house. Tour the town")
               : tr("Touring %1. Tour the town").arg(world->house->title());
}

void RouteModel::leaveHouse()
{
    m_document.edit([](Settings &settings) {
        settings.world.around.clear();
        settings.world.shots.clear();
    });
}

double RouteModel::lengthM() const
{
    return m_document.world() ? m_document.world()->route->lengthM : 0;
}

void RouteModel::addStop(osm::Vec2 place, const QString &name)
{
    if (!m_document.world())
        return;
    m_isPicking = true;
    std::vector<Stop> stops = m_stops;
    stops.push_back({m_document.world()->town->projection().toLatLon(place), name});
    setStops(stops);
}

void RouteModel::renameStop(int index, const QString &name)
{
    std::vector<Stop> stops = m_stops;
    stops.at(index).name = name;
    setStops(stops, QString("name of stop %1").arg(index));
}

void RouteModel::swapStops(int one, int other)
{
    std::vector<Stop> stops = m_stops;
    std::swap(stops.at(one), stops.at(other));
    setStops(stops);
}

void RouteModel::removeStop(int index)
{
    std::vector<Stop> stops = m_stops;
    if (std::size_t(index) < stops.size())
        stops.erase(stops.begin() + index);
    setStops(stops);
}

void RouteModel::finishPicking()
{
    if (!std::exchange(m_isPicking, false))
        return;
    noticeSettings();
    if (!m_stops.empty())
        emit routePicked();
}

void RouteModel::follow(const QStringList &paths, bool seeksTown)
{
    m_isPicking = false;
    m_document.edit([&](Settings &settings) {
        settings.world.route = paths;
        settings.world.seeksTown = seeksTown;
        // What was set for another ride says nothing about this one.
        settings.world.privacyM = std::max(settings.world.privacyM, WorldSettings().privacyM);
        settings.world.durationS.reset();
        settings.world.trim.reset();
        settings.world.photos.clear();
        settings.world.photoShiftS = 0;
        settings.world.around.clear();
        settings.world.via.clear();
        settings.world.center.reset();
        settings.world.radiusM.reset();
    });
}

void RouteModel::setStops(const std::vector<Stop> &stops, const QString &gesture)
{
    m_stops = stops;
    m_document.edit(
        [&](Settings &settings) {
            settings.world.via = stops.size() < 2 ? std::vector<Stop>() : stops;
        },
        gesture);
    emit stopsChanged();
    emit edited();
}

void RouteModel::noticeSettings()
{
    // A second stop that could not be reached leaves the first in place.
    std::vector<Stop> stops = settings().via;
    if (m_isPicking && stops.empty() && !m_stops.empty())
        stops = {m_stops.front()};
    if (std::exchange(m_stops, stops) != stops)
        emit stopsChanged();
    emit edited();
}

} // namespace app
