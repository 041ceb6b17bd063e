#include "tour/camera/chase_lattice.h"

namespace tour {
namespace {

// The unit of cost is an eye that has lost its whole chase distance.
constexpr float buriedCost = 5000;
constexpr float hiddenCost = 120;
constexpr float coveredStartCost = 400; ///< the descent could not get there
constexpr float inLeavesCost = 25;
constexpr float steepCost = 40;
constexpr float crampedCost = 4;
constexpr float behindLeavesCost = 5;
/// What a view costs of its own hidden cost when it is about to be lost.
constexpr float narrowViewShare = 0.04F;

constexpr double lookAheadM = 3;
constexpr double steepestSlope = 1.4; ///< 54 degrees
constexpr double endless = osm::Box::infinity;

/// Low enough for houses to loom; a distant eye needs more height to see over them.
double idealElevationDeg(double chaseM)
{
    return osm::mix(14.5, 34.0, osm::smoothstep(25, 100, chaseM));
}

float framingCost(double behindM, double heightM, double chaseM)
{
    const double excess = std::hypot(behindM, heightM) / chaseM - 1;
    const double elevationDeg = osm::degrees(std::atan2(heightM, behindM));
    const double tooSteep = std::max(0.0, elevationDeg - 48) / 6;
    return float((excess > 0 ? 4 * excess : -excess)
                 + std::abs(elevationDeg - idealElevationDeg(chaseM)) / 55 + tooSteep * tooSteep);
}

/// For seeing the vehicle from its side or front, as after a hairpin bend.
float facingCost(Vec2 view, double headingDeg)
{
    const double excess = (std::abs(osm::turnDeg(bearingDeg(view), headingDeg)) - 60) / 35;
    return float(excess > 0 ? excess * excess : 0);
}

} // namespace

ChaseLattice::ChaseLattice(const Wake &wake, double chaseM, const Obstacles &obstacles)
    : m_wake(wake), m_obstacles(obstacles)
{
    constexpr double nearestM = 3;
    constexpr double lowestM = 1;
    const double idealElevation = osm::radians(idealElevationDeg(chaseM));
    const double farthestM = chaseM * std::cos(idealElevation);
    const int steps = std::clamp(int(farthestM - nearestM), 1, 40);
    for (int step = 0; step <= steps; ++step)
        m_behindM.push_back(osm::mix(nearestM, farthestM, double(step) / steps));

    const double highestM = std::max(34.0, 0.85 * chaseM);
    for (int level = 0; level < heightCount; ++level) {
        const double fraction = double(level) / (heightCount - 1);
        m_heightsM.push_back(osm::mix(lowestM, highestM, fraction * (0.4 + 0.6 * fraction)));
    }
    const double idealM = chaseM * std::sin(idealElevation);
    *std::ranges::min_element(m_heightsM, {}, [&](double m) { return std::abs(m - idealM); }) =
        idealM;

    for (const double behindM : m_behindM) {
        std::ranges::transform(m_heightsM, m_framingCosts.emplace_back().begin(),
                               [&](double m) { return framingCost(behindM, m, chaseM); });
    }
}

std::vector<ChaseLattice::Column> ChaseLattice::costsAt(double alongM) const
{
    const Vec3 target = m_wake.targetAt(alongM);
    const Vec3 ahead = m_wake.targetAt(alongM + lookAheadM);
    std::vector<Vec3> bases;
    osm::Box bounds = osm::Box::around(target.xy(), lookAheadM);
    for (const double behindM : m_behindM) {
        bases.push_back(m_wake.behind(alongM, behindM));
        bounds.add(bases.back().xy());
    }
    const Surroundings surroundings = m_obstacles.within(bounds.grown(1.5));

    std::vector<Column> costs = m_framingCosts;
    Column fartherSight{};
    for (std::size_t i = costs.size(); i-- > 0;) {
        chargeEye(costs[i], bases[i], surroundings, alongM == 0);
        charge(costs[i],
               target.z + steepestSlope * distance(target.xy(), bases[i].xy()) - bases[i].z,
               endless, steepCost);
        charge(costs[i], -endless, target.z + 0.5 - bases[i].z, steepCost);
        const Column sight = sightCosts(bases[i], target, surroundings);
        const Column nextSight = sightCosts(bases[i], ahead, surroundings);
        const float facing = facingCost((target - bases[i]).xy(), m_wake.headingDegAt(alongM));
        for (int level = 0; level < heightCount; ++level) {
            costs[i][level] +=
                facing + sight[level] + narrowViewShare * (nextSight[level] + fartherSight[level]);
        }
        fartherSight = sight;
    }
    return costs;
}

/// Raises the cost of the heights in a span to at least `cost`.
void ChaseLattice::charge(Column &column, double fromM, double toM, float cost) const
{
    for (int level = 0; level < heightCount && m_heightsM[level] <= toM; ++level) {
        if (m_heightsM[level] >= fromM)
            column[level] = std::max(column[level], cost);
    }
}

void ChaseLattice::chargeEye(Column &column, const Vec3 &base, const Surroundings &surroundings,
                             bool needsSky) const
{
    constexpr double roomM = 1.3;
    constexpr double touchM = 0.5;
    charge(column, -endless, m_obstacles.groundM(base.xy()) + 2 - base.z, buriedCost);
    for (const Solid *solid : surroundings.solids) {
        if (!solid->bounds.grown(roomM).contains(base.xy()))
            continue;
        const double gapM = solid->distanceM(base.xy());
        if (gapM > roomM)
            continue;
        const float inside = solid->kind == Solid::Kind::Round ? inLeavesCost : buriedCost;
        charge(column, solid->bottomM - 1 - base.z, solid->topM + 1.2 - base.z,
               gapM < touchM ? inside : crampedCost);
        if (needsSky)
            charge(column, -endless, solid->topM - base.z, coveredStartCost);
    }
}

ChaseLattice::Column ChaseLattice::sightCosts(const Vec3 &base, const Vec3 &target,
                                              const Surroundings &surroundings) const
{
    constexpr double clearanceM = 0.25;
    Column column{};
    charge(column, -endless, lowestEyeOverGroundM(m_obstacles, target, base.xy()) - base.z,
           hiddenCost);
    for (const Slab &slab : surroundings.cut(target.xy(), base.xy())) {
        // The heights of an eye whose line of sight grazes the slab's edges at a height.
        const auto grazing = [&](double heightM) {
            const auto through = [&](double fraction) {
                return target.z + (heightM - target.z) / std::max(fraction, 1e-6) - base.z;
            };
            return std::array{through(slab.from), through(slab.to)};
        };
        charge(column, std::ranges::min(grazing(slab.bottomM - clearanceM)),
               std::ranges::max(grazing(slab.topM + clearanceM)),
               slab.solid->kind == Solid::Kind::Round ? behindLeavesCost : hiddenCost);
    }
    return column;
}

} // namespace tour
