#include "osm/geometry/ribbon.h"

namespace osm {
namespace {

Vec3 movedLevel(const Vec3 &point, Vec2 offset)
{
    return point + atHeight(offset, 0);
}

double levelDistance(const Station &a, const Station &b)
{
    return distance(a.at.xy(), b.at.xy());
}

Station stationBetween(const Station &a, const Station &b, double t)
{
    return {mix(a.at, b.at, t), mix(a.leftM, b.leftM, t), mix(a.rightM, b.rightM, t)};
}

/// Fills the gap that opens on the outside of a bend.
void addBend(const Station &station, Vec2 in, Vec2 out, Ribbon &ribbon)
{
    const double turn = std::atan2(cross(in, out), dot(in, out));
    const double radiusM = turn > 0 ? station.rightM : station.leftM;
    if (in == Vec2() || out == Vec2() || std::abs(turn) * radiusM < 0.002)
        return;
    const Vec2 first = turn > 0 ? -leftOf(in) : leftOf(out);
    const auto outward = [&](double share) {
        const double angle = std::abs(turn) * share;
        return first * std::cos(angle) + leftOf(first) * std::sin(angle);
    };
    const int steps = int(std::ceil(std::abs(turn) / radians(radiusM > 1.5 ? 25 : 60)));
    // Starting behind the center overlaps both neighbors, which leaves no hairline crack.
    Convex fan{movedLevel(station.at, outward(0.5) * -std::min(0.3, radiusM / 2))};
    for (int step = 0; step <= steps; ++step) {
        fan.push_back(movedLevel(station.at, outward(double(step) / steps) * radiusM));
        if (step > 0)
            ribbon.sides.push_back({fan[step], fan[step + 1]});
    }
    ribbon.pieces.push_back(std::move(fan));
}

/// Whether two segments can share one slanted end without folding over.
bool canMiter(const Station &before, const Station &station, const Station &after, Vec2 in,
              Vec2 out)
{
    const double slant = std::abs(cross(in, out)) / (1 + dot(in, out));
    const double roomM =
        std::min(levelDistance(before, station), levelDistance(station, after)) / 2;
    return dot(in, out) > 0.85 && slant * std::max(station.leftM, station.rightM) < roomM;
}

bool isImplied(const Station &station, const Station &from, const Station &to, bool keepsHeights)
{
    constexpr double toleranceM = 0.03;
    const double t = nearestFraction(station.at.xy(), from.at.xy(), to.at.xy());
    const Station implied = stationBetween(from, to, t);
    return levelDistance(station, implied) < toleranceM
           && std::abs(station.leftM - implied.leftM) < toleranceM
           && std::abs(station.rightM - implied.rightM) < toleranceM
           && (!keepsHeights || std::abs(station.at.z - implied.at.z) < 0.005);
}

} // namespace

Ribbon ribbonAlong(const Stations &stations, const Onward &onward)
{
    Ribbon ribbon;
    if (stations.size() < 2)
        return ribbon;
    const auto directionTo = [&](std::size_t i) {
        return normalized(stations[i].at.xy() - stations[i - 1].at.xy());
    };
    addBend(stations.front(), onward.before, directionTo(1), ribbon);
    Vec2 startLeft = leftOf(directionTo(1));
    for (std::size_t i = 1; i < stations.size(); ++i) {
        const Station &from = stations[i - 1];
        const Station &to = stations[i];
        const bool isLast = i + 1 == stations.size();
        const Vec2 in = directionTo(i);
        const Vec2 out = isLast ? onward.after : directionTo(i + 1);
        const bool isMitered = !isLast && canMiter(from, to, stations[i + 1], in, out);
        const Vec2 endLeft = leftOf(isMitered ? (in + out) / (1 + dot(in, out)) : in);
        Convex quad{movedLevel(from.at, startLeft * -from.rightM),
                    movedLevel(to.at, endLeft * -to.rightM), movedLevel(to.at, endLeft * to.leftM),
                    movedLevel(from.at, startLeft * from.leftM)};
        if (in != Vec2()) {
            ribbon.sides.insert(ribbon.sides.end(), {{quad[0], quad[1]}, {quad[2], quad[3]}});
            ribbon.pieces.push_back(std::move(quad));
        }
        if (!isMitered)
            addBend(to, in, out, ribbon);
        startLeft = isMitered ? endLeft : leftOf(out);
    }
    return ribbon;
}

Stations simplified(const Stations &stations, bool keepsHeights)
{
    constexpr std::size_t longestSkip = 24;
    Stations kept{stations.front()};
    std::size_t anchor = 0;
    for (std::size_t i = 1; i + 1 < stations.size(); ++i) {
        const bool canSkip =
            i - anchor < longestSkip
            && std::all_of(
                &stations[anchor + 1], &stations[i + 1],
                [&](const Station &station) {
                    return isImplied(station, stations[anchor], stations[i + 1], keepsHeights);
                });
        if (!canSkip) {
            kept.push_back(stations[i]);
            anchor = i;
        }
    }
    kept.push_back(stations.back());
    return kept;
}

Stations rounded(const Stations &stations, const std::vector<Vec2> &fixed)
{
    constexpr double stepDeg = 12;
    constexpr double largestShiftM = 0.6;
    Stations curve{stations.front()};
    for (std::size_t i = 1; i + 1 < stations.size(); ++i) {
        const Station &corner = stations[i];
        const Vec2 in = corner.at.xy() - stations[i - 1].at.xy();
        const Vec2 out = stations[i + 1].at.xy() - corner.at.xy();
        const double turn = std::atan2(std::abs(cross(in, out)), dot(in, out));
        const int steps = std::min(int(degrees(turn) / stepDeg), 4);
        if (steps == 0 || std::ranges::count(fixed, corner.at.xy()) > 0) {
            curve.push_back(corner);
            continue;
        }
        const double tangentM = std::min(
            {0.35 * length(in), 0.35 * length(out), 6.0, 2 * largestShiftM / std::sin(turn / 2)});
        const Station enter = stationBetween(corner, stations[i - 1], tangentM / length(in));
        const Station leave = stationBetween(corner, stations[i + 1], tangentM / length(out));
        for (int step = 0; step <= steps; ++step) {
            // Corners of a polygon around the parabola, so that it leaves the straights in line.
            const double before = double(step) / (steps + 1);
            const double after = double(step + 1) / (steps + 1);
            curve.push_back(stationBetween(stationBetween(enter, corner, before),
                                           stationBetween(corner, leave, before), after));
        }
    }
    curve.push_back(stations.back());
    return curve;
}

Stations stationsOf(const std::vector<Vec3> &line)
{
    Stations stations;
    stations.reserve(line.size());
    for (const Vec3 &point : line)
        stations.push_back({point});
    return stations;
}

double lengthOf(const Stations &stations)
{
    double sumM = 0;
    for (std::size_t i = 1; i < stations.size(); ++i)
        sumM += levelDistance(stations[i - 1], stations[i]);
    return sumM;
}

Stations slice(const Stations &stations, double fromM, double toM)
{
    Stations part;
    double startM = 0;
    for (std::size_t i = 1; i < stations.size() && startM < toM; ++i) {
        const double lengthM = levelDistance(stations[i - 1], stations[i]);
        const auto at = [&](double alongM) {
            const double t = std::clamp((alongM - startM) / lengthM, 0.0, 1.0);
            return stationBetween(stations[i - 1], stations[i], t);
        };
        if (lengthM > 0 && startM + lengthM > fromM && fromM < toM) {
            if (part.empty())
                part.push_back(at(fromM));
            part.push_back(at(toM));
        }
        startM += lengthM;
    }
    return part;
}

} // namespace osm
