#pragma once

#include "osm/base/memo.h"
#include "tour/camera/pace.h"
#include "tour/timeline/agenda.h"
#include "tour/timeline/moment.h"
#include "tour/timeline/shot.h"

namespace tour {

/// The drive along a route. In a town with no road, it creeps through the open ground instead.
///
/// A long one is divided into stints. When each begins is settled from the route's bends alone. Its
/// camera, which needs the cells along it, is solved when it is first asked for.
class Drive {
public:
    Drive(std::shared_ptr<const Route> route, const TourOptions &options,
          std::shared_ptr<const Obstacles> obstacles, const std::optional<Key> &arrival = {});

    double durationS() const;
    /// Fills the pose, the vehicle, its speed and its progress.
    Moment at(double timeS) const;
    double lengthM() const { return double(m_joints.back().point) * m_spacingM; }
    /// When the vehicle has come this far.
    double timeAtS(double progressM) const;

    /// Of whole stints.
    Spell spellAt(double timeS, const osm::Box &place) const;

private:
    /// Where one stint ends and the next begins.
    struct Joint {
        std::size_t point = 0;
        double timeS = 0;
        osm::Box onward; ///< the bounds of the stint that it begins
    };

    /// It runs from rest to rest, and so starts before its joint and ends after the next.
    struct Stint {
        std::size_t firstPoint;
        std::vector<Vec3> path;
        Rig rig;
        Pace pace;
        double fromS; ///< these two are its own times at its joints
        double toS;
    };

    Stint solve(std::size_t index) const;
    void timeStints(const std::vector<Vec3> &path);
    std::shared_ptr<const Stint> stint(std::size_t index) const;
    Moment momentIn(std::size_t index, double timeS) const;

    std::shared_ptr<const Route> m_route;
    std::shared_ptr<const Obstacles> m_obstacles;
    TourOptions m_options;
    double m_cruiseMps;
    std::vector<Vec3> m_creep;
    double m_spacingM;
    std::vector<Joint> m_joints;
    std::shared_ptr<const Stint> m_first; ///< the circle and the descent need it in every loop
    osm::Memo<std::size_t, Stint> m_stints{3};
    std::optional<KeyPath> m_arrival;
};

/// The drives of one route, one for each camera. Tours that differ only in their shots share them.
class Drives {
public:
    Drives(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
           const TourOptions &options, Agenda agenda = {});

    const TourOptions &options() const { return m_options; }
    const Agenda &agenda() const { return m_agenda; }
    const Obstacles &obstacles() const { return *m_obstacles; }
    const Route &route() const { return *m_route; }
    /// With that of the options if it is unset. The follow camera has no drive, and gets the chase.
    std::shared_ptr<const Drive> with(std::optional<TourOptions::Camera> camera) const;

private:
    std::shared_ptr<const Obstacles> m_obstacles;
    std::shared_ptr<const Route> m_route;
    TourOptions m_options;
    Agenda m_agenda;
    osm::Memo<TourOptions::Camera, std::shared_ptr<const Drive>> m_drives{2};
};

double usualSpeedMps(osm::Travel travel);

/// The least value at which a rising function reaches a level, or else `to`.
double solveRising(const std::function<double(double)> &function, double level, double from,
                   double to);

} // namespace tour
