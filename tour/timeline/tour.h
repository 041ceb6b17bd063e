#pragma once

#include "tour/timeline/moment.h"
#include "tour/timeline/pass.h"

namespace tour {

/// One shot's time. Half open: `startS` belongs to it, and the end does not.
struct PhaseSpan {
    Phase phase = Phase::Circle;
    double startS = 0;
    double durationS = 0;

    double endS() const { return startS + durationS; }
};

/// A list of shots: the camera as a pure function of time. Far along a drive, the first look waits
/// while that part is solved.
class Tour {
public:
    /// One shot or more. Throws badShot().
    Tour(std::shared_ptr<const Drives> drives, std::vector<Shot> shots);
    /// Of the usual shots.
    Tour(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
         const TourOptions &options);

    const std::vector<Shot> &shots() const { return m_shots; }
    double durationS() const { return m_phases.back().endS(); }
    /// One for each shot.
    const std::vector<PhaseSpan> &phases() const { return m_phases; }

    /// Any time will do: the tour loops. The first loop starts in full light, and later ones fade
    /// in, so give a running clock unwrapped.
    Moment at(double timeS) const;
    /// As one shot has it, which is held before its start, and runs on for a dissolve after its
    /// end.
    Moment in(std::size_t shot, double timeS) const;

    /// Null unless the shot is a drive.
    const Pass *passOf(std::size_t shot) const;
    /// For a time within the loop. It never waits.
    Spell spellAt(double timeS, const osm::Box &place) const;

private:
    /// The camera of a shot that is no drive, from its start.
    struct Take {
        std::function<std::pair<Pose, Lens>(double timeS)> at;
        double leavingDegPerS = 0;
    };
    /// A drive, and the time around it in which the vehicle waits at its ends.
    struct Reel {
        std::size_t shot = 0;
        std::shared_ptr<const Pass> pass;
        double startS = 0;
    };

    bool isFlight(std::size_t index) const;
    void layOut();
    double reelStartS(std::size_t drive) const;
    Take orbitTake(std::size_t index) const;
    Pose routeView(std::size_t index) const;
    Take keysTake(std::size_t index) const;
    Take flightTake(std::size_t index) const;
    std::vector<Reel>::const_iterator reelAt(double timeS) const;
    std::pair<Pose, Lens> cameraOf(std::size_t shot, double sinceS) const;

    std::shared_ptr<const Drives> m_drives;
    std::vector<Shot> m_shots;
    std::vector<PhaseSpan> m_phases;
    std::vector<Take> m_takes;
    std::vector<Reel> m_reels;
    Moment m_parked; ///< the vehicle, in a tour that has no drive
};

} // namespace tour
