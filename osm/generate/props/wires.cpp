#include "osm/generate/props/wires.h"

#include "osm/generate/roads/road_paint.h"

#include <map>

namespace osm {

namespace {

void hangPowerLine(const LineFeature &line, const std::map<std::int64_t, std::size_t> &carriers,
                   Furnishing &street)
{
    constexpr int steps = 6;
    constexpr double sagShare = 0.02;
    const bool isMinor = line.tags["power"] == "minor_line";
    const Polyline &points = line.points;
    const auto forwardAt = [&](std::size_t i) {
        return normalized(points[std::min(i + 1, points.size() - 1)] - points[i > 0 ? i - 1 : i]);
    };
    const auto hook = [&](std::size_t i, double left) {
        const Vec3 foot = street.ground.onGround(points[i]);
        return foot
               + atHeight(leftOf(forwardAt(i)) * (left * (isMinor ? 0.8 : 5.3)),
                          isMinor ? 8.05 : 21.9);
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (const auto carrier = carriers.find(line.nodeIds[i]); carrier != carriers.end()) {
            Prop &prop = street.cell.props[carrier->second];
            prop.bearingDeg = bearingDeg(forwardAt(i));
            prop.scale = {1, 1, 1};
        }
        if (i == 0
            || !boundsOf(std::span(points).subspan(i - 1, 2)).intersects(street.ground.bounds))
            continue;
        for (const double left : {-1, 1}) {
            const Vec3 from = hook(i - 1, left);
            const Vec3 to = hook(i, left);
            const auto at = [&](int step) {
                const double t = double(step) / steps;
                return mix(from, to, t)
                       - Vec3{0, 0,
                              4 * t * (1 - t)
                                  * std::min(sagShare * distance(from, to), isMinor ? 1.5 : 8)};
            };
            for (int step = 0; step < steps; ++step)
                street.cell.wires.push_back({at(step), at(step + 1)});
        }
    }
    street.add({&propKind("power_line"), atHeight(points[points.size() / 2], 0), 0, line.id});
}

void hangTramWire(const RailTrack &track, Furnishing &street)
{
    constexpr double spanM = 34;
    constexpr int longestBracketM = 11;
    const auto over = [&](const Vec3 &point) {
        return (track.isRaised ? point : street.ground.onGround(point.xy()))
               + Vec3{0, 0, tramWireM};
    };
    const Stations line = stationsOf(track.points);
    for (std::size_t i = 1; i < line.size(); ++i)
        street.cell.wires.push_back({over(line[i - 1].at), over(line[i].at)});
    const double lengthM = lengthOf(line);
    const int masts = int(std::round(lengthM / spanM));
    for (int mast = 0; mast < masts; ++mast) {
        const Bearings rails = bearingsAt(line, lengthM * (mast + 0.5) / masts, true);
        for (int outM = 2; outM <= longestBracketM; ++outM) {
            const Vec3 foot = rails.at(street.side == Side::Left ? outM : -outM, 0);
            if (street.ground.bounds.contains(foot.xy())
                && street.place({&propKind("tram_mast"), foot}, {.isUp = track.isRaised})) {
                street.cell.wires.push_back(
                    {street.cell.props.back().foot + Vec3{0, 0, 6.4}, over(rails.station.at)});
                break;
            }
        }
    }
}

} // namespace

void hangWires(const Clip &clip, Furnishing &street)
{
    std::map<std::int64_t, std::size_t> carriers;
    for (std::size_t i = 0; i < street.cell.props.size(); ++i) {
        if (const Prop &prop = street.cell.props[i];
            prop.id && prop.kind->name.starts_with("power_"))
            carriers[prop.id->number] = i;
    }
    for (const LineFeature &line : clip.lines) {
        if (line.tags.isAnyOf("power", {"line", "minor_line"}) && !line.tags.has("location"))
            hangPowerLine(line, carriers, street);
    }
    for (const RailTrack &track : street.cell.tracks) {
        if (track.kind == RailTrack::Kind::Tram && !track.isInTunnel)
            hangTramWire(track, street);
    }
}

} // namespace osm
