#include "tests/tour/review.h"

#include "osm/geometry/box_index.h"
#include "tests/support/towns.h"

namespace testing {
namespace {

using osm::Box;
using osm::Vec2;
using osm::Vec3;

constexpr double frameS = 1.0 / 30;

/// Answers by walking along lines in small steps.
class Witness {
public:
    Witness(const osm::Atlas &atlas, const osm::Box &box)
        : m_atlas(atlas), m_town(gathered(atlas, cellsTouching(box)))
    {
        const osm::Cell &town = m_town;
        for (const osm::Building &building : town.buildings) {
            for (const osm::Volume &volume : building.volumes) {
                m_volumes.push_back(&volume);
                m_owners.push_back(&building);
                m_boxes.push_back(boundsOf(volume.footprint.outer));
            }
        }
        m_volumeIndex = osm::BoxIndex(m_boxes);
        std::vector<Box> decks;
        decks.reserve(town.decks.size());
        for (const osm::Deck &deck : town.decks)
            decks.push_back(
                osm::boundsOf(osm::Polyline{deck.from.xy(), deck.to.xy()}).grown(deck.widthM));
        m_deckIndex = osm::BoxIndex(decks);
        std::vector<Box> crowns;
        crowns.reserve(town.trees.size());
        for (const osm::Tree &tree : town.trees)
            crowns.push_back(Box::around(tree.foot.xy(), tree.crownRadiusM));
        m_treeIndex = osm::BoxIndex(crowns);
    }

    bool meetsBuilding(const Vec3 &from, const Vec3 &to) const
    {
        return meets(m_volumeIndex, from, to, [&](std::size_t i, const Vec3 &point) {
            const osm::Volume &volume = *m_volumes[i];
            return m_boxes[i].contains(point.xy()) && point.z > volume.bottomM()
                   && point.z < volume.topM() && contains(volume.footprint, point.xy())
                   && !tour::isInPassage(*m_owners[i], point);
        });
    }

    bool meetsDeck(const Vec3 &from, const Vec3 &to) const
    {
        return meets(m_deckIndex, from, to, [&](std::size_t i, const Vec3 &point) {
            const osm::Deck &deck = m_town.decks[i];
            const double along = nearestFraction(point.xy(), deck.from.xy(), deck.to.xy());
            const Vec3 axis = mix(deck.from, deck.to, along);
            return along > 0 && along < 1 && point.z < axis.z && point.z > axis.z - deck.thicknessM
                   && distance(axis.xy(), point.xy()) < deck.widthM / 2;
        });
    }

    bool meetsTree(const Vec3 &from, const Vec3 &to) const
    {
        return meets(m_treeIndex, from, to, [&](std::size_t i, const Vec3 &point) {
            const osm::Tree &tree = m_town.trees[i];
            const double halfM = (tree.heightM - tree.crownBaseM()) / 2;
            const Vec3 off = point - tree.foot - Vec3{0, 0, tree.crownBaseM() + halfM};
            return length(atHeight(off.xy() / tree.crownRadiusM, off.z / halfM)) < 0.9;
        });
    }

    /// Above the ground, or above the floor of a cutting or tunnel that holds the point.
    double altitudeM(const Vec3 &point) const
    {
        const auto cell = m_atlas.cell(osm::CellId::at(point.xy()));
        double aboveM = point.z - cell->terrain.heightAt(point.xy());
        for (const auto &[from, to, widthM, isCovered] : cell->trenches) {
            const Vec3 off = point - mix(from, to, nearestFraction(point.xy(), from.xy(), to.xy()));
            if (length(off.xy()) < widthM / 2 && (!isCovered || off.z < osm::Trench::headroomM))
                aboveM = std::max(aboveM, off.z);
        }
        return aboveM;
    }

    bool meetsGround(const Vec3 &from, const Vec3 &to) const
    {
        return !m_atlas.terrain().isFlat()
               && anyStep(from, to, 1, [&](const Vec3 &point) { return altitudeM(point) < 0; });
    }

    /// Whether a house has a corner or a wall within reach on the left of a direction.
    bool hasHouseToTheLeft(Vec2 point, Vec2 forward, double reachM) const
    {
        bool isFound = false;
        for (const std::uint32_t i : m_volumeIndex.touching(Box::around(point, reachM))) {
            forEachEdge(m_volumes[i]->footprint, [&](Vec2 a, Vec2 b) {
                const Vec2 off = mix(a, b, nearestFraction(point, a, b)) - point;
                isFound |= length(off) < reachM && cross(forward, off) > 0.5 * length(off);
            });
            if (isFound)
                return true;
        }
        return false;
    }

private:
    template <typename Holds>
    static bool anyStep(const Vec3 &from, const Vec3 &to, double stepM, Holds holds)
    {
        const int steps = 1 + int(distance(from, to) / stepM);
        for (int step = 0; step <= steps; ++step) {
            if (holds(mix(from, to, double(step) / steps)))
                return true;
        }
        return false;
    }

    template <typename Holds>
    static bool meets(const osm::BoxIndex &index, const Vec3 &from, const Vec3 &to, Holds holds)
    {
        return std::ranges::any_of(
            index.touching(osm::boundsOf(osm::Polyline{from.xy(), to.xy()})), [&](std::size_t i) {
                return anyStep(from, to, 0.4, [&](const Vec3 &point) { return holds(i, point); });
            });
    }

