#include "app/world/options.h"

#include "app/world/option_values.h"
#include "app/world/value_kinds.h"
#include "osm/elevation/terrain_sources.h"
#include "osm/tiles/tile_id.h"
#include "osm/tiles/tile_policy.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace app {
namespace {

using namespace kinds;

void checkTileTemplate(const QString &text)
{
    if (const QString unknown = osm::unknownPlaceholderIn(text); !unknown.isEmpty())
        throw BadValue(
            QCoreApplication::translate("app", "a URL without the unknown placeholder %1")
                .arg(unknown));
    if (osm::isPlainHttpToOsm(osm::tileUrl(text, {})))
        throw BadValue(QCoreApplication::translate(
            "app", "an https URL, as OpenStreetMap's tile policy demands"));
}

auto places()
{
    const auto read = [](const QStringList &texts) {
        if (texts.size() < 2)
            throw BadValue(QCoreApplication::translate("app", "two or more points"));
        std::vector<Stop> points;
        std::ranges::transform(texts, std::back_inserter(points), toStop);
        return points;
    };
    const auto save = [](const std::vector<Stop> &points) {
        QJsonArray texts;
        std::ranges::transform(points, std::back_inserter(texts), asText);
        return texts.isEmpty() ? QJsonValue() : texts;
    };
    return ValueKind{"LAT,LON[=NAME]", read, save, true};
}

auto overlays()
{
    const auto read = [](const QStringList &texts) {
        Overlays chosen;
        for (const QString &name : texts.join(',').split(',')) {
            toChoice(name, {"banner", "minimap", "ride", "all", "none"});
            chosen.ride |= name == "ride";
            chosen.banner |= name == "banner" || name == "all";
            chosen.minimap |= name == "minimap" || name == "all";
        }
        return chosen;
    };
    const auto save = [](Overlays chosen) {
        const QString usual =
            QStringList{"none", "banner", "minimap", "all"}[chosen.banner + 2 * chosen.minimap];
        return !chosen.ride ? usual : usual == "none" ? QString("ride") : usual + ",ride";
    };
    return ValueKind{"banner|minimap|ride|all|none", read, save, true};
}

QJsonValue oneOrList(const QStringList &texts)
{
    if (texts.size() > 1)
        return QJsonArray::fromStringList(texts);
    return texts.isEmpty() ? QJsonValue() : QJsonValue(texts.first());
}

auto terrainSources()
{
    const auto read = [](QStringList sources) {
        sources.removeAll(QString());
        for (const QString &source : std::as_const(sources)) {
            if (osm::isTerrainUrl(source))
                checkTileTemplate(source);
        }
        return sources;
    };
    return ValueKind{"FILE|FOLDER|URL", read, oneOrList, true};
}

auto routes()
{
    const auto read = [](const QStringList &texts) {
        const auto isFile = [](const QString &text) {
            return text.contains('.') || text.contains('/');
        };
        if (texts == QStringList("scenic") || texts == QStringList("longest")
            || std::ranges::all_of(texts, isFile))
            return texts;
        throw BadValue(QCoreApplication::translate("app", "scenic, longest or track files"),
                       texts.last(), {"scenic", "longest"});
    };
    return ValueKind{"scenic|longest|FILE", read, oneOrList, true};
}

QString toHouseText(const QString &text)
{
    if (text.trimmed().isEmpty())
        throw BadValue(
            QCoreApplication::translate("app", "an address, an id such as way/7, or LAT,LON"));
    return text.trimmed();
}

QString toTileSource(const QString &text)
{
    checkTileTemplate(text);
    if (text == "none" || osm::isTileTemplate(text))
        return text;
    throw BadValue(QCoreApplication::translate("app", "none, or a URL with {z}, {x} and {y}"));
}

template <typename Kind, typename Field>
Option option(const QString &name, const Kind &kind, Field field, const char *help, int traits = 0,
              Option::Scope scope = Option::Scope::Tour)
{
    return {
        name,
        kind.name,
        help,
        scope,
        traits,
        kind.addsUp,
        [=](Settings &settings, const QStringList &texts) { field(settings) = kind.read(texts); },
        [=](const Settings &settings) { return saved(kind, field(settings)); },
        [=](Settings &to, const Settings &from) { field(to) = field(from); }};
}

Option withPaths(Option option, void (*convertPaths)(Settings &, const Option::PathConversion &))
{
    option.convertPaths = convertPaths;
    return option;
}

void convertTerrainPaths(Settings &settings, const Option::PathConversion &convert)
{
    for (QString &source : settings.world.terrain) {
        if (!osm::isTerrainUrl(source))
            source = convert(source);
    }
}

void convertTrackPath(Settings &settings, const Option::PathConversion &convert)
{
    if (settings.world.followsTrack())
        std::ranges::transform(settings.world.route, settings.world.route.begin(), convert);
}

void convertPhotosPath(Settings &settings, const Option::PathConversion &convert)
{
    if (!settings.world.photos.isEmpty())
        settings.world.photos = convert(settings.world.photos);
}

void convertLogoPath(Settings &settings, const Option::PathConversion &convert)
{
    if (!settings.picture.logo.isEmpty())
        settings.picture.logo = convert(settings.picture.logo);
}

void convertMusicPath(Settings &settings, const Option::PathConversion &convert)
{
    if (!settings.music.isEmpty())
        settings.music = convert(settings.music);
}

#define FIELD(path) ([](auto &settings) -> auto & { return settings.path; })

std::vector<OptionGroup> makeGroups()
{
    using enum Option::Trait;
    constexpr auto machine = Option::Scope::Machine;

    const auto cacheSize =
        single("N", [](const QString &n) { return toWholeNumber(n, {16, 65536}); }, asItIs);
    const auto isGiven = single(
        "", [](const QString &) { return true; },
        [](bool isOn) { return isOn ? QJsonValue(true) : QJsonValue(); });
    return {
        {QT_TRANSLATE_NOOP("options", "Choose the town"),
         {option("center", single("LAT,LON", toLatLon, asText), FIELD(world.center),
                 QT_TRANSLATE_NOOP("options", "Center of the crop. Default: the town's heart."),
                 OfPlace),
          option("radius", number("M", limits::radiusM), FIELD(world.radiusM),
                 QT_TRANSLATE_NOOP("options", "Radius of the crop, 100 to 3000. Default: 750."),
                 Remembered),
          option("surroundings", onOrOff(), FIELD(picture.showsSurroundings),
                 QT_TRANSLATE_NOOP("options", "The land beyond the crop. Default: on."),
                 Remembered),
          withPaths(option("terrain", terrainSources(), FIELD(world.terrain),
                           QT_TRANSLATE_NOOP("options", "Elevation rasters or Terrarium tiles; "
                                                        "several make a mosaic. Default: flat."),
                           OfPlace),
                    convertTerrainPaths),
          option("allow-network", isGiven, FIELD(world.consent.isGeneral),
                 QT_TRANSLATE_NOOP("options",
                                   "Lets a tour or a raster file use the servers that it names."),
                 0, machine)}},
        {QT_TRANSLATE_NOOP("options", "Show a house, or what the map lacks"),
         {option("around", single("ADDRESS|ID|LAT,LON", toHouseText, asItIs), FIELD(world.around),
                 QT_TRANSLATE_NOOP("options", "A house to circle, and to drive up to."),
                 OfPlace | OfRoute),
          option("guesses", choice<scene::Guesses>({"off", "height", "roof", "color"}),
                 FIELD(picture.guesses),
                 QT_TRANSLATE_NOOP(
                     "options",
                     "Colors the buildings by whether the map has this value. Default: off."))}},
        {QT_TRANSLATE_NOOP("options", "Make a film"),
         {option("tour", choice<tour::TourOptions::Kind>({"full", "orbit", "drive", "highlights"}),
                 FIELD(world.tour.kind),
                 QT_TRANSLATE_NOOP(
                     "options",
                     "The whole tour, a skyline cruise, the drive alone, or the best sights."),
                 Remembered | OfCamera),
          option(
              "fit", number("SECONDS", limits::fitS), FIELD(world.fitS),
              QT_TRANSLATE_NOOP("options", "Chooses what to show in this time, at a natural pace."),
              OfPlace | OfCamera),
          option("duration", number("SECONDS", limits::durationS), FIELD(world.durationS),
                 QT_TRANSLATE_NOOP("options", "Stretches the tour to this length."),
                 OfPlace | OfCamera),
          option("title", text("TEXT"), FIELD(picture.title),
                 QT_TRANSLATE_NOOP("options", "A title for the first seconds of a film.")),
          withPaths(option("logo", text("FILE"), FIELD(picture.logo),
                           QT_TRANSLATE_NOOP("options",
                                             "A PNG or SVG picture for the top right corner.")),
                    convertLogoPath),
          withPaths(
              option("music", text("FILE"), FIELD(music),
                     QT_TRANSLATE_NOOP("options", "The film's sound, trimmed and faded to it.")),
              convertMusicPath),
          option(
              "overlay", overlays(), FIELD(picture.overlays),
              QT_TRANSLATE_NOOP("options", "What pictures and films show on top. Default: none."),
              Remembered),
          option("size", single("WxH|" + sizeNames().join('|'), toSize, asText), FIELD(size),
                 QT_TRANSLATE_NOOP("options", "Size in pixels. Default: 720p.")),
          option("fps", number("N", limits::fps), FIELD(fps),
                 QT_TRANSLATE_NOOP("options", "Frames a second of a film. Default: 30."),
                 Remembered),
          option("quality", choice<Quality>({"auto", "low", "medium", "high", "film"}),
                 FIELD(picture.quality),
                 QT_TRANSLATE_NOOP("options", "Default: auto in the window, high elsewhere."),
                 Remembered, machine)}},
        {QT_TRANSLATE_NOOP("options", "Film a ride"),
         {withPaths(option("route", routes(), FIELD(world.route),
                           QT_TRANSLATE_NOOP("options", "The route to drive, or GPX, FIT, TCX, KML "
                                                        "or GeoJSON tracks. Default: scenic."),
                           OfRoute),
                    convertTrackPath),
          option(
              "camera", camera(), FIELD(world.tour.camera),
              QT_TRANSLATE_NOOP(
                  "options",
                  "Behind the vehicle, in its seat, or high over all of a ride. Default: chase."),
              Remembered | OfCamera),
          option("privacy", number("M", limits::privacyM), FIELD(world.privacyM),
                 QT_TRANSLATE_NOOP(
                     "options",
                     "How much of each end of a recorded ride is never shown. Default: 200."),
                 OfPlace),
          option("trim", single("FROM,TO", toStretch, asText), FIELD(world.trim),
                 QT_TRANSLATE_NOOP("options",
                                   "Shows only this part of a ride, in meters from its start."),
                 OfPlace),
          withPaths(option("photos", text("FOLDER"), FIELD(world.photos),
                           QT_TRANSLATE_NOOP("options", "Pictures to show where they were taken."),
                           OfPlace | OfCamera),
                    convertPhotosPath),
          option("photo-shift", single("+H:MM", toShiftS, shiftText), FIELD(world.photoShiftS),
                 QT_TRANSLATE_NOOP("options",
                                   "Added to the times of photos, for a clock that was off."),
                 OfPlace | OfCamera),
          option("trail", choice<Trail>({"plain", "speed", "gradient"}), FIELD(picture.trail),
                 QT_TRANSLATE_NOOP("options", "What the route's colors show. Default: plain.")),
          option(
              "units", choice<UnitSystem>({"metric", "imperial"}), FIELD(picture.units),
              QT_TRANSLATE_NOOP("options", "Of the figures in the picture. Default: the locale's."),
              Remembered)}},
        {QT_TRANSLATE_NOOP("options", "Plan the drive"),
         {option("via", places(), FIELD(world.via),
                 QT_TRANSLATE_NOOP("options", "A point to route through. Give two or more."),
                 OfPlace | OfRoute),
          option("travel", choice<osm::Travel>({"car", "bike", "foot"}), FIELD(world.travel),
                 QT_TRANSLATE_NOOP("options", "The network to route on. Default: car, or with "
                                              "--camera follow the track's own."),
                 Remembered | OfRoute),
          option(
              "drive-on", choice<osm::Side>({"right", "left"}), FIELD(world.driveOn),
              QT_TRANSLATE_NOOP("options", "The side of the road. Default: inferred from the map."),
              OfPlace | OfRoute),
          option(
              "chase", number("M", limits::chaseM), FIELD(world.tour.chaseM),
              QT_TRANSLATE_NOOP("options", "Distance behind the vehicle, 10 to 150. Default: 30."),
              Remembered | OfCamera),
          option(
              "speed", number("KMH", limits::speedKmh), FIELD(world.tour.speedKmh),
              QT_TRANSLATE_NOOP("options", "Cruising speed. Default: one that suits the vehicle."),
              Remembered | OfCamera),
          option("vehicle", choice<Vehicle>({"auto", "arrow", "none"}), FIELD(picture.vehicle),
                 QT_TRANSLATE_NOOP("options",
                                   "What the camera follows. Default: auto, which suits --travel."),
                 Remembered)}},
        {QT_TRANSLATE_NOOP("options", "Set the light and the look"),
         {option("time", townTime(), FIELD(picture.time),
                 QT_TRANSLATE_NOOP("options", "Solar time, such as 2026-06-21T18:00, or clock time "
                                              "with an offset such as +02:00.")),
          option("time-end", townTime(), FIELD(picture.timeEnd),
                 QT_TRANSLATE_NOOP("options", "Sweeps the sun to this time over the tour.")),
          option(
              "weather", weather(), FIELD(picture.weather),
              QT_TRANSLATE_NOOP("options", "The sky, the light and the surfaces. Default: clear.")),
          option(
              "fov", number("DEG", limits::fovDeg), FIELD(picture.fovDeg),
              QT_TRANSLATE_NOOP("options", "Field of view across the shorter side. Default: 50."),
              Remembered),
          option(
              "depth-of-field", onOrOff(), FIELD(picture.hasDepthOfField),
              QT_TRANSLATE_NOOP(
                  "options", "Softens what is far from the target, at film quality. Default: off."),
              Remembered),
          option("roof-accent", number("0..1", {0, 1}), FIELD(picture.roofAccent),
                 QT_TRANSLATE_NOOP("options", "How much roofs are lightened. Default: 0.55."),
                 Remembered),
          option(
              "life", number("0..1", {0, 1}), FIELD(picture.life),
              QT_TRANSLATE_NOOP("options", "How much traffic and how many people. Default: 0.5."),
              Remembered),
          option(
              "ground", choice<GroundStyle>({"natural", "map"}), FIELD(picture.ground),
              QT_TRANSLATE_NOOP("options", "Modeled ground, or the street map. Default: natural."),
              Remembered),
          option("labels", onOrOff(), FIELD(picture.showsLabels),
                 QT_TRANSLATE_NOOP("options", "Names of landmarks. Default: on."), Remembered),
          option("ribbon", onOrOff(), FIELD(picture.showsRoute),
                 QT_TRANSLATE_NOOP("options", "The route ribbon. Default: on."), Remembered)}},
        {QT_TRANSLATE_NOOP("options", "Set up this machine"),
         {option("gpu", text("N|NAME"), FIELD(picture.gpu),
                 QT_TRANSLATE_NOOP(
                     "options",
                     "The graphics card for pictures and films. Default: the discrete one."),
                 0, machine),
          option(
              "tiles", single("URL|none", toTileSource, asItIs), FIELD(picture.tiles.url),
              QT_TRANSLATE_NOOP("options", "A {z}/{x}/{y} tile source. Default: our own server."),
              0, machine),
          option("tiles-credit", text("TEXT"), FIELD(picture.tiles.credit),
                 QT_TRANSLATE_NOOP("options", "The attribution of that source."), 0, machine),
          option("tile-server-command", text("COMMAND"), FIELD(picture.tiles.serverCommand),
                 QT_TRANSLATE_NOOP("options", "Starts and watches this tile server."), 0, machine),
          option("tile-cache", cacheSize, FIELD(picture.tiles.cacheSize),
                 QT_TRANSLATE_NOOP("options", "How many tile textures are kept. Default: 256."), 0,
                 machine),
          option("tile-distance", number("M", {100, 50000}), FIELD(picture.tiles.distanceM),
                 QT_TRANSLATE_NOOP("options", "How far the ground reaches. Default: 12000."), 0,
                 machine),
          option("tile-prefetch", isGiven, FIELD(picture.tiles.prefetchesRemote),
                 QT_TRANSLATE_NOOP("options",
                                   "Fetches ahead along the tour from a remote source too."),
                 0, machine)}},
    };
}

#undef FIELD

} // namespace

const std::vector<OptionGroup> &optionGroups()
{
    static const std::vector<OptionGroup> all = makeGroups();
    return all;
}

} // namespace app
