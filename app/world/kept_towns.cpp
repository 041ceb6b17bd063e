#include "app/world/kept_towns.h"

#include "osm/base/data_files.h"
#include "osm/download/download_town.h"
#include "tour/track/steps.h"
#include <QFileInfo>
#include <QSettings>

namespace app {
namespace {

constexpr auto recentTownsKey = "recentTowns";

tour::Fixes samplesOf(const tour::Track &track)
{
    constexpr std::size_t mostSamples = 300;
    tour::Fixes samples;
    for (std::size_t i = 0; i < track.fixes.size(); i += 1 + track.fixes.size() / mostSamples)
        samples.push_back(track.fixes[i]);
    return samples;
}

/// Those worth opening to see. A recent one's file may reach far beyond its crop.
QList<KeptTown> townsNear(const tour::Track &track)
{
    constexpr double regionM = 300'000;
    constexpr int mostTowns = 8;
    const tour::Fixes fixes = samplesOf(track);
    const auto awayM = [&](const KeptTown &town) {
        double meters = osm::Box::infinity;
        for (const tour::Fix &fix : fixes)
            meters = std::min(meters, metersBetween(fix, {town.center}));
        return meters - town.radiusM;
    };
    QList<KeptTown> towns = recentTowns();
    towns.removeIf([&](const KeptTown &town) {
        return awayM(town) > regionM || !QFileInfo::exists(town.path);
    });
    for (const auto &[path, place] : osm::keptDownloads().asKeyValueRange()) {
        if (const KeptTown town{path, {}, place.name, place.center, place.radiusM};
            awayM(town) < town.radiusM / 2)
            towns += town;
    }
    QStringList seen;
    towns.removeIf([&](const KeptTown &town) { return (seen += town.path).count(town.path) > 1; });
    std::ranges::stable_sort(towns, {}, awayM);
    return towns.mid(0, mostTowns)
           << KeptTown() << KeptTown{osm::dataPath("town/neubrandenburg.osm.pbf")};
}

} // namespace

QList<KeptTown> recentTowns()
{
    QList<KeptTown> towns;
    for (const QVariant &item : QSettings().value(recentTownsKey).toList()) {
        const QVariantMap town = item.toMap();
        QStringList terrain = town["terrain"].toStringList(); // stored as one text or as a list
        terrain.removeAll(QString());
        towns += {town["path"].toString(),
                  terrain,
                  town["name"].toString(),
                  {town["lat"].toDouble(), town["lon"].toDouble()},
                  town["radiusM"].toDouble()};
    }
    return towns;
}

void rememberTown(const KeptTown &town)
{
    constexpr int mostTowns = 10;
    QList<KeptTown> towns = recentTowns();
    towns.removeIf(
        [&](const KeptTown &old) { return old.path == town.path && old.name == town.name; });
    towns.prepend(town);
    QVariantList stored;
    for (const KeptTown &kept : towns.mid(0, mostTowns))
        stored += QVariantMap{{"name", kept.name},       {"path", kept.path},
                              {"lat", kept.center.lat},  {"lon", kept.center.lon},
                              {"radiusM", kept.radiusM}, {"terrain", kept.terrain}};
    QSettings().setValue(recentTownsKey, stored);
}

QString embeddedTownPath()
{
    return osm::dataPath("town/town.osm.pbf");
}

double coverageOf(const osm::Store &store, const tour::Track &track)
{
    const osm::Gist &gist = store.gist();
    const tour::Fixes fixes = samplesOf(track);
    const auto isCovered = [&](const tour::Fix &fix) {
        const osm::Vec2 point = gist.projection.toLocal(fix.place);
        return gist.dataBounds.grown(50).contains(point)
               && std::ranges::binary_search(gist.mapped, osm::CellId::at(point));
    };
    return double(std::ranges::count_if(fixes, isCovered)) / double(fixes.size());
}

KeptTown townFor(const tour::Track &track, const KeptTown &open, const osm::Store *store,
                 const osm::Job &job)
{
    constexpr double clearlyMore = 0.05;
    const auto coverageBy = [&](const KeptTown &town) {
        const QString path = town.path.isEmpty() ? embeddedTownPath() : town.path;
        const osm::LatLon start = track.fixes.front().place;
        if (store && store->path() == path && store->serves(start))
            return coverageOf(*store, track);
        try {
            return coverageOf(osm::Store({path, start}, job.part(0, 0)), track);
        } catch (const osm::Error &) {
            return 0.0;
        }
    };
    KeptTown best = open;
    double bestCoverage = coverageBy(open);
    for (const KeptTown &town :
         bestCoverage < fairCoverage ? townsNear(track) : QList<KeptTown>()) {
        const double coverage =
            town.path == open.path || bestCoverage > 1 - clearlyMore ? 0 : coverageBy(town);
        if (coverage > bestCoverage + clearlyMore) {
            best = town;
            bestCoverage = coverage;
        }
    }
    return bestCoverage > 0 ? best : KeptTown();
}

} // namespace app
