#include "app/models/city_model.h"

#include "app/document/file_kind.h"

#include <set>

namespace app {
namespace {

QString settlementKindText(const QString &kind)
{
    const QMap<QString, QString> texts{{"city", CityModel::tr("City")},
                                       {"town", CityModel::tr("Town")},
                                       {"village", CityModel::tr("Village")},
                                       {"hamlet", CityModel::tr("Hamlet")}};
    return texts.value(kind, CityModel::tr("District"));
}

} // namespace

CityModel::CityModel(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &CityModel::edited);
    connect(&document, &Document::worldChanged, this, &CityModel::built);
}

void CityModel::setRadiusM(double radiusM)
{
    m_document.edit([=](Settings &settings) { settings.world.radiusM = radiusM; });
}

void CityModel::setShowsSurroundings(bool isShown)
{
    m_document.edit([=](Settings &settings) { settings.picture.showsSurroundings = isShown; });
}

void CityModel::moveCropTo(osm::Vec2 center)
{
    if (const auto world = m_document.world())
        m_document.edit([&](Settings &settings) {
            settings.world.center = world->town->projection().toLatLon(center);
            settings.world.around.clear();
        });
}

QStringList CityModel::terrainPatterns()
{
    return rasterPatterns() << "*.zip";
}

QString CityModel::name() const
{
    return m_document.world() ? m_document.world()->name() : QString();
}

QString CityModel::problemSummary() const
{
    std::set<osm::OsmId> objects;
    if (m_document.world()) {
        for (const auto &[problem, bounds] : m_document.world()->town->problems) {
            if (problem.isLoss())
                objects.insert(problem.id);
        }
    }
    return objects.empty() ? QString()
                           : tr("%Ln object(s) could not be drawn", nullptr, int(objects.size()));
}

bool CityModel::hasPlaces() const
{
    return m_document.world() && !m_document.world()->store->gist().settlements.empty();
}

QList<ListEntry> CityModel::places() const
{
    if (!m_document.world())
        return {};
    return entriesOf(m_document.world()->store->gist().settlements,
                     [](const osm::Settlement &place) {
                         return ListEntry{place.name, settlementKindText(place.kind)};
                     });
}

void CityModel::setTerrain(const QStringList &sources)
{
    m_document.edit([&](Settings &settings) {
        settings.world.terrain = sources;
        settings.world.consent.hosts.clear();
    });
}

void CityModel::goToPlace(int index)
{
    const auto world = m_document.world();
    if (world && std::size_t(index) < world->store->gist().settlements.size())
        m_document.openTown(world->settings.townPath,
                            world->store->gist().settlements[index].position, {},
                            world->settings.terrain);
}

} // namespace app
