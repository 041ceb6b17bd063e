#include "osm/generate/buildings/prisms.h"

#include "osm/base/random.h"
#include "osm/generate/buildings/footprint.h"
#include "osm/generate/buildings/stands.h"
#include "osm/geometry/outline.h"
#include "osm/geometry/shapes.h"
#include <numbers>
#include <ranges>

namespace osm::buildings {
namespace {

/// Inside a wall, between two distances along it.
Polygon stripOf(const Wall &wall, double fromM, double toM, double thickM)
{
    const Vec2 from = mix(wall.from, wall.to, fromM / wall.lengthM());
    const Vec2 to = mix(wall.from, wall.to, toM / wall.lengthM());
    const Vec2 in = wall.outward() * -thickM;
    return {{from, to, to + in, from + in}, {}};
}

/// The corners stand highest, and what is tall enough keeps its empty windows.
void addBrokenWalls(Volume &volume, Random &random)
{
    constexpr double pieceM = 1.1;
    constexpr int mostPieces = 60;
    const double thickM = std::min(0.9, thicknessM(volume.footprint) / 2);
    const double fullM = volume.heightM - volume.minHeightM;
    for (const Wall &wall : volume.walls) {
        const double lengthM = wall.lengthM();
        const int count = std::clamp(int(lengthM / pieceM), 1, mostPieces);
        const double phase = random.between(0, 6);
        const double decay = random.between(0.25, 0.8) * smoothstep(2, 10, lengthM);
        const auto crestM = [&](int piece) {
            const double sag = std::sin(std::numbers::pi * piece / count)
                               * (0.7 + 0.3 * std::sin(phase + 0.8 * piece));
            return volume.heightM - fullM * (decay * sag + random.between(0, 0.08));
        };
        double fromTopM = &wall == volume.walls.data() ? volume.heightM : crestM(0);
        for (int piece = 0; piece < count; ++piece) {
            const double toTopM = crestM(piece + 1);
            Prism prism{
                stripOf(wall, lengthM * piece / count, lengthM * (piece + 1) / count, thickM),
                volume.minHeightM,
                fromTopM,
                volume.wallColor,
                true,
                normalized(wall.to - wall.from) * ((toTopM - fromTopM) * count / lengthM)};
            const double sillM = volume.minHeightM + std::max(1.0, 0.22 * fullM);
            const double headM =
                std::min(sillM + std::max(1.3, 0.25 * fullM), std::min(fromTopM, toTopM) - 0.5);
            if (piece % 4 == 2 && piece + 2 < count && headM > sillM + 0.8) {
                volume.prisms.push_back({prism.footprint, prism.bottomM, sillM, prism.color, true});
                prism.bottomM = headM;
            }
            volume.prisms.push_back(std::move(prism));
            fromTopM = std::min(volume.heightM, toTopM + fullM * random.between(-0.04, 0.04));
        }
    }
}

/// Bare floors on columns around a core, behind a hoarding. The top storey is only begun.
void addFrame(Volume &volume)
{
    constexpr double slabM = 0.28;
    constexpr double spanM = 6;
    constexpr int mostFloors = 40;
    constexpr QRgb concrete = 0xaaa7a0;
    constexpr QRgb formwork = 0xa8956f;
    const Polygon &footprint = volume.footprint;
    const double lowM = volume.minHeightM;
    const int floors =
        std::clamp(int(std::lround((volume.heightM - lowM) / levelHeightM)), 1, mostFloors);
    const auto levelM = [&](int floor) {
        return mix(lowM, volume.heightM, double(floor) / floors);
    };
    const Polygon inner = moveEdges(footprint, -0.8).value_or(footprint);
    volume.prisms.push_back({inner, lowM, std::min(lowM + 0.15, volume.heightM), concrete});
    for (int floor = 1; floor < floors; ++floor)
        volume.prisms.push_back({inner, levelM(floor) - slabM, levelM(floor),
                                 floor + 1 == floors ? formwork : concrete});
    forEachEdge(moveEdges(inner, -0.5).value_or(inner), [&](Vec2 from, Vec2 to) {
        for (const Vec2 point : pointsAlong(from, to, spanM)) {
            if (point != to && distance(from, to) > 2)
                volume.prisms.push_back({outlineOf({point, normalized(to - from), 0.22, 0.22}),
                                         lowM, volume.heightM, concrete});
        }
    });
    const Vec2 middle = shapes::interiorPoint(inner);
    const double coreM = std::min(3.0, distanceToOutline(inner, middle) / 2);
    volume.prisms.push_back({outlineOf({middle, tightestBox(inner.outer).axis, coreM, coreM}), lowM,
                             volume.heightM, concrete});
    for (const Wall &wall : volume.walls) {
        if (lowM == 0 && !wall.isShared)
            volume.prisms.push_back({stripOf(wall, 0, wall.lengthM(), 0.06), 0,
                                     std::min(2.0, volume.heightM), 0x3d6285});
    }
}

/// A hull with a pointed bow, and decks with rows of windows. A ship also has a funnel and a mast.
void addBoat(Volume &volume, bool isHouseboat, Random &random)
{
    constexpr std::array hulls{0x22262bU, 0x24384fU, 0x27402fU, 0x5e2420U};
    constexpr QRgb white = 0xe2dfd6;
    const TurnedBox box = tightestBox(volume.footprint.outer);
    const auto at = [&](double along, double across) {
        return box.center + box.axis * (along * box.halfLengthM)
               + leftOf(box.axis) * (across * box.halfWidthM);
    };
    const auto hull = [&](double size) {
        const double bow =
            1 - std::min(0.6, (isHouseboat ? 1.2 : 3) * box.halfWidthM / box.halfLengthM);
        const Ring half{{-1, 0.55}, {-0.88, 1}, {bow, 1}, {mix(bow, 1.0, 0.6), 0.62}};
        Polygon outline;
        for (const Vec2 point : half)
            outline.outer.push_back(at(point.x * mix(1.0, size, 0.3), -point.y * size));
        outline.outer.push_back(at(mix(1.0, size, 0.3), 0));
        for (const Vec2 point : std::views::reverse(half))
            outline.outer.push_back(at(point.x * mix(1.0, size, 0.3), point.y * size));
        return outline;
    };
    const double heightM = volume.heightM;
    const double deckM = 0.27 * heightM;
    std::vector<Prism> &prisms = volume.prisms;
    prisms = {{hull(0.94), 0, 0.8 * deckM, random.pick(hulls)},
              {hull(1), 0.8 * deckM, deckM, white},
              {hull(0.9), deckM, 1.02 * deckM, 0x8a6d4f}};
    const auto addCabin = [&](double middle, double length, double width, double lowM,
                              double highM) {
        const auto add = [&](double along, double halfLengthM, double grownM, double from,
                             double to, QRgb color) {
            prisms.push_back({outlineOf({at(middle, 0) + box.axis * along, box.axis,
                                         halfLengthM + grownM, width * box.halfWidthM + grownM}),
                              mix(lowM, highM, from), mix(lowM, highM, to), color});
        };
        const double halfM = length * box.halfLengthM;
        const QRgb paint = isHouseboat ? volume.wallColor : white;
        add(0, halfM, 0, 0, 0.45, paint);
        add(0, halfM, -0.04, 0.45, 0.8, 0x1f2a33);
        add(0, halfM, 0, 0.8, 0.94, paint);
        add(0, halfM, 0.12, 0.94, 1, 0x9a9c98);
        const int windows = std::clamp(int(halfM), 1, 40);
        for (int i = 0; i <= windows; ++i)
            add((halfM - 0.25) * (2.0 * i / windows - 1), 0.25, 0, 0.45, 0.8, paint);
    };
    if (isHouseboat)
        return addCabin(-0.1, 0.62, 0.8, deckM, heightM);
    addCabin(-0.2, 0.48, 0.72, deckM, 0.54 * heightM);
    addCabin(0, 0.2, 0.58, 0.54 * heightM, 0.78 * heightM);
    prisms.push_back(
        {disc(at(-0.4, 0), 0.22 * box.halfWidthM, 10), 0.54 * heightM, 0.92 * heightM, 0xb5772a});
    prisms.push_back({disc(at(0.55, 0), 0.03 * box.halfWidthM, 4), deckM, heightM, white});
}

} // namespace

void addPrisms(Draft &draft)
{
    for (Volume &volume : draft.building.volumes) {
        Random random(volume.id.seed());
        if (volume.form == Volume::Form::Ruin)
            addBrokenWalls(volume, random);
        else if (volume.form == Volume::Form::Site)
            addFrame(volume);
        else if (volume.form == Volume::Form::Stands)
            volume.prisms = tiersOf(volume, *draft.site);
        else if (volume.form == Volume::Form::Boat)
            addBoat(volume, draft.site->outline.type->material == WallMaterial::Wood, random);
    }
}

} // namespace osm::buildings
