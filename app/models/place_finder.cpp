#include "app/models/place_finder.h"

#include "osm/download/download_town.h"
#include "osm/download/geocoder.h"
#include "osm/elevation/terrain_credit.h"

#include "app/world/ride_download.h"
#include <QFileInfo>
#include <QSettings>

namespace app {
namespace {

constexpr auto geocoderKey = "geocoder";
constexpr auto overpassKey = "overpass";

} // namespace

PlaceFinder::PlaceFinder(Document &document, const QUrl &overpass, const QUrl &geocoder)
    : m_document(document),
      m_overpass(overpass.isEmpty() ? QSettings().value(overpassKey).toString()
                                    : overpass.toString()),
      m_geocoder(geocoder.isEmpty() ? QSettings().value(geocoderKey).toString()
                                    : geocoder.toString()),
      m_presets(osm::presets()),
      m_choices(m_presets)
{
    connect(&m_lookup, &Task::failed, this, [this](const QString &why) { answer(why, m_presets); });
    connect(&document, &Document::placeChanged, this, [this] {
        if (const QString query = std::exchange(m_fetchedQuery, {});
            !query.isEmpty() && m_document.world()->townPath == m_downloadPath)
            emit arrived(query);
    });
}

QString PlaceFinder::featuredName() const
{
    return m_presets.empty() ? QString() : m_presets.front().name;
}

QUrl PlaceFinder::nominatimPolicy()
{
    return osm::nominatimPolicyUrl();
}

QUrl PlaceFinder::terrainAttribution()
{
    return osm::defaultTerrainAttributionUrl();
}

QString PlaceFinder::usualOverpass()
{
    return osm::defaultOverpassUrl().toString();
}

void PlaceFinder::setOverpass(const QString &address)
{
    m_overpass = address;
    QSettings().setValue(overpassKey, address);
    emit changed();
}

QList<ListEntry> PlaceFinder::choices() const
{
    return entriesOf(m_choices, [](const osm::PlaceMatch &place) {
        return ListEntry{place.title(), place.description};
    });
}

void PlaceFinder::setGeocoder(const QString &address)
{
    m_geocoder = address;
    QSettings().setValue(geocoderKey, address);
    emit changed();
}

bool PlaceFinder::usesNominatim() const
{
    return QUrl(m_geocoder) == osm::publicNominatimUrl();
}

void PlaceFinder::setUsesNominatim(bool isUsed)
{
    setGeocoder(isUsed ? osm::publicNominatimUrl().toString() : QString());
}

void PlaceFinder::propose(const QString &name)
{
    m_query = name;
    const bool needsGeocoder = m_geocoder.trimmed().isEmpty();
    answer(needsGeocoder ? tr("To find this place, its name must be sent to a search server. "
                              "OpenStreetMap's is called Nominatim.")
                         : tr("Press Enter to look for this place."),
           {}, needsGeocoder);
}

void PlaceFinder::submit(const QString &text)
{
    m_query = text.trimmed();
    if (m_query.isEmpty()) {
        showPresets();
        return;
    }
    try {
        if (const auto place = osm::parsePlace(m_query))
            fetch(*place);
        else
            lookUp(m_query);
    } catch (const osm::Error &error) {
        answer(error.message(), m_presets);
    }
}

void PlaceFinder::choose(int index)
{
    if (std::size_t(index) < m_choices.size())
        fetch(m_choices[index], QString(m_matchedQuery));
}

void PlaceFinder::showPresets()
{
    m_lookup.cancel();
    m_query.clear();
    m_matchedQuery.clear();
    m_message.clear();
    m_needsGeocoder = false;
    m_choices = m_presets;
    emit answered();
}

void PlaceFinder::lookUp(const QString &name)
{
    const QUrl server(m_geocoder.trimmed());
    if (server.isEmpty())
        return propose(name);
    if (name == m_matchedQuery && server == m_matchedBy)
        return choose(0);
    m_lookup.run(
        tr("Searching"), [=](const osm::Job &job) { return osm::geocode(name, server, job); },
        [this, name, server](const std::vector<osm::PlaceMatch> &matches) {
            if (matches.empty())
                return answer(tr("The geocoder knows no place called “%1”.").arg(name), m_presets);
            answer(tr("Choose a match. Data © OpenStreetMap contributors."), matches);
            m_matchedQuery = name;
            m_matchedBy = server;
        });
}

void PlaceFinder::answer(const QString &message, const std::vector<osm::PlaceMatch> &choices,
                         bool needsGeocoder)
{
    m_message = message;
    m_needsGeocoder = needsGeocoder;
    m_matchedQuery.clear();
    m_choices = choices;
    emit answered();
    emit needsUser();
}

void PlaceFinder::fetch(osm::PlaceMatch place, const QString &matchedQuery)
{
    WorldSettings world = withoutPlace(m_document.settings().world);
    world.radiusM.reset();
    world = std::exchange(m_wishes, {}).value_or(world);
    world.center = place.center = world.center.value_or(place.center);
    world.radiusM = place.radiusM = world.radiusM.value_or(place.radiusM);
    world.townPath = osm::downloadPath(place);
    if (m_fetchesTerrain && world.terrain.isEmpty()) {
        world.terrain = {osm::defaultTerrainUrl()};
        world.consent.hosts = osm::consentTo(world.terrain).hosts;
    }
    const bool isKept =
        !std::exchange(m_downloadsAgain, false) && QFileInfo::exists(world.townPath);
    showPresets();
    emit changed();
    emit placeChosen();

    // A second click must not send a second request.
    if (m_download.isBusy() && m_downloadPath == world.townPath)
        return;
    m_downloadPath = world.townPath;
    m_fetchedQuery = matchedQuery;
    const QUrl overpass = overpassUrl();
    const auto download = [=](const osm::Job &job) {
        if (!isKept)
            osm::downloadTown(place, overpass, world.townPath, job);
        return world;
    };
    m_download.run(tr("Downloading %1").arg(place.title()), download,
                   [this](const WorldSettings &fetched) {
                       Settings settings = m_document.settings();
                       settings.world = fetched;
                       m_document.open(settings);
                   });
}

void PlaceFinder::fetchAlongTrack()
{
    const auto &world = m_document.world();
    if (!world || !world->track || m_download.isBusy())
        return;
    const auto download = [track = world->track, overpass = overpassUrl()](const osm::Job &job) {
        const osm::Corridor corridor = corridorOf(*track);
        QString path = osm::downloadPath(corridor.place);
        if (!QFileInfo::exists(path))
            osm::downloadCorridor(corridor, overpass, path, job);
        return path;
    };
    const auto open = [this, route = world->settings.route,
                       wantsTerrain = m_fetchesRideTerrain](const QString &path) {
        m_document.edit([&](Settings &settings) {
            if (settings.world.route != route)
                return;
            settings.world.townPath = path;
            settings.world.center.reset();
            if (wantsTerrain && settings.world.terrain.isEmpty()) {
                settings.world.terrain = {osm::defaultTerrainUrl()};
                settings.world.consent.hosts = osm::consentTo(settings.world.terrain).hosts;
            }
        });
    };
    m_download.run(tr("Downloading the map along the ride"), download, open);
}

QUrl PlaceFinder::overpassUrl() const
{
    return m_overpass.trimmed().isEmpty() ? usualOverpass() : m_overpass.trimmed();
}

} // namespace app
