#pragma once

#include "app/shots/shot.h"
#include "osm/geometry/projection.h"
#include "osm/model/network.h"
#include "osm/net/consent.h"

#include "osm/model/correction.h"
#include "scene/materials/guesses.h"
#include "tour/route/route.h"
#include <QSize>

namespace app {

struct Range {
    double min = 0;
    double max = 0;
};

namespace limits {
constexpr Range radiusM{100, 3000};
constexpr Range chaseM{10, 150};
constexpr Range privacyM{0, 5000};
constexpr Range alongM{0, 1e7};
constexpr Range speedKmh{2, 130};
constexpr Range fovDeg{20, 100};
constexpr Range fps{0.01, 240};
constexpr Range durationS{0.1, 86400};
constexpr Range fitS{1, 86400};
constexpr Range orbitElevationDeg{-30, 89};
constexpr Range orbitDistanceM{2, 15000};
constexpr QSize largestPicture{3840, 2160}; ///< either way up
} // namespace limits

constexpr double defaultRadiusM = 750;

enum class Quality { Auto, Low, Medium, High, Film };
enum class GroundStyle { Natural, Map };
enum class Vehicle { Auto, Arrow, None };
enum class Trail { Plain, Speed, Gradient };
enum class UnitSystem { Metric, Imperial };

/// A point that the route passes through.
struct Stop {
    osm::LatLon place;
    QString name; ///< may be empty

    friend bool operator==(const Stop &, const Stop &) = default;
};

/// What decides the town, its route and the tour. A change here needs buildWorld().
struct WorldSettings {
    QString townPath;       ///< empty for the embedded town
    bool seeksTown = false; ///< another may take its place, if that covers the track better
    std::optional<osm::LatLon> center;
    std::optional<double> radiusM; ///< 750, or what a track needs, if unset
    QStringList terrain;           ///< files, folders and URL templates
    osm::Consent consent;          ///< to the servers that the terrain names
    osm::Corrections corrections;

    QStringList route{"scenic"}; ///< "scenic", "longest" or the paths of tracks
    std::vector<Stop> via;       ///< when there are any, they replace `route`
    QString
        around; ///< the address, id or LAT,LON of the house that the tour is about; may be empty
    double privacyM = 200;             ///< hidden at each end of a recorded track
    std::optional<tour::Stretch> trim; ///< what is shown of it, in meters ridden
    QString photos;                    ///< a folder; may be empty
    double photoShiftS = 0;            ///< added to their times
    std::optional<osm::Travel>
        travel; ///< if unset, the track's own in a ride film, and else by car
    std::optional<osm::Side> driveOn;
    tour::TourOptions tour;
    std::optional<double> durationS; ///< the tour is stretched to this length
    std::optional<double> fitS;      ///< what it shows is chosen to last this long
    Shots shots;                     ///< if there are none, `tour.kind` chooses them

    bool followsTrack() const
    {
        return via.empty() && route.first() != "scenic" && route.first() != "longest";
    }
    QStringList tracks() const { return followsTrack() ? route : QStringList(); }
    /// The recording then decides what is left unset: the way of traveling, the pace and the sun.
    bool isRideFilm() const { return tour.camera == tour::TourOptions::Camera::Follow; }
    bool leadsToHouse() const
    {
        return !around.isEmpty() && via.empty() && route.first() == "scenic";
    }
    friend bool operator==(const WorldSettings &, const WorldSettings &) = default;
};

struct TileSourceSettings {
    QString url; ///< empty for our own server, "none", or a URL template
    QString credit;
    QString serverCommand;
    int cacheSize = 256;
    double distanceM = 12000;
    bool prefetchesRemote = false;

    friend bool operator==(const TileSourceSettings &, const TileSourceSettings &) = default;
};

struct Overlays {
    bool banner = false;
    bool minimap = false;
    bool ride = false;

    friend bool operator==(Overlays, Overlays) = default;
};

/// How the world is shown. A change here takes effect at once.
struct PictureSettings {
    TownTime time;    ///< a flattering afternoon if null
    TownTime timeEnd; ///< unless null, the sun sweeps to it over the tour
    Quality quality = Quality::Auto;
    GroundStyle ground = GroundStyle::Natural;
    double fovDeg = 50; ///< across the picture's shorter side
    double roofAccent = 0.55;
    double life = 0.5; ///< how much traffic and how many people, from 0 to 1
    Vehicle vehicle = Vehicle::Auto;
    scene::Weather weather = scene::Weather::Clear;
    bool hasDepthOfField = false;  ///< at film quality
    bool showsSurroundings = true; ///< the land beyond the crop
    bool showsLabels = true;
    bool showsRoute = true;
    Trail trail = Trail::Plain;
    scene::Guesses guesses = scene::Guesses::Off;
    std::optional<UnitSystem> units; ///< the locale's if unset
    Overlays overlays;
    QString title;
    QString logo; ///< a file; may be empty
    TileSourceSettings tiles;
    QString gpu; ///< a number from 1 or part of a name; empty for the best

    friend bool operator==(const PictureSettings &, const PictureSettings &) = default;
};

struct Settings {
    WorldSettings world;
    PictureSettings picture;
    std::optional<QSize> size;
    double fps = 30;
    QString music; ///< a file; may be empty

    /// The picture's, with its default applied.
    TownTime timeOfDay() const
    {
        return picture.time.isNull()
                   ? TownTime{solarTimeOf({}, world.center.value_or(osm::LatLon())), {}}
                   : picture.time;
    }

    /// The files that go into a film as they are.
    QStringList filmFiles() const { return {picture.logo, music}; }

    friend bool operator==(const Settings &, const Settings &) = default;
};

} // namespace app