    const osm::Atlas &m_atlas;
    osm::Cell m_town;
    std::vector<const osm::Volume *> m_volumes;
    std::vector<const osm::Building *> m_owners;
    std::vector<Box> m_boxes;
    osm::BoxIndex m_volumeIndex;
    osm::BoxIndex m_deckIndex;
    osm::BoxIndex m_treeIndex;
};

template <typename Holds>
double shareOf(const std::vector<tour::Moment> &frames, Holds holds)
{
    return double(std::ranges::count_if(frames, holds)) / double(frames.size());
}

double medianOf(std::vector<tour::Moment> &frames, double tour::Pose::*field)
{
    std::ranges::sort(frames, {}, [&](const tour::Moment &frame) { return frame.pose.*field; });
    return frames[frames.size() / 2].pose.*field;
}

void reviewDrive(std::vector<tour::Moment> frames, const Witness &witness, Review &result)
{
    using tour::Moment;
    for (std::size_t i = 2; i < frames.size(); ++i) {
        const Vec3 change =
            frames[i].pose.eye() + frames[i - 2].pose.eye() - frames[i - 1].pose.eye() * 2;
        result.hardestDriveMps2 =
            std::max(result.hardestDriveMps2, length(change) / (frameS * frameS));
        result.steepestElevationDeg =
            std::max(result.steepestElevationDeg, frames[i].pose.elevationDeg);
    }
    result.visibleShare = shareOf(frames, [&](const Moment &frame) {
        const Vec3 eye = frame.pose.eye();
        const Vec3 target = frame.pose.target;
        return !witness.meetsBuilding(eye, target) && !witness.meetsDeck(eye, target)
               && !witness.meetsGround(eye, target);
    });
    result.leaflessShare = shareOf(frames, [&](const Moment &frame) {
        return !witness.meetsTree(frame.pose.eye(), frame.pose.target);
    });
    const auto housedShare = [&](double reachM) {
        return shareOf(frames, [&](const Moment &frame) {
            const Vec2 forward = normalized(frame.vehicleForward.xy());
            return witness.hasHouseToTheLeft(frame.vehicle.xy(), forward, reachM)
                   && witness.hasHouseToTheLeft(frame.vehicle.xy(), -forward, reachM);
        });
    };
    result.housedShare25M = housedShare(25);
    result.housedShare60M = housedShare(60);
    result.meanSpeedMps = frames.back().progressM / (double(frames.size()) * frameS);
    result.medianDistanceM = medianOf(frames, &tour::Pose::distanceM);
    result.medianElevationDeg = medianOf(frames, &tour::Pose::elevationDeg);
}

QStringList brokenRules(std::initializer_list<std::pair<bool, const char *>> rules)
{
    QStringList broken;
    for (const auto &[holds, name] : rules) {
        if (!holds)
            broken << name;
    }
    return broken;
}

} // namespace

QStringList Review::safetyFaults() const
{
    return brokenRules({{framesInBuildings == 0, "the eye enters a building"},
                        {lowestAltitudeM >= 1.5, "the eye is too low"},
                        {fastestTurnDegPerS <= 45, "the heading turns too fast"},
                        {hardestDriveMps2 < 6, "the eye accelerates too hard"}});
}

QStringList Review::driveFaults() const
{
    return brokenRules({{medianDistanceM >= 24 && medianDistanceM <= 31, "the distance is off"},
                        {medianElevationDeg <= 25, "the view is too steep"},
                        {meanSpeedMps >= 6, "the car is too slow"}});
}

QString Review::toString() const
{
    return QString::asprintf(
        "inside %d, altitude %.1f m, turn %.1f deg/s, %.2f m/s2, visible %.3f, leafless %.3f, "
        "housed %.2f/%.2f, median %.1f m %.0f deg, steepest %.0f deg, %.1f m/s",
        framesInBuildings, lowestAltitudeM, fastestTurnDegPerS, hardestDriveMps2, visibleShare,
        leaflessShare, housedShare25M, housedShare60M, medianDistanceM, medianElevationDeg,
        steepestElevationDeg, meanSpeedMps);
}

Review review(const tour::Tour &tour, const osm::Town &town)
{
    Box toured;
    for (int second = 0; second < tour.durationS(); ++second)
        toured.add(tour.at(second).pose.eye().xy());
    const Witness witness(*town.atlas, toured.grown(150));
    Review result{.lowestAltitudeM = Box::infinity};
    std::vector<tour::Moment> drive;
    double azimuthDeg = tour.at(0).pose.azimuthDeg;
    for (int frame = 0; frame * frameS < tour.durationS(); ++frame) {
        const tour::Moment moment = tour.at(frame * frameS);
        const Vec3 eye = moment.pose.eye();
        const double turnDeg = osm::turnDeg(azimuthDeg, moment.pose.azimuthDeg);
        azimuthDeg = moment.pose.azimuthDeg;
        const double altitudeM = witness.altitudeM(eye);
        result.framesInBuildings += witness.meetsBuilding(eye, eye) ? 1 : 0;
        result.lowestAltitudeM =
            std::min(result.lowestAltitudeM, std::isfinite(altitudeM) ? altitudeM : -1);
        result.fastestTurnDegPerS = std::max(result.fastestTurnDegPerS, std::abs(turnDeg) / frameS);
        if (moment.phase == tour::Phase::Drive)
            drive.push_back(moment);
    }
    if (!drive.empty())
        reviewDrive(std::move(drive), witness, result);
    return result;
}

} // namespace testing
