#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/world/option_values.h"
#include "osm/download/download_town.h"
#include "osm/download/geocoder.h"

#include "app/world/ride_download.h"
#include <QCoreApplication>
#include <QFileInfo>

namespace app {
namespace {

osm::PlaceMatch findPlace(const CommandLine &line, const osm::Job &job)
{
    if (const auto known = osm::parsePlace(line.place))
        return *known;
    if (line.geocoder.isEmpty()) {
        QStringList names;
        for (const osm::PlaceMatch &preset : osm::presets())
            names += preset.name;
        throw osm::Error(
            QCoreApplication::translate(
                "app",
                "“%1” is not LAT,LON, a map link or a preset (%2). To look up other names, give "
                "--geocoder URL. The public one is %3; read %4 first.")
                .arg(line.place, names.join(", "), osm::publicNominatimUrl().toString(),
                     osm::nominatimPolicyUrl().toString())
            + suggestionFor(line.place, names));
    }

    const std::vector<osm::PlaceMatch> matches = osm::geocode(line.place, line.geocoder, job);
    if (matches.empty())
        throw osm::Error(
            QCoreApplication::translate("app", "The geocoder knows no place called “%1”.")
                .arg(line.place));
    const std::size_t chosen = line.match.value_or(1);
    if (chosen > matches.size() || (!line.match && matches.size() > 1)) {
        QString list = QCoreApplication::translate("app", "Choose a match for “%1” with --match N:")
                           .arg(line.place);
        for (int number = 0; const osm::PlaceMatch &match : matches)
            list += QString("\n  %1. %2 (%3)")
                        .arg(QString::number(++number), match.description, toText(match.center));
        throw osm::Error(list);
    }
    return matches[chosen - 1];
}

} // namespace

void runDownload(const CommandLine &line)
{
    Progress progress(QCoreApplication::translate("app", "Downloading"));
    const osm::Job job = progress.of(interruptibleJob());
    const QUrl server = line.overpass.isEmpty() ? osm::defaultOverpassUrl() : line.overpass;
    const auto announce = [&](const QString &name) {
        printMessage(
            QCoreApplication::translate("app", "Downloading %1 from %2…").arg(name, server.host()));
    };
    osm::PlaceMatch place;
    if (const WorldSettings &world = line.settings.world; world.tracks().join(' ') == line.place) {
        if (world.radiusM)
            throw UsageError(QCoreApplication::translate(
                "app", "--radius is for a place, and not for a track."));
        const osm::Corridor corridor = corridorOf(tour::readTracks(world.route, job));
        place = corridor.place;
        place.name = QFileInfo(world.route.first()).baseName();
        announce(place.name);
        osm::downloadCorridor(corridor, server, line.output, job);
    } else {
        place = findPlace(line, job);
        place.radiusM = world.radiusM.value_or(place.radiusM);
        announce(place.title());
        osm::downloadTown(place, server, line.output, job);
    }
    printJsonLine({{"file", line.output},
                   {"name", place.name},
                   {"center", QJsonObject{{"lat", place.center.lat}, {"lon", place.center.lon}}},
                   {"radius_m", place.radiusM}});
}

} // namespace app
