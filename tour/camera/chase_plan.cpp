#include "tour/camera/chase_plan.h"

#include "tour/camera/chase_lattice.h"
#include "tour/curves/samples.h"

namespace tour {
namespace {

using Column = ChaseLattice::Column;
constexpr int heightCount = ChaseLattice::heightCount;

constexpr double stationSpacingM = 4;
// For moving as fast as the vehicle does.
constexpr double dollyCost = 0.7;
constexpr double craneCost = 1.6;

/// For each distance behind and height, the step along one axis that led there.
using Moves = std::vector<std::array<std::int8_t, heightCount>>;

/// Lets each place of the lattice be reached from a nearby distance behind.
Moves relaxDolly(std::vector<Column> &totals, double stepsPerStation)
{
    const int reach = std::max(1, int(stepsPerStation + 0.2));
    const std::vector<Column> before = totals;
    Moves moves(totals.size());
    for (int behind = 0; behind < std::ssize(totals); ++behind) {
        for (int from = std::max(0, behind - reach);
             from <= behind + reach && from < std::ssize(totals); ++from) {
            const auto cost = float(dollyCost * std::pow((from - behind) / stepsPerStation, 2));
            for (int level = 0; level < heightCount; ++level) {
                if (before[from][level] + cost < totals[behind][level]) {
                    totals[behind][level] = before[from][level] + cost;
                    moves[behind][level] = std::int8_t(from - behind);
                }
            }
        }
    }
    return moves;
}

/// Lets each place of the lattice be reached from a nearby height.
Moves relaxCrane(std::vector<Column> &totals, const std::vector<double> &heightsM)
{
    const std::vector<Column> before = totals;
    Moves moves(totals.size());
    for (int level = 0; level < heightCount; ++level) {
        for (int from = std::max(0, level - 3); from <= level + 3 && from < heightCount; ++from) {
            const double rate = (heightsM[from] - heightsM[level]) / stationSpacingM;
            if (std::abs(rate) > 1 && std::abs(from - level) > 1)
                continue;
            const auto cost = float(craneCost * rate * rate);
            for (std::size_t behind = 0; behind < totals.size(); ++behind) {
                if (before[behind][from] + cost < totals[behind][level]) {
                    totals[behind][level] = before[behind][from] + cost;
                    moves[behind][level] = std::int8_t(from - level);
                }
            }
        }
    }
    return moves;
}

/// Adds a station's costs and gives the cheapest place. Totals are kept small for precision.
std::pair<int, int> accumulate(std::vector<Column> &totals, const std::vector<Column> &costs)
{
    std::pair<int, int> best{0, 0};
    float least = std::numeric_limits<float>::infinity();
    for (int behind = 0; behind < std::ssize(totals); ++behind) {
        for (int level = 0; level < heightCount; ++level) {
            totals[behind][level] += costs[behind][level];
            if (totals[behind][level] < least) {
                least = totals[behind][level];
                best = {behind, level};
            }
        }
    }
    for (Column &column : totals) {
        for (float &total : column)
            total -= least;
    }
    return best;
}

} // namespace

std::vector<Vec3> planChase(const Wake &wake, double chaseM, const Obstacles &obstacles)
{
    const ChaseLattice lattice(wake, chaseM, obstacles);
    const int last = int(std::ceil(wake.lengthM() / stationSpacingM));
    const double stepsPerStation = stationSpacingM / (lattice.behindM()[1] - lattice.behindM()[0]);

    std::vector<Column> totals(lattice.behindM().size());
    std::vector<Moves> dollies;
    std::vector<Moves> cranes;
    std::pair<int, int> place;
    for (int station = 0; station <= last; ++station) {
        dollies.push_back(relaxDolly(totals, stepsPerStation));
        cranes.push_back(relaxCrane(totals, lattice.heightsM()));
        place = accumulate(totals, lattice.costsAt(wake.lengthM() * station / last));
    }

    std::vector<double> behindM(last + 1);
    std::vector<double> heightsM(last + 1);
    auto [behind, level] = place;
    for (int station = last; station >= 0; --station) {
        behindM[station] = lattice.behindM()[behind];
        heightsM[station] = lattice.heightsM()[level];
        level += cranes[station][behind][level];
        behind += dollies[station][behind][level];
    }

    std::vector<Vec3> eyes;
    for (std::size_t i = 0; i < wake.pointCount(); ++i) {
        const double fraction = double(i) / double(wake.pointCount() - 1);
        eyes.push_back(wake.behind(fraction * wake.lengthM(), linearAt(behindM, fraction * last))
                       + Vec3{0, 0, linearAt(heightsM, fraction * last)});
    }
    return eyes;
}

} // namespace tour
