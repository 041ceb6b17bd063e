#include "osm/generate/props/pitches.h"

#include "osm/rules/area_rules.h"

#include <map>

namespace osm {

namespace {

/// In shares of a pitch's half length and half width. It is mirrored onto the other half.
struct PitchLayout {
    std::vector<Polyline> lines;
    double circleShare = 0; ///< of the half width
    double goalM = 0;       ///< at most
};

const PitchLayout *layoutOf(std::string_view sport)
{
    const auto area = [](double depth, double half) {
        return Polyline{{1, -half}, {1 - depth, -half}, {1 - depth, half}, {1, half}};
    };
    static const std::map<std::string_view, PitchLayout> layouts{
        {"soccer", {{area(0.31, 0.59), area(0.1, 0.27)}, 0.27, 7.32}},
        {"field_hockey", {{area(0.32, 0.55)}, 0, 3.66}},
        {"handball", {{area(0.3, 0.7)}, 0, 3}},
        {"multi", {{area(0.3, 0.6)}, 0.25, 3}},
        {"basketball", {{area(0.41, 0.33)}, 0.24}},
        {"tennis",
         {{{{0, 0.75}, {1, 0.75}},
           {{0, -0.75}, {1, -0.75}},
           {{0.54, -0.75}, {0.54, 0.75}},
           {{0, 0}, {0.54, 0}}}}},
        {"volleyball", {{{{0.33, -1}, {0.33, 1}}}}},
    };
    const auto found = layouts.find(sport.substr(0, sport.find(';')));
    return found == layouts.end() ? nullptr : &found->second;
}

void markPitch(OsmId id, TurnedBox box, const PitchLayout &layout, Furnishing &street)
{
    constexpr double runOffM = 0.8;
    constexpr double fullGoalM = 7.32;
    box.halfLengthM -= runOffM;
    box.halfWidthM -= runOffM;
    std::vector<Polyline> lines = layout.lines;
    lines.push_back({{0, 0}, {0, -1}, {1, -1}, {1, 1}, {0, 1}});
    lines.emplace_back();
    for (int step = 0; layout.circleShare > 0 && step <= 8; ++step) {
        const Vec2 out = directionOf(180.0 * step / 8) * layout.circleShare;
        lines.back().push_back({out.x * box.halfWidthM / box.halfLengthM, out.y});
    }
    for (const Vec2 axis : {box.axis, -box.axis}) {
        const auto at = [&](Vec2 share) {
            return box.center + axis * (share.x * box.halfLengthM)
                   + leftOf(axis) * (share.y * box.halfWidthM);
        };
        for (const Polyline &line : lines) {
            for (std::size_t i = 1; i < line.size(); ++i)
                street.paint(at(line[i - 1]), at(line[i]), 0.14, Cover::Marking, Layer::Marking);
        }
        if (const double share = std::min(layout.goalM, box.halfWidthM / 3.5) / fullGoalM;
            share > 0.2)
            street.add({.kind = &propKind("goal"),
                        .foot = street.ground.onGround(at({1, 0})),
                        .bearingDeg = bearingDeg(-axis),
                        .scale = {share, 1, mix(0.65, 1.0, share)}});
    }
    street.add({&propKind("pitch_markings"), atHeight(box.center, 0), 0, id});
}

} // namespace

void markPitches(const Clip &clip, Furnishing &street)
{
    for (const AreaFeature &pitch : clip.areas) {
        const PitchLayout *layout = pitch.tags["leisure"] == "pitch" && areaRule(pitch.tags)
                                        ? layoutOf(pitch.tags["sport"])
                                        : nullptr;
        if (!layout)
            continue;
        const TurnedBox box = tightestBox(pitch.polygons.front().outer);
        if (box.halfWidthM > 3 && box.halfLengthM < 70
            && area(pitch.polygons) > 0.88 * box.areaM2())
            markPitch(pitch.id, box, *layout, street);
    }
}

} // namespace osm
