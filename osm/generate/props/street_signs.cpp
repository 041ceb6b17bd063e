#include "osm/generate/props/street_signs.h"

namespace osm {

namespace {

/// The second branch follows the first clockwise.
bool signCorner(const Vec3 &center, const Junction::Branch &first, const Junction::Branch &second,
                Furnishing &street)
{
    constexpr double setbackM = 1.6;
    constexpr double lowerShare = 0.895; // one blade hangs under the other
    const double sine = cross(second.direction, first.direction);
    if (sine < 0.5 || first.road->name == second.road->name)
        return false;
    const Vec2 corner = center.xy()
                        + (first.direction * (second.road->widthM / 2 + setbackM)
                           + second.direction * (first.road->widthM / 2 + setbackM))
                              / sine;
    const auto blade = [&](const Junction::Branch &branch, const Vec3 &foot) {
        const double width = std::clamp(0.25 + 0.05 * double(branch.road->name.size()), 0.7, 1.4);
        return Prop{&propKind("street_sign"),
                    foot,
                    bearingDeg(leftOf(branch.direction)),
                    {},
                    parts::white,
                    branch.road->name,
                    {width, 1, 1}};
    };
    const bool isFirstNamed = !first.road->name.isEmpty();
    if (!street.place(blade(isFirstNamed ? first : second, atHeight(corner, 0)), {.searchM = 2.5}))
        return false;
    if (isFirstNamed && !second.road->name.isEmpty()) {
        Prop lower = blade(second, street.cell.props.back().foot);
        lower.scale.z = lowerShare;
        street.add(std::move(lower));
    }
    return true;
}

} // namespace

void placeStreetSigns(const std::vector<Junction> &junctions, Furnishing &street)
{
    for (Junction junction : junctions) {
        std::vector<Junction::Branch> &streets = junction.branches;
        std::erase_if(streets, [](const Junction::Branch &branch) {
            const Road &road = *branch.road;
            return road.isBridge || road.roadClass == RoadClass::Motorway
                   || (road.roadClass > RoadClass::LivingStreet
                       && (road.name.isEmpty() || road.roadClass > RoadClass::Pedestrian));
        });
        if (streets.size() < 3 || !street.ground.bounds.contains(junction.at.xy()))
            continue;
        for (std::size_t i = 0; i < streets.size(); ++i) {
            if (signCorner(junction.at, streets[i], streets[(i + 1) % streets.size()], street))
                break;
        }
    }
}

} // namespace osm
