#pragma once

#include "app/world/settings.h"
#include "osm/elevation/tiled_elevation.h"
#include "osm/generate/atlas/store_atlas.h"
#include "tour/timeline/tour.h"
#include "tour/track/track.h"
#include "tour/traffic/traffic.h"

#include "app/ride/ride_film.h"
#include "app/shots/house.h"
#include "app/world/kept_towns.h"
#include <QMap>

namespace app {

/// A town with its atlas, route and tour. It never changes, and shares parts with its successors.
struct World {
    WorldSettings settings; ///< as they were asked for
    KeptTown source;        ///< the file and terrain of the settings, or those found for the track
    QString townPath;       ///< of the embedded town too; empty on bare ground
    QString placeName;      ///< from the map; may be empty
    std::shared_ptr<const tour::Track> track; ///< null unless the route follows one
    std::shared_ptr<const osm::Store> store;
    std::shared_ptr<const osm::TiledElevation> elevation; ///< null on flat land
    QStringList terrainWarnings;
    // As the map has it. Routes are planned here, so that no correction moves one.
    std::shared_ptr<const osm::StoreAtlas> mapAtlas;
    std::shared_ptr<const osm::Town> mapTown;
    std::shared_ptr<const tour::Obstacles> mapObstacles;
    std::optional<House> house; ///< that the tour is about

    // With the corrections; the same objects if there are none.
    std::shared_ptr<const osm::StoreAtlas> atlas;
    osm::LatLon center; ///< of the crop
    std::shared_ptr<const osm::Town> town;
    std::shared_ptr<const tour::Obstacles> obstacles;
    std::shared_ptr<const tour::Route> wholeRoute; ///< for figures only, never for a picture
    std::shared_ptr<const tour::Route> route;      ///< without the private ends of a ride
    std::shared_ptr<const osm::Thoroughfare> thoroughfare; ///< of `route`
    osm::Travel travel = osm::Travel::Car;                 ///< that the route was asked for
    std::shared_ptr<const tour::Logbook> logbook;   ///< of `wholeRoute`; null if that has no path
    std::shared_ptr<const PhotoFolder> photoFolder; ///< null if there is none
    std::shared_ptr<const Ride> ride;
    std::shared_ptr<const tour::Drives> drives;
    Shots shots;                      ///< as they are played: chosen, aimed and fitted
    std::optional<TownTime> aimedFor; ///< the time of day that they suit, if that mattered
    std::shared_ptr<const tour::Tour> tour;
    std::vector<Slide> slides;
    std::shared_ptr<const tour::Traffic> traffic;
    QMap<QString, double> timingsMs;
    QMap<QString, QStringList> mishaps; ///< by stage, as the timings are

    /// For the user's own eyes: without a place, it is the name of the file.
    QString name() const;
    /// For a film: its place, under the city if that is only a district. May be empty.
    QString caption() const;

    /// How much of each end of the route is hidden.
    double privacyM() const { return track && track->isRecorded ? settings.privacyM : 0; }
    bool isBare() const { return townPath.isEmpty(); }
    /// Whether a position means the same in both, and has the same ground under it.
    bool sharesLandWith(const World &other) const;

    /// These are the tour's, stretched to `settings.durationS`.
    double durationS() const;
    double stretch() const { return durationS() / tour->durationS(); }
    std::vector<tour::PhaseSpan> phases() const;
    tour::Moment at(double timeS) const;
    tour::Moment in(std::size_t shot, double timeS) const;

    /// What was wrong with the input.
    QStringList warnings() const;

    /// Those, and what the film has no time for.
    QStringList notices() const;
    /// What privacy hides; empty if nothing.
    QString privacyNote() const;

    /// May be empty.
    QString terrainCredit() const { return elevation ? elevation->credit() : QString(); }
    /// The files that it was made from.
    QStringList inputs() const;
};

/// Builds only what differs from `previous`. Sights are shown from the side that is lit at `time`.
/// It blocks, and throws osm::Error or osm::Canceled.
std::shared_ptr<const World> buildWorld(const WorldSettings &settings,
                                        const std::shared_ptr<const World> &previous = {},
                                        const osm::Job &job = {}, const TownTime &time = {});

} // namespace app
