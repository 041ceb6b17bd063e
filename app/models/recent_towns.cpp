#include "app/models/recent_towns.h"

#include "osm/base/data_files.h"

#include <QDir>

namespace app {

RecentTowns::RecentTowns(Document &document) : m_document(document), m_towns(recentTowns())
{
    connect(&document, &Document::worldChanged, this, &RecentTowns::noteWorld);
}

QList<ListEntry> RecentTowns::entries() const
{
    QList<ListEntry> entries = entriesOf(m_towns, [](const KeptTown &town) {
        return ListEntry{town.name, QDir::toNativeSeparators(town.path)};
    });
    return entries << ListEntry{tr("The built-in town"), tr("Comes with TownTour")}
                   << ListEntry{"Neubrandenburg", tr("Comes with TownTour")};
}

void RecentTowns::open(int index)
{
    const KeptTown town = m_towns.value(index);
    if (town.path.isEmpty())
        m_document.openTown(index == m_towns.size() ? QString()
                                                    : osm::dataPath("town/neubrandenburg.osm.pbf"));
    else
        m_document.openTown(town.path, town.center, town.radiusM, town.terrain);
}

void RecentTowns::noteWorld()
{
    const World &world = *m_document.world();
    if (world.source.path.isEmpty())
        return;
    const QString path = QFileInfo(world.townPath).absoluteFilePath();
    QStringList terrain;
    for (const QString &source : world.source.terrain)
        terrain += osm::isTerrainUrl(source) ? source : QFileInfo(source).absoluteFilePath();
    const KeptTown town{path, terrain, world.name(), world.center, world.town->crop.radiusM};
    if (m_towns.value(0) == town)
        return;
    rememberTown(town);
    m_towns = recentTowns();
    emit changed();
}

} // namespace app
