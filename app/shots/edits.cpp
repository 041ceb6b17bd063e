#include "app/shots/edits.h"

namespace app {
namespace {

bool isFlight(const Shot &shot)
{
    return shot.kind == Shot::Kind::Flight;
}

void lastUntilLastKey(Shot &shot)
{
    shot.seconds.reset();
    shot.seconds = secondsOf(shot);
}

double toHundredths(double number)
{
    return std::round(100 * number) / 100;
}

} // namespace

bool followsCut(const Shots &shots, std::size_t index)
{
    return index > 0 && index < shots.size() && !isFlight(shots[index - 1])
           && !isFlight(shots[index]);
}

tour::Around aroundOf(const osm::Building &building, const osm::Town &town)
{
    constexpr double insideM = 0.2;
    if (town.crop.contains(building.middle()))
        return building.id;
    const osm::Ring &ring = building.outline.front().outer;
    return town.projection().toLatLon((ring[0] + ring[1]) / 2
                                      + leftOf(normalized(ring[1] - ring[0])) * insideM);
}

std::size_t insertAfter(Shots &shots, std::size_t index, const Shot &shot)
{
    const bool isAtEnding =
        index > 0 && index + 1 == shots.size() && shots[index].kind == Shot::Kind::Card;
    index += isAtEnding ? 0 : 1;
    shots.insert(shots.begin() + std::ptrdiff_t(index), shot);
    return index;
}

std::size_t moveShot(Shots &shots, std::size_t from, std::size_t to)
{
    const Shot moved = shots[from];
    shots.erase(shots.begin() + std::ptrdiff_t(from));
    if (isFlight(moved) && !followsCut(shots, to))
        to = from;
    shots.insert(shots.begin() + std::ptrdiff_t(to), moved);
    return to;
}

std::size_t dropStrandedFlights(Shots &shots, std::size_t index)
{
    for (std::size_t i = shots.size(); i-- > 0;) {
        if (isFlight(shots[i]) && (i == 0 || i + 1 == shots.size() || isFlight(shots[i + 1]))) {
            shots.erase(shots.begin() + std::ptrdiff_t(i));
            index -= i < index ? 1 : 0;
        }
    }
    return std::min(index, shots.size() - 1);
}

void appendKey(Shot &shot, tour::Key key, const osm::Projection &projection)
{
    if (!shot.keys.empty()) {
        const auto pointOf = [&](const tour::Spot &spot) {
            return atHeight(projection.toLocal(spot.place), spot.aboveGroundM);
        };
        const tour::Key &last = shot.keys.back();
        // The higher the eye, the slower the same speed seems.
        const double speedMps =
            8 + 0.12 * std::abs(last.view.eye.aboveGroundM + key.view.eye.aboveGroundM);
        key.atS =
            last.atS
            + std::round(std::clamp(
                2 + distance(pointOf(last.view.eye), pointOf(key.view.eye)) / speedMps, 3.0, 20.0));
    }
    shot.keys.push_back(key);
    lastUntilLastKey(shot);
}

void spaceKey(Shot &shot, std::size_t key, double gapS)
{
    if (key == 0 || key >= shot.keys.size())
        return;
    const double shiftS = shot.keys[key - 1].atS + gapS - shot.keys[key].atS;
    for (; key < shot.keys.size(); ++key)
        shot.keys[key].atS = toHundredths(shot.keys[key].atS + shiftS);
    lastUntilLastKey(shot);
}

void removeKey(Shot &shot, std::size_t key)
{
    if (shot.keys.size() < 2 || key >= shot.keys.size())
        return;
    shot.keys.erase(shot.keys.begin() + std::ptrdiff_t(key));
    const double firstS = shot.keys.front().atS;
    for (tour::Key &kept : shot.keys)
        kept.atS = toHundredths(kept.atS - firstS);
    lastUntilLastKey(shot);
}

void retime(Shot &shot, double seconds)
{
    constexpr double leastStepS = 0.1;
    const double factor = seconds / secondsOf(shot);
    for (std::size_t i = 0; i < shot.keys.size(); ++i)
        shot.keys[i].atS = std::max(toHundredths(shot.keys[i].atS * factor),
                                    i == 0 ? 0 : shot.keys[i - 1].atS + leastStepS);
    shot.seconds = seconds;
    if (!shot.follows())
        shot.drive.toM.reset();
}

void trim(Shot &shot, const tour::PhaseSpan &span, const tour::Moment &moment, bool isStart,
          const tour::Obstacles &obstacles)
{
    constexpr double shortestS = 0.5;
    const double sinceS = toHundredths(moment.timeS - span.startS);
    const double seconds = toHundredths(isStart ? span.durationS - sinceS : sinceS);
    if (seconds < shortestS)
        return;
    if (shot.orbit.sweepDeg)
        *shot.orbit.sweepDeg *= seconds / span.durationS;
    shot.seconds = seconds;
    if (!shot.follows())
        shot.drive.toM.reset();
    else if (!isStart)
        shot.drive.toM = toHundredths(moment.progressM);
    if (!isStart)
        return;

    if (shot.circles())
        shot.orbit.fromDeg = toHundredths(moment.pose.azimuthDeg);
    if (shot.kind == Shot::Kind::Drive)
        shot.drive.fromM = toHundredths(moment.progressM);
    if (shot.kind == Shot::Kind::Keys) {
        const tour::Key first{0, tour::OwnView::of(moment.pose, obstacles),
                              moment.lens.usualShare == 0 ? std::optional(moment.lens.addedDeg)
                                                          : std::nullopt};
        std::erase_if(shot.keys,
                      [&](const tour::Key &key) { return key.atS < sinceS + shortestS; });
        for (tour::Key &key : shot.keys)
            key.atS = toHundredths(key.atS - sinceS);
        shot.keys.insert(shot.keys.begin(), first);
    }
}

} // namespace app
