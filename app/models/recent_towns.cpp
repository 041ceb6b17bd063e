#include "app/models/recent_towns.h"

#include "osm/base/data_files.h"

#include <QDir>
#include <QSettings>

namespace app {
namespace {

constexpr auto recentTownsKey = "recentTowns";
constexpr int mostRecentTowns = 10;

/// It is stored as one text or as a list.
QStringList terrainOf(const QVariantMap &town)
{
    QStringList sources = town["terrain"].toStringList();
    sources.removeAll(QString());
    return sources;
}

} // namespace

RecentTowns::RecentTowns(Document &document)
    : m_document(document), m_towns(QSettings().value(recentTownsKey).toList())
{
    connect(&document, &Document::worldChanged, this, &RecentTowns::noteWorld);
}

QList<ListEntry> RecentTowns::entries() const
{
    QList<ListEntry> entries = entriesOf(m_towns, [](const QVariant &item) {
        const QVariantMap town = item.toMap();
        return ListEntry{town["name"].toString(),
                         QDir::toNativeSeparators(town["path"].toString())};
    });
    return entries << ListEntry{tr("The built-in town"), tr("Comes with TownTour")}
                   << ListEntry{"Neubrandenburg", tr("Comes with TownTour")};
}

void RecentTowns::open(int index)
{
    const QVariantMap town = m_towns.value(index).toMap();
    if (town.isEmpty())
        m_document.openTown(index == m_towns.size() ? QString()
                                                    : osm::dataPath("town/neubrandenburg.osm.pbf"));
    else
        m_document.openTown(town["path"].toString(),
                            osm::LatLon{town["lat"].toDouble(), town["lon"].toDouble()},
                            town["radiusM"].toDouble(), terrainOf(town));
}

void RecentTowns::noteWorld()
{
    const World &world = *m_document.world();
    if (world.settings.townPath.isEmpty())
        return;
    const QString path = QFileInfo(world.townPath).absoluteFilePath();
    QStringList terrain;
    for (const QString &source : world.settings.terrain)
        terrain += osm::isTerrainUrl(source) ? source : QFileInfo(source).absoluteFilePath();
    const osm::LatLon center = world.center;
    const QVariantMap town{{"name", world.name()},
                           {"path", path},
                           {"lat", center.lat},
                           {"lon", center.lon},
                           {"radiusM", world.town->crop.radiusM},
                           {"terrain", terrain}};
    if (m_towns.value(0) == town)
        return;
    m_towns.removeIf([&](const QVariant &item) {
        const QVariantMap old = item.toMap();
        return old["path"] == path && old["name"] == world.name();
    });
    m_towns.prepend(town);
    m_towns = m_towns.mid(0, mostRecentTowns);
    QSettings().setValue(recentTownsKey, m_towns);
    emit changed();
}

} // namespace app
