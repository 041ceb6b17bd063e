#include "osm/generate/survey/census.h"

#include "osm/rules/building_type.h"
#include "osm/rules/looks.h"
#include "osm/rules/measures.h"

namespace osm {

namespace {

constexpr double stepM = Density::stepM;

void addBuilt(const Box &bounds, double areaM2, Census &census)
{
    Grid &shares = census.builtShares;
    const auto indexOf = [&](double offsetM) {
        return std::clamp(int(offsetM / stepM), 0, shares.width() - 1);
    };
    const Vec2 from = bounds.min - census.square.min;
    const Vec2 to = bounds.max - census.square.min;
    const int count = (indexOf(to.x) - indexOf(from.x) + 1) * (indexOf(to.y) - indexOf(from.y) + 1);
    for (int y = indexOf(from.y); y <= indexOf(to.y); ++y) {
        for (int x = indexOf(from.x); x <= indexOf(to.x); ++x)
            shares.at(x, y) += float(areaM2 / (count * stepM * stepM));
    }
}

double shareOf(const Censuses &censuses, Census::Tally Census::*tally, double expected)
{
    // The expectation weighs as much as a street of buildings.
    double count = 60;
    double matches = expected * count;
    for (const auto &census : censuses) {
        count += ((*census).*tally).count;
        matches += ((*census).*tally).matches;
    }
    return matches / count;
}

Grid meansWithin(Grid mask, Grid values, std::initializer_list<int> radii)
{
    for (const int radius : radii) {
        mask.blur(radius);
        values.blur(radius);
    }
    for (int i = 0; i < std::ssize(values.cells()); ++i)
        values[i] /= std::max(mask[i], 0.05F);
    return values;
}

} // namespace

Census takeCensus(const Clip &clip, const Box &square)
{
    using namespace buildings;
    const int side = int(std::ceil(square.size().x / stepM));
    Census census{square, {}, Grid(side, side, 0)};
    const auto count = [](Census::Tally &tally, bool isMatch) {
        tally = {tally.count + 1, tally.matches + isMatch};
    };
    std::vector<Problem> ignored;
    for (const auto &[id, tags, polygons] : clip.areas) {
        if (isOutOfSight(tags))
            continue;
        if (const auto height = readMeasures(id, tags, ignored).height())
            census.tallestM = std::max(census.tallestM, height->meters);
        const Box bounds = boundsOf(polygons.front().outer);
        if (!square.owns(bounds.center())
            || (tags.isSet("building:part") && !tags.isSet("building")))
            continue;
        census.houses.push_back(bounds);
        addBuilt(bounds, area(polygons.front()), census);
        const Looks looks = readLooks(id, tags, ignored);
        if (looks.wallMaterial)
            count(census.brick, looks.wallMaterial == WallMaterial::Brick);
        if (looks.roofColor && tags["roof:shape"] != "flat")
            count(census.slate, !isReddish(*looks.roofColor));
    }
    return census;
}

buildings::LocalStyle learnStyle(const Censuses &censuses, buildings::LocalStyle usual)
{
    usual.brickShare = shareOf(censuses, &Census::brick, usual.brickShare);
    usual.slateShare = shareOf(censuses, &Census::slate, usual.slateShare);
    return usual;
}

Density densityOf(const Box &square, const Censuses &censuses, const Box &dataBounds)
{
    const Box reach = square.grown(densityReachM);
    const Vec2 origin =
        (Vec2{std::floor(reach.min.x / stepM), std::floor(reach.min.y / stepM)} + Vec2{0.5, 0.5})
        * stepM;
    const int side = int(std::ceil(reach.size().x / stepM));
    Grid built(side, side, 0);
    Grid isKnown(side, side, 0);
    // A lone hamlet's file is no larger than the hamlet, which does not make it a city.
    Box known = dataBounds;
    known.join(Box::around(dataBounds.center(), 400));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 point = origin + Vec2{double(x), double(y)} * stepM;
            isKnown.at(x, y) = known.contains(point);
            for (const auto &census : censuses) {
                if (census->square.owns(point))
                    built.at(x, y) = census->builtShares.nearest(
                        (point - census->square.min) / stepM - Vec2{0.5, 0.5});
            }
        }
    }
    // An open square is as urban as the district around it.
    Grid near = meansWithin(isKnown, built, {1, 1});
    const Grid district = meansWithin(isKnown, built, {4, 4});
    for (int i = 0; i < side * side; ++i)
        near[i] =
            float(std::max(smoothstep(0.16, 0.3, near[i]), smoothstep(0.11, 0.19, district[i])));
    return {origin, std::move(near)};
}

} // namespace osm
