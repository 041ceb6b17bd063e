#include "app/shots/aim.h"

namespace app {

bool aimOrbits(Shots &shots, const TownTime &time, const tour::Obstacles &obstacles,
               const osm::Job &job)
{
    const osm::LatLon place = obstacles.town().projection().toLatLon(obstacles.town().crop.center);
    bool usedTime = false;
    for (std::size_t i = 0; i < shots.size(); ++i) {
        job.throwIfCanceled();
        Shot &shot = shots[i];
        tour::OrbitWish wish = shot.orbit;
        if (!shot.circlesSight() || (wish.fromDeg && wish.elevationDeg && wish.distanceM))
            continue;
        usedTime |= shot.time.isNull() && !wish.fromDeg;
        const scene::Sun sun =
            scene::sunAt(place, solarTimeOf(shot.time.isNull() ? time : shot.time, place));
        wish.sweepDeg = sweepDegOf(shot);
        const tour::Pose start =
            bestViewpoint(subjectOf(shot, i, obstacles), wish,
                          sun.elevationDeg > 0 ? std::optional(sun.azimuthDeg) : std::nullopt,
                          obstacles)
                .pose;
        shot.orbit = {start.azimuthDeg, shot.orbit.sweepDeg, start.elevationDeg,
                      wish.distanceM.value_or(std::round(start.distanceM))};
    }
    return usedTime;
}

} // namespace app
